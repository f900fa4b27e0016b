"""The score sheet: on screen, as a chart, on paper and as CSV."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mextrain.gui.scores.sheet import ScoreSheet

__all__ = ["ScoreSheet"]


def __getattr__(name: str) -> object:
    """History uses this package's words and tables, and must not wait for the sheet to load."""
    if name != "ScoreSheet":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from mextrain.gui.scores.sheet import ScoreSheet

    return ScoreSheet
