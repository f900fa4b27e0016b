"""The score sheet: on screen, as a chart, on paper and as CSV."""

from mextrain.gui.scores.sheet import ScoreSheet

__all__ = ["ScoreSheet"]
