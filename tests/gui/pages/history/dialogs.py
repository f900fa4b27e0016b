"""Answering the dialogs that a screen opens."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def shown(parent, kind):
    (dialog,) = [child for child in parent.findChildren(kind) if child.isVisible()]
    return dialog


def choose_file(parent, path):
    dialog = shown(parent, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def answer(parent, text=None):
    """Press the button with that text, or the only one, and return the message."""
    box = shown(parent, QMessageBox)
    assert box.textFormat() == Qt.TextFormat.PlainText
    message = box.text()
    (button,) = [button for button in box.buttons() if text in (None, button.text())]
    click(button)
    return message
