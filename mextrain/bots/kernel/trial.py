"""Plays candidate lines of play out on the same deals, and keeps the sums."""

from typing import Final

from mextrain.bots.kernel.dealer import Dealer
from mextrain.bots.kernel.forecast import Forecast
from mextrain.bots.kernel.judge import Judge
from mextrain.bots.kernel.native import nogil, size, whole
from mextrain.bots.kernel.plans import LONGEST_PLAN, Plans
from mextrain.bots.kernel.playout import KEEPS_A_PLAN, LAYS_HEAVIEST, PLAYOUT_STEPS, Playout
from mextrain.bots.kernel.table import NONE, SEATS

MOST_LINES: Final = 24
_WIDEST_GAP: Final = 400
_FORECAST_WORK: Final = 200  # in steps of planning
_TURNS_PLAYED: Final = 3  # of the seat's own, after the line and before a forecast


class LineSums:
    """Sums and cross products, from which the error of any paired difference follows."""

    def __init__(self) -> None:
        self.latest = [0.0] * MOST_LINES
        self.sums = [0.0] * MOST_LINES
        self.products = [[0.0] * MOST_LINES for _ in range(MOST_LINES)]

    def add(self, lines: int) -> None:
        for one in range(MOST_LINES):
            if lines >> one & 1:
                self.sums[one] += self.latest[one]
                for other in range(one + 1):
                    self.products[one][other] += self.latest[one] * self.latest[other]

    def total(self, line: int) -> float:
        return self.sums[line]

    def squared_gaps(self, one: int, other: int) -> float:
        """The sum of (one - other) squared, for two lines that were in all the same deals."""
        shared = self.products[max(one, other)][min(one, other)]
        return self.products[one][one] + self.products[other][other] - 2.0 * shared


