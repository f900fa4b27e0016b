"""The level that plans its own train and weighs each lay, but does not search."""

from __future__ import annotations

from mextrain.bots.base import Bot, Cancel
from mextrain.bots.openings import planned_opening
from mextrain.bots.position import seat_of
from mextrain.bots.rating import rated_lays
from mextrain.engine import DONE, Move, View


class Hard(Bot):
    """The computer that lays its planned train, and later whatever the judge rates best."""

    level = "hard"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if not view.in_opening:
            return rated_lays(view)[0][0]
        plan = planned_opening(view)
        if plan:
            return Move.lay(plan[0], seat_of(view))
        return DONE if DONE in view.legal else view.legal[0]
