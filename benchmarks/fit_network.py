"""Trains Expert's network on top of the judge, and rewrites resources/computers/network.json.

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
from mextrain.bots.kernel.judge import FEATURES
from mextrain.bots.kernel.network import ALWAYS, HIDDEN, INPUTS

RATE = 0.005


def start_at_random(weights: Any, lessons: Any, chance: random.Random) -> None:
    """First weights suited to the inputs that `lessons` has seen."""
    spreads = [(0.12 if i < FEATURES else 0.03) * lessons.scale(i) for i in range(INPUTS)]
    first = [[chance.gauss(0, spread) for _ in range(HIDDEN)] for spread in spreads]
    first[ALWAYS] = [0.2] * HIDDEN
    weights.first = first
    weights.second = [2.0 * (-1) ** unit for unit in range(HIDDEN)]


def report(kernel: ModuleType, judge: Any, rounds: int) -> None:
    for preset in PRESETS.values():
        lessons = kernel.Lessons(judge, 99)
        set_table(kernel, lessons, Rules.preset(preset))
        lead = lessons.play(rounds, False)
        print(f"{preset}: {lead:+.2f} pips a round on the planners", flush=True)


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 9_000_000
    chance = random.Random(1)
    with kernel_with_lessons() as kernel:
        weights = kernel.Weights([[0.0] * HIDDEN] * INPUTS, [0.0] * HIDDEN)
        judge = kernel.Judge(judge_weights(), kernel.Network(weights))
        lessons = kernel.Lessons(judge, 1)
        tables = rounds // ROUNDS_AT_A_TABLE
        for number in range(-100, tables):
            if number == 0:
                start_at_random(weights, lessons, chance)
            if number >= 0:
                lessons.rate_of_learning = RATE * (1.01 - number / tables)
            set_table(kernel, lessons, some_rules(chance))
            lessons.play(ROUNDS_AT_A_TABLE, True)
            if number >= 0 and (number + 1) % (tables // 4) == 0:
                report(kernel, judge, min(rounds // 2, 60_000))
        *first, second = (
            [float(f"{w:.3g}") for w in row] for row in (*weights.first, weights.second)
        )
    save("network", {"first": first, "second": second})


if __name__ == "__main__":
    main()
