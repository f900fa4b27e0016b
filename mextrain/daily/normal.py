"""The daily's opponent. Shared scores are replayed against it, so it must never change.

The Normal level never changes. This copy of it keeps old days safe even from an edit by mistake.
"""

from __future__ import annotations

from mextrain.engine import MEXICAN, Move, View
from mextrain.engine.checks import check_type


class DailyNormal:
    """Lays its heaviest tile: on its own train, else the Mexican, else the next that takes it."""

    level = "normal"

    def choose(self, view: View, cancel: object = None) -> Move:
        """`cancel` is accepted as other computers accept it; this one answers at once."""
        check_type("view", view, View)
        if view.seat is None or not view.legal:
            raise ValueError("it is not this seat's turn")
        return heaviest(view.legal_moves(), view.seat, view.rules.players)


def opponent() -> DailyNormal:
    """The computer that plays the three other seats of a daily match."""
    return DailyNormal()


def heaviest(legal: list[Move], seat: int, players: int) -> Move:
    def preference(move: Move) -> tuple[int, int, float]:
        if move.tile is None:
            return (-1, 0, 0)
        distance = 0.5 if move.train == MEXICAN else (move.train - seat) % players
        return (move.tile.pips, move.tile.high, -distance)

    return legal[0] if len(legal) == 1 else max(legal, key=preference)
