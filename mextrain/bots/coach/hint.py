"""Expert's move in a position, why, and what the other moves would cost."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mextrain.bots.base import Cancel, check_request
from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.coach.costs import Cost
from mextrain.bots.coach.faults import MoveFault, fault_of
from mextrain.bots.coach.outcome import outcome
from mextrain.bots.coach.reasons import MoveReason, Why, reasons_for
from mextrain.bots.openings import Line
from mextrain.engine import DRAW, Move, Tile, View

_RUNNERS_UP = 3
_ABOUT_THE_CHAIN = (Why.KEEPS_CHAIN, Why.EXTENDS_CHAIN, Why.OPENS_LATE)


class RunnerUp(NamedTuple):
    """A line other than the one advised, with what it costs and what is wrong with it."""

    line: Line
    cost: Cost
    fault: MoveFault | None


class Hint(NamedTuple):
    """Advice on a position. Its `line` is one move, or in an opening the rest of the chain."""

    line: Line
    reasons: list[MoveReason]
    runners_up: list[RunnerUp]
    plan: tuple[Tile, ...] = ()  # the chain that it speaks of, from the own train's present end

    @property
    def move(self) -> Move:
        return self.line[0]


def hint(view: View, cancel: Cancel | None = None, levels: Sequence[str | None] = ()) -> Hint:
    """Advice for the view's seat, which must be the one to move. May raise Cancelled.

    `levels` are those of the seats, as `adviser.levels_of` gives them.
    """
    check_request(view, cancel)
    view = view.without_other_openings()
    if len(view.legal) == 1 and not _begins_a_chain(view):
        return Hint(view.legal, reasons_for(view, view.legal), [])
    adviser = Adviser(levels, cancel)
    best, *others = adviser.ranked(view)[: 1 + _RUNNERS_UP]
    runners_up = [
        RunnerUp(line, cost, fault_of(view, line, best))
        for line, cost in zip(others, adviser.costs(view, best, others), strict=True)
    ]
    runners_up.sort(key=lambda other: (other.cost.is_worse, other.cost.pips.mean))
    reasons = adviser.reasons(view, best)
    return Hint(best, reasons, runners_up, _plan(view, best, reasons))


def _begins_a_chain(view: View) -> bool:
    """A drawn tile begins none: Expert plans once it is down, and might then plan otherwise."""
    is_drawn = bool(view.history) and view.history[-1][:2] == (view.seat, DRAW)
    return view.in_opening and view.legal[0].tile is not None and not is_drawn


def _plan(view: View, line: Line, reasons: list[MoveReason]) -> tuple[Tile, ...]:
    cover = next((reason.tile for reason in reasons if reason.why is Why.DOUBLE_HAS_COVER), None)
    after = outcome(view, line, cover)
    if view.in_opening:
        return after.laid if len(after.laid) > 1 else ()
    if not any(reason.why in _ABOUT_THE_CHAIN for reason in reasons):
        return ()
    return (*after.laid, *after.chain) if after.is_own else after.chain
