"""Sentences in any of the game's languages, whichever the window speaks."""

from __future__ import annotations

from mextrain.words import languages
from mextrain.words.catalogue import Message, catalogue_of


class Phrases:
    """A base class with `tr`, as a QObject has, but in `language` and without Qt.

    The context is the name of the subclass.
    """

    def __init__(self, language: str | None = None) -> None:
        self.language = languages.best_for([language or languages.usual])

    def tr(self, text: str, comment: str = "", count: int = -1) -> str:
        message = Message(type(self).__name__, text, comment, is_plural=count >= 0)
        forms = catalogue_of(self.language).get(message) or [text]
        return forms[0 if count == 1 else -1].replace("%n", str(count))
