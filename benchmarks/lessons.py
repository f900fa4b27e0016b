"""The inner loop of fit_judge.py, which compiles it together with the kernel."""

from typing import Final

from mextrain.bots.kernel.dealer import Dealer
from mextrain.bots.kernel.judge import FEATURES, MOST_LAYS, SITUATIONS, Judge
from mextrain.bots.kernel.plans import Plans
from mextrain.bots.kernel.playout import QUICK_STEPS, Playout
from mextrain.bots.kernel.table import NONE, Table

CENTRED: Final = 33  # the features, and then the outcome


class Lessons:
    """Plays rounds against planners, and tries each of the judge's lays on the true deal.

    It sums the normal equations of a least-squares fit of outcome on features, within each
    position, in which the lays that the judge already favours count most.
    """

    def __init__(self, judge: Judge, rules: Table, hand_size: int, hunt: bool, seed: int) -> None:
        self.judge = judge
        self.rules = rules
        self.hand_size = hand_size
        self.hunt = hunt
        self.shuffler = Dealer(rules, 0, [], seed)
        self.game = Playout(judge, 0)
        self.trial = Playout(judge, 0)
        self.moves = [0] * MOST_LAYS
        self.favour = [0.0] * MOST_LAYS
        self.rows = [[0.0] * CENTRED for _ in range(MOST_LAYS)]
        self.sums = [[[0.0] * CENTRED for _ in range(CENTRED)] for _ in range(SITUATIONS)]

    def play(self, rounds: int, learn: bool) -> float:
        """The judge's mean lead over the planners, in pips a round."""
        total = 0.0
        for _ in range(rounds):
            self._deal()
            while self.game.table.turn != NONE:
                self.judge.lay_count = 0
                move = self.game.next_move()
                if learn and self.judge.lay_count > 1:
                    self._study()
                self.game.play(move)
            total += self._lead(self.game.table)
        return total / rounds

    def _lead(self, table: Table) -> float:
        others = 0.0
        for seat in range(1, table.players):
            others += table.pips[seat]
        return others / (table.players - 1) - table.pips[0]

    def _deal(self) -> None:
        self.game.start_from(self.rules, Plans())
        table = self.game.table
        shuffler = self.shuffler
        table.engine = table.numbers - 1 - shuffler._below(7)
        for high in range(table.numbers):
            table.unlaid[high] = table.numbers - (high == table.engine)
            for low in range(high + 1):
                if self.hunt or not low == high == table.engine:
                    shuffler.pool[shuffler.pool_size] = high * 32 + low
                    shuffler.pool_size += 1
        table.turn = shuffler._below(table.players)
        seat = table.turn
        dealt = 0
        found = not self.hunt
        while dealt < self.hand_size * table.players or not found:
            tile = shuffler._take(shuffler._below(shuffler.pool_size))
            if tile == table.engine * 33:
                found = True
                table.turn = seat
            else:
                table.give(seat, tile >> 5, tile & 31)
            dealt += 1
            seat = (seat + 1) % table.players
        table.boneyard_size = shuffler.pool_size
        table.boneyard_left = shuffler.pool_size
        for place in range(table.boneyard_size):
            table.boneyard[place] = shuffler._take(shuffler._below(shuffler.pool_size))
        for seat in range(table.players):
            table.draws_from[seat] = seat * table.boneyard_size // table.players
        for train in range(table.players + 1):
            table.end[train] = table.engine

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
                judge.rate(self.game.table, self.game.plans, move >> 5, move & 31, QUICK_STEPS)
                for feature in range(FEATURES):
                    self.rows[lays][feature] = judge.features[feature]
                self.moves[lays] = move
                self.favour[lays] = 1 / (1 + behind * behind)
                lays += 1
        if lays < 2:
            return
        for lay in range(lays):
            self.trial.start_from(self.game.table, self.game.plans)
            self.trial.play(self.moves[lay])
            self.trial.finish()
            self.rows[lay][FEATURES] = 100 * self._lead(self.trial.table)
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
