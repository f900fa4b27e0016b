"""A small neural network that corrects the judge's ratings, for Expert alone.

Like the judge it reads one hand and what is public. It describes the position that a lay leaves,
or for a double, the position after its cover. Most inputs stand for one combination of a few small
counts, so that of the many only some seventy are not 0.
"""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest, size, whole
from mextrain.bots.kernel.plans import ChainFinder, joined_to
from mextrain.bots.kernel.table import (
    ANY_LAY_UNMARKS,
    NONE,
    NUMBERS,
    OPENS_WITH_CHAINS,
    SEATS,
    TRAINS,
    BitRound,
)

# Where each group of inputs starts. The judge's own features come first.
ALWAYS: Final = 32
_COVERED: Final = 33
_BONEYARD: Final = 34
_SEATS: Final = 48
_TABLE_TOTALS: Final = 57
_HAND_TOTALS: Final = 62
_NUMBER_BY_PLACE: Final = 66
_NUMBER_BY_UNSEEN: Final = 174
_SPARE_DOUBLE: Final = 294
_CLUSTER: Final = 312  # spare tiles that hang together
_CLUSTER_UNSEEN: Final = 360
_STEP_PIPS: Final = 366  # of each of the plan's first four tiles
_STEP: Final = 370
_LAST_UNSEEN: Final = 434
_OWN_END_UNSEEN: Final = 484
_LAST_SHOWS: Final = 564
_MARKED_END_SHOWS: Final = 580
_PLAN_AND_SPARES: Final = 596
_PLAN_AND_MARKER: Final = 652
_RACE: Final = 668
_NEXT_TURN: Final = 780
_OPEN_DOUBLE: Final = 870
_SHARED_END: Final = 894
_RIVALS_OUTS: Final = 966  # unseen tiles that it may hold, and could lay
_RIVALS_END: Final = 1134
_RIVALS_WAIT: Final = 1302
_CHAINS: Final = 1386
_SPARE_WEIGHT: Final = 1387
_BRIDGES: Final = 1396  # unseen tiles that lead from an end to a spare tile
_RIVALS_CHANCE: Final = 1576  # of holding a tile for a shared end
_AT_STAKE: Final = 1592
_TAIL_PIPS: Final = 1608  # of each of a long plan's last three tiles
INPUTS: Final = 1611
MOST_INPUTS: Final = 256
HIDDEN: Final = 32
_HALF: Final = 16
_FEW: Final = 4


def _hand_band(tiles: int) -> int:
    return (tiles > 1) + (tiles > 2) + (tiles > 3) + (tiles > 4) + (tiles > 6) + (tiles > 9)


def _unseen_band(tiles: int) -> int:
    return (tiles > 0) + (tiles > 2) + (tiles > 4)


def _outs_band(tiles: int) -> int:
    return (tiles > 0) + (tiles > 2) + (tiles > 5) + (tiles > 9) + (tiles > 14)


