"""Deals the unseen tiles, each deal as often as it would have led to the rivals' moves.

Every tile that a rival has held, laid or not, has a slot, in the order that they arrived. One deal
becomes the next by swaps of tiles. A swap is kept by Metropolis's rule: always if it makes the
moves likelier, and otherwise by the ratio of the two likelihoods.
"""

from typing import Final

from mextrain.bots.kernel.habits import MANNERS, Habits
from mextrain.bots.kernel.native import lowest, nogil
from mextrain.bots.kernel.table import NUMBERS, SEATS, TILES, BitRound

_TILE_CODES: Final = 608
_MODULUS: Final = 2147483647
_TRIES: Final = 1000
_DETOURS: Final = 3  # tried for each swap, as most find no tiles


class Dealer:
    """The boneyard takes the slots of `seat` itself, whose own hand is known."""

    def __init__(self, known: BitRound, seat: int, habits: Habits, seed: int) -> None:
        self.known = known
        self.seat = seat
        self.habits = habits
        self.state = seed % (_MODULUS - 1) + 1
        self.table = BitRound()
        self.table.copy_rules(known)
        self.swaps = self.unseen_count = 0
        self.unseen = [0] * TILES
        self.holder = [0] * _TILE_CODES
        self.slot_of = [0] * _TILE_CODES
        self.laid_from = [0] * _TILE_CODES
        self.laid_before = [0] * _TILE_CODES  # 0 for an unseen tile
        self.bears_from = [[0] * NUMBERS for _ in range(SEATS)]
        self.slot_count = [0] * SEATS
        self.dealt = [0] * SEATS
        self.likelihoods = [0.0] * SEATS
        self.manners = [0] * SEATS

    def describe(
        self, seat: int, tiles: list[int], laid: dict[int, range], dealt: int, bears_from: list[int]
    ) -> None:
        """Fill a seat's slots, with the terms that inference.Rival sets out."""
        self.slot_count[seat] = len(tiles)
        self.dealt[seat] = dealt
        self.bears_from[seat] = bears_from
        for slot, tile in enumerate(tiles):
            self._put(tile, seat, slot)
            if tile in laid:
                self.laid_from[tile], self.laid_before[tile] = laid[tile].start, laid[tile].stop
            else:
                self.unseen[self.unseen_count] = tile
                self.unseen_count += 1

    def settle(self, first_swaps: int, swaps: int) -> None:
        """Find a first deal. Each later one tries `swaps` for each rival."""
        self.swaps = swaps
        with nogil:
            for attempt in range(_TRIES):
                if not self._mend(attempt == 0):
                    break
            for seat in range(self.known.players):
                self._accepts(seat)
            self._stir(first_swaps)

    def deal(self) -> None:
        """Fill `table` with a new deal."""
        self._stir(self.swaps)
        self.table.copy_position(self.known)
        left = 0
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            if self.holder[tile] == self.seat:
                other = self.below(left + 1)
                self.table.boneyard[left] = self.table.boneyard[other]
                self.table.boneyard[other] = tile
                left += 1
            else:
                self.table.give(self.holder[tile], tile >> 5, tile & 31)
        self.table.boneyard_size = left
        for seat in range(self.table.players):
            self.table.count[seat] = self.known.count[seat]
            self.table.draws_from[seat] = seat * left // self.table.players

    def sample(self) -> BitRound:
        self.deal()
        return self.table

    def below(self, limit: int) -> int:
        """A random whole number, by Park and Miller's generator."""
        self.state = self.state * 48271 % _MODULUS
        return self.state * limit >> 31

    def _fraction(self) -> float:
        return (self.below(1 << 30) + 1.0) / (1 << 30)

    def _put(self, tile: int, seat: int, slot: int) -> None:
        self.habits.slots[seat][slot] = tile
        self.holder[tile] = seat
        self.slot_of[tile] = slot

    def _swap(self, one: int, other: int) -> None:
        seat, slot = self.holder[one], self.slot_of[one]
        self._put(one, self.holder[other], self.slot_of[other])
        self._put(other, seat, slot)

    def _may_replace(self, tile: int, other: int) -> bool:
        """Whether the draws and passes of the holder of `other` allow `tile` in its slot."""
        slot = self.slot_of[other]
        if self.laid_before[tile]:
            return self.laid_from[tile] <= slot < self.laid_before[tile]
        bears_from = self.bears_from[self.holder[other]]
        return slot >= bears_from[tile >> 5] and slot >= bears_from[tile & 31]

    def _replacement(self, tile: int) -> int:
        for _ in range(_TRIES):
            other = self.unseen[self.below(self.unseen_count)]
            if self._may_replace(other, tile):
                return other
        return tile

    def _mend(self, every_tile: bool) -> bool:
        """Replace each unseen tile that its slot cannot hold, and say whether there were any."""
        mended = False
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            if every_tile or not self._may_replace(tile, tile):
                self._swap(tile, self._replacement(tile))
                mended = True
        return mended

    def _stir(self, swaps: int) -> None:
        for seat in range(self.known.players):
            if seat == self.seat or not self.known.count[seat]:
                continue
            slots = self.habits.slots[seat]
            drawn = self.slot_count[seat] - self.dealt[seat]
            for _ in range(swaps):
                for _ in range(min(self.known.count[seat] - 1, _DETOURS)):
                    self._try_detour(self._held(seat), self._held(seat))
                if drawn and not self.below(3):  # another of its tiles may be the one that it drew
                    tile = slots[self.dealt[seat] + self.below(drawn)]
                    self._try_swap(tile, slots[self.below(self.slot_count[seat])])
                tile = self._held(seat)
                other = self._replacement(tile)
                if self.holder[other] != seat:
                    self._try_swap(tile, other)

    def _held(self, seat: int) -> int:
        while True:
            tile = self.habits.slots[seat][self.below(self.slot_count[seat])]
            if not self.laid_before[tile]:
                return tile

    def _try_detour(self, one: int, other: int) -> None:
        """Swap a-b and b-c for a-x and x-c. A single swap would break a train in the hand."""
        joint = (1 << (one >> 5) | 1 << (one & 31)) & (1 << (other >> 5) | 1 << (other & 31))
        if one == other or not joint:
            return
        number = self.below(self.known.numbers)
        first = self._from_boneyard(one, lowest(joint), number)
        second = self._from_boneyard(other, lowest(joint), number)
        if first != one and second != other:
            self._swap(one, first)
            self._swap(other, second)
            if not self._accepts(self.holder[first]):
                self._swap(one, first)
                self._swap(other, second)

    def _from_boneyard(self, tile: int, old: int, new: int) -> int:
        """The tile with one number changed, if that is in the boneyard and may take its place."""
        kept = (tile >> 5) + (tile & 31) - old
        other = max(kept, new) * 32 + min(kept, new)
        unseen = self.known.unseen_by(self.seat, kept)
        is_free = unseen >> new & 1 and self.holder[other] == self.seat
        return other if is_free and self._may_replace(other, tile) else tile

    def _try_swap(self, one: int, other: int) -> None:
        if one == other or not (self._may_replace(one, other) and self._may_replace(other, one)):
            return
        seat, second = self.holder[one], self.holder[other]
        likelihood, manner = self.likelihoods[seat], self.manners[seat]
        self._swap(one, other)
        if not (self._accepts(seat) and (second == seat or self._accepts(second))):
            self._swap(one, other)
            self.likelihoods[seat], self.manners[seat] = likelihood, manner

    def _accepts(self, seat: int) -> bool:
        """Whether to keep the seat's new hand. If so, a manner of play is picked to go with it."""
        likelihood = self.habits.likelihood(seat, self.likelihoods[seat] * self._fraction())
        if not likelihood:
            return False
        self.likelihoods[seat] = likelihood
        left = likelihood * self._fraction()
        for manner in range(MANNERS):
            if left > 0 and self.habits.by_manner[manner]:
                self.manners[seat] = manner
            left -= self.habits.by_manner[manner]
        return True
