"""Why a move is good, as facts of the position that the window puts into words."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.coach.outcome import AfterLine, hidden_matches, outcome
from mextrain.bots.endings import way_out
from mextrain.bots.inference import Rival
from mextrain.bots.openings import Line
from mextrain.bots.position import seat_of
from mextrain.engine import DONE, Move, Tile, View

_MOST_REASONS = 3


class Why(Enum):
    """A kind of reason for a move. The comments name the fields of MoveReason that it fills."""

    ONLY_MOVE = auto()
    GOES_OUT = auto()
    GOES_OUT_AFTER_DOUBLE = auto()
    WINS_BY = auto()  # in a solved endgame, the rival ends with `pips` more than the seat
    LOSES_BY = auto()  # or with `pips` fewer
    OPENING = auto()  # lays `pips`, and `tiles` stay in the hand
    OPENS_LATE = auto()  # starts the own train, and `tiles` more can follow in this turn
    KEEPS_BACK = auto()  # says done while `tile` still fits
    STAYS_IN = auto()  # could go out this turn, and does not
    KEEPS_CHAIN = auto()  # `tiles` that are left make a chain for the own train
    EXTENDS_CHAIN = auto()  # `tiles` can follow on the own train
    OWN_TRAIN_WAITS = auto()  # the own train would take a tile too, but is shut to the others
    HEAVIEST = auto()  # `pips`, and no other tile that fits has as many
    SHEDS = auto()
    RIVAL_NEARLY_OUT = auto()  # `seat` holds `tiles`
    MARKER_OFF = auto()
    COVERS_DOUBLE = auto()
    LEAVES_DOUBLE = auto()  # the double `number` binds `seat`, who is next
    LOCKS_DOUBLE = auto()  # the double `number` binds everyone, and only this hand can cover it
    DOUBLE_HAS_COVER = auto()  # the next tile must go on the double, and `tile` can
    DOUBLE_EARNS_TILE = auto()  # the next tile may go anywhere, and one fits
    DOUBLE_BLOCKS = auto()  # unless the seat draws a cover
    DOUBLE_STAYS_OPEN = auto()  # the seat does not draw for it, and it binds the others
    RIVAL_LACKS = auto()  # `seat` holds no `number`
    FOLLOW_UP = auto()  # `tile` fits the new end
    SCARCE_END = auto()  # only `tiles` unseen ones bear `number`


class MoveReason(NamedTuple):
    """One thing that a move achieves."""

    why: Why
    pips: int = 0
    tiles: int = 0
    number: int = 0
    seat: int = 0
    tile: Tile | None = None


def reasons_for(view: View, line: Line, cover: Tile | None = None) -> list[MoveReason]:
    """What `line` achieves, the weightiest first. `cover` is the tile meant for its double."""
    if len(view.legal) == 1 and len(line) == 1:
        return [MoveReason(Why.ONLY_MOVE)]
    after = outcome(view, line, cover)
    if after.goes_out:
        is_by_double = after.left and not (view.in_opening or after.opens_late)
        return [MoveReason(Why.GOES_OUT_AFTER_DOUBLE if is_by_double else Why.GOES_OUT)]
    held_back = _held_back(view, line, after)
    if not after.laid:
        return held_back
    if view.in_opening:
        return [
            MoveReason(Why.OPENING, after.pips, len(after.left)),
            *held_back,
            *_double(view, after, cover),
        ]
    found = [*held_back, *_lay_reasons(view, line[0].train, after, cover)]
    return found[:_MOST_REASONS] or [MoveReason(Why.SHEDS, after.pips)]


def own_train_is_safe(view: View) -> bool:
    """Whether nobody else may lay on the seat's train."""
    seat = seat_of(view)
    return not view.trains[seat].marked and seat not in view.open_doubles


def _held_back(view: View, line: Line, after: AfterLine) -> list[MoveReason]:
    """A line that does less than it could looks like an oversight unless it says why."""
    if way_out(view):
        return [MoveReason(Why.STAYS_IN)]
    if line[-1] == DONE and after.chain:
        return [MoveReason(Why.KEEPS_BACK, tile=after.chain[0])]
    return []


def _lay_reasons(
    view: View, train: int, after: AfterLine, cover: Tile | None
) -> Iterator[MoveReason]:
    seat = seat_of(view)
    yield from _double(view, after, cover)
    if after.opens_late and after.chain:
        yield MoveReason(Why.OPENS_LATE, tiles=len(after.chain))
    if view.trains[seat].marked and (after.is_own or view.rules.marker_off == "any"):
        yield MoveReason(Why.MARKER_OFF)
    if after.is_own and after.chain and not after.opens_late:
        yield MoveReason(Why.EXTENDS_CHAIN, tiles=len(after.chain))
    elif not after.is_own and len(after.chain) > 1:
        yield MoveReason(Why.KEEPS_CHAIN, tiles=len(after.chain))
    rivals = sorted(view.rivals, key=view.hand_counts.__getitem__)
    others = [view.rules.score([m.tile]) for m in view.legal if m.tile and m.tile != after.laid[0]]
    is_heaviest = bool(others) and after.pips > max(others)
    if is_heaviest:
        yield MoveReason(Why.HEAVIEST, after.pips)
        if view.hand_counts[rivals[0]] <= 2:
            yield MoveReason(
                Why.RIVAL_NEARLY_OUT, tiles=view.hand_counts[rivals[0]], seat=rivals[0]
            )
    if not after.is_own:
        if after.chain and Move.lay(after.chain[0], seat) in view.legal and own_train_is_safe(view):
            yield MoveReason(Why.OWN_TRAIN_WAITS)
        if not after.opens_double and after.binding is None:
            yield from _shared_end(view, after, train if train in rivals else rivals[0])
    if train in view.open_doubles:
        yield MoveReason(Why.COVERS_DOUBLE, number=view.trains[train].end)
    if not is_heaviest and after.pips:
        yield MoveReason(Why.SHEDS, after.pips)


def _double(view: View, after: AfterLine, cover: Tile | None) -> Iterator[MoveReason]:
    """Where the second tile may go anywhere, no cover is promised: it may be better withheld."""
    rule = view.rules.after_double
    if cover:
        yield MoveReason(Why.DOUBLE_HAS_COVER, tile=cover)
    elif after.lays_again:
        yield MoveReason(Why.DOUBLE_EARNS_TILE)
    elif after.opens_double and rule != "free":
        yield MoveReason(
            Why.DOUBLE_BLOCKS if after.draws else Why.DOUBLE_STAYS_OPEN, number=after.end
        )
    elif after.binding is not None and not hidden_matches(view, after.binding):
        yield MoveReason(Why.LOCKS_DOUBLE, number=after.binding)
    elif after.binding is not None:
        following = view.seat_after(seat_of(view))
        yield MoveReason(Why.LEAVES_DOUBLE, number=after.binding, seat=following)


def _shared_end(view: View, after: AfterLine, rival: int) -> Iterator[MoveReason]:
    end = after.end
    if (unseen := hidden_matches(view, end)) <= 2:
        yield MoveReason(Why.SCARCE_END, tiles=unseen, number=end)
    elif all(barred >> end & 1 for barred, _ in Rival(view, rival).slots()):
        yield MoveReason(Why.RIVAL_LACKS, number=end, seat=rival)
    if spares := [tile for tile in after.left if end in tile and tile not in after.chain]:
        yield MoveReason(Why.FOLLOW_UP, tile=max(spares, key=lambda tile: tile.pips))