class Weights:
    """The fitted numbers, which all searches share."""

    def __init__(self, first: list[list[float]], second: list[float]) -> None:
        self.first = first
        self.second = second


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.places = [0] * MOST_INPUTS  # the inputs that are set
        self.values = [0.0] * MOST_INPUTS
        self.input_count = self.common_count = 0
        self.common = [0.0] * HIDDEN
        self.hidden = [0.0] * HIDDEN
        self.unseen = [0] * NUMBERS
        self.unseen_links = [0] * NUMBERS
        self.may_hold = [0] * SEATS  # twice the unseen tiles that a rival was not seen to lack
        self.spares = [0] * NUMBERS
        self.ends = [0] * TRAINS
        self.leader = self.marked = self.pips = self.owed = self.rivals_pips = 0
        # Sets of numbers: those that the plan passes or a spare bears, and the other trains' ends
        self.path = self.loose = self.mexican_end = self.marked_ends = self.closed_ends = 0

    def survey(self, table: BitRound, leader: int) -> None:
        """Take in what all the lays of this position share."""
        seat = table.turn
        self.leader = leader
        for number in range(table.numbers):
            self.unseen_links[number] = table.unseen_by(seat, number)
            self.unseen[number] = size(self.unseen_links[number])
        rivals = size(table.seated) - 1
        tiles = 0
        for other in range(table.players):
            tiles += min(table.count[other], 16) * (other != seat)
            if other != seat and table.count[other] <= _FEW:
                self.may_hold[other] = self._outs((1 << table.numbers) - 1, table.lacks[other])
        self.rivals_pips = tiles * (table.numbers - 3) // rivals
        left = table.boneyard_left
        covering = table.must_cover != NONE
        self.input_count = 0
        self.put(ALWAYS, 1)
        self.put(_BONEYARD + 2 * (_outs_band(left) + (left > 1)) + covering, 1)
        self.put(_CHAINS, table.has(OPENS_WITH_CHAINS))
        self.put(_SEATS + rivals - 1, 1)
        self.put(_TABLE_TOTALS, 3 * tiles // rivals - 18)
        self.put(_TABLE_TOTALS + 1, size(table.seated & ~table.started))
        self.put(_TABLE_TOTALS + 2, size(table.marked & ~(1 << seat)) - 1)
        self.put(_TABLE_TOTALS + 3, table.open_count - covering)
        self.put(_TABLE_TOTALS + 4, min(left, 40) - 20)
        for unit in range(HIDDEN):
            self.common[unit] = 0
        self._feed(0)
        for unit in range(HIDDEN):
            self.common[unit] = self.hidden[unit]
        self.common_count = self.input_count

    def put(self, place: int, value: int) -> None:
        self.places[self.input_count] = place
        self.values[self.input_count] = value
        self.input_count += value != 0

    def correction(
        self, table: BitRound, left: ChainFinder, train: int, number: int, steps: int
    ) -> float:
        """In pips. `left` has the hand and the plan that the lay leaves."""
        self._imagine(table, left, train, number, steps)
        self._describe_numbers(table, left)
        self._describe_plan(table, left)
        self._describe_others(table, left)
        self._feed(self.common_count)
        for unit in range(HIDDEN):
            self.hidden[unit] = self.hidden[unit] if self.hidden[unit] > 0 else 0
        total = 0.0
        for unit in range(HIDDEN):
            total += self.hidden[unit] * self.weights.second[unit]
        return total

    def _feed(self, start: int) -> None:
        sums = self.common[:]  # a copy of its own, which the compiler can keep in registers
        for entry in range(start, self.input_count):
            value = self.values[entry]
            row = self.weights.first[self.places[entry]]
            for unit in range(_HALF):  # GCC runs a loop of this length side by side, and no longer
                sums[unit] += value * row[unit]
                sums[unit + _HALF] += value * row[unit + _HALF]
        for unit in range(HIDDEN):
            self.hidden[unit] = sums[unit]

    def _imagine(
        self, table: BitRound, left: ChainFinder, train: int, number: int, steps: int
    ) -> None:
        seat = table.turn
        joint = table.end[train]
        for other in range(table.players + 1):
            self.ends[other] = table.end[other]
        self.ends[train] = number
        self.pips = table.pips[seat] - table.weight(joint, number)
        self.marked = table.marked & ~((train == seat or table.has(ANY_LAY_UNMARKS)) << seat)
        self.owed = number if joint == number and self.unseen[number] else NONE
        self._find_spares(left, self.ends[seat])
        if joint == number and left.links[number]:
            self.put(_COVERED, 1)
            self.owed = NONE
            is_planned = train == seat and left.best_length > 0
            covers = self.spares[number] if self.spares[number] else left.links[number]
            cover = left.best[0] if is_planned else highest(covers)
            self.ends[train] = cover
            self.pips -= table.weight(number, cover)
            left.leave_out(number, cover)
            if is_planned:
                left.drop(number, number, cover, table.weight(number, cover))
            elif not self.spares[number] or train == seat:
                left.search(self.ends[seat], steps)
            self._find_spares(left, self.ends[seat])
        for place in range(table.open_count - 1, -1, -1):
            if table.open_doubles[place] != train:
                self.owed = table.end[table.open_doubles[place]]
        self.mexican_end = 1 << self.ends[table.players]
        self.marked_ends = self.closed_ends = 0
        for other in range(table.players):
            self.marked_ends |= ((other != seat) & self.marked >> other) << self.ends[other]
            self.closed_ends |= (other != seat) << self.ends[other]

    def _find_spares(self, left: ChainFinder, end: int) -> None:
        for number in range(NUMBERS):
            self.spares[number] = left.links[number]
        self.path = 1 << end
        for place in range(left.best_length):
            number = left.best[place]
            self.spares[end] &= ~(1 << number)
            self.spares[number] &= ~(1 << end)
            self.path |= 1 << number
            end = number

    def _last(self, table: BitRound, left: ChainFinder) -> int:
        return left.best[left.best_length - 1] if left.best_length else self.ends[table.turn]

    def _shows(self, number: int) -> int:
        """3 at the end of the Mexican train, 2 of a marked one, 1 of another rival's, or 0."""
        most = max(3 * (self.mexican_end >> number & 1), 2 * (self.marked_ends >> number & 1))
        return max(most, self.closed_ends >> number & 1)

    def _fits(self, left: ChainFinder, number: int) -> int:
        """2 if a spare tile bears the number, 1 if only the plan does, or 0."""
        return (self.spares[number] != 0) + (left.links[number] != 0)

    def _describe_numbers(self, table: BitRound, left: ChainFinder) -> None:
        last = self._last(table, left)
        loose = 0
        held = table.holds[table.turn]
        while held:
            number = lowest(held)
            held &= held - 1
            spares = self.spares[number]
            is_held = left.links[number] != 0
            loose |= (spares != 0) << number
            doubled = (spares >> number & 1) + (left.links[number] >> number & 1)
            others = min(size(spares & ~(1 << number)), 3)
            on_path = self.path >> number & 1
            shows = self._shows(number)
            place = max(_unseen_band(self.unseen[number]), 4 * (shows > 0), 5 * on_path)
            place = max(place, 6 * (number == last), (5 + shows) * (shows > 1))
            self.put(_NUMBER_BY_PLACE + place * 12 + others * 3 + doubled, is_held)
            kind = min(others, 2) * 4 + (doubled & 2) + on_path
            self.put(_NUMBER_BY_UNSEEN + min(self.unseen[number], 9) * 12 + kind, is_held)
            pips = (2 * number + 1 - table.numbers) * (doubled >> 1)
            self.put(_SPARE_DOUBLE + place * 2 + (others > 0), pips)
            self.put(_SPARE_WEIGHT + place, (2 * number + 1 - table.numbers) * others)
        self.loose = loose
        while loose:
            cluster = joined_to(self.spares, lowest(loose))
            loose &= ~cluster
            length = min(size(cluster), 6) - 1
            kind = 4 * (cluster & (self.mexican_end | self.marked_ends) != 0)
            kind += 2 * (cluster & self.path != 0) + (cluster >> last & 1)
            self.put(_CLUSTER + length * 8 + kind, 1)
            self.put(_CLUSTER_UNSEEN + length, 2 * self._outs(cluster, 0) // size(cluster) - 9)

    def _describe_plan(self, table: BitRound, left: ChainFinder) -> None:
        length = left.best_length
        is_marked = self.marked >> table.turn & 1
        own_end = self.ends[table.turn]
        end = own_end
        for place in range(min(length, 4)):
            number = left.best[place]
            self.put(_STEP_PIPS + place, table.weight(end, number) + 1 - table.numbers)
            kind = 8 * (end == number) + 2 * min(size(left.links[end] & ~(1 << end)), 3)
            self.put(_STEP + place * 16 + kind + (self._shows(end) > 1), 1)
            end = number
        for place in range(max(4, length - 3), length):
            pips = table.weight(left.best[place - 1], left.best[place])
            self.put(_TAIL_PIPS + length - 1 - place, pips + 1 - table.numbers)
        last = self._last(table, left)
        steps = min(length, 3)
        self.put(_LAST_UNSEEN + min(length, 4) * 10 + min(self.unseen[last], 9), 1)
        self.put(_OWN_END_UNSEEN + steps * 20 + is_marked * 10 + min(self.unseen[own_end], 9), 1)
        self._describe_bridges(left, last, 3 + min(length, 2))
        self.put(_LAST_SHOWS + steps * 4 + self._shows(last), 1)
        self.put(_MARKED_END_SHOWS + steps * 4 + self._shows(own_end), is_marked)
        self.put(_PLAN_AND_SPARES + min(length, 7) * 7 + min(left.tiles - length, 6), 1)
        self.put(_PLAN_AND_MARKER + is_marked * 8 + min(length, 7), 1)
        self.put(_HAND_TOTALS, min(self.pips, 400) - 60)
        self.put(_HAND_TOTALS + 1, min(self.pips - left.best_pips(), 300) - 30)
        self.put(_HAND_TOTALS + 2, min(left.tiles, 30) - 5)
        self.put(_HAND_TOTALS + 3, min(left.tiles - length, 20) - 3)

    def _describe_others(self, table: BitRound, left: ChainFinder) -> None:
        seat = table.turn
        mexican = self.ends[table.players]
        on_mexican = self._fits(left, mexican)
        self.put(_SHARED_END + on_mexican * 8 + min(self.unseen[mexican], 7), 1)
        self._describe_bridges(left, mexican, 0)
        shared = self.mexican_end | self.marked_ends | (self.marked >> seat & 1) << self.ends[seat]
        met = self.mexican_end
        on_marked = 0
        rival = table.after(seat)
        while rival != seat:
            end = self.ends[rival]
            is_marked = self.marked >> rival & 1
            fits = self._fits(left, end)
            kind = (1 + (met >> end & 1)) * 3 + fits
            self.put(_SHARED_END + kind * 8 + min(self.unseen[end], 7), is_marked)
            self._describe_bridges(left, end, 2 - is_marked)
            met |= is_marked << end
            on_marked += is_marked & fits >> 1
            kind = 2 * _hand_band(table.count[rival]) + is_marked
            open_to_it = shared | 1 << end if self.owed == NONE else 1 << self.owed
            outs = self._outs(open_to_it & ~table.lacks[rival], 0)
            # A rival that has laid an opening, or has had to draw, is unlikely to have a plan.
            is_spent = table.has(OPENS_WITH_CHAINS) | (table.lacks[rival] != 0)
            self.put(_RIVALS_OUTS + kind * 12 + is_spent * 6 + _outs_band(outs), 1)
            lacks = is_spent + (table.lacks[rival] >> end & 1)
            self.put(_RIVALS_END + kind * 12 + lacks * 4 + _unseen_band(self.unseen[end]), 1)
            wait = (rival != table.after(seat)) + (table.after(rival) == seat)
            self.put(_RIVALS_WAIT + kind * 6 + wait * 2 + (fits >> 1), 1)
            if 0 < table.count[rival] <= _FEW:
                outs = self._outs(shared if self.owed == NONE else open_to_it, table.lacks[rival])
                chance = 40 * outs // (self.may_hold[rival] + 1)
                kind = (table.count[rival] - 1) * 4 + is_marked * 2 + is_spent
                self.put(_RIVALS_CHANCE + kind, chance - 6)
                at_stake = min(self.pips, 99) - self.rivals_pips
                self.put(_AT_STAKE + kind, whole(chance * at_stake / 16.0))
            rival = table.after(rival)
        leader = 2 * _hand_band(table.count[self.leader]) + (self.marked >> self.leader & 1)
        self.put(_RACE + min(left.tiles, 7) * 14 + leader, 1)
        kind = 9 * (left.links[self.ends[seat]] != 0) + 3 * on_mexican + min(on_marked, 2)
        self.put(_NEXT_TURN + min(left.tiles, 4) * 18 + kind, 1)
        if self.owed != NONE:
            kind = min(self.unseen[self.owed], 7) * 3 + self._fits(left, self.owed)
            self.put(_OPEN_DOUBLE + kind, 1)

    def _describe_bridges(self, left: ChainFinder, end: int, kind: int) -> None:
        unseen = self.unseen_links[end]
        bridges = min(size(unseen & self.loose & ~(1 << end)), 4) * 2 + (unseen >> end & 1)
        self.put(_BRIDGES + kind * 30 + bridges * 3 + self._fits(left, end), 1)

    def _outs(self, numbers: int, lacked: int) -> int:
        """The halves of unseen tiles that show these numbers, on tiles with no lacked number."""
        outs = 0
        numbers &= ~lacked
        while numbers:
            outs += size(self.unseen_links[lowest(numbers)] & ~lacked)
            numbers &= numbers - 1
        return outs
