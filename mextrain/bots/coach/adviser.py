"""Ranks and costs moves for both hints and reviews, so that the two always agree."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mextrain.bots.base import Cancel, Cancelled, random_bits
from mextrain.bots.coach.costs import Cost
from mextrain.bots.coach.outcome import view_before_cover
from mextrain.bots.coach.reasons import MoveReason, Why, reasons_for
from mextrain.bots.effort import EFFORT
from mextrain.bots.endings import exact_lines, exact_margin
from mextrain.bots.expert import Expert
from mextrain.bots.fitted import rated_lays
from mextrain.bots.inference import Levels
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line, where_opening_was_planned
from mextrain.bots.search import Playouts
from mextrain.engine import Seat, Tile, View

# Large hands and long rounds make playouts slow. Beyond this much work each, fewer are played.
_USUAL_WORK = 2500
_TRIAL_DEALS = 4


def levels_of(seats: Iterable[Seat]) -> Levels:
    """Each seat's level, which everyone at the table knows, and None for a person."""
    return tuple(None if seat.is_person else seat.level for seat in seats)


class Adviser:
    """Expert, told the levels of the seats. Without them, it takes every rival for a person.

    Each method may raise Cancelled.
    """

    def __init__(self, levels: Sequence[str | None] = (), cancel: Cancel | None = None) -> None:
        self._levels = tuple(levels)
        self._cancel = cancel

    def ranked(self, view: View) -> list[Line]:
        """The candidates, best first."""
        expert = Expert(effort=self.afforded(view, EFFORT.playouts), levels=self._levels)
        lines = expert.ranked(view, self._cancel)
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled
        return lines

    def costs(self, view: View, best: Line, others: Sequence[Line]) -> list[Cost]:
        """What each of `others` costs beside `best`. No cost depends on the rest of the list."""
        margins = [exact_margin(view, line) for line in (best, *others)]
        if None in margins:
            return self._sampled_costs(view, best, others)
        most, *rest = (margin or 0 for margin in margins)
        return [Cost.exactly(most - margin) for margin in rest]

    def reasons(self, view: View, line: Line) -> list[MoveReason]:
        """What `line` achieves, the weightiest first."""
        reasons = reasons_for(view, line, self._cover(view, line))
        if margin := exact_margin(view, line):
            reasons.insert(0, MoveReason(Why.WINS_BY if margin > 0 else Why.LOSES_BY, abs(margin)))
        return reasons

    def expected_pips(self, view: View, deals: int) -> float:
        """What the seat can expect to score from here, with good play."""
        return self._played(view, [()], "deal", deals).pips(0)

    def gain_by_searching(self, view: View, best: Line) -> float:
        """The pips that `best` saves on the first guess, by which the seat plays in playouts."""
        if exact_lines(view) or (not view.in_opening and best == (rated_lays(view, True)[0][0],)):
            return 0.0
        deals = self.afforded(view, EFFORT.cost_deals // 2)
        return self._played(view, [best, ()], "gain", deals).extra_pips(1, 0).mean

    def afforded(self, view: View, count: int) -> int:
        """This many playouts, or fewer if each takes long here.

        It is the same throughout an opening, so that each of its hints follows the one before.
        """
        if view.in_opening and view.legal:
            view = where_opening_was_planned(view)[0]
        work = self._played(view, [()], "work", _TRIAL_DEALS).work // _TRIAL_DEALS
        return max(2, count * _USUAL_WORK // max(work, _USUAL_WORK))

    def _cover(self, view: View, line: Line) -> Tile | None:
        """The tile that the next hint will advise, if `line` is a double that must be covered."""
        later = view_before_cover(view, line)
        if later is None:
            return None
        return (later.legal if len(later.legal) == 1 else self.ranked(later)[0])[0].tile

    def _sampled_costs(self, view: View, best: Line, others: Sequence[Line]) -> list[Cost]:
        """Measured on fresh deals, as those that picked `best` would flatter it."""
        if not others:
            return []
        view, lines = _from_the_start(view, [best, *others])
        playouts = self._played(view, lines, "costs", self.afforded(view, EFFORT.cost_deals))
        return [
            Cost(playouts.extra_pips(line, 0), playouts.shortfall(line, 0))
            for line in range(1, 1 + len(others))
        ]

    def _played(self, view: View, lines: Sequence[Line], purpose: str, deals: int) -> Playouts:
        playouts = Playouts(view, lines, random_bits(purpose, view), self._levels)
        if not playouts.run(range(len(lines)), deals, self._cancel):
            raise Cancelled
        return playouts


def _from_the_start(view: View, lines: list[Line]) -> tuple[View, list[Line]]:
    """The rests of an opening as whole openings, so that each has one cost at every tile of it."""
    if not view.in_opening:
        return view, lines
    start, laid = where_opening_was_planned(view)
    whole = [(*laid, *line) for line in lines]
    return (start, whole) if max(map(len, whole)) <= LONGEST_PLAN else (view, lines)
