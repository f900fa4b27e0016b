"""The kernel's classes: compiled if an up-to-date build is there, otherwise plain Python."""

from __future__ import annotations

import os
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from mextrain.bots.kernel.sources import digest

__all__ = [
    "IS_COMPILED",
    "BitRound",
    "Dealer",
    "Endgame",
    "Forecast",
    "Habits",
    "Judge",
    "LineSums",
    "Network",
    "Solver",
    "Trial",
    "Weights",
    "plan_for",
]


def _compiled_kernel() -> ModuleType | None:
    if os.environ.get("MEXTRAIN_PLAIN_KERNEL"):
        return None
    try:
        module = import_module("mextrain.bots.kernel._compiled")
    except ImportError:
        return None
    try:
        return module if digest(Path(__file__).parent) == module.SOURCE_DIGEST else None
    except OSError:  # a frozen app has no source to be out of step with
        return module


_kernel = _compiled_kernel()
IS_COMPILED = _kernel is not None

if TYPE_CHECKING or _kernel is None:
    from mextrain.bots.kernel.dealer import Dealer
    from mextrain.bots.kernel.endgame import Endgame
    from mextrain.bots.kernel.forecast import Forecast
    from mextrain.bots.kernel.habits import Habits
    from mextrain.bots.kernel.judge import Judge
    from mextrain.bots.kernel.network import Network, Weights
    from mextrain.bots.kernel.plans import plan_for
    from mextrain.bots.kernel.solver import Solver
    from mextrain.bots.kernel.table import BitRound
    from mextrain.bots.kernel.trial import LineSums, Trial
else:
    Dealer, Judge, Solver = _kernel.Dealer, _kernel.Judge, _kernel.Solver
    Network, LineSums, Trial = _kernel.Network, _kernel.LineSums, _kernel.Trial
    BitRound, Endgame, plan_for = _kernel.BitRound, _kernel.Endgame, _kernel.plan_for
    Forecast, Habits, Weights = _kernel.Forecast, _kernel.Habits, _kernel.Weights
