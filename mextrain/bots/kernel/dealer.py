"""Deals the unseen tiles in a way that agrees with what the table has shown.

Each tile in a rival's hand is a slot, with numbers that it cannot bear and tiles that it is
unlikely to be. People keep the tiles that make a train, so a rival is first dealt a chain from
the end of its own train, and then spare tiles.
"""

from typing import Final

from mextrain.bots.kernel.native import lowest, size
from mextrain.bots.kernel.plans import LONGEST_PLAN, TILE_WORTH, ChainFinder, Plans
from mextrain.bots.kernel.table import NONE, NUMBERS, SEATS, TILES, BitRound

CHAIN_BANDS: Final = 10
_MODULUS: Final = 2147483647
_ATTEMPTS: Final = 12
_PICKS: Final = 24
# A liking is the chance, out of SURE, that a tile picked for a rival is kept as a spare. There is
# one for each kind of tile, and a last one that applies as well to a tile that is unlikely.
SURE: Final = 1000
DOUBTED: Final = 8
LIKINGS: Final = 9


def kind_of(one: int, other: int, is_double: bool) -> int:
    """The kind of a tile, from how near each of its numbers is to the end of the rival's train."""
    return 5 + one if is_double else one + other


class Dealer:
    def __init__(self, known: BitRound, seat: int, unseen: list[int], seed: int) -> None:
        self.known = known
        self.seat = seat
        self.state = seed % (_MODULUS - 1) + 1
        self.table = BitRound()
        self.table.copy_rules(known)
        self.plans = Plans()
        self.planner = ChainFinder()

        self.unseen = unseen + [0] * (TILES - len(unseen))
        self.unseen_count = len(unseen)
        self.pool = [0] * TILES
        self.pool_size = 0
        self.pool_links = [0] * NUMBERS

        self.slot_count = 0
        self.owner = [0] * TILES
        self.barred = [0] * TILES
        self.unlikely = [[0] * NUMBERS for _ in range(TILES)]
        self.slot_tile = [0] * TILES
        self.fill_order = [0] * TILES
        self.first_slot = [0] * SEATS
        self.last_slot = [0] * SEATS  # one past it
        self.chain_odds = [[0.0] * (2 * CHAIN_BANDS) for _ in range(SEATS)]
        self.chain_numbers = [0] * SEATS
        self.chain_end = [0] * SEATS
        self.nearness = [[0] * NUMBERS for _ in range(SEATS)]
        self.likings = [[0] * LIKINGS for _ in range(SEATS)]

    def describe(
        self, seat: int, slots: list[tuple[int, list[int]]], chain_odds: list[float]
    ) -> None:
        """Say what is known of a rival's tiles, oldest first, and how likely it is to hold a chain.

        `chain_odds` multiply the odds that chance alone gives of a first tile and of a later
        one, by the number of slots that could hold it. They are 0 for a rival who keeps no train.
        """
        self.first_slot[seat] = self.slot_count
        self.last_slot[seat] = self.slot_count + len(slots)
        for place in range(2 * CHAIN_BANDS):
            self.chain_odds[seat][place] = chain_odds[place]
        for barred, unlikely in slots:
            slot = self.slot_count
            self.slot_count += 1
            self.owner[slot] = seat
            self.barred[slot] = barred
            for number in range(self.known.numbers):
                self.unlikely[slot][number] = unlikely[number]
            # The slots that fewest tiles suit are filled first.
            place = slot
            while place and size(self.barred[self.fill_order[place - 1]]) < size(barred):
                self.fill_order[place] = self.fill_order[place - 1]
                place -= 1
            self.fill_order[place] = slot

    def describe_spares(self, seat: int, nearness: list[int], likings: list[int]) -> None:
        """Say which tiles a rival is likely to have been left with."""
        for number in range(self.known.numbers):
            self.nearness[seat][number] = nearness[number]
        for kind in range(LIKINGS):
            self.likings[seat][kind] = likings[kind]

    def deal(self) -> None:
        """Fill `table` and `plans` with a new deal."""
        attempt = 0
        while not self._try_deal(attempt):
            attempt += 1
        for seat in range(self.table.players):
            self.table.count[seat] = self.known.count[seat] - self._slots_of(seat)
            self.table.draws_from[seat] = seat * self.pool_size // self.table.players
        for slot in range(self.slot_count):
            tile = self.slot_tile[slot]
            self.table.give(self.owner[slot], tile >> 5, tile & 31)
        self.table.boneyard_size = self.pool_size
        for place in range(self.pool_size):
            self.table.boneyard[place] = self._take(self._below(self.pool_size))

    def _slots_of(self, seat: int) -> int:
        return self.last_slot[seat] - self.first_slot[seat]

    def _may_hold_chain(self, seat: int) -> bool:
        is_playing = self._slots_of(seat) > 0 and self.table.opened >> seat & 1 != 0
        return is_playing and self.chain_odds[seat][0] > 0

    def _below(self, limit: int) -> int:
        """A random whole number, by Park and Miller's generator."""
        self.state = self.state * 48271 % _MODULUS
        return self.state * limit >> 31

    def _happens(self, odds: float) -> bool:
        return self._below(1 << 20) * (1.0 + odds) < odds * (1 << 20)

    def _take(self, place: int) -> int:
        tile = self.pool[place]
        self.pool_size -= 1
        self.pool[place] = self.pool[self.pool_size]
        return tile

    def _try_deal(self, attempt: int) -> bool:
        """Later attempts do without chains, and the last takes any tiles that are left."""
        self.table.copy_position(self.known)
        self.plans.spoiled = (1 << SEATS) - 1
        for slot in range(self.slot_count):
            self.slot_tile[slot] = NONE
        for number in range(NUMBERS):
            self.pool_links[number] = 0
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            self.pool_links[tile >> 5] |= 1 << (tile & 31)
            self.pool_links[tile & 31] |= 1 << (tile >> 5)
        self.pool_size = self.unseen_count
        first = self._below(self.table.players)
        for step in range(self.table.players):
            seat = (first + step) % self.table.players
            self.chain_numbers[seat] = 0
            self.chain_end[seat] = 0
            if attempt < 2 and self._may_hold_chain(seat):
                self._deal_chain(seat)
        self.pool_size = 0
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            self.pool[self.pool_size] = tile
            self.pool_size += self.pool_links[tile >> 5] >> (tile & 31) & 1
        for place in range(self.slot_count):
            slot = self.fill_order[place]
            if self.slot_tile[slot] != NONE or self._deal_spare(slot):
                continue
            if attempt < 2 or not self._swap_into(slot):
                if attempt < _ATTEMPTS:
                    return False
                self.slot_tile[slot] = self._take(0)
        return True

    def _deal_chain(self, seat: int) -> None:
        end = self.table.end[seat]
        self.planner.best_length = 0
        self.planner.best_worth = 0
        while self.planner.best_length + 2 < LONGEST_PLAN:
            room = 0
            barred = 0
            for slot in range(self.first_slot[seat], self.last_slot[seat]):
                if self.slot_tile[slot] == NONE and not self.barred[slot] >> end & 1:
                    room += 1
                    barred = self.barred[slot]
            numbers = self.pool_links[end] & ~barred & ~(1 << end)
            if not room or not numbers or not self._chain_goes_on(seat, room, size(numbers)):
                break
            is_new = not self.chain_numbers[seat] >> end & 1
            self.chain_numbers[seat] |= 1 << end
            for _ in range(self._below(size(numbers))):
                numbers &= numbers - 1
            number = lowest(numbers)
            self._deal_chain_tile(seat, end, number)
            may_hold_double = is_new and self.pool_links[end] >> end & 1
            if (
                may_hold_double
                and self._below(self.pool_size + room) < room - 1 + room // 3
                and self._deal_chain_tile(seat, end, end)
            ):
                self._plan_tile(end, end)
            self._plan_tile(end, number)
            end = number
        self.chain_end[seat] = 1 << end
        self.plans.adopt(self.table, seat, self.planner)

    def _chain_goes_on(self, seat: int, room: int, fitting: int) -> bool:
        by_chance = 1.0
        for _ in range(room):
            by_chance *= (self.pool_size + 1.0) / (self.pool_size + 1.0 - fitting)
        place = min(room, CHAIN_BANDS) - 1 + (CHAIN_BANDS if self.planner.best_length else 0)
        return self._happens(min(by_chance - 1.0, 1e6) * self.chain_odds[seat][place])

    def _deal_chain_tile(self, seat: int, one: int, other: int) -> bool:
        tile = max(one, other) * 32 + min(one, other)
        for slot in range(self.first_slot[seat], self.last_slot[seat]):
            if self.slot_tile[slot] == NONE and self._may_be(slot, tile):
                self.slot_tile[slot] = tile
                self.pool_links[one] &= ~(1 << other)
                self.pool_links[other] &= ~(1 << one)
                self.pool_size -= 1
                return True
        return False

    def _plan_tile(self, end: int, number: int) -> None:
        self.planner.best[self.planner.best_length] = number
        self.planner.best_length += 1
        self.planner.best_worth += TILE_WORTH + self.table.weight(end, number)

    def _may_be(self, slot: int, tile: int) -> bool:
        return not self.barred[slot] & (1 << (tile >> 5) | 1 << (tile & 31))

    def _is_unlikely(self, slot: int, tile: int) -> bool:
        high = tile >> 5
        low = tile & 31
        if self.unlikely[slot][high] >> low & 1 or self.unlikely[slot][low] >> high & 1:
            return True
        # A tile that would lengthen the chain would have been part of it.
        if high == low:
            return self.chain_numbers[self.owner[slot]] >> high & 1 != 0
        return self.chain_end[self.owner[slot]] & (1 << high | 1 << low) != 0

    def _liking(self, slot: int, tile: int) -> int:
        seat = self.owner[slot]
        high = tile >> 5
        low = tile & 31
        kind = kind_of(self.nearness[seat][high], self.nearness[seat][low], high == low)
        doubt = self.likings[seat][DOUBTED] if self._is_unlikely(slot, tile) else SURE
        return self.likings[seat][kind] * doubt

    def _deal_spare(self, slot: int) -> bool:
        place = 0
        for _ in range(_PICKS):
            place = self._below(self.pool_size)
            tile = self.pool[place]
            if self._may_be(slot, tile) and self._below(SURE * SURE) < self._liking(slot, tile):
                break
        for _ in range(self.pool_size):
            if self._may_be(slot, self.pool[place]):
                self.slot_tile[slot] = self._take(place)
                return True
            place = place + 1 if place + 1 < self.pool_size else 0
        return False

    def _swap_into(self, slot: int) -> bool:
        """Fill `slot` from another slot that a tile still in the pool would suit."""
        start = self._below(self.slot_count)
        for step in range(self.slot_count):
            other = (start + step) % self.slot_count
            tile = self.slot_tile[other]
            if tile != NONE and self._may_be(slot, tile) and self._deal_spare(other):
                self.slot_tile[slot] = tile
                return True
        return False

    def sample(self) -> BitRound:
        self.deal()
        return self.table
