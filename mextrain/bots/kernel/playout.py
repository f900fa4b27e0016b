"""Plays an imagined deal to the end of the round."""

from typing import Final

from mextrain.bots.kernel.judge import Judge
from mextrain.bots.kernel.native import highest, lowest, size
from mextrain.bots.kernel.plans import ChainFinder, Plans
from mextrain.bots.kernel.table import DONE, DRAW, NONE, PASS, SEATS, BitRound

# How long a playout may search for a seat's plan, and for each plan that the judge only weighs.
PLAYOUT_STEPS: Final = 240
QUICK_STEPS: Final = 48

# The ways in which a seat can play
KEEPS_A_PLAN: Final = 0  # and sheds its other tiles
ASKS_THE_JUDGE: Final = 1
LAYS_HEAVIEST: Final = 2
LAYS_ANY: Final = 3


class Playout:
    """A round played out. `seat` asks the judge; the others keep a plan, unless told otherwise."""

    def __init__(self, judge: Judge, seat: int) -> None:
        self.judge = judge
        self.styles = [0] * SEATS
        self.styles[seat] = ASKS_THE_JUDGE
        self.plan_steps = [0] * SEATS
        for other in range(SEATS):
            self.plan_steps[other] = PLAYOUT_STEPS
        self.table = BitRound()
        self.plans = Plans()
        self.planner = ChainFinder()
        self.passed = 0  # the seats that have passed since the start

    def start_from(self, table: BitRound, plans: Plans) -> None:
        self.table.copy_rules(table)
        self.table.copy_position(table)
        self.passed = 0
        for seat in range(table.players):
            self.plans.copy_seat(seat, plans)

    def finish(self) -> None:
        while self.table.turn != NONE:
            self.play(self.next_move())

    def finish_turn_of(self, seat: int) -> None:
        """Play on until the seat's next turn is over, or the round is."""
        while self.table.turn not in (seat, NONE):
            self.play(self.next_move())
        while self.table.turn == seat:
            self.play(self.next_move())

    def play(self, move: int) -> None:
        if move >= 0:
            self.plans.note_lay(self.table, move >> 5, move & 31)
            self.table.lay(move >> 5, move & 31)
        elif move == DRAW:
            self._draw()
        else:
            if move == PASS:
                self.passed |= 1 << self.table.turn
            self.table.play(move)

    def next_move(self) -> int:
        seat = self.table.turn
        hand = self.table.links[seat]
        trains = self.table.targets(seat, self.table.must_cover)
        fitting = 0
        while trains:
            train = lowest(trains)
            trains &= trains - 1
            fitting |= (hand[self.table.end[train]] != 0) << train
        if not fitting:
            return self.table.move_without_tile()
        train = lowest(fitting)
        numbers = hand[self.table.end[train]]
        in_opening = not self.table.opened >> seat & 1
        if not (in_opening or fitting & fitting - 1 or numbers & numbers - 1):
            return train * 32 + lowest(numbers)
        if self.styles[seat] == LAYS_HEAVIEST:
            return self._normals_lay(seat, fitting)
        if self.styles[seat] == LAYS_ANY:
            return self._any_lay(seat, fitting)
        self.plans.refresh(self.table, seat, self.planner, self.plan_steps[seat])
        if in_opening:
            if self.plans.length[seat]:
                return seat * 32 + self.plans.next_number(seat)
            if self.table.may_say_done() and not self.table.may_stop_on_double():
                return DONE
            return seat * 32 + highest(numbers)
        if self.styles[seat] == ASKS_THE_JUDGE:
            return self.judge.best_lay(self.table, self.plans, fitting, QUICK_STEPS)
        return self._planners_lay(seat, fitting)

    def _planners_lay(self, seat: int, trains: int) -> int:
        can_follow_plan = trains >> seat & 1 and self.plans.length[seat] > 0
        is_urgent = self.table.marked >> seat & 1 or self.table.starts_late_opening(seat)
        if not (can_follow_plan and is_urgent):
            # A partner's train is left to its owner, unless they are stuck.
            kept = self.table.seated & ~self.table.rivals(seat) & ~self.table.marked | 1 << seat
            spare = self._heaviest(seat, trains & ~kept, True)
            if spare != NONE:
                return spare
        if can_follow_plan:
            return seat * 32 + self.plans.next_number(seat)
        return self._heaviest(seat, trains, False)

    def _normals_lay(self, seat: int, trains: int) -> int:
        move = self._heaviest(seat, trains, False)
        end = self.table.end[move >> 5]
        if trains >> seat & 1 and self.table.end[seat] == end:
            return seat * 32 + (move & 31)
        if trains >> seat & 1 and self.table.end[seat] == move & 31:
            return seat * 32 + end
        return move

    def _any_lay(self, seat: int, trains: int) -> int:
        """A lay picked by the pips in the hand, which serve as dice."""
        dice = self.table.pips[seat] * 40503 >> 4
        if self.table.may_say_done() and dice % 6 == 0:
            return DONE
        for _ in range((dice >> 3) % size(trains)):
            trains &= trains - 1
        numbers = self.table.links[seat][self.table.end[lowest(trains)]]
        for _ in range((dice >> 7) % size(numbers)):
            numbers &= numbers - 1
        return lowest(trains) * 32 + lowest(numbers)

    def _heaviest(self, seat: int, trains: int, spares_only: bool) -> int:
        best = NONE
        most = -1
        while trains:
            train = highest(trains)
            trains ^= 1 << train
            end = self.table.end[train]
            numbers = self.table.links[seat][end]
            if spares_only:
                numbers &= ~self.plans.links[seat][end]
            if numbers:
                number = highest(numbers)
                pips = end + number
                if self.table.blank_half:
                    if numbers & 1 and self.table.weight(end, 0) > self.table.weight(end, number):
                        number = 0
                    pips = self.table.weight(end, number)
                if pips > most:
                    most = pips
                    best = train * 32 + number
        return best

    def _draw(self) -> None:
        seat = self.table.turn
        ends = self.table.ends(self.table.targets(seat, self.table.must_cover))
        tile = self.table.draw()
        numbers = 1 << (tile >> 5) | 1 << (tile & 31)
        # A tile that must go straight onto another train leaves the plan as it was.
        if not numbers & ends or numbers >> self.table.end[seat] & 1:
            self.plans.spoiled |= 1 << seat
