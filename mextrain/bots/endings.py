"""Endings that need no sampling: ways to go out this turn, and solved two-seat endgames."""

from functools import lru_cache

from mextrain.bots.effort import EFFORT
from mextrain.bots.kernel import table as codes
from mextrain.bots.kernel.loader import BitRound, Endgame
from mextrain.bots.openings import Line
from mextrain.bots.position import decode_lay, seat_of, table_after
from mextrain.bots.trains import best_train
from mextrain.engine import DONE, Move, Tile, View

# Saying done is a choice that lays no tile, and each seat may have two openings.
_CHOICES_WITHOUT_A_TILE = 4


def way_out(view: View) -> Line | None:
    """Lays that empty the hand this turn, if there are any."""
    return _way_on(view, (), set())


def goes_out(view: View, line: Line) -> bool:
    """Whether `line` empties the hand this turn, with the further tiles that it earns."""
    return _way_on(view, line, set()) is not None


def should_go_out(view: View) -> bool:
    """Whether waiting can gain nothing. With no tile to draw, rivals' hands only get lighter."""
    # A partner's hand does too, and under a target that may keep the match going.
    is_plain = not view.rules.partners and view.last_round is not None
    return (is_plain and not view.boneyard_count) or going_out_wins(view)


def going_out_wins(view: View) -> bool:
    """Whether going out now ends the match in first place, whatever the others hold."""
    rules, seat = view.rules, seat_of(view)
    if view.round_number < (view.last_round or 0) or view.absent:
        return False
    lightest = sorted(rules.score([tile]) for tile in view.unseen())
    pips = [sum(lightest[:count]) for count in view.hand_counts]
    # A rival who has yet to open may still lay everything.
    out = [other for other in view.seated if other in view.went_out or not view.opened[other]]
    scores = rules.round_scores(pips, [seat, *out])
    least = [view.totals[rival] + scores[rival] for rival in view.rivals]
    total = view.totals[seat] + scores[seat]
    is_first = total < min(least) or (total == min(least) and rules.ties == "shared")
    return is_first and (view.last_round is not None or max(least) >= rules.target)


def _way_on(view: View, line: Line, tried: set[frozenset[Move]]) -> Line | None:
    seat = seat_of(view)
    laid = [move.tile for move in line]
    left = [tile for tile in view.hand if tile not in laid]
    may_open = view.in_opening or view.could_open_late
    # Outside an opening only a double earns another tile.
    if frozenset(line) in tried or (not may_open and sum(not t.is_double for t in left) > 1):
        return None
    tried.add(frozenset(line))
    table = table_after(view, line)
    if table.turn != seat:
        return None if left else line
    ways: list[Line]
    if table.opened >> seat & 1:
        ways = [(decode_lay(table, code),) for code in table.legal_moves() if code >= 0]
    else:
        ways = [_whole_chain(left, table.end[seat], seat)]
    return next(filter(None, (_way_on(view, line + way, tried) for way in ways if way)), None)


def _whole_chain(tiles: list[Tile], start: int, seat: int) -> Line:
    """The lays of a chain that uses all these tiles, or none."""
    odd = {start}
    for high, low in tiles:
        odd ^= {high} ^ {low}
    chain = best_train(tiles, start, goal="tiles") if len(odd) == 1 else []
    return tuple(Move.lay(tile, seat) for tile in chain) if len(chain) == len(tiles) else ()


class _OutOfSteps(Exception):
    pass


def exact_lines(view: View) -> tuple[Line, ...] | None:
    """Each legal move, best first; or None if the position cannot be solved.

    In an opening, each is followed by the best rest of its chain.
    """
    is_known = view.rules.players == 2 and not view.boneyard_count
    return _solved(view) if is_known and sum(view.hand_counts) <= EFFORT.endgame_tiles else None


@lru_cache(maxsize=4)  # the coach asks about one position several times
def _solved(view: View) -> tuple[Line, ...] | None:
    search = _Search(view)
    try:
        lines = search.best_first([(move,) for move in view.legal])
        return tuple(map(search.completed, lines) if view.in_opening else lines)
    except _OutOfSteps:
        return None


def exact_margin(view: View, line: Line) -> int | None:
    """The rival's final pips less the seat's own after `line`, if both then play their best.

    It is None unless the whole position can be solved.
    """
    try:
        return _Search(view).margin(line) if exact_lines(view) else None
    except _OutOfSteps:
        return None


class _Search:
    """Lines from one position, which share one allowance of steps."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._seat = seat_of(view)
        depth = sum(view.hand_counts) + _CHOICES_WITHOUT_A_TILE
        self._endgame = Endgame(self._after(()), depth)
        self._endgame.steps = EFFORT.endgame_steps

    def margin(self, line: Line) -> int:
        margin = self._endgame.margin(self._after(line))
        if self._endgame.steps <= 0:
            raise _OutOfSteps
        return margin

    def best_first(self, lines: list[Line]) -> list[Line]:
        """Of equal lines the one that sheds more comes first, as a rival may yet go wrong."""

        def merit(line: Line) -> tuple[int, int]:
            tiles = [move.tile for move in line if move.tile]
            return self.margin(line), self._view.rules.score(tiles)

        return sorted(lines, key=merit, reverse=True)

    def completed(self, line: Line) -> Line:
        while (table := self._after(line)).turn == self._seat:
            legal = [code for code in table.legal_moves() if code != codes.PASS]
            if not legal:
                break
            moves = [DONE if code == codes.DONE else decode_lay(table, code) for code in legal]
            moves.sort(key=str)
            line = self.best_first([(*line, move) for move in moves])[0]
        return line

    def _after(self, line: Line) -> BitRound:
        return table_after(self._view, line, self._view.unseen())
