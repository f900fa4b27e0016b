"""The level that plans its own train."""

from __future__ import annotations

from mextrain.bots.base import Bot, Cancel
from mextrain.bots.trains import best_train
from mextrain.engine import DONE, Move, View


class Hard(Bot):
    level = "hard"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        seat = view.seat
        assert seat is not None
        plan = best_train(view.hand, view.trains[seat].end, "tiles")
        planned = Move.lay(plan[0], seat) if plan else DONE
        spares = [m for m in view.legal if m.tile and m.tile not in plan and m.train != seat]
        if planned in view.legal and (view.trains[seat].marked or not spares):
            return planned
        return max(spares or view.legal, key=lambda move: move.tile.pips if move.tile else -1)
