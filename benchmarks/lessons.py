"""The inner loop of the fitting scripts. It runs only compiled, together with the kernel."""

from typing import Final

from pupil import MOST_NOTED, Pupil

from mextrain.bots.kernel.dealer import Dealer
from mextrain.bots.kernel.forecast import Forecast
from mextrain.bots.kernel.judge import FEATURES, Judge
from mextrain.bots.kernel.plans import Plans
from mextrain.bots.kernel.playout import QUICK_STEPS, Playout
from mextrain.bots.kernel.table import DONE, NONE, BitRound

CENTRED: Final = 33  # the features, and then the outcome
MOST_KEPT: Final = 4
TURNS_TRIED: Final = 4


class Lessons:
    """Plays rounds against planners, and tries each of the judge's lays on the true deal.

    Ratings are fitted to outcomes by least squares within each position, where the lays that the
    judge already favours count most: by normal equations, or for a network by gradient descent.
    """

    def __init__(self, judge: Judge, seed: int) -> None:
        self.judge = judge
        self.shuffler = Dealer(BitRound(), 0, None, seed)
        self.game = Playout(judge, 0)
        self.trial = Playout(judge, 0)

    def play(self, rounds: int, learn: bool) -> float:
        """The judge's mean lead over the planners, in pips a round."""
        total = 0.0
        for _ in range(rounds):
            self._deal()
            # Expert, who alone has the network, often keeps the last tiles of its opening back.
            kept = 0 if self.judge.network is None else self.shuffler.below(MOST_KEPT + 1)
            while self.game.table.turn != NONE:
                self.judge.lay_count = 0
                move = self.game.next_move()
                if self.game.table.turn == 0 and self.game.table.may_say_done():
                    spares = self.game.table.count[0] - self.game.plans.length[0]
                    move = DONE if self.game.plans.length[0] <= min(kept, 2 * spares) else move
                if learn and self.judge.lay_count > 1:
                    self._study()
                seat = self.game.table.turn
                self.game.play(move)
                if seat == 0 and self.game.table.turn > 0:
                    self._note_forecast()
            if self.forecast is not None:
                self._teach_forecasts()
            total += self._lead(self.game.table)
        return total / rounds

    def _lead(self, table: BitRound) -> float:
        others = 0.0
        for seat in range(1, table.players):
            others += table.pips[seat]
        return others / (table.players - 1) - table.pips[0]

    def _deal(self) -> None:
        self.game.start_from(self.rules, Plans())
        table = self.game.table
        shuffler = self.shuffler
        table.engine = table.numbers - 1 - shuffler.below(min(table.numbers, 9))
        for high in range(table.numbers):
            table.unlaid[high] = (1 << table.numbers) - 1 ^ (high == table.engine) << high
            for low in range(high + 1):
                if self.hunt or not low == high == table.engine:
                    shuffler.unseen[shuffler.unseen_count] = high * 32 + low
                    shuffler.unseen_count += 1
        table.turn = shuffler.below(table.players)
        seat = table.turn
        dealt = 0
        found = not self.hunt
        while dealt < self.hand_size * table.players or not found:
            tile = self._next_tile()
            if tile == table.engine * 33:
                found = True
                table.turn = seat
            else:
                table.give(seat, tile >> 5, tile & 31)
            dealt += 1
            seat = (seat + 1) % table.players
        table.boneyard_size = shuffler.unseen_count
        table.boneyard_left = shuffler.unseen_count
        for place in range(table.boneyard_size):
            table.boneyard[place] = self._next_tile()
        for seat in range(table.players):
            table.draws_from[seat] = seat * table.boneyard_size // table.players
        for train in range(table.players + 1):
            table.end[train] = table.engine

    def _next_tile(self) -> int:
        shuffler = self.shuffler
        place = shuffler.below(shuffler.unseen_count)
        tile = shuffler.unseen[place]
        shuffler.unseen_count -= 1
        shuffler.unseen[place] = shuffler.unseen[shuffler.unseen_count]
        return tile

    def _study(self) -> None:
        judge = self.judge
        situation = judge.situation
        best = judge.ratings[0]
        for lay in range(judge.lay_count):
            best = max(best, judge.ratings[lay])
        lays = 0
        for lay in range(judge.lay_count):
            behind = (best - judge.ratings[lay]) / 300.0
            if behind < 4:
                move = judge.moves[lay]
                self.moves[lays] = move
                self.ratings[lays] = judge.ratings[lay]
                self.favour[lays] = 1 / (1 + behind * behind)
                lays += 1
        if lays < 2:
            return
        for lay in range(lays):
            self.trial.start_from(self.game.table, self.game.plans)
            self.trial.play(self.moves[lay])
            self.rows[lay][FEATURES] = 100 * self._outcome()
        if judge.network is None:
            self._add_to_sums(lays, situation)
        else:
            self._teach_ratings(lays)

    def _outcome(self) -> float:
        """The lead that the trial comes to, or a mean of forecasts that favours the later."""
        if self.forecast is None:
            self.trial.finish()
            return self._lead(self.trial.table)
        if self.trial.table.turn == 0:
            self.trial.finish_turn_of(0)
        total = 0.0
        for turn in range(1, TURNS_TRIED + 1):
            self.trial.finish_turn_of(0)
            if self.trial.table.turn == NONE:
                total += turn * self._lead(self.trial.table)
            else:
                total += turn * self.forecast.lead(self.trial.table, self.trial.plans, 0)
        return total * 2 / (TURNS_TRIED * (TURNS_TRIED + 1))

    def _teach_ratings(self, lays: int) -> None:
        """Correct each rating, relative to the others of its position."""
        total = 0.0
        weight = 0.0
        for lay in range(lays):
            total += self.favour[lay] * (self.ratings[lay] - self.rows[lay][FEATURES])
            weight += self.favour[lay]
        self.judge.survey(self.game.table)
        for lay in range(lays):
            move = self.moves[lay]
            self.judge.rate(self.game.table, self.game.plans, move >> 5, move & 31, QUICK_STEPS)
            error = self.ratings[lay] - self.rows[lay][FEATURES] - total / weight
            self.rater.note()
            self.rater.correct(error * self.favour[lay] / 100)
        self.rater.learn()

    def _note_forecast(self) -> None:
        if self.forecast is not None and self.forecaster.noted < MOST_NOTED:
            lead = self.forecast.lead(self.game.table, self.game.plans, 0)
            self.forecasts[self.forecaster.noted] = lead
            self.forecaster.note()

    def _teach_forecasts(self) -> None:
        """TD(lambda): each forecast of the round learns from those after it, and the result."""
        target = self._lead(self.game.table)
        while self.forecaster.noted:
            forecast = self.forecasts[self.forecaster.noted - 1]
            self.forecaster.correct(forecast - target)
            target = forecast + 0.55 * (target - forecast)
        self.forecaster.learn()

    def use(self, forecast: Forecast) -> None:
        """Train this, and the judge's network on its forecasts, which are steadier than results."""
        self.forecast = forecast
        self.forecaster = Pupil(forecast.network, 20_000)
        self.rater = Pupil(self.judge.network, 3000)

    def set_table(self, rules: BitRound, hand_size: int, hunt: bool) -> None:
        self.rules = rules
        self.hand_size = hand_size
        self.hunt = hunt

    def _add_to_sums(self, lays: int, situation: int) -> None:
        self.judge.survey(self.game.table)
        for lay in range(lays):
            move = self.moves[lay]
            self.judge.rate(self.game.table, self.game.plans, move >> 5, move & 31, QUICK_STEPS)
            for feature in range(FEATURES):
                self.rows[lay][feature] = self.judge.features[feature]
        for column in range(CENTRED):
            total = 0.0
            weight = 0.0
            for lay in range(lays):
                total += self.favour[lay] * self.rows[lay][column]
                weight += self.favour[lay]
            for lay in range(lays):
                self.rows[lay][column] -= total / weight
        for lay in range(lays):
            for one in range(FEATURES):
                scaled = self.favour[lay] * self.rows[lay][one]
                for other in range(CENTRED):
                    self.sums[situation][one][other] += scaled * self.rows[lay][other]
