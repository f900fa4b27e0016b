"""Trains Expert's two networks together, and rewrites their files in resources/computers.

python benchmarks/fit_network.py [ROUNDS]    (needs a C compiler; run fit_judge.py first)
"""

from __future__ import annotations

import random
import sys
from types import ModuleType
from typing import Any

from fitting import PRESETS, ROUNDS_AT_A_TABLE, kernel_with_lessons, save, set_table, some_rules

from mextrain import Rules
from mextrain.bots.fitted import judge_weights
from mextrain.bots.kernel.network import ALWAYS, GATES, HIDDEN, INPUTS, ROWS

RATE = 0.005
UNSTUDIED = 2  # rounds played for the forecasts alone, for each one whose lays are all tried


def start_at_random(weights: Any, pupil: Any, chance: random.Random) -> None:
    """First weights suited to the inputs that `pupil` has seen."""
    rows = [[chance.gauss(0, 0.04 * pupil.scale(i)) for _ in range(HIDDEN)] for i in range(ROWS)]
    rows[ALWAYS] = [0.2] * HIDDEN
    rows[GATES:INPUTS] = [[0.3 * (-1) ** unit for unit in range(HIDDEN)]] * (INPUTS - GATES)
    weights.rows = rows


def report(kernel: ModuleType, judge: Any, rounds: int) -> None:
    for preset in PRESETS.values():
        lessons = kernel.Lessons(judge, 99)
        set_table(kernel, lessons, Rules.preset(preset))
        lead = lessons.play(rounds, False)
        print(f"{preset}: {lead:+.2f} pips a round on the planners", flush=True)


def rounded(rows: list[list[float]]) -> list[list[float]]:
    return [[float(f"{round(weight, 4):.3g}") for weight in row] for row in rows]


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 9_000_000
    chance = random.Random(1)
    with kernel_with_lessons() as kernel:
        ratings, forecasts = kernel.Weights([]), kernel.Weights([])
        judge = kernel.Judge(judge_weights(), kernel.Network(ratings))
        lessons = kernel.Lessons(judge, 1)
        lessons.use(kernel.Forecast(forecasts))
        pupils = {ratings: lessons.rater, forecasts: lessons.forecaster}
        tables = rounds // ROUNDS_AT_A_TABLE
        for number in range(-100, tables):
            for weights, pupil in pupils.items():
                if number == 0:
                    start_at_random(weights, pupil, chance)
                pupil.rate_of_learning = RATE * (1.01 - number / tables) * (number >= 0)
            set_table(kernel, lessons, some_rules(chance))
            lessons.play(ROUNDS_AT_A_TABLE, True)
            lessons.play(ROUNDS_AT_A_TABLE * UNSTUDIED, False)
            if number >= 0 and (number + 1) % (tables // 4) == 0:
                report(kernel, judge, min(rounds // 2, 60_000))
        save("network", {"rows": rounded(ratings.rows[:INPUTS])})
        save("forecast", {"rows": rounded(forecasts.rows)})


if __name__ == "__main__":
    main()
