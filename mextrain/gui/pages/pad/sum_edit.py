"""The field in which a score is typed. All that the pad needs can be done without leaving it."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from mextrain.pad import sums

Keys = Qt.Key
_STEPS = {
    Keys.Key_Up: (-1, 0),
    Keys.Key_Down: (1, 0),
    Keys.Key_Left: (0, -1),
    Keys.Key_Right: (0, 1),
}
_LONGEST = 400


class SumEdit(QLineEdit):
    """Until something is typed, the arrows choose a cell, and Delete rubs its score out."""

    stepped = Signal(int, int)  # by rounds and by seats
    initial_typed = Signal(str)
    deleted = Signal()
    given_up = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "figure")
        self.setMaxLength(_LONGEST)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(sums.TYPABLE), self))
        # A screen's own keyboard would cover the pad's keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            standard = QKeySequence.StandardKey
            if event.matches(standard.Undo) or event.matches(standard.Redo):
                return False  # they are the pad's
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_typing = Keys(event.key()), self.isModified() and bool(self.text())
        if key in (Keys.Key_Return, Keys.Key_Enter) and event.isAutoRepeat():
            return
        if key in (Keys.Key_Up, Keys.Key_Down) or (key in _STEPS and not is_typing):
            self.stepped.emit(*_STEPS[key])
        elif key == Keys.Key_Escape and self.isModified():
            self.given_up.emit()
        elif key == Keys.Key_Delete and not is_typing:
            self.deleted.emit()
        elif event.text().isalpha() and not is_typing:
            self.initial_typed.emit(event.text())
        else:
            super().keyPressEvent(event)
