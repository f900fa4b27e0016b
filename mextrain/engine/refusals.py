"""Why a move is not allowed, in a player's words and as data that can be translated."""

from enum import Enum
from typing import NamedTuple

from mextrain.engine.moves import DONE, DRAW, MEXICAN, Move
from mextrain.engine.tiles import Tile
from mextrain.engine.view import View


class Reason(Enum):
    """The rule that a refused move breaks. Its value is the English message."""

    MALFORMED = "That is not a move."
    ROUND_OVER = "The round is over."
    NOT_YOUR_TURN = "It is not your turn."
    NOT_IN_HAND = "The {tile} is not in your hand."
    NO_SUCH_TRAIN = "There is no such train at this table."
    OPENING_OWN_TRAIN = "Your opening is laid on your own train only."
    COVER_DOUBLE = "The double {number} must be covered first."
    OWN_TRAIN_FIRST = "Start your own train first: it needs the number {number}."
    TRAIN_CLOSED = "That train has no marker, so it is closed to you."
    NO_MATCH = "The {tile} does not fit: that train needs the number {number}."
    MUST_LAY = "You have a tile that fits, so you must lay one."
    MUST_DRAW = "Nothing fits, so you must draw first."
    ALREADY_DREW = "You have already drawn, so you must pass."
    BONEYARD_EMPTY = "The boneyard is empty, so you must pass."
    SAY_DONE = "Your opening is under way: lay another tile or say done."
    DONE_ONLY_IN_OPENING = "Done only ends an opening chain."
    NOT_STARTED = "You cannot say done before you have laid a tile."
    NO_OPENING_DRAW = "There is no draw at the start of an opening, so you must pass."
    MEXICAN_AFTER_FIRST_TURNS = "The Mexican train is closed until everyone has had a turn."
    MEXICAN_AFTER_ALL_STARTED = "The Mexican train is closed until every train has been started."


class Refusal(NamedTuple):
    """Why a move was refused: the rule, and the tile and number that its message names."""

    reason: Reason
    tile: Tile | None = None
    number: int | None = None

    def __str__(self) -> str:
        return self.reason.value.format(tile=self.tile, number=self.number)


class IllegalMove(ValueError):
    """The move was refused and nothing changed. `refusal` holds the reason as data."""

    def __init__(self, message: str, refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.refusal = refusal or Refusal(Reason.MALFORMED)


class MalformedMove(IllegalMove):
    """The text does not name any move."""


def explain(view: View, move: Move) -> Refusal:
    """Why `move`, which is not among the view's legal moves, is refused."""
    if view.turn is None:
        return Refusal(Reason.ROUND_OVER)
    if view.turn != view.seat:
        return Refusal(Reason.NOT_YOUR_TURN)
    if move.tile is not None:
        return _explain_lay(view, move.tile, move.train)
    if move == DONE:
        if not view.in_opening:
            return Refusal(Reason.DONE_ONLY_IN_OPENING)
        if view.must_cover is not None:
            return Refusal(Reason.COVER_DOUBLE, number=view.trains[view.must_cover].end)
        return Refusal(Reason.NOT_STARTED)
    if DONE in view.legal:
        return Refusal(Reason.SAY_DONE)
    if view.legal[0].tile is not None:
        return Refusal(Reason.MUST_LAY)
    if DRAW in view.legal:
        return Refusal(Reason.MUST_DRAW)
    if view.has_drawn and view.rules.draws != "until_fit":
        return Refusal(Reason.ALREADY_DREW)
    return Refusal(Reason.NO_OPENING_DRAW if view.boneyard_count else Reason.BONEYARD_EMPTY)


def _explain_lay(view: View, tile: Tile, train: int) -> Refusal:
    if tile not in view.hand:
        return Refusal(Reason.NOT_IN_HAND, tile)
    if train not in view.train_ids or train in view.absent:
        return Refusal(Reason.NO_SUCH_TRAIN)
    if train in view.targets:
        return Refusal(Reason.NO_MATCH, tile, view.trains[train].end)
    if view.in_opening:
        return Refusal(Reason.OPENING_OWN_TRAIN)
    if view.must_cover is not None:
        return Refusal(Reason.COVER_DOUBLE, number=view.trains[view.must_cover].end)
    if train == MEXICAN and not view.mexican_is_open:
        if view.rules.mexican == "all_started":
            return Refusal(Reason.MEXICAN_AFTER_ALL_STARTED)
        return Refusal(Reason.MEXICAN_AFTER_FIRST_TURNS)
    if train in (MEXICAN, *view.side) or view.trains[train].marked:
        return Refusal(Reason.OWN_TRAIN_FIRST, number=view.engine)
    return Refusal(Reason.TRAIN_CLOSED)
