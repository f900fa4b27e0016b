"""What the fitting scripts share."""

from __future__ import annotations

import importlib
import json
import random
import re
import runpy
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from mextrain import Rules
from mextrain.bots.position import rule_bits

ROOT = Path(__file__).resolve().parent.parent
ROUNDS_AT_A_TABLE = 20
PRESETS = {"chain": "classic-medium", "single": "family"}


@contextmanager
def kernel_with_lessons() -> Iterator[ModuleType]:
    hook = runpy.run_path(str(ROOT / "packaging" / "build_hook.py"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        extra = [ROOT / "benchmarks" / name for name in ("pupil.py", "lessons.py")]
        hook["compile_kernel"](ROOT, Path(folder), extra)
        sys.path.insert(0, folder)
        sys.modules.pop("_compiled", None)  # the installed kernel goes by this name too
        yield importlib.import_module("_compiled")


def some_rules(chance: random.Random) -> Rules:
    """Mostly the two main presets, and other tables often enough to play them sensibly."""
    preset = chance.choice(list(PRESETS.values()))
    if chance.random() < 0.8:
        return Rules.preset(preset)
    highest = chance.choice((6, 9, 9, 12, 12, 12, 15, 18))
    return Rules.preset(
        preset,
        players=chance.randint(2, min(highest - 2, 10)),
        highest=highest,
        double_blank=chance.choice((0, 0, 25, 50)),
    )


def set_table(kernel: ModuleType, lessons: Any, rules: Rules) -> None:
    table = kernel.BitRound()
    table.players, table.numbers = rules.players, rules.highest + 1
    table.seated = (1 << rules.players) - 1
    table.opened = table.seated if rules.opening == "single" else 0
    table.double_blank, table.rules = rules.double_blank, rule_bits(rules)
    lessons.set_table(table, rules.hand_size, rules.engine != "placed")


def solve(matrix: list[list[float]], values: list[float]) -> list[float]:
    """The solution of a positive definite system, by Gaussian elimination."""
    rows = [[*row, value] for row, value in zip(matrix, values, strict=True)]
    for place, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot and row[place]:
                ratio = row[place] / pivot[place]
                tail = zip(row[place:], pivot[place:], strict=True)
                row[place:] = [own - ratio * other for own, other in tail]
    return [row[-1] / row[place] for place, row in enumerate(rows)]


def save(name: str, numbers: dict[str, Any]) -> None:
    """Rewrite one of the files in resources/computers, with each row of numbers on one line."""
    text = json.dumps(numbers, indent=1)
    text = re.sub(r"\[[^][]*\]", lambda row: json.dumps(json.loads(row[0])), text)
    (ROOT / "resources" / "computers" / f"{name}.json").write_text(text + "\n", encoding="utf-8")
