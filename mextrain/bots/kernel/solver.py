"""The exact best chain of a hand, by branch and bound on parity and connection.

A chain is an Euler trail: tiles that hang together, in which every number but the two ends
comes up an even number of times. The cheapest tiles whose removal mends the parity are shortest
paths that pair off the odd numbers, and what is left bounds every chain. If that hangs together
it is the best chain. If a piece has come adrift, a better chain either shuns the piece or uses
one of the tiles that lead to it, and each case is searched in turn.
"""

from typing import Final

from mextrain.bots.kernel.native import lowest, nogil, size
from mextrain.bots.kernel.plans import joined_to
from mextrain.bots.kernel.table import NUMBERS

_FAR: Final = 100000000
_MEMO: Final = 16381


class Solver:
    def __init__(self, links: list[int], start: int, pip: int, tile: int, work: int) -> None:
        """A tile is worth `tile`, plus `pip` a pip. The search gives up after `work` steps."""
        self.links = links
        self.forced = [0] * NUMBERS
        self.kept = [0] * NUMBERS
        self.best = [0] * NUMBERS
        self.best_worth = 0
        self.start = start
        self.pip = pip
        self.tile = tile
        self.blank_half = 0
        self.double_blank = 0
        self.work = work
        self.distance = [[0] * NUMBERS for _ in range(NUMBERS)]
        self.towards = [[0] * NUMBERS for _ in range(NUMBERS)]
        self.visit = 0
        self.memo_visit = [0] * _MEMO
        self.memo_odd = [0] * _MEMO
        self.memo_cost = [0] * _MEMO

    def count_blanks(self, blank_half: int, double_blank: int) -> None:
        """Count a blank half, and the whole 0-0, as so many pips."""
        self.blank_half = blank_half
        self.double_blank = double_blank

    def solve(self) -> list[int]:
        """The tiles of the best chain found, as links. It is exact if `work` is left above 0."""
        with nogil:
            self._search()
        return [self.best[number] for number in range(NUMBERS)]

    def _search(self) -> None:
        for number in range(NUMBERS):
            self.kept[number] = self.links[number]
        reach = joined_to(self.kept, self.start)
        for number in range(NUMBERS):
            if self.forced[number] and not reach >> number & 1:
                return
        if self._worth(reach) <= self.best_worth or not self._mend_parity(reach):
            return
        bound = self._worth(reach)
        joined = joined_to(self.kept, self.start)
        if self._worth(joined) > self.best_worth:
            self.best_worth = self._worth(joined)
            for number in range(NUMBERS):
                self.best[number] = self.kept[number] if joined >> number & 1 else 0
        if bound > self.best_worth:
            self._branch(self._heaviest_piece(reach & ~joined), bound)

    def _branch(self, piece: int, bound: int) -> None:
        """Search with the first tile that leaves `piece` used, and then without it."""
        if bound <= self.best_worth or self.work <= 0:
            return
        inside = piece
        while inside and not self.links[lowest(inside)] & ~piece:
            inside &= inside - 1
        if not inside:
            self._search()
            return
        one = lowest(inside)
        other = lowest(self.links[one] & ~piece)
        self.forced[one] ^= 1 << other
        self.forced[other] ^= 1 << one
        self._search()
        self.forced[one] ^= 1 << other
        self.forced[other] ^= 1 << one
        self.links[one] ^= 1 << other
        self.links[other] ^= 1 << one
        self._branch(piece, bound)
        self.links[one] ^= 1 << other
        self.links[other] ^= 1 << one

    def _heaviest_piece(self, numbers: int) -> int:
        heaviest = 0
        most = 0
        while numbers:
            piece = joined_to(self.kept, lowest(numbers))
            numbers &= ~piece
            if self._worth(piece) > most:
                most = self._worth(piece)
                heaviest = piece
        return heaviest

    def _worth(self, numbers: int) -> int:
        worth = 0
        while numbers:
            one = lowest(numbers)
            numbers &= numbers - 1
            others = self.kept[one] >> one << one
            while others:
                worth += self._tile_worth(one, lowest(others))
                others &= others - 1
        return worth

    def _tile_worth(self, one: int, other: int) -> int:
        pips = one + other
        if not pips:
            pips = self.double_blank
        elif not one or not other:
            pips += self.blank_half
        return self.tile + self.pip * pips

    def _mend_parity(self, reach: int) -> bool:
        """Take the cheapest such tiles out of `kept`, unless forced tiles or the work forbid."""
        odd = 1 << self.start
        for number in range(NUMBERS):
            if reach >> number & 1:
                odd ^= (size(self.kept[number] & ~(1 << number)) & 1) << number
        self._find_distances(reach)
        self.visit += 1
        if self._pairing_cost(odd) >= _FAR or self.work <= 0:
            return False
        work = self.work
        self.work = _FAR  # retracing a pairing must not be cut short
        while odd & odd - 1:
            cost = self._pairing_cost(odd)
            one = lowest(odd)
            odd &= odd - 1
            if not size(odd) & 1 and self._pairing_cost(odd) == cost:
                continue
            others = odd
            other = lowest(others)
            while self.distance[one][other] + self._pairing_cost(odd ^ 1 << other) != cost:
                others &= others - 1
                other = lowest(others)
            odd ^= 1 << other
            while one != other:
                step = self.towards[one][other]
                self.kept[one] ^= 1 << step
                self.kept[step] ^= 1 << one
                one = step
        self.work = work
        return True

    def _find_distances(self, reach: int) -> None:
        for one in range(NUMBERS):
            removable = self.kept[one] & ~self.forced[one]
            for other in range(NUMBERS):
                worth = self._tile_worth(one, other)
                self.distance[one][other] = worth if removable >> other & 1 else _FAR
                self.towards[one][other] = other
        for middle in range(NUMBERS):
            if not reach >> middle & 1:
                continue
            for one in range(NUMBERS):
                first_leg = self.distance[one][middle]
                if first_leg >= _FAR:
                    continue
                self.work -= NUMBERS // 2
                for other in range(NUMBERS):
                    if first_leg + self.distance[middle][other] < self.distance[one][other]:
                        self.distance[one][other] = first_leg + self.distance[middle][other]
                        self.towards[one][other] = self.towards[one][middle]
        self.work -= NUMBERS * NUMBERS

    def _pairing_cost(self, odd: int) -> int:
        """The least cost of pairing off these numbers. An odd one out is the chain's far end."""
        if not odd & odd - 1:
            return 0
        place = odd % _MEMO
        if self.memo_visit[place] == self.visit and self.memo_odd[place] == odd:
            return self.memo_cost[place]
        if self.work <= 0:
            return _FAR
        one = lowest(odd)
        rest = odd & odd - 1
        least = _FAR if size(rest) & 1 else self._pairing_cost(rest)
        others = rest
        while others:
            other = lowest(others)
            others &= others - 1
            self.work -= 2
            if self.distance[one][other] < least:
                cost = self.distance[one][other] + self._pairing_cost(rest ^ 1 << other)
                least = min(least, cost)
        self.memo_visit[place] = self.visit
        self.memo_odd[place] = odd
        self.memo_cost[place] = least
        return least
