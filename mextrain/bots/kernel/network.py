"""A small neural network that corrects the judge's ratings, for Expert alone.

Like the judge it reads one hand and what is public. It describes the position that a lay leaves,
or for a double, the position after its cover. Most inputs stand for one combination of a few small
counts, so that of the many only some eighty are not 0. A few others, the gates, add up to the
weight of each hidden unit, so that a unit can matter in one kind of position and not in another.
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
_CHAINS: Final = 34
_BONEYARD: Final = 35
_SEATS: Final = 49
_TABLE_TOTALS: Final = 58
_HAND_TOTALS: Final = 63
_NUMBER_BY_PLACE: Final = 127
_NUMBER_BY_UNSEEN: Final = 235
_SPARE_DOUBLE: Final = 355
_SPARE_WEIGHT: Final = 373
_CLUSTER: Final = 382  # spare tiles that hang together
_CLUSTER_UNSEEN: Final = 430
_STEP_PIPS: Final = 436  # of each of the plan's first four tiles
_STEP: Final = 440
_TAIL_PIPS: Final = 504  # of each of a long plan's last three tiles
_LAST_UNSEEN: Final = 507
_OWN_END_UNSEEN: Final = 557
_LAST_SHOWS: Final = 717
_MARKED_END_SHOWS: Final = 781
_PLAN_AND_SPARES: Final = 797
_PLAN_AND_LOOPS: Final = 965
_RACE: Final = 1125
_TURNS_BEHIND: Final = 1237
_RIVALS_PIPS: Final = 1305
_NEXT_TURN: Final = 1325
_OPEN_DOUBLE: Final = 1415
_SHARED_NUMBER: Final = 1439
_SHARED_END: Final = 1499
_SHARED_PIPS: Final = 1691
_BRIDGES: Final = 1699  # unseen tiles that lead from an end to a spare tile
_RIVALS_OUTS: Final = 1879  # unseen tiles that it may hold, and could lay
_RIVALS_END: Final = 2047
_RIVALS_FIT: Final = 2767
_RIVALS_SHED: Final = 3055  # the tiles that it is likely to hold for the shared ends
_END_TAKEN: Final = 3199  # the same, of those who come before a marked train's owner
_MARKED_RIVAL: Final = 3279
_RIVALS_CHANCE: Final = 3291  # of holding a tile for a shared end
_AT_STAKE: Final = 3307
GATES: Final = 3323
INPUTS: Final = 3403
ROWS: Final = 3843  # those past INPUTS are a forecast's own
MOST_INPUTS: Final = 400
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

    def __init__(self, rows: list[list[float]]) -> None:
        self.rows = rows + [[0.0] * HIDDEN] * (ROWS - len(rows))


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.places = [0] * MOST_INPUTS  # the inputs that are set
        self.values = [0.0] * MOST_INPUTS
        self.input_count = self.common_count = self.first_gate = 0
        self.zeros = [0.0] * HIDDEN
        self.common = [0.0] * HIDDEN
        self.hidden = [0.0] * HIDDEN
        self.gates = [0.0] * HIDDEN
        self.unseen = [0] * NUMBERS
        self.unseen_links = [0] * NUMBERS
        self.may_hold = [0] * SEATS  # twice the unseen tiles that a rival was not seen to lack
        self.spares = [0] * NUMBERS
        self.ends = [0] * TRAINS
        self.seat = self.leader = self.marked = self.pips = self.owed = self.rivals_pips = 0
        self.turns = self.unseen_tiles = 0
        # Sets of numbers: those that the plan passes or a spare bears, and the other trains' ends
        self.path = self.loose = self.mexican_end = self.marked_ends = self.closed_ends = 0

    def survey(self, table: BitRound, seat: int, leader: int) -> None:
        """Take in what all the lays of this position share."""
        self.seat, self.leader = seat, leader
        for number in range(table.numbers):
            self.unseen_links[number] = table.unseen_by(seat, number)
            self.unseen[number] = size(self.unseen_links[number])
        rivals = size(table.seated) - 1
        tiles = 0
        self.unseen_tiles = table.boneyard_left + 1
        for other in range(table.players):
            self.unseen_tiles += table.count[other] * (other != seat)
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
        self._feed(0, self.zeros, self.common)
        self.common_count = self.input_count

    def put(self, place: int, value: int) -> None:
        self.places[self.input_count] = place
        self.values[self.input_count] = value
        self.input_count += value != 0

    def correction(
        self, table: BitRound, left: ChainFinder, train: int, number: int, steps: int
    ) -> float:
        """In pips. `left` has the hand and the plan that the lay leaves. A forecast has no lay."""
        for other in range(table.players + 1):
            self.ends[other] = table.end[other]
        self.pips, self.marked, self.owed = table.pips[self.seat], table.marked, NONE
        if train != NONE:
            self._imagine(table, left, train, number, steps)
        self._find_spares(left, self.ends[self.seat])
        self._find_ends(table, train)
        self._describe_numbers(table, left)
        self._describe_plan(table, left)
        self._describe_race(table, left)
        self._describe_shared_ends(table, left)
        self._describe_rivals(table, left)
        self._feed(self.common_count, self.common, self.hidden)
        self._set_gates(table, left, train)
        self._feed(self.first_gate, self.zeros, self.gates)
        for unit in range(HIDDEN):
            self.hidden[unit] = self.hidden[unit] if self.hidden[unit] > 0 else 0
        total = 0.0
        for unit in range(HIDDEN):
            total += self.hidden[unit] * self.gates[unit]
        return total

    def _feed(self, start: int, base: list[float], result: list[float]) -> None:
        sums = self.zeros[:]  # an array of its own, which the compiler can keep in registers
        for entry in range(start, self.input_count):
            value = self.values[entry]
            row = self.weights.rows[self.places[entry]]
            for unit in range(_HALF):  # GCC runs a loop of this length side by side, and no longer
                sums[unit] += value * row[unit]
                sums[unit + _HALF] += value * row[unit + _HALF]
        for unit in range(HIDDEN):
            result[unit] = base[unit] + sums[unit]

    def _set_gates(self, table: BitRound, left: ChainFinder, train: int) -> None:
        seat = self.seat
        self.first_gate = self.input_count
        kind = (train == seat) + 2 * (train == table.players) + 3 * (train == self.leader)
        self.put(GATES + kind * 2 + (self.owed != NONE), 1)
        kind = _hand_band(table.count[self.leader]) * 2 + table.has(OPENS_WITH_CHAINS)
        self.put(GATES + 8 + kind, 1)
        self.put(GATES + 22 + _hand_band(table.count[seat] - 1), 1)
        self.put(GATES + 29 + _outs_band(table.boneyard_left), 1)
        kind = min(size(table.marked & ~(1 << seat)), 3) * 2 + (table.must_cover != NONE)
        self.put(GATES + 35 + kind, 1)
        self.put(GATES + 43 + min(table.pips[seat] // 15, 9), 1)
        self.put(GATES + 53 + min(left.best_length, 5) * 2 + (self.marked >> seat & 1), 1)
        kind = min(left.tiles - left.best_length, 6) * 2 + (table.marked >> seat & 1)
        self.put(GATES + 65 + kind, 1)

    def _imagine(
        self, table: BitRound, left: ChainFinder, train: int, number: int, steps: int
    ) -> None:
        seat = self.seat
        joint = table.end[train]
        self.ends[train] = number
        self.pips -= table.weight(joint, number)
        self.marked &= ~((train == seat or table.has(ANY_LAY_UNMARKS)) << seat)
        self.owed = number if joint == number and self.unseen[number] else NONE
        if joint == number and left.links[number]:
            self._find_spares(left, self.ends[seat])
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

    def _find_ends(self, table: BitRound, train: int) -> None:
        seat = self.seat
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
        self.turns = 0  # that the plan takes, as a double and its cover take one
        for place in range(left.best_length):
            number = left.best[place]
            self.turns += number != end
            self.spares[end] &= ~(1 << number)
            self.spares[number] &= ~(1 << end)
            self.path |= 1 << number
            end = number

    def _last(self, table: BitRound, left: ChainFinder) -> int:
        return left.best[left.best_length - 1] if left.best_length else self.ends[self.seat]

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
        held = table.holds[self.seat]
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
        is_marked = self.marked >> self.seat & 1
        own_end = self.ends[self.seat]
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
        kind = min(length, 7) * 20 + is_marked * 10
        self.put(_OWN_END_UNSEEN + kind + min(self.unseen[own_end], 9), 1)
        self._describe_bridges(left, last, 3 + min(length, 2))
        kind = (self.spares[last] >> last & 1) * 8 + (2 * last >= table.numbers) * 4
        self.put(_LAST_SHOWS + steps * 16 + kind + self._shows(last), 1)
        self.put(_MARKED_END_SHOWS + steps * 4 + self._shows(own_end), is_marked)
        loops = min(self.turns + 1 - size(self.path), 3)
        kind = loops * 5 + min(size(self.path & self.loose), 4)
        self.put(_PLAN_AND_LOOPS + min(length, 7) * 20 + kind, 1)

    def _describe_race(self, table: BitRound, left: ChainFinder) -> None:
        length = left.best_length
        spares = left.tiles - length
        is_marked = self.marked >> self.seat & 1
        fewest = table.count[self.leader]
        totals = _HAND_TOTALS + min(fewest, 15) * 4
        self.put(totals, min(self.pips - left.best_pips(), 300) - 12 * min(spares, 20))
        self.put(totals + 1, min(left.best_pips(), 300) - 12 * min(length, 20))
        self.put(totals + 2, min(spares, 20) - 4)
        self.put(totals + 3, min(length, 20) - 4)
        self.put(_PLAN_AND_SPARES + min(self.turns, 13) * 12 + min(spares, 11), 1)
        leader = 2 * _hand_band(fewest) + (self.marked >> self.leader & 1)
        self.put(_RACE + min(left.tiles, 7) * 14 + leader, 1)
        behind = self.turns - fewest + 8
        self.put(_TURNS_BEHIND + max(0, min(behind, 16)) * 4 + is_marked, 1)
        self.put(_TURNS_BEHIND + max(0, min(behind + spares, 16)) * 4 + 2 + is_marked, 1)
        self.put(_RIVALS_PIPS + min(self.turns + 2 * spares, 19), self.rivals_pips - 50)

    def _describe_shared_ends(self, table: BitRound, left: ChainFinder) -> None:
        ends = self.mexican_end | self.marked_ends
        kind = 3 * self._fits(left, lowest(self.mexican_end)) + min(
            size(self.marked_ends & self.loose), 2
        )
        self.put(_NEXT_TURN + min(left.tiles, 4) * 18 + 9 * (left.best_length > 0) + kind, 1)
        self._describe_bridges(left, lowest(self.mexican_end), 0)
        if self.owed != NONE:
            kind = min(self.unseen[self.owed], 7) * 3 + self._fits(left, self.owed)
            self.put(_OPEN_DOUBLE + kind, 1)
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            unseen = min(self.unseen[end], 7)
            spares = self.spares[end]
            self.put(_SHARED_NUMBER + self._fits(left, end) * NUMBERS + end, 1)
            kind = min(size(spares), 3) * 6 + (spares >> end & 1) * 3
            heaviest = highest(self.unseen_links[end] | 1)  # the likeliest to be laid there
            self.put(_SHARED_END + unseen * 24 + kind + self._fits(left, heaviest), 1)
            self.put(_SHARED_PIPS + unseen, (end + highest(spares | 1)) * (spares != 0))

    def _describe_rivals(self, table: BitRound, left: ChainFinder) -> None:
        seat = self.seat
        shared = self.mexican_end | self.marked_ends | (self.marked >> seat & 1) << self.ends[seat]
        is_owed = self.owed != NONE
        met = self.mexican_end
        before = 0  # the tiles of the rivals so far
        rival = table.after(seat)
        while rival != seat:
            end, count, lacks = self.ends[rival], table.count[rival], table.lacks[rival]
            is_marked = self.marked >> rival & 1
            unseen = min(self.unseen[end], 7)
            # A rival that has laid an opening, or has had to draw, is unlikely to have a plan.
            is_spent = table.has(OPENS_WITH_CHAINS) | (lacks != 0)
            lacks_end = lacks >> end & 1
            wait = (rival != table.after(seat)) + (table.after(rival) == seat)
            place = wait * 2 + is_marked
            tiles = (count > 1) + (count > 3) + (count > 6) + (count > 10)
            self.put(_RIVALS_END + ((place * 5 + tiles) * 3 + is_spent + lacks_end) * 8 + unseen, 1)
            kind = self._fits(left, end) * 2 + ((met if is_marked else shared) >> end & 1)
            self.put(_RIVALS_FIT + (place * 6 + kind) * 8 + unseen, 1)
            self._describe_bridges(left, end, 2 - is_marked)
            outs = self._outs((1 << self.owed if is_owed else shared | 1 << end) & ~lacks, 0)
            kind = 2 * _hand_band(count) + is_marked
            self.put(_RIVALS_OUTS + kind * 12 + is_spent * 6 + _outs_band(outs), 1)
            outs = self._outs(1 << self.owed if is_owed else shared, lacks)
            held = min(3 * outs * count // self.unseen_tiles, 11)
            self.put(_RIVALS_SHED + place * 24 + is_owed * 12 + held, 1)
            if is_marked:
                held = min(3 * self.unseen[end] * before // self.unseen_tiles, 7)
                self.put(_END_TAKEN + held * 10 + lacks_end * 5 + tiles, 1)
                self.put(_MARKED_RIVAL + wait * 4 + lacks_end * 2, 2 * end + 1 - table.numbers)
                self.put(_MARKED_RIVAL + wait * 4 + lacks_end * 2 + 1, min(count, 20) - 6)
            if 0 < count <= _FEW:
                chance = 40 * outs // (self.may_hold[rival] + 1)
                kind = (count - 1) * 4 + is_marked * 2 + is_spent
                self.put(_RIVALS_CHANCE + kind, chance - 6)
                at_stake = min(self.pips, 99) - self.rivals_pips
                self.put(_AT_STAKE + kind, whole(chance * at_stake / 16.0))
            met |= is_marked << end
            before += count
            rival = table.after(rival)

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
