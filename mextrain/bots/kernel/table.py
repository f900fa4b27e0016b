"""The rules again, on bit masks, for playouts. A property test holds them equal to the engine.

A set of numbers, seats or trains is a bit mask. A hand is a graph: bit `b` of `links[seat][a]`
says that the seat holds tile a-b. A lay is `train * 32 + the number it leaves open`, and the
Mexican train comes after the last seat's.
"""

from typing import Final

from mextrain.bots.kernel.native import lowest, size

NUMBERS: Final = 20
SEATS: Final = 10
TRAINS: Final = 11
TILES: Final = 190
NONE: Final = -1
DRAW: Final = -2
PASS: Final = -3
DONE: Final = -4

# The bits of `rules`
COVER_OWN_DOUBLE: Final = 1
DOUBLES_BIND: Final = 2
OUT_ON_DOUBLE: Final = 4
OWN_TRAIN_FIRST: Final = 8
BARE_DOUBLE: Final = 16
OPENING_DRAW: Final = 32
LATE_OPENING: Final = 64
MEXICAN_WAITS_A_LAP: Final = 128
MEXICAN_WAITS_FOR_ALL: Final = 256
DRAWS_UNTIL_FIT: Final = 512
ONE_DRAW_A_TURN: Final = 1024
ANY_LAY_UNMARKS: Final = 2048
OPENS_AT_ONCE: Final = 4096
SIDE_SHARES_TRAINS: Final = 8192
SIDE_SHARES_SCORES: Final = 16384
OPENS_WITH_CHAINS: Final = 32768


