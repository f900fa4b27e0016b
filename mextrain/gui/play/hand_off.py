"""Stands in the rack's place between the turns of two people."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mextrain.gui import look
from mextrain.gui.look.controls import SteadyButton
from mextrain.gui.look.widgets import without_mnemonics


class HandOff(QWidget):
    accepted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.button = SteadyButton(self)
        self.button.setProperty("role", "primary")
        self.button.setMinimumSize(look.px(300), look.px(52))
        self.button.clicked.connect(self.accepted)
        QVBoxLayout(self).addWidget(self.button, alignment=Qt.AlignmentFlag.AlignCenter)
        self._focus_timer = QTimer(self)
        self._focus_timer.setSingleShot(True)
        self._focus_timer.timeout.connect(self._take_focus)
        self.hide()

    def offer(self, name: str, pause_ms: int) -> None:
        """The pause keeps the last mover's doubled Enter from showing the next hand."""
        text = self.tr("I am {name}: show my tiles").format(name=name)
        self.button.setText(without_mnemonics(text))
        if self.isHidden():
            self.show()
            self._focus_timer.start(pause_ms)

    def _take_focus(self) -> None:
        if self.isVisible():
            self.button.setFocus()
