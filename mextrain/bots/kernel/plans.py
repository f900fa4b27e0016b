"""The train that each seat means to lay, found by a search of bounded length."""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest
from mextrain.bots.kernel.table import NUMBERS, SEATS, BitRound

LONGEST_PLAN: Final = 64
TILE_WORTH: Final = 8


def joined_to(links: list[int], number: int) -> int:
    """The numbers that these tiles join to this one."""
    found = waiting = 1 << number
    while waiting:
        fresh = links[lowest(waiting)] & ~found
        found |= fresh
        waiting = waiting & waiting - 1 | fresh
    return found


class ChainFinder:
    """Finds the chain with the greatest pips plus TILE_WORTH a tile.

    It does not end on a double, which would need a cover, unless that empties the hand.
    A chain is written as the number that each tile leaves open.
    """

    def __init__(self) -> None:
        self.links = [0] * NUMBERS
        self.tiles = 0
        self.double_blank = 0
        self.blank_half = 0
        self.steps = 0
        self.work = 0  # the steps of all searches so far
        self.trail = [0] * LONGEST_PLAN
        self.tried = [0] * NUMBERS  # the ways out of each number on the trail that are done with
        self.best = [0] * LONGEST_PLAN
        self.best_length = 0
        self.best_worth = 0

    def take_hand(self, table: BitRound, seat: int) -> None:
        for number in range(NUMBERS):
            self.links[number] = table.links[seat][number]
        self.tiles = table.count[seat]
        self.double_blank = table.double_blank
        self.blank_half = table.blank_half

    def leave_out(self, one: int, other: int) -> None:
        self.links[one] &= ~(1 << other)
        self.links[other] &= ~(1 << one)
        self.tiles -= 1

    def search(self, start: int, steps: int) -> None:
        self.steps = steps
        self.best_length = 0
        self.best_worth = 0
        self._extend(start, 0, 0)

    def drop(self, end: int, joint: int, number: int, pips: int) -> None:
        """Take its first tile, or one of its doubles, out of the best chain from `end`."""
        self.best_length -= 1
        self.best_worth -= TILE_WORTH + pips
        first = 0
        while end != joint or self.best[first] != number:
            end = self.best[first]
            first += 1
        for place in range(first, self.best_length):
            self.best[place] = self.best[place + 1]

    def best_pips(self) -> int:
        return self.best_worth - TILE_WORTH * self.best_length

    def _extend(self, end: int, length: int, worth: int) -> None:
        links = self.links
        self.steps -= 1
        self.work += 1
        double = links[end] & 1 << end
        onward = links[end] ^ double
        is_last = onward == 0 or length + 2 >= LONGEST_PLAN
        # A double is never worse laid at the first chance.
        if double and (not is_last or length + 1 == self.tiles):
            self.trail[length] = end
            length += 1
            worth += TILE_WORTH + (2 * end if end else self.double_blank)
        if is_last:
            if worth > self.best_worth:
                self._keep(length, worth)
            return
        untried = onward
        tried = self.tried[end]
        while untried:
            number = highest(untried)
            untried ^= 1 << number
            # To come back by such a way is to lay a loop that was tried the other way round.
            if not self.tried[number] >> end & 1:
                links[end] = onward ^ 1 << number
                links[number] ^= 1 << end
                self.trail[length] = number
                pips = end + number + (0 if end and number else self.blank_half)
                self._extend(number, length + 1, worth + TILE_WORTH + pips)
                links[number] ^= 1 << end
                if self.steps <= 0:
                    break
            self.tried[end] |= 1 << number
        self.tried[end] = tried
        links[end] = onward | double

    def _keep(self, length: int, worth: int) -> None:
        self.best_worth = worth
        self.best_length = length
        for place in range(length):
            self.best[place] = self.trail[place]
        if length == self.tiles:
            self.steps = 0


class Plans:
    """Every seat's plan, kept from move to move until something spoils it."""

    def __init__(self) -> None:
        self.chain = [[0] * LONGEST_PLAN for _ in range(SEATS)]  # last tile first
        self.length = [0] * SEATS
        self.pips = [0] * SEATS
        self.links = [[0] * NUMBERS for _ in range(SEATS)]
        self.spoiled = (1 << SEATS) - 1

    def copy_seat(self, seat: int, other: "Plans") -> None:
        self.length[seat] = other.length[seat]
        self.pips[seat] = other.pips[seat]
        for place in range(other.length[seat]):
            self.chain[seat][place] = other.chain[seat][place]
        for number in range(NUMBERS):
            self.links[seat][number] = other.links[seat][number]
        self.spoiled = self.spoiled & ~(1 << seat) | other.spoiled & 1 << seat

    def adopt(self, table: BitRound, seat: int, planner: ChainFinder) -> None:
        links = self.links[seat]
        for number in range(NUMBERS):
            links[number] = 0
        end = table.end[seat]
        for place in range(planner.best_length):
            number = planner.best[place]
            self.chain[seat][planner.best_length - 1 - place] = number
            links[end] |= 1 << number
            links[number] |= 1 << end
            end = number
        self.length[seat] = planner.best_length
        self.pips[seat] = planner.best_pips()
        self.spoiled &= ~(1 << seat)

    def hand_over(self, seat: int, planner: ChainFinder) -> None:
        """Make the seat's plan the planner's best chain."""
        planner.best_length = self.length[seat]
        planner.best_worth = self.pips[seat] + TILE_WORTH * self.length[seat]
        for place in range(self.length[seat]):
            planner.best[place] = self.chain[seat][self.length[seat] - 1 - place]

    def refresh(self, table: BitRound, seat: int, planner: ChainFinder, steps: int) -> None:
        if self.spoiled >> seat & 1:
            planner.take_hand(table, seat)
            planner.search(table.end[seat], steps)
            self.adopt(table, seat, planner)

    def next_number(self, seat: int) -> int:
        return self.chain[seat][self.length[seat] - 1] if self.length[seat] else -1

    def note_lay(self, table: BitRound, train: int, number: int) -> None:
        """Call just before the seat to move makes this lay."""
        seat = table.turn
        joint = table.end[train]
        links = self.links[seat]
        if train == seat and number == self.next_number(seat):
            self.length[seat] -= 1
            self.pips[seat] -= table.weight(joint, number)
            links[joint] &= ~(1 << number)
            links[number] &= ~(1 << joint)
        else:
            self.spoiled |= 1 << train | (links[joint] >> number & 1) << seat


def plan_for(table: BitRound, seat: int, steps: int) -> list[int]:
    planner = ChainFinder()
    planner.take_hand(table, seat)
    planner.search(table.end[seat], steps)
    return [planner.best[place] for place in range(planner.best_length)]
