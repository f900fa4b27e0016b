"""Mexican Train dominoes. Importing this package loads no Qt."""

import importlib
from typing import TYPE_CHECKING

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
    "daily",
    "host",
]

if TYPE_CHECKING:
    from mextrain import bots, daily, host
    from mextrain.bots import best_train
    from mextrain.engine import IllegalMove, Match, Move, Round, Rules, Seat, Tile, View
else:

    def __getattr__(name: str) -> object:
        """Each part loads on first use, so that a command waits only for those that it needs."""
        if name in ("bots", "daily", "engine", "host"):
            return importlib.import_module(f"mextrain.{name}")
        if name in __all__:
            return getattr(__getattr__("bots" if name == "best_train" else "engine"), name)
        raise AttributeError(f"module 'mextrain' has no attribute {name!r}")
