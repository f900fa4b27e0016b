"""Mexican Train dominoes. Importing this package loads no Qt."""

import importlib
from typing import TYPE_CHECKING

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
    "daily",
    "host",
]

if TYPE_CHECKING:
    from mextrain import bots, daily, host
    from mextrain.bots import best_train
else:

    def __getattr__(name: str) -> object:
        """The computers load on first use, so that the window need not wait for them to open."""
        if name in ("bots", "daily", "host"):
            return importlib.import_module(f"mextrain.{name}")
        if name == "best_train":
            return importlib.import_module("mextrain.bots").best_train
        raise AttributeError(f"module 'mextrain' has no attribute {name!r}")
