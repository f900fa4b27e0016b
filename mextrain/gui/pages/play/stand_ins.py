"""Lets a computer take over the seat of someone who leaves, and hand it back."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QVBoxLayout,
    QWidget,
)

from mextrain.engine import LADDER
from mextrain.gui import widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.words.rule_words import level_name


class StandInDialog(QDialog):
    def __init__(self, controller: GameController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Leave or return to a seat"))
        self._controller = controller
        self.choices: dict[int, QComboBox] = {}
        seats = QWidget()
        form = QFormLayout(seats)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for number, seat in enumerate(controller.state.seats):
            if not seat.is_person:
                continue
            choice = self.choices[number] = QComboBox()
            choice.setAccessibleName(seat.name)
            choice.addItem(self.tr("At the table"), None)
            for level in LADDER:
                text = self.tr("Away: a computer plays ({level})")
                choice.addItem(text.format(level=level_name(level)), level)
            choice.setCurrentIndex(LADDER.index(seat.level) + 1 if seat.level else 0)
            form.addRow(widgets.label(seat.name, "strong"), choice)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = self.tr("A computer can play for someone who leaves, until they come back.")
        layout = QVBoxLayout(self)
        layout.addWidget(widgets.label(advice, wrap=True))
        layout.addWidget(widgets.scrolling(seats), 1)
        layout.addWidget(buttons)
        fit_to_screen(self, 620, 150 + 50 * len(self.choices))
        self.accepted.connect(self._apply)

    def _apply(self) -> None:
        for number, choice in self.choices.items():
            if choice.currentData() != self._controller.state.seats[number].level:
                self._controller.set_stand_in(number, choice.currentData())
