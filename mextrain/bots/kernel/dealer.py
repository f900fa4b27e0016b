"""Deals the unseen tiles, each deal as often as it would have led to the rivals' moves.

Every tile that a rival has held, laid or not, has a slot, in the order that they arrived. One deal
becomes the next by swaps of two tiles. A swap is kept by Metropolis's rule: always if it makes the
moves likelier, and otherwise by the ratio of the two likelihoods.
"""

from typing import Final

from mextrain.bots.kernel.habits import MANNERS, Habits
from mextrain.bots.kernel.native import nogil
from mextrain.bots.kernel.table import NUMBERS, SEATS, TILES, BitRound

TILE_CODES: Final = 608
_MODULUS: Final = 2147483647


class Dealer:
    """The boneyard takes the slots of `seat` itself, whose own hand is known."""

    def __init__(self, known: BitRound, seat: int, habits: Habits, seed: int) -> None:
        self.known = known
        self.seat = seat
        self.habits = habits
        self.state = seed % (_MODULUS - 1) + 1
        self.table = BitRound()
        self.table.copy_rules(known)
        self.swaps = 0
        self.unseen = [0] * TILES
        self.unseen_count = 0
        self.holder = [0] * TILE_CODES
        self.slot_of = [0] * TILE_CODES
        self.laid_from = [0] * TILE_CODES
        self.laid_before = [0] * TILE_CODES  # 0 for an unseen tile
        self.bears_from = [[0] * NUMBERS for _ in range(SEATS)]
        self.slot_count = [0] * SEATS
        self.dealt = [0] * SEATS
        self.likelihoods = [0.0] * SEATS
        self.manners = [0] * SEATS

    def describe(self, seat: int, tiles: list[int], dealt: int, bears_from: list[int]) -> None:
        """Fill a seat's slots. `bears_from` is the first slot that may bear each number."""
        self.slot_count[seat] = len(tiles)
        self.dealt[seat] = dealt
        self.bears_from[seat] = bears_from
        for slot in range(len(tiles)):
            self._put(tiles[slot], seat, slot)
            if not self.laid_before[tiles[slot]]:
                self.unseen[self.unseen_count] = tiles[slot]
                self.unseen_count += 1

    def describe_laid(self, tile: int, first: int, stop: int) -> None:
        """Say which of its holder's slots a tile may have been laid from, before `describe`."""
        self.laid_from[tile] = first
        self.laid_before[tile] = stop

    def settle(self, first_swaps: int, swaps: int) -> None:
        """Forget the order that the tiles came in. Each deal then tries `swaps` for each rival."""
        self.swaps = swaps
        with nogil:
            while self._mend():
                pass
            for seat in range(self.known.players):
                self.likelihoods[seat] = self.habits.likelihood(seat, 0.0)
                self._pick_manner(seat)
            self._stir(first_swaps)

    def deal(self) -> None:
        """Fill `table` with a new deal."""
        self._stir(self.swaps)
        self.table.copy_position(self.known)
        self.table.boneyard_size = 0
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            if self.holder[tile] == self.seat:
                other = self.below(self.table.boneyard_size + 1)
                self.table.boneyard[self.table.boneyard_size] = self.table.boneyard[other]
                self.table.boneyard[other] = tile
                self.table.boneyard_size += 1
            else:
                self.table.give(self.holder[tile], tile >> 5, tile & 31)
        for seat in range(self.table.players):
            self.table.count[seat] = self.known.count[seat]
            self.table.draws_from[seat] = seat * self.table.boneyard_size // self.table.players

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
        seat = self.holder[one]
        slot = self.slot_of[one]
        self._put(one, self.holder[other], self.slot_of[other])
        self._put(other, seat, slot)

    def _may_replace(self, tile: int, other: int) -> bool:
        """Whether the draws and passes of the holder of `other` allow `tile` in its slot."""
        slot = self.slot_of[other]
        if self.laid_before[tile]:
            return self.laid_from[tile] <= slot < self.laid_before[tile]
        bears_from = self.bears_from[self.holder[other]]
        return slot >= bears_from[tile >> 5] and slot >= bears_from[tile & 31]

    def _stand_in(self, tile: int) -> int:
        """A random unseen tile that may replace this one. The true deal shows that there is one."""
        while True:
            other = self.unseen[self.below(self.unseen_count)]
            if self._may_replace(other, tile):
                return other

    def _mend(self) -> bool:
        """Swap away each tile that its slot cannot hold, and say whether there were any."""
        mended = False
        for place in range(self.unseen_count):
            tile = self.unseen[place]
            if not self._may_replace(tile, tile):
                self._swap(tile, self._stand_in(tile))
                mended = True
        return mended

    def _stir(self, swaps: int) -> None:
        for seat in range(self.known.players):
            if seat != self.seat and self.known.count[seat]:
                for _ in range(swaps + self.known.count[seat] // 2):
                    self._stir_hand(seat)

    def _stir_hand(self, seat: int) -> None:
        slots = self.habits.slots[seat]
        count = self.slot_count[seat]
        tile = slots[self.below(count)]
        drawn = count - self.dealt[seat]
        if drawn and not self.below(3):  # which of its tiles was the one drawn?
            self._try_swap(tile, slots[self.dealt[seat] + self.below(drawn)])
        while self.laid_before[tile]:
            tile = slots[self.below(count)]
        other = self._stand_in(tile)
        if self.holder[other] != seat:
            self._try_swap(tile, other)

    def _try_swap(self, one: int, other: int) -> None:
        if one == other or not (self._may_replace(one, other) and self._may_replace(other, one)):
            return
        seat = self.holder[one]
        second = self.holder[other]
        self._swap(one, other)
        first = self.habits.likelihood(seat, self.likelihoods[seat] * self._fraction())
        manner = self.manners[seat]
        if first:
            self._pick_manner(seat)
        if first and second != seat and second != self.seat:
            likelihood = self.habits.likelihood(second, self.likelihoods[second] * self._fraction())
            if likelihood:
                self.likelihoods[second] = likelihood
                self._pick_manner(second)
            else:
                first = 0.0
        if first:
            self.likelihoods[seat] = first
        else:
            self.manners[seat] = manner
            self._swap(one, other)

    def _pick_manner(self, seat: int) -> None:
        total = 0.0
        for manner in range(MANNERS):
            total += self.habits.by_manner[manner]
            if self._fraction() * total <= self.habits.by_manner[manner]:
                self.manners[seat] = manner
