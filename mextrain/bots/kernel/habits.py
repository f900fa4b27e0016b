"""How likely a rival's moves were, had it held a given hand.

Each choice is put down to one of five habits. A manner of play is a mix of those habits, and a
rival keeps one manner through the round. No manner rules out a legal move.
"""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest, size
from mextrain.bots.kernel.plans import ChainFinder, Plans
from mextrain.bots.kernel.table import NONE, NUMBERS, SEATS, TILES, BitRound

SHEDS_FIRST: Final = 0  # its heaviest spare tile, or else the next of its plan
FOLLOWS_FIRST: Final = 1  # the next tile of its plan, or else its heaviest spare
SPARES_THE_PLAN: Final = 2  # any lay that leaves its plan whole
TAKES_HEAVIEST: Final = 3
TAKES_ANY: Final = 4
HABITS: Final = 5
MANNERS: Final = 4

# The fields of a choice, as inference.Choice lists them
_ARRIVED: Final = 0
_OWN_END: Final = 1
_MAY_GO_HOME: Final = 2
_OTHER_ENDS: Final = 3
_IS_MARKED: Final = 4
_AT_HOME: Final = 5
_JOINT: Final = 6
_NUMBER: Final = 7
CHOICE_FIELDS: Final = 8

_STEPS_A_PLAN: Final = 1000
_STEPS_IN_ALL: Final = 4000


