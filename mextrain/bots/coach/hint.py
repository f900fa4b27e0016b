"""Expert's move in a position, why, and what the other moves would cost."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mextrain.bots.base import Cancel, Cancelled, check_request, random_bits
from mextrain.bots.coach.faults import Fault, fault_of
from mextrain.bots.coach.outcome import outcome
from mextrain.bots.coach.reasons import Reason, Why, reasons_for
from mextrain.bots.effort import EFFORT
from mextrain.bots.expert import Expert
from mextrain.bots.openings import Line
from mextrain.bots.search import Estimate, Playouts
from mextrain.engine import Move, Tile, View

_RUNNERS_UP = 3
_LEAST_COST = 0.5
_ABOUT_THE_CHAIN = (Why.KEEPS_CHAIN, Why.EXTENDS_CHAIN, Why.OPENS_LATE)


class Cost(NamedTuple):
    """What a line gives away beside a better one."""

    pips: Estimate  # added to the seat's own score
    standing: Estimate  # the same in the chance of the match, which counts the rivals' pips too

    @property
    def is_clear(self) -> bool:
        """Whether it is worse on both counts, by more than the sampling error."""
        return self.pips.is_clear and self.standing.is_clear and self.pips.mean >= _LEAST_COST

    @property
    def helps_rivals(self) -> bool:
        """Whether it is clearly worse, but for what it does to the other scores."""
        beyond_own = self.standing.mean - max(0.0, self.pips.mean)
        return not self.is_clear and self.standing.is_clear and beyond_own >= 2 * _LEAST_COST

    @property
    def is_worse(self) -> bool:
        return self.is_clear or self.helps_rivals


class RunnerUp(NamedTuple):
    """A line other than the one advised, with what it costs and what is wrong with it."""

    line: Line
    cost: Cost
    fault: Fault | None


class Hint(NamedTuple):
    """Advice on a position. Its `line` is one move, or in an opening the rest of the chain."""

    line: Line
    reasons: list[Reason]
    runners_up: list[RunnerUp]
    plan: tuple[Tile, ...] = ()  # the chain that it speaks of, from the own train's present end

    @property
    def move(self) -> Move:
        return self.line[0]


def hint(view: View, cancel: Cancel | None = None) -> Hint:
    """Advice for the view's seat, which must be the one to move. May raise Cancelled."""
    check_request(view, cancel)
    if len(view.legal) == 1 and not (view.in_opening and view.legal[0].tile):
        return Hint(view.legal, reasons_for(view, view.legal), [])
    best, *others = Expert().ranked(view, cancel)[: 1 + _RUNNERS_UP]
    runners_up = [
        RunnerUp(line, cost, fault_of(view, line, best))
        for line, cost in zip(others, costs(view, best, others, cancel), strict=True)
    ]
    runners_up.sort(key=lambda other: (other.cost.is_worse, other.cost.pips.mean))
    reasons = reasons_for(view, best)
    return Hint(best, reasons, runners_up, _plan(view, best, reasons))


def _plan(view: View, line: Line, reasons: Sequence[Reason]) -> tuple[Tile, ...]:
    after = outcome(view, line)
    if view.in_opening:
        return after.laid if len(after.laid) > 1 else ()
    if not any(reason.why in _ABOUT_THE_CHAIN for reason in reasons):
        return ()
    return (*after.laid, *after.chain) if after.is_own else after.chain


def costs(view: View, best: Line, others: Sequence[Line], cancel: Cancel | None) -> list[Cost]:
    """What each of `others` costs beside `best`.

    It is measured on fresh deals, as those that picked `best` would flatter it.
    """
    playouts = Playouts(view, [best, *others], random_bits("costs", view))
    if not playouts.run(range(1 + len(others)), EFFORT.cost_deals if others else 1, cancel):
        raise Cancelled
    return [
        Cost(playouts.extra_pips(line, 0), playouts.advantage(0, line))
        for line in range(1, 1 + len(others))
    ]
