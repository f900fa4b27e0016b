"""Fits the judge's weights by policy iteration, and rewrites mextrain/bots/fitted_judge.py.

python benchmarks/fit_judge.py [ROUNDS]    (needs a C compiler)
"""

from __future__ import annotations

import importlib
import runpy
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from fitting import PRESETS, ROOT, solve

from mextrain import Rules
from mextrain.bots.fitted import spread
from mextrain.bots.kernel import judge
from mextrain.bots.kernel.judge import BANDS, FEATURES

NAMES = list(vars(judge))[list(vars(judge)).index("PIPS_SHED") :][:FEATURES]
TERMS = 2 * BANDS
# Each pass plays this share of ROUNDS with the weights of the pass before.
PASSES = (0.05, 0.1, 0.2, 0.4, 1.0)
SMOOTHING = 300.0
HEADER = '''"""Written by benchmarks/fit_judge.py, for each kind of opening.

A feature's weight, in hundredths of a pip, is one of its first five terms (by the smallest rival
hand: 1, 2, 3-4, 5-7 or more tiles) plus one of its last five (by the tiles that the lay leaves).
"""

JUDGE_WEIGHTS: dict[str, dict[str, tuple[int, ...]]] = {
'''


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


def fit(kernel: ModuleType, rules: Rules, rounds: int) -> list[tuple[int, ...]]:
    table = kernel.Table()
    table.players, table.numbers = rules.players, rules.highest + 1
    table.opened = (1 << rules.players) - 1 if rules.opening == "single" else 0
    first = {"PIPS_SHED": 10, "SPARE_TILES": -200}
    rows = [(first.get(name, 0),) * TERMS for name in NAMES]
    for seed, share in enumerate((*PASSES, 0.3)):
        lessons = kernel.Lessons(
            kernel.Judge(spread(rows)), table, rules.hand_size, rules.engine != "placed", seed
        )
        learn = seed < len(PASSES)
        lead = lessons.play(round(rounds * share), learn)
        print(f"{rules.opening}: {lead:+.2f} pips a round on the planners", flush=True)
        if learn:
            rows = refitted(lessons.sums)
    return rows


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000
    hook = runpy.run_path(str(ROOT / "packaging" / "build_hook.py"))
    text = HEADER
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        hook["compile_kernel"](ROOT, Path(folder), [ROOT / "benchmarks" / "lessons.py"])
        sys.path.insert(0, folder)
        kernel = importlib.import_module("_compiled")
        for opening, preset in PRESETS.items():
            rows = fit(kernel, Rules.preset(preset), rounds)
            lines = [f'        "{n.lower()}": {row},\n' for n, row in zip(NAMES, rows, strict=True)]
            text += f'    "{opening}": {{\n{"".join(lines)}    }},\n'
    (ROOT / "mextrain" / "bots" / "fitted_judge.py").write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
