"""The five levels that do not search: Easy, Normal, Steady, Sharp and Hard."""

from typing import ClassVar

from mextrain.bots.base import Bot, Cancel, random_bits
from mextrain.bots.endings import way_out
from mextrain.bots.fitted import rated_lays
from mextrain.bots.openings import next_in_opening, planned_opening
from mextrain.bots.position import planned_chain, seat_of
from mextrain.engine import DONE, MEXICAN, Move, Tile, View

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
        seat, players = seat_of(view), view.rules.players

        def preference(move: Move) -> tuple[int, int, int]:
            _, tile, train = move
            if tile is None:
                return (-1, 0, 0)
            place = 1 if train == MEXICAN else 2 * ((train - seat) % players)
            return (tile.pips, tile.high, -place)

        return max(view.legal, key=preference)


class _Casual(Bot):
    """A computer that keeps a train in its hand and sheds the other tiles, when it notices them.

    It errs only by what it does not see. Of the moves that it sees, it makes a sensible one.
    """

    patience: ClassVar[int]  # how many tiles it tries in place before it settles for a train
    overlooks: ClassVar[int]  # the percentage of turns on which it minds only its own train

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if line := way_out(view):
            return line[0]
        seat = seat_of(view)
        tries = self.patience - view.laid_this_turn  # it does not think again with each tile
        plan = planned_chain(view.hand, view.trains[seat].end, view.rules, tries)
        planned = [move for move in view.legal if plan and move == Move.lay(plan[0], seat)]
        if view.in_opening:
            return next_in_opening(view, plan)
        is_heedless = random_bits(self.seed, view) % 100 < self.overlooks
        if planned and (is_heedless or _own_train_presses(view)):
            return planned[0]
        kept = [each for each in view.side if each == seat or not view.trains[each].marked]
        spares = [move for move in view.legal if move.train not in kept and move.tile not in plan]
        lays = spares or planned or view.legal
        # A double that cannot be covered costs a draw, so it waits while anything else will do.
        safe = [move for move in lays if not _is_lone_double(view, move)]
        move = max(safe or lays, key=lambda move: _appeal(view, plan, move))
        return _double_first(view, move)


class Steady(_Casual):
    """The computer that settles for the first fair train it finds, and often overlooks a chance."""

    level = "steady"
    patience = 3
    overlooks = 60


class Sharp(_Casual):
    """The computer that tries a few trains, and now and then overlooks a chance."""

    level = "sharp"
    patience = 8
    overlooks = 25


def _own_train_presses(view: View) -> bool:
    """Whether the plan is at risk behind a marker, or could go down whole in a late opening."""
    return view.trains[seat_of(view)].marked or view.could_open_late


def _is_lone_double(view: View, move: Move) -> bool:
    """Whether the move lays a double that no other tile in the hand can cover."""
    assert move.tile is not None
    return move.tile.is_double and sum(move.tile.high in tile for tile in view.hand) == 1


def _double_first(view: View, move: Move) -> Move:
    """The double that `move` would cover, as the two go down in one turn; or else `move`."""
    end = view.trains[move.train].end
    double = Move.lay(Tile(end, end), move.train)
    return double if double in view.legal else move


def _appeal(view: View, plan: list[Tile], move: Move) -> tuple[int, int, bool, bool]:
    """The heaviest tile; or if the plan must be broken into, the one from nearest its end."""
    assert move.tile is not None
    place = plan.index(move.tile) if move.tile in plan else len(plan)
    unmarks = move.train == view.seat and view.trains[move.train].marked
    return (place, view.rules.score([move.tile]), unmarks, move.train == MEXICAN)


class Hard(Bot):
    """The computer that lays its planned train, and later whatever the judge rates best."""

    level = "hard"

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if line := way_out(view):
            return line[0]
        if not view.in_opening:
            return rated_lays(view)[0][0]
        return next_in_opening(view, planned_opening(view))
