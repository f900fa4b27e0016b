"""How likely a rival's choices were, had it held a given hand.

Each choice is put down to one of five habits. A manner of play is a mix of those habits, and a
rival keeps one manner through the round. No manner rules out a legal move.
"""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest, size
from mextrain.bots.kernel.plans import ChainFinder, Plans, joined_to
from mextrain.bots.kernel.table import NONE, NUMBERS, SEATS, TILES, BitRound

SHEDS_FIRST: Final = 0  # its heaviest spare tile, or else the next of its plan
FOLLOWS_FIRST: Final = 1  # the next tile of its plan, or else its heaviest spare
SPARES_THE_PLAN: Final = 2  # any lay that leaves its plan whole
TAKES_HEAVIEST: Final = 3
TAKES_ANY: Final = 4
HABITS: Final = 5
MANNERS: Final = 4

# The fields of a choice, which is a lay from the hand or the end of an opening
_ARRIVED: Final = 0  # how many slots the hand had had
_OWN_END: Final = 1
_MAY_GO_HOME: Final = 2  # whether the rival could use its own train
_OTHER_ENDS: Final = 3
_IS_MARKED: Final = 4
_AT_HOME: Final = 5
_JOINT: Final = 6  # the number laid on, or NONE for the end of an opening
_NUMBER: Final = 7  # the number left open
_FIELDS: Final = 8
_PLANNING_STEPS: Final = 1000
_CHOICE_WORK: Final = 7  # a choice takes about as long as this many steps of planning


