"""Three ways of playing that nothing in Expert was fitted or tuned to."""

from __future__ import annotations

from mextrain import Move, View, best_train, bots
from mextrain.bots.position import seat_of
from mextrain.engine import DONE


class Stylist(bots.Bot):
    """Opens with its longest train, whatever the pips, and later lays what appeals most."""

    def _decide(self, view: View, cancel: bots.Cancel | None) -> Move:
        seat = seat_of(view)
        chain = best_train(view.hand, view.trains[seat].end, goal="tiles")
        lays = [move for move in view.legal if move != DONE]

        def preference(move: Move) -> tuple[bool, float]:
            follows = bool(chain) and move == Move.lay(chain[0], seat)
            if follows and (view.in_opening or view.trains[seat].marked):
                return True, 100
            is_spare = move.train != seat and move.tile not in chain
            return follows or is_spare, self.appeal(view, move)

        return max(lays, key=preference)

    def appeal(self, view: View, move: Move) -> float:
        raise NotImplementedError


class DoublesFirst(Stylist):
    """Is rid of its doubles at once, and otherwise stays on its own train."""

    def appeal(self, view: View, move: Move) -> float:
        assert move.tile is not None
        return 2 * move.tile.is_double + (move.train == view.seat)


class Blocker(Stylist):
    """Leaves open the number that fewest unseen tiles bear."""

    def appeal(self, view: View, move: Move) -> float:
        assert move.tile is not None
        end = move.tile.other(view.trains[move.train].end)
        return -sum(end in tile for tile in view.unseen())


class Collector(Stylist):
    """Keeps as many different numbers in its hand as it can."""

    def appeal(self, view: View, move: Move) -> float:
        return len({number for tile in view.hand if tile != move.tile for number in tile})


STYLES: list[bots.Bot] = [DoublesFirst(), Blocker(), Collector()]
