"""The fixed planner that strength is measured against. It is never tuned."""

from __future__ import annotations

from mextrain.bots import Bot, Cancel
from mextrain.bots.position import planned_chain, seat_of
from mextrain.engine import DONE, MEXICAN, Move, Tile, View

_EXHAUSTIVE = 2**31 - 1


def plan(hand: tuple[Tile, ...], start: int, steps: int = _EXHAUSTIVE) -> list[Tile]:
    """The chain with the greatest pips plus 8 a tile, ending on a double only as the last tile.

    The kernel's search is run to the end here, and a test holds it equal to brute force.
    """
    return planned_chain(hand, start, steps=steps)


class Planner(Bot):
    level = "planner"
    steps = _EXHAUSTIVE

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        seat = seat_of(view)
        chain = plan(view.hand, view.trains[seat].end, self.steps)
        planned = [move for move in view.legal if chain and move == Move.lay(chain[0], seat)]
        if view.in_opening:
            return planned[0] if planned else DONE if DONE in view.legal else view.legal[0]
        if planned and view.trains[seat].marked:
            return planned[0]
        spares = [move for move in view.legal if move.train != seat and move.tile not in chain]

        def heaviness(move: Move) -> tuple[int, int, bool]:
            assert move.tile is not None
            return (move.tile.pips, move.tile.high, move.train == MEXICAN)

        return max(spares or planned or view.legal, key=heaviness)
