"""What is wrong with one line beside a better one, as facts of the position."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.coach.outcome import AfterLine, hidden_matches, outcome
from mextrain.bots.coach.reasons import own_train_is_safe
from mextrain.bots.openings import Line
from mextrain.bots.position import seat_of
from mextrain.engine import Tile, View

# A smaller difference is no likely cause of a loss, and to name it would mislead.
_TELLING_PIPS = 3
_TELLING_MATCHES = 2


class Flaw(Enum):
    """A kind of fault in a move. The comments name the fields of MoveFault that it fills."""

    MISSES_GOING_OUT = auto()
    GOES_OUT_EARLY = auto()
    STUCK_ON_DOUBLE = auto()  # the hand holds no tile to lay after it
    DEAD_END = auto()  # nothing left fits the own train, where the better line keeps `better`
    SHORTER_CHAIN = auto()  # a chain of `amount` tiles is left, and not of `better`
    USES_CHAIN_TILE = auto()  # `tile` goes elsewhere, though the better line's chain has it
    MISSES_LATE_OPENING = auto()  # the better line lays a chain of `amount` tiles in this turn
    KEEPS_MARKER = auto()
    SHUTS_DEAD_TRAIN = auto()  # takes the marker off a train that the hand cannot go on with
    LIFTS_DOUBLE = auto()  # the better line leaves a double to bind the others
    ONE_TILE_ONLY = auto()  # the better line is a double, and a second tile
    OWN_TRAIN_COULD_WAIT = auto()
    NOTHING_NEXT = auto()  # nothing that is left fits any end open to the seat
    MORE_TILES = auto()  # `amount` more stay in the hand
    MORE_PIPS = auto()  # `amount` more stay in the hand
    KEEPS_DOUBLE = auto()  # `tile` stays in the hand
    KEEPS_STRAY = auto()  # `tile` stays in the hand, and is no part of the longest chain
    EASY_END = auto()  # `amount` hidden tiles match the end that it leaves, and not `better`


class MoveFault(NamedTuple):
    """One way in which a move falls short of a better one."""

    flaw: Flaw
    amount: int = 0
    better: int = 0
    tile: Tile | None = None


def fault_of(view: View, line: Line, best: Line) -> MoveFault | None:
    """The weightiest way in which `line` falls short of `best`, if any is plain to see."""
    return next(_faults(view, outcome(view, line), outcome(view, best)), None)


def _faults(view: View, mine: AfterLine, best: AfterLine) -> Iterator[MoveFault]:
    if mine.goes_out != best.goes_out:
        yield MoveFault(Flaw.MISSES_GOING_OUT if best.goes_out else Flaw.GOES_OUT_EARLY)
    if _is_stuck(mine) and not _is_stuck(best):
        yield MoveFault(Flaw.STUCK_ON_DOUBLE)
    if view.in_opening:
        if len(mine.left) > len(best.left):
            yield MoveFault(Flaw.MORE_TILES, len(mine.left) - len(best.left))
        if best.chain and not mine.chain:
            yield MoveFault(Flaw.DEAD_END, 0, len(best.chain))
    else:
        yield from _lay_faults(view, mine, best)
    if best.pips - mine.pips >= _TELLING_PIPS:
        yield MoveFault(Flaw.MORE_PIPS, best.pips - mine.pips)
    for tile in sorted(set(best.laid) - set(mine.laid), reverse=True):
        if tile not in mine.chain:
            yield MoveFault(Flaw.KEEPS_DOUBLE if tile.is_double else Flaw.KEEPS_STRAY, tile=tile)
    if not mine.is_own and not best.is_own and not mine.opens_double:
        matches, fewer = hidden_matches(view, mine.end), hidden_matches(view, best.end)
        if matches - fewer >= _TELLING_MATCHES:
            yield MoveFault(Flaw.EASY_END, matches, fewer)


def _lay_faults(view: View, mine: AfterLine, best: AfterLine) -> Iterator[MoveFault]:
    chain, longer = len(mine.chain), len(best.chain)
    # A tile laid on the own train shortens the chain in the hand without breaking it.
    lost = longer + best.is_own - chain - mine.is_own if chain < longer else 0
    broken = MoveFault(Flaw.SHORTER_CHAIN if chain else Flaw.DEAD_END, chain, longer)
    if chain and longer == chain + 1 and not mine.is_own and mine.laid[0] in best.chain:
        broken = MoveFault(Flaw.USES_CHAIN_TILE, tile=mine.laid[0])
    if lost > 1:
        yield broken
    if best.binding is not None and mine.binding is None and not mine.opens_double:
        yield MoveFault(Flaw.LIFTS_DOUBLE)
    if best.opens_late and best.chain and not mine.opens_late:
        yield MoveFault(Flaw.MISSES_LATE_OPENING, len(best.chain) + 1)
    # Where any tile takes the marker off, no lay differs from another in that.
    is_marked = view.trains[seat_of(view)].marked and view.rules.marker_off == "own"
    if is_marked and best.is_own and not mine.is_own:
        yield MoveFault(Flaw.KEEPS_MARKER)
    if is_marked and mine.is_own and not best.is_own and not chain:
        yield MoveFault(Flaw.SHUTS_DEAD_TRAIN)
    if best.lays_again and not mine.opens_double:
        yield MoveFault(Flaw.ONE_TILE_ONLY)
    if lost > 0:
        yield broken
    if mine.is_own and not best.is_own and chain < longer and own_train_is_safe(view):
        yield MoveFault(Flaw.OWN_TRAIN_COULD_WAIT)
    if best.fits_next and not mine.fits_next:
        yield MoveFault(Flaw.NOTHING_NEXT)


def _is_stuck(after: AfterLine) -> bool:
    return after.opens_double and not after.lays_again