class BitRound:
    """A round with every hand known, as bit masks."""

    def __init__(self) -> None:
        self.players = 0
        self.numbers = 0
        self.engine = 0
        self.rules = COVER_OWN_DOUBLE | DOUBLES_BIND | OUT_ON_DOUBLE | OPENING_DRAW
        self.seated = 0  # the seats that play this round
        self.starter = 0
        self.out_bonus = 0
        self.double_blank = 0  # what 0-0 counts, whichever rule that comes from
        self.blank_half = 0

        self.links = [[0] * NUMBERS for _ in range(SEATS)]
        self.holds = [0] * SEATS  # the numbers in each hand
        self.count = [0] * SEATS
        self.pips = [0] * SEATS
        self.lacks = [0] * SEATS  # numbers that a seat was seen to draw or pass on
        self.end = [0] * TRAINS
        self.unlaid = [0] * NUMBERS  # as links: the tiles that are not on the table
        self.open_doubles = [0] * TRAINS
        self.open_count = 0
        self.marked = 0
        self.started = 0
        self.opened = 0
        self.turns_ended = 0

        # Each seat draws from its own place in the boneyard. As the order is random this changes
        # no odds, but a seat then draws the same tiles whichever move is being tried.
        self.boneyard = [0] * TILES  # high * 32 + low, or NONE once drawn
        self.boneyard_size = 0
        self.boneyard_left = 0
        self.draws_from = [0] * SEATS

        self.turn = NONE
        self.must_cover = NONE
        self.has_laid = False
        self.has_drawn = False  # the draw that goes with the present duty to lay is used
        self.just_drew = False
        self.someone_out = False

    def copy_rules(self, other: "BitRound") -> None:
        self.players = other.players
        self.numbers = other.numbers
        self.engine = other.engine
        self.rules = other.rules
        self.seated = other.seated
        self.starter = other.starter
        self.out_bonus = other.out_bonus
        self.double_blank = other.double_blank
        self.blank_half = other.blank_half

    def copy_position(self, other: "BitRound") -> None:
        for seat in range(other.players):
            for number in range(NUMBERS):
                self.links[seat][number] = other.links[seat][number]
            self.holds[seat] = other.holds[seat]
            self.count[seat] = other.count[seat]
            self.pips[seat] = other.pips[seat]
            self.lacks[seat] = other.lacks[seat]
            self.draws_from[seat] = other.draws_from[seat]
        for train in range(TRAINS):
            self.end[train] = other.end[train]
            self.open_doubles[train] = other.open_doubles[train]
        for number in range(NUMBERS):
            self.unlaid[number] = other.unlaid[number]
        for place in range(other.boneyard_size):
            self.boneyard[place] = other.boneyard[place]
        self.open_count = other.open_count
        self.marked = other.marked
        self.started = other.started
        self.opened = other.opened
        self.turns_ended = other.turns_ended
        self.boneyard_size = other.boneyard_size
        self.boneyard_left = other.boneyard_left
        self.turn = other.turn
        self.must_cover = other.must_cover
        self.has_laid = other.has_laid
        self.has_drawn = other.has_drawn
        self.just_drew = other.just_drew
        self.someone_out = other.someone_out

    def has(self, rule: int) -> bool:
        return self.rules & rule != 0

    def after(self, seat: int) -> int:
        """The next seat that plays."""
        later = self.seated & ~((2 << seat) - 1)
        return lowest(later if later else self.seated)

    def side(self, seat: int, rule: int) -> int:
        """The seat, with the one opposite if that rule holds."""
        return 1 << seat | self.has(rule) << (seat + (self.players >> 1)) % self.players

    def rivals(self, seat: int) -> int:
        return self.seated & ~self.side(seat, SIDE_SHARES_SCORES)

    def score(self, seat: int) -> int:
        """What the seat scores if the round ends here."""
        side = self.side(seat, SIDE_SHARES_SCORES)
        pips = 0
        while side:
            if not self.count[lowest(side)]:
                return -self.out_bonus
            pips += self.pips[lowest(side)]
            side &= side - 1
        return pips

    def opens_at_once(self) -> bool:
        return self.has(OPENS_AT_ONCE) and self.turns_ended < size(self.seated)

    def may_stop_on_double(self) -> bool:
        return self.has(BARE_DOUBLE) or self.opens_at_once()

    def weight(self, one: int, other: int) -> int:
        if one and other:
            return one + other
        return one + other + self.blank_half if one + other else self.double_blank

    def unseen_by(self, seat: int, number: int) -> int:
        """As links, the tiles with this number that are neither laid nor in the seat's hand."""
        return self.unlaid[number] & ~self.links[seat][number]

    def give(self, seat: int, one: int, other: int) -> None:
        self.links[seat][one] |= 1 << other
        self.links[seat][other] |= 1 << one
        self.holds[seat] |= 1 << one | 1 << other
        self.count[seat] += 1
        self.pips[seat] += self.weight(one, other)

    def targets(self, seat: int, must_cover: int) -> int:
        """The trains that `seat` may lay on."""
        if must_cover != NONE:
            return 1 << must_cover
        own = 1 << seat
        if not self.opened & own:
            return own
        trains = self.side(seat, SIDE_SHARES_TRAINS) | self.marked | self._mexican()
        if self.has(OWN_TRAIN_FIRST) and not self.started & own and self.unlaid[self.engine]:
            allowed = own
            for place in range(self.open_count):
                allowed |= 1 << self.open_doubles[place]
            return trains & allowed
        return trains

    def _mexican(self) -> int:
        """The Mexican train, or no train while it is closed."""
        if self.has(MEXICAN_WAITS_A_LAP) and self.turns_ended < size(self.seated):
            return 0
        if self.has(MEXICAN_WAITS_FOR_ALL) and self.seated & ~self.started:
            return 0
        return 1 << self.players

    def ends(self, trains: int) -> int:
        numbers = 0
        while trains:
            numbers |= 1 << self.end[lowest(trains)]
            trains &= trains - 1
        return numbers

    def may_say_done(self) -> bool:
        return self.has_laid and self.must_cover == NONE and not self.opened >> self.turn & 1

    def move_without_tile(self) -> int:
        if self.may_say_done():
            return DONE
        if self.opens_at_once() or not self.boneyard_left:
            return PASS
        if not (self.has(OPENING_DRAW) or self.has_laid or self.opened >> self.turn & 1):
            return PASS
        return DRAW if self.has(DRAWS_UNTIL_FIT) or not self.has_drawn else PASS

    def starts_late_opening(self, train: int) -> bool:
        """Whether a lay on `train` would make an opening of this turn."""
        return (
            self.has(LATE_OPENING)
            and train == self.turn
            and not (self.has_laid or self.started >> train & 1)
        )

    def legal_moves(self) -> list[int]:
        if self.turn == NONE:
            return []
        trains = self.targets(self.turn, self.must_cover)
        moves = []
        for train in range(self.players + 1):
            for number in range(self.numbers):
                if trains >> train & 1 and self.links[self.turn][self.end[train]] >> number & 1:
                    moves.append(train * 32 + number)
        if self.may_say_done() or not moves:
            moves.append(self.move_without_tile())
        return moves

    def play(self, move: int) -> None:
        """Make a move, which must be legal."""
        if move >= 0:
            self.lay(move >> 5, move & 31)
        elif move == DRAW:
            self.draw()
        else:
            if move == PASS:
                self._note_nothing_fits()
                self.marked |= 1 << self.turn
            self._end_turn()

    def draw(self) -> int:
        self._note_nothing_fits()
        place = self.draws_from[self.turn]
        while self.boneyard[place] == NONE:
            place = place + 1 if place + 1 < self.boneyard_size else 0
        self.draws_from[self.turn] = place
        tile = self.boneyard[place]
        self.boneyard[place] = NONE
        self.boneyard_left -= 1
        self.give(self.turn, tile >> 5, tile & 31)
        self.has_drawn = True
        self.just_drew = True
        return tile

    def lay(self, train: int, number: int) -> None:
        seat = self.turn
        joint = self.end[train]
        if self.starts_late_opening(train):
            self.opened &= ~(1 << seat)
        self.take(seat, joint, number)
        self.end[train] = number
        self.started |= 1 << train
        if train == seat or self.has(ANY_LAY_UNMARKS):
            self.marked &= ~(1 << seat)
        if self.open_count:
            self._close_doubles(train)
        is_open_double = joint == number and self.unlaid[number] > 0
        if is_open_double:
            self.open_doubles[self.open_count] = train
            self.open_count += 1
        self.has_laid = True
        self.has_drawn = self.has(ONE_DRAW_A_TURN) and self.has_drawn and self.count[seat] > 0
        self.just_drew = False
        self.must_cover = NONE
        in_opening = not self.opened >> seat & 1
        owes_tile = is_open_double and not self.opens_at_once()
        if not self.count[seat] and (
            self.has(OUT_ON_DOUBLE) or not owes_tile or not self.boneyard_left
        ):
            self.someone_out = True
            self._end_turn()
        elif in_opening:
            if owes_tile and not (self.has(BARE_DOUBLE) and self.count[seat]):
                self.must_cover = train
        elif not is_open_double:
            self._end_turn()
        elif self.has(COVER_OWN_DOUBLE):
            self.must_cover = train

    def _note_nothing_fits(self) -> None:
        self.lacks[self.turn] |= self.ends(self.targets(self.turn, self.must_cover))

    def take(self, seat: int, one: int, other: int) -> None:
        hand = self.links[seat]
        hand[one] &= ~(1 << other)
        hand[other] &= ~(1 << one)
        self.holds[seat] &= ~((hand[one] == 0) << one | (hand[other] == 0) << other)
        self.count[seat] -= 1
        self.pips[seat] -= self.weight(one, other)
        self.unlaid[one] &= ~(1 << other)
        self.unlaid[other] &= ~(1 << one)
        if not self.just_drew:
            self.lacks[seat] &= ~(1 << one | 1 << other)

    def _close_doubles(self, covered: int) -> None:
        kept = 0
        for place in range(self.open_count):
            train = self.open_doubles[place]
            if train != covered and self.unlaid[self.end[train]]:
                self.open_doubles[kept] = train
                kept += 1
        self.open_count = kept

    def _binding_double(self, seat: int) -> int:
        if self.open_count and self.has(DOUBLES_BIND) and self.opened >> seat & 1:
            return self.open_doubles[0]
        return NONE

    def _end_turn(self) -> None:
        self.opened |= 1 << self.turn
        self.turn = self.after(self.turn)
        self.turns_ended += 1
        # A seat that opens at once imagines the other openings after its own, in any order.
        if self.has(OPENS_AT_ONCE) and self.turns_ended == size(self.seated):
            self.turn = self.starter
        self.has_laid = False
        self.has_drawn = False
        self.just_drew = False
        self.must_cover = self._binding_double(self.turn)
        if self.someone_out:
            if not self.seated & ~self.opened:
                self.turn = NONE
        elif not self.boneyard_left and self.marked == self.seated and self._nobody_can_lay():
            self.turn = NONE

    def _nobody_can_lay(self) -> bool:
        playable = 0
        for seat in range(self.players):
            trains = self.targets(seat, self._binding_double(seat))
            playable |= self.holds[seat] & self.ends(trains)
        return playable == 0
