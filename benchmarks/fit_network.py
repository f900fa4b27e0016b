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
from mextrain.bots.kernel.network import ALWAYS, HIDDEN, INPUTS

RATE = 0.005


def start_at_random(network: Any, lessons: Any, chance: random.Random) -> None:
    """First weights suited to the inputs that `lessons` has seen."""
    means = [total / lessons.seen for total in lessons.input_sums]
    first = []
    for mean, squares in zip(means, lessons.input_squares, strict=True):
        spread = (squares / lessons.seen - mean * mean + 0.05) ** 0.5
        first.append([chance.gauss(0, 0.15) / spread for _ in range(HIDDEN)])
    first[ALWAYS] = [
        -sum(first[i][unit] * means[i] for i in range(ALWAYS)) for unit in range(HIDDEN)
    ]
    network.first = first
    network.second = [0.2 * (-1) ** unit for unit in range(HIDDEN)]


def report(kernel: ModuleType, network: Any, weights: Any, rounds: int) -> None:
    for preset in PRESETS.values():
        lessons = kernel.Lessons(kernel.Judge(weights, network), 99)
        set_table(kernel, lessons, Rules.preset(preset))
        print(f"{preset}: {lessons.play(rounds, False):+.2f} pips a round on the planners")


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    chance = random.Random(1)
    weights = judge_weights()
    with kernel_with_lessons() as kernel:
        network = kernel.Network([[0.0] * HIDDEN] * INPUTS, [0.0] * HIDDEN, False)
        lessons = kernel.Lessons(kernel.Judge(weights, network), 1)
        tables = rounds // ROUNDS_AT_A_TABLE
        for number in range(-100, tables):
            if number == 0:
                start_at_random(network, lessons, chance)
            if number >= 0:
                lessons.rate_of_learning = RATE * (1.01 - number / tables)
            set_table(kernel, lessons, some_rules(chance))
            lessons.play(ROUNDS_AT_A_TABLE, True)
            if number >= 0 and (number + 1) % (tables // 4) == 0:
                report(kernel, network, weights, rounds // 40)
        *first, second = (
            [float(f"{w:.3g}") for w in row] for row in (*network.first, network.second)
        )
    save("network", {"first": first, "second": second})


if __name__ == "__main__":
    main()
