"""A small neural network that corrects the judge's ratings, for Expert alone.

Its inputs are the judge's features and the wider ones below. Like the judge it reads one hand
and what is public.
"""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest, size
from mextrain.bots.kernel.plans import Plans
from mextrain.bots.kernel.table import ANY_LAY_UNMARKS, NONE, NUMBERS, BitRound

# Of the position after the lay
SPARES_THAT_FIT: Final = 32
TILES_THAT_FIT: Final = 33
SPARE_RUNS_ON: Final = 34  # a spare fits the new end, and another fits that
OWN_OUTS: Final = 35  # unseen tiles that could be laid, when no tile in hand can
SHARED_OUTS: Final = 36
LEADERS_OUTS: Final = 37
NEXT_SEATS_OUTS: Final = 38
NEW_END_OUTS: Final = 39
DOUBLES_HELD: Final = 40
SPARE_DOUBLES: Final = 41
DOUBLE_FITS_NEXT: Final = 42
HEAVIEST_THAT_FITS: Final = 43
OWN_END_TILES: Final = 44
OWNERS_TILES: Final = 45
OWNERS_WAIT: Final = 46  # how many seats move before the train's owner does
STAYS_MARKED: Final = 47
# Of the position before it
TILES_HELD: Final = 48
TWO_LEFT: Final = 49
PIPS_HELD: Final = 50
LEADERS_TILES: Final = 51
LEADER_HAS_ONE: Final = 52
LEADER_MARKED: Final = 53
LEADERS_WAIT: Final = 54
RIVALS_TILES: Final = 55
RIVALS_MARKED: Final = 56
BONEYARD: Final = 57
COVERING: Final = 58
OTHER_DOUBLES_OPEN: Final = 59
TRAINS_STARTED: Final = 60
RIVALS: Final = 61
CHAIN_OPENING: Final = 62
ALWAYS: Final = 63
INPUTS: Final = 64
HIDDEN: Final = 32


