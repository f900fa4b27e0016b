"""Using the window by keyboard alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

Key = Qt.Key


def press(*keys):
    """Each is a key, a text to type, or a key with its modifier."""
    for key in keys:
        QApplication.processEvents()
        if isinstance(key, str):
            for sign in key:
                QTest.keyClick(QApplication.focusWidget(), sign)
        else:
            QTest.keyClick(QApplication.focusWidget(), *(key if isinstance(key, tuple) else [key]))


def enter(*texts):
    for text in texts:
        press(str(text), Key.Key_Return)


def tab_to(widget):
    for _ in range(100):
        if widget.hasFocus():
            return
        press(Key.Key_Tab)
    raise AssertionError("Tab does not lead there")
