"""The questions about someone who leaves, someone who comes late, and finishing early."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from mextrain.engine import Seat
from mextrain.gui import widgets
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.text import isolated
from mextrain.gui.text.score_words import finish_question
from mextrain.gui.widgets.form_dialog import FormDialog, NewcomerField
from mextrain.host import Action, AddSeat, Command, Finish, SeatState, StandIn, StepOut, TakeSeat
from mextrain.words.phrases import tr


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


class StandInDialog(FormDialog):
    """One press gives someone a stand-in, drops them out, or hands their seat back."""

    def __init__(self, controller: GameController, parent: QWidget) -> None:
        state = controller.state
        super().__init__(parent, 620, 150 + 50 * sum(seat.is_person for seat in state.seats))
        self.setWindowTitle(self.tr("Leave or return to a seat"))
        self._controller = controller
        form = QFormLayout(seats := QWidget())
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for number, seat in enumerate(state.seats):
            if seat.is_person:
                row = widgets.row()
                for text, command in seat_choices(state, number).items():
                    row.addWidget(button := widgets.button(text, partial(self._order, command)))
                    button.setAccessibleDescription(seat.name)
                form.addRow(widgets.label(seat.name, "strong"), row)
        advice = self.tr("A computer can play for someone who leaves, until they come back.")
        self.fill(advice, seats)
        self.buttons.setFocus()

    def _order(self, command: Command) -> None:
        self.accept()
        self._controller.order(command)


class LatecomerDialog(FormDialog):
    """Gives someone a new seat, or a computer's with its tiles and total."""

    seated = Signal(object)  # the Command

    def __init__(self, state: SeatState, known: Sequence[str], parent: QWidget) -> None:
        super().__init__(parent, 480, 220, asks=True, title=tr("Someone arrives"))
        self.newcomer = NewcomerField(known, state.sheet.names, self.ok_button)
        self.seat = widgets.choice(self.windowTitle(), 8)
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
