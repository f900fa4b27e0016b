"""The level that searches."""

from __future__ import annotations

from functools import lru_cache

from mextrain.bots.base import Bot, Cancel, check_request, random_bits
from mextrain.bots.effort import EFFORT
from mextrain.bots.endings import exact_lines
from mextrain.bots.inference import Levels
from mextrain.bots.openings import Line, where_opening_was_planned
from mextrain.bots.search import ranked_lines
from mextrain.engine import Move, View


class Expert(Bot):
    """The computer that plays its candidates out, on `effort` playouts a move at most.

    At the table it expects every rival to plan. The coach tells it the seats' `levels`.
    """

    level = "expert"

    def __init__(
        self, seed: int | str = 0, effort: int = EFFORT.playouts, levels: Levels = ()
    ) -> None:
        super().__init__(seed)
        self.effort = effort
        self.levels = levels

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        return self.ranked(view, cancel)[0][0]

    def ranked(self, view: View, cancel: Cancel | None = None) -> list[Line]:
        """The candidates, best first: single moves, or in the opening the rest of the chain."""
        check_request(view, cancel)
        view = view.without_other_openings()
        if solved := exact_lines(view):
            return list(solved)
        if not view.in_opening:
            return self._searched(view, self.effort, cancel)
        start, laid = where_opening_was_planned(view)
        lines = self._ranked_openings(start, cancel)
        if len(lines[0]) <= len(laid) or lines[0][: len(laid)] != laid:
            return self._ranked_openings(view, cancel)
        rests = [line[len(laid) :] for line in lines if line[: len(laid)] == laid]
        return [rest for rest in rests if rest]

    def _ranked_openings(self, view: View, cancel: Cancel | None) -> list[Line]:
        known = _known_openings(self.seed, self.effort, self.levels, view)
        if known:
            return list(known)
        lines = self._searched(view, 2 * self.effort, cancel)
        if cancel is None or not cancel.is_set():
            known[:] = lines
        return lines

    def _searched(self, view: View, effort: int, cancel: Cancel | None) -> list[Line]:
        return ranked_lines(view, random_bits(self.seed, view), effort, cancel, self.levels)


@lru_cache(maxsize=16, typed=True)
def _known_openings(seed: int | str, effort: int, levels: Levels, view: View) -> list[Line]:
    """Where a finished search is kept, so that the tiles of one opening share it."""
    return []
