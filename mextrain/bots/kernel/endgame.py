"""The exact result of a two-seat round with an empty boneyard, by alpha-beta search."""

from typing import Final

from mextrain.bots.kernel.judge import MOST_LAYS
from mextrain.bots.kernel.native import lowest, nogil
from mextrain.bots.kernel.table import DONE, NONE, NUMBERS, BitRound

_UNBOUNDED: Final = 100000
_PLACES: Final = 65521


class Memory:
    """What the search has learnt of each position: the least and most that its margin can be."""

    def __init__(self, start: BitRound) -> None:
        self.keys = [0] * _PLACES
        self.least = [0] * _PLACES
        self.most = [0] * _PLACES
        self.bits = [[0] * NUMBERS for _ in range(NUMBERS)]  # one for each tile in the two hands
        self._number_tiles(start)

    def _number_tiles(self, start: BitRound) -> None:
        count = 0
        for high in range(start.numbers):
            for low in range(high + 1):
                if (start.links[0][high] | start.links[1][high]) >> low & 1:
                    self.bits[high][low] = 1 << count
                    count += 1

    def key(self, table: BitRound) -> int:
        """A number that holds all of the position that bears on the rest of the round.

        It fits into 63 bits for up to 28 tiles.
        """
        key = 0
        for high in range(table.numbers):
            lows = (table.links[0][high] | table.links[1][high]) & (2 << high) - 1
            while lows:
                key |= self.bits[high][lowest(lows)]
                lows &= lows - 1
        for train in range(3):
            key = key * 32 + table.end[train]
            key = key * 4 + (table.open_doubles[train] + 1 if train < table.open_count else 0)
        key = ((key * 4 + table.marked) * 8 + table.started) * 4 + table.opened
        key = (key * 4 + table.must_cover + 1) * 4 + min(table.turns_ended, 2)
        return ((key * 2 + table.turn) * 2 + table.has_laid) * 2 + table.someone_out

    def learn(self, key: int, least: int, most: int) -> None:
        place = key % _PLACES
        if self.keys[place] == key:
            least = max(least, self.least[place])
            most = min(most, self.most[place])
        self.keys[place] = key
        self.least[place] = least
        self.most[place] = most


class Endgame:
    """One level of the search. It holds the levels below it, so the search makes no objects."""

    def __init__(self, start: BitRound, depth: int, memory: Memory | None = None) -> None:
        self.memory = Memory(start) if memory is None else memory
        self.seat = start.turn
        self.table = BitRound()
        self.table.copy_rules(start)
        self.moves = [0] * MOST_LAYS
        self.promise = [0] * MOST_LAYS
        self.move_count = 0
        self.steps = 0
        if depth:
            self.below = Endgame(start, depth - 1, self.memory)

    def margin(self, table: BitRound) -> int:
        """The rival's final pips less those of the seat to move at `start`, with best play.

        `table` is a later position. This uses up `steps`, and is exact only if some are left.
        """
        self.table.copy_position(table)
        with nogil:
            return self._margin_within(-_UNBOUNDED, _UNBOUNDED)

    def _margin_within(self, least: int, most: int) -> int:
        """The margin, or whichever of these two bounds it would pass."""
        while True:
            self.steps -= 1
            if self.table.turn == NONE or self.steps <= 0:
                return self.table.score(1 - self.seat) - self.table.score(self.seat)
            self._list_moves()
            if self.move_count > 1:
                break
            self.table.play(self.moves[0])
        key = self.memory.key(self.table)
        place = key % _PLACES
        # Hands only get lighter, which bounds a position that has not been seen.
        floor = -self.table.pips[self.seat] - self.table.out_bonus
        ceiling = self.table.pips[1 - self.seat] + self.table.out_bonus
        if self.memory.keys[place] == key:
            floor = max(floor, self.memory.least[place])
            ceiling = min(ceiling, self.memory.most[place])
        if floor >= most or ceiling <= least or floor == ceiling:
            return max(least, min(most, floor))
        least = max(least, floor)
        most = min(most, ceiling)
        found = self._best_within(least, most)
        self.memory.learn(
            key, found if found > least else floor, found if found < most else ceiling
        )
        return found

    def _best_within(self, least: int, most: int) -> int:
        for place in range(self.move_count):
            self.below.table.copy_position(self.table)
            self.below.table.play(self.moves[place])
            self.below.steps = self.steps
            found = self.below._margin_within(least, most)
            self.steps = self.below.steps
            if self.table.turn == self.seat:
                least = max(least, min(most, found))
            else:
                most = min(most, max(least, found))
            if least >= most or self.steps <= 0:
                break
        return least if self.table.turn == self.seat else most

    def _list_moves(self) -> None:
        """Doubles and heavy tiles come first, as a good first move cuts off most of the rest."""
        self.move_count = 0
        trains = self.table.targets(self.table.turn, self.table.must_cover)
        while trains:
            train = lowest(trains)
            trains &= trains - 1
            end = self.table.end[train]
            numbers = self.table.links[self.table.turn][end]
            while numbers:
                number = lowest(numbers)
                numbers &= numbers - 1
                promise = self.table.weight(end, number) + (50 if end == number else 0)
                self._insert(train * 32 + number, promise)
        if self.table.may_say_done():
            self._insert(DONE, -1)
        elif not self.move_count:
            self._insert(self.table.move_without_tile(), -1)

    def _insert(self, move: int, promise: int) -> None:
        place = self.move_count
        while place and self.promise[place - 1] < promise:
            self.moves[place] = self.moves[place - 1]
            self.promise[place] = self.promise[place - 1]
            place -= 1
        self.moves[place] = move
        self.promise[place] = promise
        self.move_count += 1