class Network:
    def __init__(self, first: list[list[float]], second: list[float], chain_opening: bool) -> None:
        self.first = first
        self.second = second
        self.chain_opening = chain_opening
        self.inputs = [0] * INPUTS
        self.unseen = [0] * NUMBERS
        self.shared = [0.0] * HIDDEN
        self.hidden = [0.0] * HIDDEN
        self.lanes = [0.0] * HIDDEN
        self.leader = 0
        self.doubles = 0
        self.planned_doubles = 0

    def survey(self, table: BitRound, plans: Plans, leader: int) -> None:
        """Take in what all the lays of this position share."""
        seat = table.turn
        self.leader = leader
        self.doubles = 0
        self.planned_doubles = 0
        for number in range(table.numbers):
            self.unseen[number] = table.unlaid[number] - size(table.links[seat][number])
            self.doubles |= table.links[seat][number] & 1 << number
            self.planned_doubles |= plans.links[seat][number] & 1 << number
        rivals_tiles = 0
        for rival in range(table.players):
            rivals_tiles += min(table.count[rival], 12) if rival != seat else 0
        inputs = self.inputs
        inputs[TILES_HELD] = min(table.count[seat], 24)
        inputs[TWO_LEFT] = table.count[seat] == 2
        inputs[PIPS_HELD] = min(table.pips[seat], 300)
        inputs[LEADERS_TILES] = min(table.count[leader], 12)
        inputs[LEADER_HAS_ONE] = table.count[leader] == 1
        inputs[LEADER_MARKED] = table.marked >> leader & 1
        inputs[LEADERS_WAIT] = self._wait(table, leader)
        inputs[RIVALS_TILES] = 3 * rivals_tiles // (size(table.seated) - 1)
        inputs[RIVALS_MARKED] = size(table.marked & ~(1 << seat))
        inputs[BONEYARD] = min(table.boneyard_left, 40)
        inputs[COVERING] = table.must_cover != NONE
        inputs[OTHER_DOUBLES_OPEN] = table.open_count - (table.must_cover != NONE)
        inputs[TRAINS_STARTED] = size(table.started)
        inputs[RIVALS] = min(size(table.seated) - 1, 7)
        inputs[CHAIN_OPENING] = self.chain_opening
        inputs[ALWAYS] = 1
        for unit in range(HIDDEN):
            self.hidden[unit] = 0
        self._feed(TILES_HELD, INPUTS)
        for unit in range(HIDDEN):
            self.shared[unit] = self.hidden[unit]

    def correction(self, table: BitRound, plans: Plans, train: int, number: int) -> float:
        """In pips. The judge's own features must be in `inputs` already."""
        self._describe_own_chances(table, plans, train, number)
        self._describe_rivals_chances(table, train, number)
        for unit in range(HIDDEN):
            self.hidden[unit] = self.shared[unit]
        self._feed(0, TILES_HELD // 2)
        self._feed(TILES_HELD // 2, TILES_HELD)
        for unit in range(HIDDEN):
            self.hidden[unit] = self.hidden[unit] if self.hidden[unit] > 0 else 0
        for unit in range(HIDDEN // 4):  # summed in lanes, which the compiler can run side by side
            self.lanes[unit] = (
                self.hidden[unit] * self.second[unit]
                + self.hidden[unit + 8] * self.second[unit + 8]
                + self.hidden[unit + 16] * self.second[unit + 16]
                + self.hidden[unit + 24] * self.second[unit + 24]
            )
        total = self.lanes[0]
        for unit in range(1, HIDDEN // 4):
            total += self.lanes[unit]
        return total

    def _feed(self, start: int, stop: int) -> None:
        """Add up these inputs, 31 at most. Most are 0, and a mask skips them without branching."""
        active = 0
        for place in range(start, stop):
            active |= (self.inputs[place] != 0) << place - start
        while active:
            place = start + lowest(active)
            active &= active - 1
            value = self.inputs[place]
            for unit in range(HIDDEN):
                self.hidden[unit] += value * self.first[place][unit]

    def _wait(self, table: BitRound, seat: int) -> int:
        return seat - table.turn - 1 + (table.players if seat <= table.turn else 0)

    def _outs(self, numbers: int) -> int:
        outs = 0
        while numbers:
            outs += self.unseen[lowest(numbers)]
            numbers &= numbers - 1
        return min(outs, 40)

    def _describe_own_chances(self, table: BitRound, plans: Plans, train: int, number: int) -> None:
        seat = table.turn
        joint = table.end[train]
        hand = table.links[seat]
        planned = plans.links[seat]
        laid = 1 << joint | 1 << number
        own_end = number if train == seat else table.end[seat]
        shared = table.ends((table.marked | 1 << table.players) & ~(1 << train | 1 << seat))
        shared |= (train != seat) << number
        spares = tiles = heaviest = doubles = 0
        ends = shared | 1 << own_end
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            fitting = hand[end] & ~(1 << (joint + number - end) if laid >> end & 1 else 0)
            tiles += size(fitting)
            spares += size(fitting & ~planned[end]) if shared >> end & 1 else 0
            heaviest = max(heaviest, end + highest(fitting | 1) if fitting else 0)
            doubles += fitting >> end & (fitting != 1 << end)
            if end == own_end:
                self.inputs[OWN_END_TILES] = size(fitting)
        runs_on = 0
        onward = hand[number] & ~planned[number] & ~laid if train != seat else 0
        while onward:
            end = lowest(onward)
            onward &= onward - 1
            runs_on |= hand[end] & ~planned[end] & ~(1 << number)
        held = self.doubles & ~((joint == number) << number)
        inputs = self.inputs
        inputs[SPARES_THAT_FIT] = min(spares, 4)
        inputs[TILES_THAT_FIT] = min(tiles, 5)
        inputs[SPARE_RUNS_ON] = runs_on != 0
        inputs[OWN_OUTS] = 0 if tiles else self._outs(shared | 1 << own_end)
        inputs[DOUBLES_HELD] = size(held)
        inputs[SPARE_DOUBLES] = size(held & ~self.planned_doubles)
        inputs[DOUBLE_FITS_NEXT] = doubles
        inputs[HEAVIEST_THAT_FITS] = heaviest

    def _describe_rivals_chances(self, table: BitRound, train: int, number: int) -> None:
        seat = table.turn
        marked = table.marked & ~((train == seat or table.has(ANY_LAY_UNMARKS)) << seat)
        shared_trains = marked | 1 << table.players
        shared = table.ends(shared_trains & ~(1 << train)) | (shared_trains >> train & 1) << number
        next_seat = table.after(seat)
        leaders = shared | 1 << (number if train == self.leader else table.end[self.leader])
        next_seats = shared | 1 << (number if train == next_seat else table.end[next_seat])
        on_rival = table.rivals(seat) >> train & 1
        inputs = self.inputs
        inputs[SHARED_OUTS] = self._outs(shared)
        inputs[LEADERS_OUTS] = self._outs(leaders & ~table.lacks[self.leader])
        inputs[NEXT_SEATS_OUTS] = self._outs(next_seats & ~table.lacks[next_seat])
        inputs[NEW_END_OUTS] = self.unseen[number]
        inputs[OWNERS_TILES] = min(table.count[train], 12) if on_rival else 0
        inputs[OWNERS_WAIT] = self._wait(table, train) if on_rival else 0
        inputs[STAYS_MARKED] = marked >> seat & 1