class Trial:
    """A playout is worth the chance of winning the match that its scores leave.

    Each seat's share of that chance shrinks by `decay` for every pip of its total and score.
    `pip_worth` adds a little for each pip gained on the rivals, for when the match is decided.
    """

    def __init__(
        self, dealer: Dealer, judge: Judge, totals: list[int], decay: float, pip_worth: float
    ) -> None:
        self.dealer = dealer
        self.playout = Playout(judge, dealer.seat)
        self.plans = Plans()
        self.styled = 1 << dealer.seat  # the other seats play in the manner that each deal says
        self.totals = totals + [0] * (SEATS - len(totals))
        self.scores = [0.0] * SEATS
        self.forecast: Forecast | None = None
        self.sureness = self.slope = 1.0
        self.decay = decay
        self.pip_worth = pip_worth
        self.shrinkage = [0.0] * _WIDEST_GAP
        self.shrinkage[0] = 1.0
        for gap in range(1, _WIDEST_GAP):
            self.shrinkage[gap] = self.shrinkage[gap - 1] * decay
        self.moves = [[0] * LONGEST_PLAN for _ in range(MOST_LINES)]
        self.lengths = [0] * MOST_LINES
        self.line_count = 0
        self.plan = [[0] * LONGEST_PLAN for _ in range(MOST_LINES)]
        self.plan_length = [0] * MOST_LINES
        self.plan_worth = [0] * MOST_LINES
        self.worth = LineSums()  # by the forecast, if there is one
        self.surprise = LineSums()  # what the end of the round added to that
        self.pips = LineSums()
        self.passes = [0] * MOST_LINES  # the playouts of each line in which the seat had to pass
        self.outs = [0] * MOST_LINES  # and those in which it went out
        self.slopes = [0.0] * MOST_LINES  # the sum of what one pip was worth in each playout

    def set_style(self, seat: int, style: int, plan_steps: int) -> None:
        """Say how a rival plays, and how long it searches for a plan."""
        self.styled |= 1 << seat
        self.playout.styles[seat] = style
        self.playout.plan_steps[seat] = plan_steps

    def use(self, forecast: Forecast, sureness: float) -> None:
        """Go by forecasts. As they are unsure, a pip in one counts for `sureness` of a pip."""
        self.forecast, self.sureness = forecast, sureness

    def add_line(self, moves: list[int], steps: int) -> None:
        """Add a candidate: moves of the seat's own, with no draw among them."""
        line = self.line_count
        if line == MOST_LINES or len(moves) > LONGEST_PLAN:
            raise ValueError("too many candidates, or too long a one")
        self.lengths[line] = len(moves)
        for place in range(len(moves)):
            self.moves[line][place] = moves[place]
        # The plan that follows a line is the same in every deal, so it is found once, with care.
        self.playout.table.copy_rules(self.dealer.known)
        self.playout.table.copy_position(self.dealer.known)
        for move in moves:
            self.playout.table.play(move)
        planner = self.playout.planner
        planner.take_hand(self.playout.table, self.dealer.seat)
        planner.search(self.playout.table.end[self.dealer.seat], steps)
        for place in range(planner.best_length):
            self.plan[line][place] = planner.best[place]
        self.plan_length[line] = planner.best_length
        self.plan_worth[line] = planner.best_worth
        self.line_count += 1

    def run(self, lines: int, deals: int, to_the_end: bool) -> None:
        """Play the lines in this mask on `deals` more deals, at least as far as the forecast."""
        with nogil:
            for _ in range(deals):
                self._deal()
                for line in range(MOST_LINES):
                    if lines >> line & 1:
                        self._play(line)
                        if to_the_end:
                            self._finish(line)
                self.worth.add(lines)
                self.surprise.add(lines * to_the_end)
                self.pips.add(lines * to_the_end)

    def work(self) -> int:
        """A count that grows as the time taken does, but is the same on every machine."""
        playing = self.playout.planner.work + self.playout.judge.planner.work
        return playing + self.dealer.habits.planner.work

    def _deal(self) -> None:
        self.dealer.deal()
        self.plans.spoiled = (1 << SEATS) - 1
        for seat in range(self.dealer.table.players):
            if not self.styled >> seat & 1:
                manner = self.dealer.manners[seat]  # the two without a plan are styles too
                self.playout.styles[seat] = manner if manner >= LAYS_HEAVIEST else KEEPS_A_PLAN
            if seat != self.dealer.seat and self.playout.styles[seat] < LAYS_HEAVIEST:
                # This plan serves every line, so a careful planner can be given longer for it.
                steps = self.playout.plan_steps[seat]
                steps = 4 * steps if steps == PLAYOUT_STEPS else steps
                self.plans.refresh(self.dealer.table, seat, self.playout.planner, steps)

    def _play(self, line: int) -> None:
        self.playout.start_from(self.dealer.table, self.plans)
        for place in range(self.lengths[line]):
            self.playout.play(self.moves[line][place])
        self._restore_plan(line)
        if self.forecast is None:
            self.playout.finish()
        if self.playout.table.turn == self.dealer.seat:
            self.playout.finish_turn_of(self.dealer.seat)
        for _ in range(_TURNS_PLAYED):
            self.playout.finish_turn_of(self.dealer.seat)
        self.worth.latest[line] = self._worth()
        self.slopes[line] += self.slope

    def _finish(self, line: int) -> None:
        seat = self.dealer.seat
        self.playout.finish()
        self.surprise.latest[line] = self._worth() - self.worth.latest[line]
        self.pips.latest[line] = self.scores[seat]
        self.passes[line] += self.playout.passed >> seat & 1
        self.outs[line] += self.playout.table.count[seat] == 0

    def _restore_plan(self, line: int) -> None:
        for place in range(self.plan_length[line]):
            self.playout.planner.best[place] = self.plan[line][place]
        self.playout.planner.best_length = self.plan_length[line]
        self.playout.planner.best_worth = self.plan_worth[line]
        self.playout.plans.adopt(self.playout.table, self.dealer.seat, self.playout.planner)

    def _worth(self) -> float:
        seat = self.dealer.seat
        seated = self.playout.table.seated
        rivals = self.playout.table.rivals(seat)
        sureness = 1.0
        if self.playout.table.turn == NONE or self.forecast is None:
            for other in range(self.playout.table.players):
                self.scores[other] = self.playout.table.score(other)
        else:
            sureness = self.sureness
            self.forecast.foretell(self.playout.table, self.playout.plans, seat, self.scores)
            self.playout.planner.work += _FORECAST_WORK
        least = self.totals[seat] + self.scores[seat]
        total = everyone = own = 0.0
        for other in range(self.playout.table.players):
            if rivals >> other & 1:
                least = min(least, self.totals[other] + self.scores[other])
                total += self.scores[other]
        for other in range(self.playout.table.players):
            if seated >> other & 1:
                gap = whole(sureness * (self.totals[other] + self.scores[other] - least) + 0.5)
                share = self.shrinkage[max(0, min(gap, _WIDEST_GAP - 1))]
                everyone += share
                own += 0.0 if rivals >> other & 1 else share
        chance = own / everyone
        self.slope = chance * (1.0 - chance) * (1.0 - self.decay) * sureness + self.pip_worth
        return chance + self.pip_worth * (total / (1.0 * size(rivals)) - self.scores[seat])
