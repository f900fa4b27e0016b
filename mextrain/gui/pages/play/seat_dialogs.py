"""The questions about someone who leaves, someone who comes late, and finishing early."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from mextrain.engine import Seat
from mextrain.gui import widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.text import isolated
from mextrain.gui.text.score_words import finish_question
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.newcomer import NewcomerField
from mextrain.host import Action, AddSeat, Command, Finish, SeatState, StandIn, StepOut, TakeSeat
from mextrain.words.phrases import tr

_Button = QDialogButtonBox.StandardButton


def seat_choices(state: SeatState, seat: int) -> dict[str, StandIn | StepOut]:
    """What can be done about a person who goes or comes back, by its words."""
    choices: dict[str, StandIn | StepOut] = {}
    if state.seats[seat].away:
        choices[tr("Hand the seat back")] = StandIn(seat, None)
    else:
        choices[stand_in_text(state.seats[seat].name)] = StepOut(seat)
    if "drop_out" in state.can and seat not in state.dropped:
        choices[tr("Drop out")] = StepOut(seat, drops_out=True)
    return choices


def stand_in_text(name: str) -> str:
    return widgets.without_mnemonics(tr("Stand-in for {name}").format(name=isolated(name)))


def take_over_text(computer: Seat) -> str:
    return tr("Take over from {name} now").format(name=isolated(computer.name))


class StandInDialog(QDialog):
    """One press gives someone a stand-in, drops them out, or hands their seat back."""

    def __init__(self, controller: GameController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Leave or return to a seat"))
        self._controller = controller
        seats, state = QWidget(), controller.state
        form = QFormLayout(seats)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for number, seat in enumerate(state.seats):
            if seat.is_person:
                row = widgets.row()
                for text, command in seat_choices(state, number).items():
                    row.addWidget(button := widgets.button(text, partial(self._order, command)))
                    button.setAccessibleDescription(seat.name)
                form.addRow(widgets.label(seat.name, "strong"), row)
        buttons = QDialogButtonBox(_Button.Cancel)
        buttons.rejected.connect(self.reject)
        advice = self.tr("A computer can play for someone who leaves, until they come back.")
        widgets.column(
            widgets.label(advice, wrap=True), (widgets.scrolling(seats), 1), buttons, on=self
        )
        fit_to_screen(self, 620, 150 + 50 * form.rowCount())

    def _order(self, command: Command) -> None:
        self.accept()
        self._controller.order(command)


class LatecomerDialog(FormDialog):
    """Gives someone a new seat, or a computer's with its tiles and total."""

    seated = Signal(object)  # the Command

    def __init__(self, state: SeatState, known: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent, 480, 220, asks=True)
        self.setWindowTitle(self.tr("Someone arrives"))
        self.newcomer = NewcomerField(known, state.sheet.names, self.ok_button)
        self.seat = QComboBox()
        self.seat.setAccessibleName(self.windowTitle())
        if "join" in state.can:
            self.seat.addItem(self.tr("In from the next round"))
        for number, seat in enumerate(state.seats):
            if not seat.is_person:
                self.seat.addItem(take_over_text(seat), number)
        self.fill(self.newcomer, self.seat)
        self.accepted.connect(self._answer)

    def _answer(self) -> None:
        seat, name = self.seat.currentData(), self.newcomer.name()
        self.seated.emit(AddSeat(name) if seat is None else TakeSeat(seat, name))


def ask_to_finish(controller: GameController, page: QWidget) -> None:
    def finish() -> None:
        # Play has gone on behind the question, and the match may have ended by itself.
        if controller.allows(Action.FINISH):
            controller.order(Finish())

    question = finish_question(controller.state.sheet, not controller.state.view.is_over)
    widgets.ask(page, question, tr("Finish now"), finish)