class Habits:
    """The rivals' choices so far. They are gone through again in seat 0 of a table of its own."""

    def __init__(self, rules: BitRound, mixes: list[list[float]], planned_tiles: int) -> None:
        self.table = BitRound()
        self.table.copy_rules(rules)
        self.plans = Plans()
        self.planner = ChainFinder()
        self.mixes = mixes
        self.planned_tiles = planned_tiles
        self.priors = [[0.0] * MANNERS for _ in range(SEATS)]
        self.choices = [[[0] * _FIELDS for _ in range(TILES)] for _ in range(SEATS)]
        self.choice_count = [0] * SEATS
        self.slots = [[0] * TILES for _ in range(SEATS)]  # each hand, in the order it arrived
        self.by_habit = [0.0] * HABITS
        self.by_manner = [0.0] * MANNERS

    def describe(self, seat: int, choices: list[list[int]], priors: list[float]) -> None:
        self.priors[seat] = priors
        self.choice_count[seat] = len(choices)
        for place in range(len(choices)):
            self.choices[seat][place] = choices[place]

    def likelihood(self, seat: int, floor: float) -> float:
        """The chance of the seat's choices with the tiles in its slots, or 0 if under `floor`."""
        for number in range(NUMBERS):
            self.table.links[0][number] = 0
        self.table.count[0] = self.table.pips[0] = arrived = 0
        for manner in range(MANNERS):
            self.by_manner[manner] = self.priors[seat][manner]
        total = 1.0
        for place in range(self.choice_count[seat]):
            choice = self.choices[seat][place]
            self.planner.work += _CHOICE_WORK
            self.plans.spoiled |= (
                arrived < choice[_ARRIVED] or self.table.end[0] != choice[_OWN_END]
            )
            self.table.end[0] = choice[_OWN_END]
            while arrived < choice[_ARRIVED]:
                self.table.give(0, self.slots[seat][arrived] >> 5, self.slots[seat][arrived] & 31)
                arrived += 1
            if self._explain(choice):
                total = 0.0
                for manner in range(MANNERS):
                    chance = 0.0
                    for habit in range(HABITS):
                        chance += self.mixes[manner][habit] * self.by_habit[habit]
                    self.by_manner[manner] *= chance
                    total += self.by_manner[manner]
                if total < floor:
                    return 0.0
            if choice[_JOINT] != NONE:
                self._lay(choice[_JOINT], choice[_NUMBER], choice[_AT_HOME])
        return total

    def _explain(self, choice: list[int]) -> bool:
        """Set the chance of a choice under each habit, unless the hand left no other."""
        own_end = choice[_OWN_END]
        at_home = self.table.links[0][own_end] if choice[_MAY_GO_HOME] else 0
        if choice[_JOINT] == NONE:
            # Those who plan stop short of a last double, and of nothing else.
            for habit in range(HABITS):
                self.by_habit[habit] = habit < TAKES_HEAVIEST and at_home == 1 << own_end
            self.by_habit[TAKES_ANY] = 0.1
            return at_home != 0
        ends = choice[_OTHER_ENDS]
        lays = size(at_home) + self._count(ends, False)
        if lays == 1:
            return False
        weight = self.table.weight(choice[_JOINT], choice[_NUMBER])
        heaviest = self._heaviest(ends | choice[_MAY_GO_HOME] << own_end, False)
        self.by_habit[TAKES_HEAVIEST] = weight >= heaviest
        self.by_habit[TAKES_ANY] = 1.0 / lays
        if self.table.count[0] <= self.planned_tiles:
            self._explain_by_plan(choice, weight)
        else:
            self._explain_roughly(choice, weight, at_home)
        return True

    def _explain_roughly(self, choice: list[int], weight: int, at_home: int) -> None:
        """Without the plan, by taking about half of the tiles to be spare."""
        others = self._count(choice[_OTHER_ENDS], False)
        follows = sheds = 0.0
        if not choice[_AT_HOME]:
            sheds = 0.55 if weight >= self._heaviest(choice[_OTHER_ENDS], False) else 0.6 / others
        elif at_home >> choice[_OWN_END] & 1:  # any plan has this double before its other tiles
            follows = choice[_NUMBER] == choice[_OWN_END]
        else:
            follows = 1.0 / size(at_home)
        must_follow = at_home != 0 and choice[_IS_MARKED]
        self.by_habit[SHEDS_FIRST] = follows if must_follow else sheds + follows / (1 + others)
        self.by_habit[FOLLOWS_FIRST] = follows if at_home else sheds
        self.by_habit[SPARES_THE_PLAN] = (follows + (sheds > 0) / 2.0) / (1 + others / 2.0)

    def _explain_by_plan(self, choice: list[int], weight: int) -> None:
        self.plans.refresh(self.table, 0, self.planner, _PLANNING_STEPS)
        planned = self.plans.links[0]
        spares = self._count(choice[_OTHER_ENDS], True)
        may_follow = choice[_MAY_GO_HOME] and planned[choice[_OWN_END]] != 0
        if not (spares or may_follow):
            self.by_habit[SHEDS_FIRST] = self.by_habit[TAKES_HEAVIEST]
            self.by_habit[FOLLOWS_FIRST] = self.by_habit[TAKES_HEAVIEST]
            self.by_habit[SPARES_THE_PLAN] = self.by_habit[TAKES_ANY]
            return
        follows = self._chance_next(choice[_JOINT], choice[_NUMBER]) if choice[_AT_HOME] else 0.0
        sheds = not (choice[_AT_HOME] or planned[choice[_JOINT]] >> choice[_NUMBER] & 1)
        sheds_most = sheds and weight >= self._heaviest(choice[_OTHER_ENDS], True)
        must_follow = may_follow and (choice[_IS_MARKED] or not spares)
        self.by_habit[SHEDS_FIRST] = follows if must_follow else sheds_most
        self.by_habit[FOLLOWS_FIRST] = follows if may_follow else sheds_most
        self.by_habit[SPARES_THE_PLAN] = (follows + sheds) / (spares + may_follow)

    def _fitting(self, end: int, spares_only: bool) -> int:
        return self.table.links[0][end] & ~(self.plans.links[0][end] if spares_only else 0)

    def _count(self, ends: int, spares_only: bool) -> int:
        count = 0
        while ends:
            count += size(self._fitting(lowest(ends), spares_only))
            ends &= ends - 1
        return count

    def _heaviest(self, ends: int, spares_only: bool) -> int:
        most = 0
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            numbers = self._fitting(end, spares_only)
            if numbers:
                blank = self.table.weight(end, 0) if numbers & 1 else 0
                most = max(most, blank, self.table.weight(end, highest(numbers)))
        return most

    def _chance_next(self, end: int, number: int) -> float:
        """The chance that this tile is the plan's next. Loops may be laid in any order."""
        planned = self.plans.links[0]
        if planned[end] >> end & 1:
            return number == end
        if size(planned[end]) < 2 or not planned[end] >> number & 1:
            return planned[end] >> number & 1
        planned[number] ^= 1 << end  # is there another way back?
        reached = joined_to(planned, number)
        planned[number] ^= 1 << end
        return (reached >> end & 1) / (size(planned[end]) // 2 * 2.0)

    def _lay(self, joint: int, number: int, at_home: int) -> None:
        planned = self.plans.links[0]
        if at_home:
            self.table.end[0] = number
            self.plans.spoiled |= self._chance_next(joint, number) == 0
        else:
            self.plans.spoiled |= planned[joint] >> number & 1
        planned[joint] &= ~(1 << number)
        planned[number] &= ~(1 << joint)
        self.table.take(0, joint, number)