class Habits:
    """The rivals' choices so far. They are gone through again in seat 0 of a table of its own."""

    def __init__(self, rules: BitRound, mixes: list[list[float]]) -> None:
        self.table = BitRound()
        self.table.copy_rules(rules)
        self.table.turn = 0
        self.plans = Plans()
        self.planner = ChainFinder()
        self.steps = 0
        self.most = 0
        self.mixes = mixes
        self.priors = [[0.0] * MANNERS for _ in range(SEATS)]
        self.choices = [[[0] * CHOICE_FIELDS for _ in range(TILES)] for _ in range(SEATS)]
        self.choice_count = [0] * SEATS
        self.slots = [[0] * TILES for _ in range(SEATS)]  # each hand, in the order it arrived
        self.by_habit = [0.0] * HABITS
        self.by_manner = [0.0] * MANNERS

    def describe(self, seat: int, choices: list[list[int]], priors: list[float]) -> None:
        self.choice_count[seat] = len(choices)
        for place in range(len(choices)):
            self.choices[seat][place] = choices[place]
        self.priors[seat] = priors

    def likelihood(self, seat: int, floor: float) -> float:
        """The chance of the seat's choices with the tiles in its slots, or 0 if under `floor`."""
        for number in range(NUMBERS):
            self.table.links[0][number] = 0
        self.table.count[0] = 0
        self.table.pips[0] = 0
        for manner in range(MANNERS):
            self.by_manner[manner] = self.priors[seat][manner]
        arrived = 0
        total = 1.0
        for place in range(self.choice_count[seat]):
            choice = self.choices[seat][place]
            self.plans.spoiled |= arrived < choice[_ARRIVED] or self.table.end[0] != choice[_OWN_END]
            while arrived < choice[_ARRIVED]:
                self.table.give(0, self.slots[seat][arrived] >> 5, self.slots[seat][arrived] & 31)
                arrived += 1
            self.table.end[0] = choice[_OWN_END]
            if self._explain(seat, place):
                total = self._weigh_manners()
                if total < floor:
                    return 0.0
            if choice[_JOINT] != NONE:
                self._note_lay(choice[_JOINT], choice[_NUMBER], choice[_AT_HOME])
                self.table._take(0, choice[_JOINT], choice[_NUMBER])
        return total

    def _weigh_manners(self) -> float:
        total = 0.0
        for manner in range(MANNERS):
            chance = 0.0
            for habit in range(HABITS):
                chance += self.mixes[manner][habit] * self.by_habit[habit]
            self.by_manner[manner] *= chance
            total += self.by_manner[manner]
        return total

    def _explain(self, seat: int, place: int) -> bool:
        """Set the chance of a choice under each habit, unless the hand left no other."""
        choice = self.choices[seat][place]
        hand = self.table.links[0]
        own_end = choice[_OWN_END]
        at_home = hand[own_end] if choice[_MAY_GO_HOME] else 0
        if choice[_JOINT] == NONE:
            # Those who plan stop short of a last double, and of nothing else.
            for habit in range(HABITS):
                self.by_habit[habit] = habit < TAKES_HEAVIEST and at_home == 1 << own_end
            self.by_habit[TAKES_ANY] = 0.1
            return at_home != 0
        lays = size(at_home)
        heaviest = self._heaviest_of(own_end, at_home)
        ends = choice[_OTHER_ENDS]
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            lays += size(hand[end])
            heaviest = max(heaviest, self._heaviest_of(end, hand[end]))
        if lays == 1:
            return False
        weight = self.table.weight(choice[_JOINT], choice[_NUMBER])
        self.by_habit[TAKES_ANY] = 1.0 / lays
        self.by_habit[TAKES_HEAVIEST] = weight >= heaviest
        if self.table.count[0] <= self.most:
            self._explain_by_plan(seat, place, weight)
        else:
            skips_double = choice[_AT_HOME] and at_home >> own_end & 1 and choice[_NUMBER] != own_end
            for habit in range(TAKES_HEAVIEST):
                self.by_habit[habit] = 0.0 if skips_double else 1.0 / lays
        return True

    def _explain_by_plan(self, seat: int, place: int, weight: int) -> None:
        choice = self.choices[seat][place]
        self.plans.refresh(self.table, 0, self.planner, self.steps)
        planned = self.plans.links[0]
        spares = 0
        heaviest = 0
        ends = choice[_OTHER_ENDS]
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            numbers = self.table.links[0][end] & ~planned[end]
            spares += size(numbers)
            heaviest = max(heaviest, self._heaviest_of(end, numbers))
        may_follow = choice[_MAY_GO_HOME] and planned[choice[_OWN_END]] != 0
        follows = self._chance_of_following(choice[_JOINT], choice[_NUMBER]) * choice[_AT_HOME]
        sheds = not (choice[_AT_HOME] or planned[choice[_JOINT]] >> choice[_NUMBER] & 1)
        if spares or may_follow:
            sheds_most = sheds and weight >= heaviest
            must_follow = may_follow and (choice[_IS_MARKED] or not spares)
            self.by_habit[SHEDS_FIRST] = follows if must_follow else sheds_most
            self.by_habit[FOLLOWS_FIRST] = follows if may_follow else sheds_most
            self.by_habit[SPARES_THE_PLAN] = (follows + sheds) / (spares + may_follow)
        else:
            self.by_habit[SHEDS_FIRST] = self.by_habit[TAKES_HEAVIEST]
            self.by_habit[FOLLOWS_FIRST] = self.by_habit[TAKES_HEAVIEST]
            self.by_habit[SPARES_THE_PLAN] = self.by_habit[TAKES_ANY]

    def _chance_of_following(self, end: int, number: int) -> float:
        """The chance that this tile is the plan's next. A loop may be laid either way round."""
        planned = self.plans.links[0]
        if planned[end] >> end & 1 or not planned[end] & planned[end] - 1:
            return number == end if planned[end] >> end & 1 else planned[end] >> number & 1
        if not planned[end] >> number & 1:
            return 0.0
        reached = 1 << number | planned[number] & ~(1 << end)
        waiting = reached ^ 1 << number
        while waiting:
            fresh = planned[lowest(waiting)] & ~reached
            reached |= fresh
            waiting = waiting & waiting - 1 | fresh
        return (reached >> end & 1) / (size(planned[end]) // 2 * 2.0)

    def _note_lay(self, joint: int, number: int, at_home: bool) -> None:
        planned = self.plans.links[0]
        if at_home:
            self.table.end[0] = number
            self.plans.spoiled |= self._chance_of_following(joint, number) == 0
        else:
            self.plans.spoiled |= planned[joint] >> number & 1
        planned[joint] &= ~(1 << number)
        planned[number] &= ~(1 << joint)

    def _heaviest_of(self, end: int, numbers: int) -> int:
        blank = self.table.weight(end, 0) if numbers & 1 else 0
        return max(blank, self.table.weight(end, highest(numbers))) if numbers else 0
