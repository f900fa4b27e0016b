"""Endgames that need no guessing: with two seats and no boneyard, the other hand is known."""

from __future__ import annotations

from functools import lru_cache

from mextrain.bots.effort import EFFORT
from mextrain.bots.kernel import table as codes
from mextrain.bots.kernel.loader import Endgame, Table
from mextrain.bots.openings import Line
from mextrain.bots.position import decode_lay, seat_of, table_after
from mextrain.engine import DONE, View

# Saying done is a choice that lays no tile, and each seat may have two openings.
_CHOICES_WITHOUT_A_TILE = 4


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

    def _after(self, line: Line) -> Table:
        return table_after(self._view, line, self._view.unseen())
