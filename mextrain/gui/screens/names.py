"""Names for seats: those that people type, and those that computers go by."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QLineEdit, QWidget

from mextrain.engine import MAX_NAME_LENGTH

_RAILWAY_NAMES = (
    *("Casey", "Pullman", "Zephyr", "Hiawatha", "Mallard"),
    *("Rocket", "Chepe", "Mikado", "Comet"),
)


def name_key(name: str) -> str:
    """Equal for names that people could not tell apart at the table."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def unused(names: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    keys = set(map(name_key, taken))
    return (name for name in names if name_key(name) not in keys)


def computer_names(taken: Iterable[str]) -> Iterator[str]:
    return unused(_RAILWAY_NAMES, taken)


def showable(text: str) -> str:
    """As much of `text` as a seat may bear."""
    one_line = (" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)
    return "".join(one_line)[:MAX_NAME_LENGTH]


class NameEdit(QLineEdit):
    """Holds only what a seat may bear. Qt's own limit would count an emoji twice, or halve it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.textChanged.connect(self._keep_showable)

    def name(self) -> str:
        return showable(self.text()).strip()

    def _keep_showable(self, text: str) -> None:
        if showable(text) != text:
            position = self.cursorPosition()
            self.setText(showable(text))
            self.setCursorPosition(position)
