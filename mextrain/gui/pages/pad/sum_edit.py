"""The field in which a score is typed. All that the pad needs can be done without leaving it."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

Keys = Qt.Key
_STEPS = {
    Keys.Key_Up: (-1, 0),
    Keys.Key_Down: (1, 0),
    Keys.Key_Left: (0, -1),
    Keys.Key_Right: (0, 1),
}
_SHIFT = Qt.KeyboardModifier.ShiftModifier.value
_TABS = {
    Keys.Key_Tab.value: 1,
    Keys.Key_Tab.value | _SHIFT: -1,
    Keys.Key_Backtab.value | _SHIFT: -1,
}


class SumEdit(QLineEdit):
    """Until something is typed, the arrows choose a cell, and Delete rubs its score out."""

    stepped = Signal(int, int)  # by rounds and by seats
    initial_typed = Signal(str)
    deleted = Signal()
    given_up = Signal()
    tabbed = Signal(int)  # 1, or -1 with Shift
    left = Signal()
    cells_pasted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "figure")
        self.textEdited.connect(self._pass_on_cells)
        # A screen's own keyboard would cover the pad's keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            standard = QKeySequence.StandardKey
            if event.matches(standard.Undo) or event.matches(standard.Redo):
                return False  # they are the pad's
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            step = _TABS.get(event.keyCombination().toCombined())
            if step:
                self.tabbed.emit(step)
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_typing = Keys(event.key()), self.isModified() and bool(self.text())
        is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if key in (Keys.Key_Return, Keys.Key_Enter) and event.isAutoRepeat():
            return
        if key in (Keys.Key_Up, Keys.Key_Down) or (key in _STEPS and not is_typing):
            self.stepped.emit(*_STEPS[key])
        elif key == Keys.Key_Escape and self.isModified():
            self.given_up.emit()
        elif key == Keys.Key_Delete and not is_typing:
            self.deleted.emit()
        elif event.text().isalpha() and not is_typing and not is_command:
            self.initial_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _pass_on_cells(self, text: str) -> None:
        """Only a paste or a drop brings tabs and line ends."""
        if any(sign in text for sign in "\t\r\n"):
            self.cells_pasted.emit(text)
