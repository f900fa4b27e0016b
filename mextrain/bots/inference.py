"""What a rival's moves have shown of its hand."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.bots.effort import EFFORT
from mextrain.bots.kernel.loader import Dealer, Habits
from mextrain.bots.kernel.table import NONE, NUMBERS
from mextrain.bots.position import mask, seat_of, table_for, tile_code
from mextrain.engine import DONE, DRAW, PASS, Step, Tile, View

# The level of each seat, and None for a person. It is empty where they are not known.
Levels = tuple[str | None, ...]

# How often each manner of play follows each habit of kernel/habits.py.
_MIXES = [
    [0.90, 0.02, 0.05, 0.00, 0.03],  # careful
    [0.30, 0.20, 0.25, 0.10, 0.15],  # casual
    [0.00, 0.00, 0.00, 0.90, 0.10],  # greedy
    [0.00, 0.00, 0.00, 0.00, 1.00],  # careless
]
# The chance of each manner, before any move is seen.
_UNKNOWN_MANNER = [0.5, 0.35, 0.1, 0.05]
_MANNERS: dict[str | None, list[float]] = {
    "easy": [0.0, 0.0, 0.0, 1.0],
    "normal": [0.0, 0.0, 1.0, 0.0],
}
TUNE = {"first": 100, "swaps": 4, "steps": 1000, "most": 12, "trust": 25, "infl": 1.0, "mixes": _MIXES, "prior": _UNKNOWN_MANNER}


class Choice(NamedTuple):
    """A lay from the hand, or the end of an opening, with what the rival could have done."""

    arrived: int  # how many slots its hand has had
    own_end: int
    may_go_home: bool
    other_ends: int
    is_marked: bool
    at_home: bool
    joint: int  # NONE for the end of an opening
    number: int  # that the lay left open


class Rival:
    """What the view's seat can tell of the hand of `seat`, from that seat's moves.

    Each tile that it was dealt, or drew and kept, has a slot, oldest first.
    """

    def __init__(self, view: View, seat: int) -> None:
        self.seat = seat
        moves = [step.move for step in view.history if step.seat == seat]
        laid = sum(move.tile is not None for move in moves)
        self.dealt = view.hand_counts[seat] + laid - moves.count(DRAW)
        self.slots: list[Tile | None] = [None] * self.dealt  # None is still in the hand
        self.bears_from = [0] * NUMBERS  # the first slot since it drew or passed on each number
        self.laid_from: dict[Tile, range] = {}
        self.choices: list[Choice] = []
        self._ends = [view.engine] * len(view.trains)
        is_marked = just_drew = False
        for step in view.history:
            move = step.move
            if step.seat == seat:
                if move in (DRAW, PASS):
                    self._learn_nothing_fits(step)
                elif move.tile and just_drew:
                    self.slots.pop()
                else:
                    self._learn_choice(step, is_marked)
                just_drew = move == DRAW
                if move.tile and (move.train == seat or view.rules.marker_off == "any"):
                    is_marked = False
                is_marked |= move == PASS
            if move.tile:
                self._ends[move.train] = move.tile.other(self._ends[move.train])

    def may_hold(self, number: int) -> bool:
        """Whether its draws and passes leave room for a tile with this number."""
        return None in self.slots[self.bears_from[number] :]

    def _learn_nothing_fits(self, step: Step) -> None:
        for end in step.ends:
            self.bears_from[end] = len(self.slots)
        if step.move == DRAW:
            self.slots.append(None)

    def _learn_choice(self, step: Step, is_marked: bool) -> None:
        tile, ends, own_end = step.move.tile, list(step.ends), self._ends[self.seat]
        at_home = step.move == DONE or step.move.train == self.seat
        may_go_home = at_home or len(ends) > 1
        if may_go_home:
            ends.remove(own_end)
        joint = number = NONE
        if tile:
            joint = self._ends[step.move.train]
            number = tile.other(joint)
            first = max(self.bears_from[tile.high], self.bears_from[tile.low])
            self.laid_from[tile] = range(first, len(self.slots))
            # The oldest slot that could hold it leaves most room for the tiles laid later.
            self.slots[self.slots.index(None, first)] = tile
        self.choices.append(
            Choice(
                len(self.slots), own_end, may_go_home, mask(ends), is_marked, at_home, joint, number
            )
        )


def dealer_for(view: View, seed: int, levels: Levels = ()) -> Dealer:
    """A source of deals that the view's seat could not tell from the true one."""
    seat, table = seat_of(view), table_for(view)
    unseen = iter(view.unseen())
    habits = Habits(table, TUNE["mixes"])
    habits.steps, habits.most = TUNE["steps"], TUNE["most"]
    dealer = Dealer(table, seat, habits, seed)
    for other in range(view.rules.players):
        if other != seat:
            rival = Rival(view, other)
            manner = _MANNERS.get(levels[other] if levels else None, TUNE["prior"])
            habits.describe(other, [list(choice) for choice in rival.choices], manner)
            for tile, slots in rival.laid_from.items():
                dealer.describe_laid(tile_code(tile), slots.start, slots.stop)
            tiles = [tile_code(tile or next(unseen)) for tile in rival.slots]
            dealer.describe(other, tiles, rival.dealt, rival.bears_from)
    dealer.describe(seat, [tile_code(tile) for tile in unseen], 0, [0] * NUMBERS)
    dealer.settle(TUNE["first"], TUNE["swaps"])
    return dealer
