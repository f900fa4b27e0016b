"""What a rival's moves have shown of its hand."""

from __future__ import annotations

from mextrain.bots.effort import EFFORT, Effort
from mextrain.bots.kernel.loader import Dealer, Habits
from mextrain.bots.kernel.table import NONE, NUMBERS
from mextrain.bots.position import mask, seat_of, table_for, tile_code
from mextrain.engine import DONE, DRAW, PASS, Step, View

# The level of each seat, and None for a person. It is empty where they are not known.
Levels = tuple[str | None, ...]

# How often each manner of play follows each habit of kernel/habits.py.
_MIXES = [
    [0.90, 0.02, 0.05, 0.00, 0.03],  # careful
    [0.30, 0.20, 0.25, 0.10, 0.15],  # casual
    [0.00, 0.00, 0.00, 0.90, 0.10],  # greedy
    [0.00, 0.00, 0.00, 0.00, 1.00],  # careless
]
# The chance of each manner before any move is seen.
_ANYONE = [0.6, 0.28, 0.08, 0.04]
_BY_LEVEL: dict[str | None, list[float]] = {"normal": [0, 0, 1, 0], "easy": [0, 0, 0, 1]}


class Rival:
    """The moves of `seat`. Each tile that it was dealt, or drew and kept, has a slot."""

    def __init__(self, view: View, seat: int) -> None:
        moves = [step.move for step in view.history if step.seat == seat]
        laid = sum(move.tile is not None for move in moves)
        self.dealt = view.hand_counts[seat] + laid - moves.count(DRAW)
        self.slots = [NONE] * self.dealt  # oldest first, and NONE for a tile still in the hand
        self.bears_from = [0] * NUMBERS  # the first slot since it drew or passed on each number
        self.laid: dict[int, range] = {}  # the slots that each tile may have come from
        self.choices: list[list[int]] = []
        self._ends = [view.engine] * len(view.trains)
        is_marked = just_drew = False
        for step in view.history:
            move = step.move
            if step.seat == seat:
                if move in (DRAW, PASS):
                    for end in step.ends:
                        self.bears_from[end] = len(self.slots)
                    self.slots += [NONE] * (move == DRAW)
                elif move.tile and just_drew:
                    self.slots.pop()
                else:
                    self._note_choice(step, is_marked)
                just_drew = move == DRAW
                unmarks = move.tile and (move.train == seat or view.rules.marker_off == "any")
                is_marked = move == PASS or (is_marked and not unmarks)
            if move.tile:
                self._ends[move.train] = move.tile.other(self._ends[move.train])

    def _note_choice(self, step: Step, is_marked: bool) -> None:
        tile, ends, own_end = step.move.tile, list(step.ends), self._ends[step.seat]
        at_home = step.move == DONE or step.move.train == step.seat
        may_go_home = at_home or len(ends) > 1
        if may_go_home:
            ends.remove(own_end)
        joint = number = NONE
        if tile:
            joint = self._ends[step.move.train]
            number = tile.other(joint)
            first = max(self.bears_from[joint], self.bears_from[number])
            self.laid[tile_code(tile)] = range(first, len(self.slots))
            # The oldest slot that could hold it leaves most room for the other tiles.
            self.slots[self.slots.index(NONE, first)] = tile_code(tile)
        self.choices.append(
            [len(self.slots), own_end, may_go_home, mask(ends), is_marked, at_home, joint, number]
        )


def dealer_for(view: View, seed: int, levels: Levels = (), effort: Effort = EFFORT) -> Dealer:
    """A source of deals that the view's seat could not tell from the true one."""
    seat, table = seat_of(view), table_for(view)
    unseen = map(tile_code, view.unseen())
    habits = Habits(table, _MIXES, effort.planned_tiles)
    dealer = Dealer(table, seat, habits, seed)
    for other in view.seated:
        if other != seat:
            rival = Rival(view, other)
            manners = _BY_LEVEL.get(levels[other], _ANYONE) if levels else _ANYONE
            habits.describe(other, rival.choices, manners)
            tiles = [next(unseen) if tile == NONE else tile for tile in rival.slots]
            dealer.describe(other, tiles, rival.laid, rival.dealt, rival.bears_from)
    dealer.describe(seat, list(unseen), {}, 0, [0] * NUMBERS)
    dealer.settle(effort.first_swaps, effort.swaps)
    return dealer
