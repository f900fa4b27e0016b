"""The window's sentences about scores, records and the store. Those about play are in `words`."""

from mextrain.words.phrases import Phrases, isolated

joined, listed = Phrases().joined, Phrases().listed

__all__ = ["isolated", "joined", "listed"]
