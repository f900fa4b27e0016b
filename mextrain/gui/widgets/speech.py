"""What is told to a screen reader, besides the names of widgets."""

import sys

from PySide6 import QtGui  # PySide builds a class when it is first named, and these are slow
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

_SETTLE_MS = 350  # for the reader to take in a move of the focus first
_KEPT_MS = 1000
_waiting: list[str] = []


def announce(source: QObject, text: str) -> None:
    """Have a screen reader say `text`."""
    if not text or not QtGui.QAccessible.isActive():
        return
    if sys.platform == "linux":
        _waiting.append(text)
        QTimer.singleShot(_SETTLE_MS, _describe_focus)
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


def announce_focus(page: QWidget) -> None:
    """Say again what has the focus: a reader may take it to be on a new page, or on its tabs."""

    def report() -> None:
        if (focused := QApplication.focusWidget()) and QtGui.QAccessible.isActive():
            event = QtGui.QAccessibleEvent(focused, QtGui.QAccessible.Event.Focus)
            QtGui.QAccessible.updateAccessibility(event)

    QTimer.singleShot(_SETTLE_MS // 4, page, report)


def _describe_focus() -> None:
    """Debian 12's Orca ignores announcements, but reads a new description of what has the focus."""
    text, focused = " ".join(_waiting), QApplication.focusWidget()
    _waiting.clear()
    if not (text and focused):
        return
    if focused.property("own_description") is None:
        focused.setProperty("own_description", focused.accessibleDescription())
    focused.setAccessibleDescription(text)

    def restore() -> None:
        if focused.accessibleDescription() == text:
            focused.setAccessibleDescription(focused.property("own_description"))
            focused.setProperty("own_description", None)

    QTimer.singleShot(_KEPT_MS, focused, restore)
