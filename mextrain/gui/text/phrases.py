"""Sentences in any of the game's languages, whichever the window speaks."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QTranslator

from mextrain.gui.core import languages
from mextrain.paths import resource


class Phrases:
    """A base class with `tr`, as a QObject has, but in `language` and with no application.

    Without a language it takes the one in force. The context is the name of the subclass.
    """

    def __init__(self, language: str | None = None) -> None:
        self.language = languages.best_for([language or languages.current()])

    def tr(self, text: str, comment: str = "", count: int = -1) -> str:
        found = _catalogue(self.language).translate(type(self).__name__, text, comment, count)
        return (found or text).replace("%n", str(count))


@cache
def _catalogue(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"mextrain_{language}", str(resource("translations")))
    return translator
