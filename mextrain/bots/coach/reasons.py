"""Why a move is good, as facts of the position that the window puts into words."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.endings import goes_out
from mextrain.bots.inference import Rival
from mextrain.bots.openings import Line, rated_openings
from mextrain.bots.position import planned_chain, seat_of
from mextrain.engine import DONE, MEXICAN, Tile, View

_MOST_REASONS = 3


class Why(Enum):
    ONLY_MOVE = auto()
    GOES_OUT = auto()
    OPENING = auto()  # lays `tiles` worth `pips`
    OPENING_LEAVES = auto()  # `tiles` worth `pips` stay in the hand
    KEEPS_TILES = auto()  # says done while a tile still fits
    STAYS_IN = auto()  # could go out this turn, and does not
    KEEPS_TRAIN = auto()  # sheds `pips`, and a train of `tiles` is left in the hand
    EXTENDS_TRAIN = auto()  # sheds `pips`, and `tiles` can follow
    SHEDS = auto()
    RIVAL_NEARLY_OUT = auto()  # `seat` holds `tiles`
    MARKER_OFF = auto()
    COVERS_DOUBLE = auto()
    DOUBLE_EARNS_TILE = auto()  # `tile` can cover it
    DOUBLE_BLOCKS = auto()
    RIVAL_LACKS = auto()  # `seat` holds no `number`
    FOLLOW_UP = auto()  # `tile` fits the new end
    SCARCE_END = auto()  # only `tiles` unseen ones bear `number`


class Reason(NamedTuple):
    why: Why
    pips: int = 0
    tiles: int = 0
    number: int = 0
    seat: int = 0
    tile: Tile | None = None


def reasons_for(view: View, line: Line) -> list[Reason]:
    """What `line` achieves, the weightiest first."""
    if len(view.legal) == 1 and len(line) == 1:
        return [Reason(Why.ONLY_MOVE)]
    laid = [move.tile for move in line if move.tile is not None]
    held_back = _held_back(view, line)
    if not laid:
        return held_back
    left = [tile for tile in view.hand if tile not in laid]
    last = laid[-1]
    stays_open = last.is_double and any(last.high in tile for tile in (*left, *view.unseen()))
    if not left and (view.rules.out_on_double or not stays_open or not view.boneyard_count):
        return [Reason(Why.GOES_OUT)]
    if view.in_opening:
        must_draw = stays_open and not any(last.high in tile for tile in left)
        blocks = must_draw and view.rules.after_double != "free"
        return [
            Reason(Why.OPENING, view.rules.score(laid), len(laid)),
            Reason(Why.OPENING_LEAVES, view.rules.score(left), len(left)),
            *held_back,
            *([Reason(Why.DOUBLE_BLOCKS, number=last.high)] if blocks else []),
        ]
    return [*held_back, *_lay_reasons(view, last, line[0].train, left, stays_open)][:_MOST_REASONS]


def _held_back(view: View, line: Line) -> list[Reason]:
    """A line that does less than it could looks like an oversight unless it says why."""
    if view.in_opening:
        choices = [opening for opening, _ in rated_openings(view)]
    else:
        choices = [(move,) for move in view.legal]
    if not goes_out(view, line) and any(goes_out(view, choice) for choice in choices):
        return [Reason(Why.STAYS_IN)]
    if line[-1] != DONE:
        return []
    laid = [move.tile for move in line if move.tile is not None]
    end = view.trains[seat_of(view)].end
    for tile in laid:
        end = tile.other(end)
    still_fits = any(end in tile and tile not in laid for tile in view.hand)
    return [Reason(Why.KEEPS_TILES)] if still_fits else []


def _lay_reasons(
    view: View, tile: Tile, train: int, left: list[Tile], is_open_double: bool
) -> Iterator[Reason]:
    seat = seat_of(view)
    own = train == seat
    end = tile.other(view.trains[train].end)
    pips = view.rules.score([tile])
    plan = planned_chain(left, end if own else view.trains[seat].end)
    if own and plan:
        yield Reason(Why.EXTENDS_TRAIN, pips, len(plan))
    elif len(plan) > 1:
        yield Reason(Why.KEEPS_TRAIN, pips, len(plan))
    else:
        yield Reason(Why.SHEDS, pips)
    if own and view.trains[seat].marked:
        yield Reason(Why.MARKER_OFF)
    fitting = sorted((other for other in left if end in other), key=lambda t: (t in plan, -t.pips))
    if is_open_double and fitting:
        yield Reason(Why.DOUBLE_EARNS_TILE, tile=plan[0] if own and plan else fitting[0])
    elif is_open_double and view.rules.after_double != "free":
        yield Reason(Why.DOUBLE_BLOCKS, number=end)
    rivals = sorted(set(range(view.rules.players)) - {seat}, key=view.hand_counts.__getitem__)
    heaviest = max(view.rules.score([move.tile]) for move in view.legal if move.tile)
    if view.hand_counts[rivals[0]] <= 2 and pips == heaviest:
        yield Reason(Why.RIVAL_NEARLY_OUT, tiles=view.hand_counts[rivals[0]], seat=rivals[0])
    if not own and not is_open_double:
        yield from _shared_end_reasons(view, end, rivals[0] if train == MEXICAN else train)
        if fitting and fitting[0] not in plan:
            yield Reason(Why.FOLLOW_UP, tile=fitting[0])
    if train in view.open_doubles:
        yield Reason(Why.COVERS_DOUBLE, number=view.trains[train].end)


def _shared_end_reasons(view: View, end: int, rival: int) -> Iterator[Reason]:
    unseen = sum(end in tile for tile in view.unseen())
    if unseen <= 2:
        yield Reason(Why.SCARCE_END, tiles=unseen, number=end)
    elif all(barred >> end & 1 for barred, _ in Rival(view, rival).slots()):
        yield Reason(Why.RIVAL_LACKS, number=end, seat=rival)
