"""Names and lists of names inside the window's sentences."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from mextrain.words.isolation import isolated

__all__ = ["isolated", "joined", "listed"]


def listed(names: Iterable[str]) -> str:
    """Such as "Ann, Bob and Cy", with each name isolated."""
    return joined([isolated(name) for name in names])


def joined(words: list[str]) -> str:
    """Such as "Ann, Bob and Cy", with the words left as they are."""
    if len(words) < 2:
        return "".join(words)
    # Not QLocale.createSeparatedList, which takes a "%1" in a name for a field of its own.
    text = QCoreApplication.translate("ScoreWords", "{names} and {last}")
    return text.format(names=", ".join(words[:-1]), last=words[-1])
