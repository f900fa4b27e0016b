"""Sentences about rules, moves, scores, the coach and the store."""

from mextrain.gui.text.isolation import isolated, listed

__all__ = ["isolated", "listed"]
