"""Fits the judge's weights by policy iteration, and rewrites resources/computers/judge.json.

python benchmarks/fit_judge.py [ROUNDS]    (needs a C compiler)
"""

from __future__ import annotations

import random
import sys
from statistics import fmean
from types import ModuleType

from fitting import ROUNDS_AT_A_TABLE, kernel_with_lessons, save, set_table, solve, some_rules

from mextrain.bots.fitted import spread
from mextrain.bots.kernel import judge
from mextrain.bots.kernel.judge import BANDS, FEATURES

NAMES = list(vars(judge))[list(vars(judge)).index("PIPS_SHED") :][:FEATURES]
TERMS = 2 * BANDS
# Each pass plays this share of ROUNDS with the weights of the pass before.
PASSES = (0.05, 0.1, 0.2, 1.0)
SMOOTHING = 300.0


def refitted(sums: list[list[list[float]]]) -> list[tuple[int, ...]]:
    size = FEATURES * TERMS
    matrix = [[0.0] * size for _ in range(size)]
    values = [0.0] * size
    for situation, block in enumerate(sums):
        terms = (situation // BANDS, BANDS + situation % BANDS)
        for one in range(FEATURES):
            for term in terms:
                values[one * TERMS + term] += block[one][FEATURES]
                for other in range(FEATURES):
                    for other_term in terms:
                        matrix[one * TERMS + term][other * TERMS + other_term] += block[one][other]
    for place in range(size):
        matrix[place][place] += 10.0
        # Neighbouring bands are drawn together, which settles those that seldom come up.
        if place % BANDS:
            for one, other in ((place, place - 1), (place - 1, place)):
                matrix[one][one] += SMOOTHING
                matrix[one][other] -= SMOOTHING
    weights = [round(weight) for weight in solve(matrix, values)]
    return [tuple(weights[start : start + TERMS]) for start in range(0, size, TERMS)]


def fit(kernel: ModuleType, rounds: int) -> list[tuple[int, ...]]:
    chance = random.Random(1)
    first = {"PIPS_SHED": 10, "SPARE_TILES": -200}
    rows = [(first.get(name, 0),) * TERMS for name in NAMES]
    for seed, share in enumerate(PASSES):
        lessons = kernel.Lessons(kernel.Judge(spread(rows)), seed)
        leads = []
        for _ in range(round(rounds * share / ROUNDS_AT_A_TABLE)):
            set_table(kernel, lessons, some_rules(chance))
            leads.append(lessons.play(ROUNDS_AT_A_TABLE, True))
        print(f"{fmean(leads):+.2f} pips a round on the planners", flush=True)
        rows = refitted(lessons.sums)
    return rows


def main() -> None:
    with kernel_with_lessons() as kernel:
        rows = fit(kernel, int(sys.argv[1]) if len(sys.argv) > 1 else 200_000)
    save("judge", {name.lower(): row for name, row in zip(NAMES, rows, strict=True)})


if __name__ == "__main__":
    main()
