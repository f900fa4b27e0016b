"""The two levels that do not plan."""

from __future__ import annotations

from mextrain.bots.base import Bot, Cancel, random_bits
from mextrain.engine import DONE, MEXICAN, Move, View

# Easy stops its opening early once in this many chances, as if it had overlooked a tile.
_OVERLOOKS_ONE_IN = 6


class Easy(Bot):
    """The computer that lays a random tile that fits."""

    level = "easy"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        bits, overlook = divmod(random_bits(self.seed, view), _OVERLOOKS_ONE_IN)
        if view.legal[-1] == DONE and not overlook:
            return DONE
        lays = [move for move in view.legal if move.tile is not None]
        return lays[bits % len(lays)]


class Normal(Bot):
    """The computer that lays its heaviest tile. Its play is part of the rules: it never changes."""

    level = "normal"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        seat, players = view.seat, view.rules.players
        assert seat is not None

        def preference(move: Move) -> tuple[int, int, int]:
            _, tile, train = move
            if tile is None:
                return (-1, 0, 0)
            place = 1 if train == MEXICAN else 2 * ((train - seat) % players)
            return (tile.pips, tile.high, -place)

        return max(view.legal, key=preference)
