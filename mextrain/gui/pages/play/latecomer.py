"""Gives a computer's seat, with its tiles and its total, to someone who has just arrived."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from mextrain.engine import ScoreSheet
from mextrain.gui import widgets
from mextrain.gui.text import isolated
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.newcomer import NewcomerField

_Button = QDialogButtonBox.StandardButton


class LatecomerDialog(QDialog):
    """`seated` gives the seat's number and the person's name."""

    seated = Signal(int, str)

    def __init__(self, sheet: ScoreSheet, known: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Seat a latecomer"))
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.newcomer = NewcomerField(known, sheet.names, buttons.button(_Button.Ok))
        self.seat = QComboBox()
        self.seat.setAccessibleName(self.tr("They take over the tiles and the total of"))
        for number, seat in enumerate(sheet.seats):
            if not seat.is_person:
                text = self.tr("{name}, with %n pip(s)", "", sheet.totals[number])
                self.seat.addItem(text.format(name=isolated(seat.name)), number)
        form = QWidget()
        column = QVBoxLayout(form)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.newcomer)
        column.addWidget(widgets.label(self.seat.accessibleName(), wrap=True))
        column.addWidget(self.seat)
        column.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(widgets.scrolling(form), 1)
        layout.addWidget(buttons)
        self.newcomer.setFocus()
        fit_to_screen(self, 480, 250)
        self.accepted.connect(self._answer)

    def _answer(self) -> None:
        self.seated.emit(self.seat.currentData(), self.newcomer.name())
