"""The level that plans its own train and weighs each lay, but does not search."""

from __future__ import annotations

from mextrain.bots.base import Bot, Cancel
from mextrain.bots.endings import way_out
from mextrain.bots.openings import next_in_opening, planned_opening
from mextrain.bots.rating import rated_lays
from mextrain.engine import Move, View


class Hard(Bot):
    """The computer that lays its planned train, and later whatever the judge rates best."""

    level = "hard"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if line := way_out(view):
            return line[0]
        if not view.in_opening:
            return rated_lays(view)[0][0]
        return next_in_opening(view, planned_opening(view))
