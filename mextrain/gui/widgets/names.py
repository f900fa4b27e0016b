"""Names for seats: those that people type, and those that computers go by."""

import unicodedata
from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from mextrain.engine import MAX_NAME_LENGTH, BadName, NameFault, check_new_name, name_key
from mextrain.words.phrases import tr, without_direction_controls

_PASSING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


def name_problem(name: str, longest: int = MAX_NAME_LENGTH) -> str:
    """Why nobody can newly take this name, or else nothing."""
    try:
        check_new_name(name, longest)
    except BadName as bad:
        if bad.fault is NameFault.TOO_LONG:
            return tr("A name can have up to %n character(s).", "", longest)
        if bad.fault in (NameFault.EMPTY, NameFault.INVISIBLE):
            return tr("Please type a name.")
        return tr("This name holds a hidden character. Type it instead of pasting it.")
    return ""


def unused(names: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    keys = set(map(name_key, taken))
    return (name for name in names if name_key(name) not in keys)


def numbered_name(number: int) -> str:
    return tr("Player {number}").format(number=number)


def showable(text: str, most: int = MAX_NAME_LENGTH) -> str:
    """`text` on one line, without control characters, and cut to `most` characters."""
    one_line = (" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in text)
    return without_direction_controls("".join(one_line))[:most]


class NameEdit(QLineEdit):
    """Keeps its text `showable`. Qt's own limit would count an emoji twice, or halve it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.textChanged.connect(self._keep_showable)

    def name(self) -> str:
        """Empty unless it has something visible in it."""
        name = showable(self.text()).strip()
        return "" if name_problem(name) else name

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A name too long for the field is known by its start.
        if event.reason() not in _PASSING:
            self.setCursorPosition(0)

    def _keep_showable(self, text: str) -> None:
        if showable(text) != text:
            position = self.cursorPosition()
            self.setText(showable(text))
            self.setCursorPosition(position)
