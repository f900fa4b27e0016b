"""Mexican Train dominoes. Importing this package loads no Qt."""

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
