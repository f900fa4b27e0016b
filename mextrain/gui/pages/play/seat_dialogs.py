"""The questions about someone who leaves, someone who comes late, and finishing early."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QWidget,
)

from mextrain.engine import LADDER, ScoreSheet
from mextrain.gui import widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.text import isolated
from mextrain.gui.text.score_words import finish_question
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.newcomer import NewcomerField
from mextrain.host import Action
from mextrain.words.rule_words import level_name

_Button = QDialogButtonBox.StandardButton


class StandInDialog(QDialog):
    """Lets a computer take over the seat of someone who leaves, and hand it back."""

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
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = self.tr("A computer can play for someone who leaves, until they come back.")
        widgets.column(
            widgets.label(advice, wrap=True), (widgets.scrolling(seats), 1), buttons, on=self
        )
        fit_to_screen(self, 620, 150 + 50 * len(self.choices))
        self.accepted.connect(self._apply)

    def _apply(self) -> None:
        for number, choice in self.choices.items():
            if choice.currentData() != self._controller.state.seats[number].level:
                self._controller.set_stand_in(number, choice.currentData())


class LatecomerDialog(QDialog):
    """Gives a computer's seat, tiles and total to someone. `seated` has the seat and the name."""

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
        column = widgets.column(
            self.newcomer,
            widgets.label(self.seat.accessibleName(), wrap=True),
            self.seat,
            on=form,
            margins=0,
        )
        column.addStretch()
        widgets.column((widgets.scrolling(form), 1), buttons, on=self)
        self.newcomer.setFocus()
        fit_to_screen(self, 480, 250)
        self.accepted.connect(self._answer)

    def _answer(self) -> None:
        self.seated.emit(self.seat.currentData(), self.newcomer.name())


def ask_to_finish(controller: GameController, page: QWidget) -> None:
    def finish() -> None:
        # Play has gone on behind the question, and the match may have ended by itself.
        if controller.allows(Action.FINISH):
            controller.finish_now()

    question = finish_question(controller.state.sheet, not controller.state.view.is_over)
    widgets.ask(page, question, QCoreApplication.translate("Finish", "Finish now"), finish)
