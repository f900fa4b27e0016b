"""Mexican Train dominoes. Importing this package loads no Qt."""

import importlib
from types import ModuleType

from mextrain import bots
from mextrain.bots import best_train
from mextrain.engine import IllegalMove, Match, Move, Round, Rules, Seat, Tile, View
from mextrain.version import __version__

__all__ = [
    "IllegalMove",
    "Match",
    "Move",
    "Round",
    "Rules",
    "Seat",
    "Tile",
    "View",
    "__version__",
    "best_train",
    "bots",
]


def __getattr__(name: str) -> ModuleType:
    """Lets `mextrain.daily` be used after a plain `import mextrain`."""
    if name != "daily":
        raise AttributeError(f"module 'mextrain' has no attribute {name!r}")
    return importlib.import_module("mextrain.daily")
