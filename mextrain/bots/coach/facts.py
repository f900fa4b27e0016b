"""Why one line of play beats another, as facts that the seat could have seen at the table."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.endings import exact_margin, goes_out, way_out
from mextrain.bots.kernel.table import NONE
from mextrain.bots.openings import Line
from mextrain.bots.position import seat_of, table_after
from mextrain.bots.trains import best_train
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, Move, Tile, View

# A smaller difference is no likely cause of a loss, and to name it would mislead.
_TELLING_PIPS = 4
_FEW_TILES = 2


class Why(Enum):
    """A kind of fact about a line. The comments name the fields of Fact that it fills."""

    ONLY_MOVE = auto()
    GOES_OUT = auto()
    WINS_BY = auto()  # in a solved endgame, the rival ends with `amount` more pips than the seat
    LOSES_BY = auto()  # or with `amount` fewer
    STAYS_IN = auto()  # could go out this turn, but the others may yet have to draw
    OPENING = auto()  # `amount` pips stay in the hand
    KEEPS_BACK = auto()  # says done with a chain of `amount` left for the own train
    ENDS_ON_DOUBLE = auto()  # an opening ends on `tile`, which binds all and has no cover in hand
    OPENS_LATE = auto()  # starts the own train, and `amount` more tiles can follow in this turn
    LAYS_AGAIN = auto()  # a double, and the hand holds a tile to lay after it
    LOCKS_DOUBLE = auto()  # the double `number` binds everyone, and only this hand can cover it
    LEAVES_DOUBLE = auto()  # the double `number` binds `seat`, who is next
    CHAIN = auto()  # `amount` of the tiles that are left follow on from the own train's end
    MARKER_OFF = auto()
    OWNS_NUMBER = auto()  # leaves `number` open, and all the tiles left with it are in the hand
    RIVAL_LACKS = auto()  # leaves `number` to `seat`, who passed on it and still has none
    RIVAL_NEARLY_OUT = auto()  # `seat` holds `amount` tiles, and `tile` is the heaviest that fits
    SPARE = auto()  # the longest chain for the own train is as long without `tile`
    FOLLOW_UP = auto()  # `tile`, which that chain does not use, fits the new end
    SCARCE_END = auto()  # leaves `number` open, which only `amount` hidden tiles bear
    HEAVIEST = auto()  # no other tile that fits has its `amount` pips


class Fact(NamedTuple):
    """One thing that is true of a line in its position."""

    why: Why
    amount: int = 0
    number: int = 0
    seat: int = 0
    tile: Tile | None = None


def tiles_of(line: Line) -> list[Tile]:
    return [move.tile for move in line if move.tile is not None]


class AfterLine:
    """The hand and the table after a line of play, worked out from the View alone."""

    def __init__(self, view: View, line: Line) -> None:
        seat, table = seat_of(view), table_after(view, line)
        self.laid = laid = tiles_of(line)
        self.left = [tile for tile in view.hand if tile not in laid]
        self.pips = view.rules.score(laid)
        self.train = line[0].train if laid else seat
        self.is_own = self.train == seat
        self.end: int = table.end[self.train % len(view.trains)]
        self.hidden = sum(self.end in tile for tile in view.unseen())  # tiles that match that end
        self.chain = best_train(self.left, table.end[seat], goal="tiles")  # for the own train
        self.goes_out = bool(laid) and goes_out(view, line)
        self.goes_on = table.turn == seat
        self.opens_late = self.goes_on and not view.in_opening and not table.opened >> seat & 1
        self.lays_again = self.goes_on and any(code >= 0 for code in table.legal_moves())
        self.is_marked = bool(table.marked >> seat & 1)
        self.next_seat: int = table.turn
        is_bound = table.turn in view.rivals and table.must_cover != NONE
        self.binding: int | None = table.end[table.must_cover] if is_bound else None


def reason_for(view: View, line: Line, others: Iterable[Line]) -> Fact | None:
    """The weightiest fact that sets `line` above one of `others`, which are tried in order."""
    if len(view.legal) == 1 == len(line):
        return Fact(Why.ONLY_MOVE)
    return next((fact for other in others for fact in facts_for(view, line, other)), None)


def facts_for(view: View, line: Line, other: Line) -> Iterator[Fact]:
    """What speaks for `line` and not for `other`, the weightiest first."""
    best, worse = AfterLine(view, line), AfterLine(view, other)
    if best.goes_out:
        yield Fact(Why.GOES_OUT)
        return
    if margin := exact_margin(view, line):
        yield Fact(Why.WINS_BY if margin > 0 else Why.LOSES_BY, abs(margin))
    if way_out(view):
        if view.boneyard_count:
            yield Fact(Why.STAYS_IN)
    elif view.in_opening:
        if best.pips - worse.pips >= _TELLING_PIPS or len(best.laid) > len(worse.laid):
            yield Fact(Why.OPENING, view.rules.score(best.left))
        if line[-1] == DONE and len(best.chain) > (0 if line == other else len(worse.chain)):
            yield Fact(Why.KEEPS_BACK, len(best.chain))
        last, binds = line[-1].tile, view.rules.after_double != "free"
        if last and last.is_double and binds and best.goes_on and not best.chain:
            yield Fact(Why.ENDS_ON_DOUBLE, tile=last)
    elif best.laid:
        yield from _of_this_turn(view, best, worse)
        yield from _of_the_new_end(view, best, worse)
        yield from _of_the_tile(view, best, worse)


def _of_this_turn(view: View, best: AfterLine, worse: AfterLine) -> Iterator[Fact]:
    if best.opens_late and best.chain and not worse.opens_late:
        yield Fact(Why.OPENS_LATE, len(best.chain))
    if best.laid[0].is_double and best.lays_again and not worse.lays_again:
        yield Fact(Why.LAYS_AGAIN)
    if best.binding is not None and worse.binding is None and not worse.goes_on:
        if any(best.binding in tile for tile in view.unseen()):
            yield Fact(Why.LEAVES_DOUBLE, number=best.binding, seat=best.next_seat)
        else:
            yield Fact(Why.LOCKS_DOUBLE, number=best.binding)
    # A tile laid on the own train shortens the chain in the hand without breaking it.
    longer = len(best.chain) - len(worse.chain)
    if longer > 0 and (longer + best.is_own - worse.is_own > 0 or best.laid == worse.laid):
        yield Fact(Why.CHAIN, len(best.chain))
    if worse.is_marked and not best.is_marked:
        yield Fact(Why.MARKER_OFF)


def _of_the_new_end(view: View, best: AfterLine, worse: AfterLine) -> Iterator[Fact]:
    if best.is_own or best.goes_on or best.binding is not None or best.end == worse.end:
        return
    held = [tile for tile in best.left if best.end in tile]
    if held and not best.hidden:
        yield Fact(Why.OWNS_NUMBER, number=best.end)
    is_shared = best.train == MEXICAN or view.trains[best.train].marked
    for rival in sorted(view.rivals, key=view.hand_counts.__getitem__) if is_shared else ():
        if _lacks(view, rival, best.end) and not _lacks(view, rival, worse.end):
            yield Fact(Why.RIVAL_LACKS, number=best.end, seat=rival)
    if is_shared and not worse.is_own and 0 < best.hidden <= min(_FEW_TILES, worse.hidden - 2):
        yield Fact(Why.SCARCE_END, best.hidden, best.end)
    spares = [tile for tile in held if tile not in best.chain]
    if spares and not worse.is_own and not any(worse.end in tile for tile in worse.left):
        yield Fact(Why.FOLLOW_UP, tile=max(spares, key=lambda tile: tile.pips))


def _of_the_tile(view: View, best: AfterLine, worse: AfterLine) -> Iterator[Fact]:
    tile, nearest = best.laid[0], min(view.rivals, key=view.hand_counts.__getitem__)
    others = (view.rules.score([each]) for each in tiles_of(view.legal) if each != tile)
    is_heaviest = best.pips > max(others, default=0) and best.pips - worse.pips >= _TELLING_PIPS
    if is_heaviest and 0 < view.hand_counts[nearest] <= _FEW_TILES:
        yield Fact(Why.RIVAL_NEARLY_OUT, view.hand_counts[nearest], seat=nearest, tile=tile)
    chain = best_train(view.hand, view.trains[seat_of(view)].end, goal="tiles")
    is_spare = not best.is_own and len(best.chain) == len(chain) > 0
    if is_spare and len(worse.chain) < len(chain):
        yield Fact(Why.SPARE, tile=tile)
    if is_heaviest:
        yield Fact(Why.HEAVIEST, best.pips)


def _lacks(view: View, rival: int, number: int) -> bool:
    """Whether the rival has passed on `number`, and cannot have drawn one since."""
    has_passed, unknown = False, 0
    before: Move | None = None
    for _, move, ends in (step for step in view.history if step.seat == rival):
        if move == PASS and number in ends:
            has_passed, unknown = True, 0
        elif move == DRAW:
            unknown += 1
        elif move.tile and before == DRAW:  # which can only be the tile just drawn
            unknown -= 1
        before = move
    return has_passed and not unknown
