"""The daily's dialogs: a name, the message that friends share, and joining a shared board."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from mextrain.daily import codes
from mextrain.daily.protocol import board_address
from mextrain.daily.results import DailyResult, ResultCause, ResultRefused
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.net.client import HttpFailure
from mextrain.gui.pages.daily.board_link import BoardLink, trouble_text
from mextrain.gui.pages.daily.daily_board_form import Ui_DailyBoard
from mextrain.gui.pages.daily.daily_paste_form import Ui_DailyPaste
from mextrain.gui.text import daily_words, isolated
from mextrain.gui.widgets.form_dialog import FormDialog, NewcomerField
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.names import name_problem
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords
from mextrain.words.phrases import tr

_MOST_LINES = 3


class Pasted(NamedTuple):
    """`day` is the latest with a good result, and `lines` tell the player what happened."""

    day: datetime.date | None
    lines: list[str]
    has_problems: bool


def message_for(result: DailyResult, streak: int) -> str:
    """Scores alone: no tile, and nothing about how a round went."""
    title = tr("Mexican Train daily, {date}")
    score, rounds = tr("%n pip(s)", "", result.total), " + ".join(map(str, result.rounds))
    lines = [
        "\N{STEAM LOCOMOTIVE} " + title.format(date=daily_words.long_date(result.day)),
        f"{isolated(result.name)}: {score} ({rounds})",
        *([daily_words.streak(streak)] if streak > 1 else []),
        codes.encode(result),
    ]
    return "\n".join(lines)


def add_friends(records: DailyRecords, text: str, today: datetime.date) -> Pasted:
    found = codes.find(text, today)
    problems = [_refusal(refusal.cause) for refusal in found.refusals]
    added: list[DailyResult] = []
    known: list[DailyResult] = []
    for result in found.results:
        try:
            (added if records.add_friend(result) else known).append(result)
        except ResultRefused:
            problem = tr(
                "{name} already has a different result for {date}. "
                "To replace it, select that row and remove it first."
            )
            problems.append(
                problem.format(name=isolated(result.name), date=daily_words.long_date(result.day))
            )
    day = max((result.day for result in added or known), default=None)
    lines = [*_news(added, known), *list(dict.fromkeys(problems))[:_MOST_LINES]]
    return Pasted(day, lines, bool(problems))


def _news(added: list[DailyResult], known: list[DailyResult]) -> list[str]:
    """By name for a few results, and as counts for a whole conversation."""
    lines = []
    if len(added) > _MOST_LINES:
        lines.append(tr("Checked and added %n result(s).", "", len(added)))
    else:
        for result in added:
            line = tr("Checked and added: {name}, %n pip(s).", "", result.total)
            lines.append(line.format(name=isolated(result.name)))
    if known:
        lines.append(tr("Listed already: %n result(s).", "", len(known)))
    return lines


def _refusal(cause: ResultCause) -> str:
    return {
        ResultCause.NO_CODE: tr("No result code. Copy the whole message, with its MXT line."),
        ResultCause.DAMAGED: tr(
            "A result code is damaged or cut short. Copy the whole message again."
        ),
        ResultCause.UNKNOWN_VERSION: tr("A result is from another version. Try updating."),
        ResultCause.FUTURE_DATE: tr(
            "A result is for a day that has not begun here. Paste it again on that day."
        ),
        ResultCause.BAD_NAME: tr("A result code holds a name that cannot be shown."),
        ResultCause.ILLEGAL: tr("The moves in a result code are not a legal match."),
        ResultCause.UNFINISHED: tr("The match in a result code is unfinished."),
        ResultCause.TOO_LARGE: tr(
            "That is too much text. Copy only the message that you were sent."
        ),
    }[cause]


class NameDialog(FormDialog):
    def __init__(self, parent: QWidget, then: Callable[[str], object]) -> None:
        super().__init__(parent, 400, 170, asks=True, title=tr("Who is playing?"))
        self.field = NewcomerField((), (), self.ok_button, self.tr("Your name on the board"))
        self.fill(self.field)
        self.accepted.connect(lambda: then(_tidy(self.field.name())))


def _tidy(text: str) -> str:
    return " ".join(text.split())


class PasteDialog(QDialog):
    """Stays open while there is a problem to read."""

    pasted = Signal(object)

    def __init__(self, parent: QWidget, records: DailyRecords, today: datetime.date) -> None:
        super().__init__(parent)
        self._records = records
        self._today = today
        self.form = Ui_DailyPaste()
        self.form.setupUi(self)
        self.form.paste.clicked.connect(self._take_clipboard)
        if "MXT" in QGuiApplication.clipboard().text().upper():
            self._take_clipboard()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fit_to_screen(self, 560, 380)

    def accept(self) -> None:
        pasted = add_friends(self._records, self.form.message.toPlainText(), self._today)
        if pasted.day is not None:
            self.pasted.emit(pasted)
        if pasted.has_problems:
            widgets.show_note(self.form.problem, " ".join(pasted.lines[-3:]), "danger")
        else:
            super().accept()

    def _take_clipboard(self) -> None:
        self.form.message.setPlainText(QGuiApplication.clipboard().text())
        self.form.add.setFocus()


class BoardDialog(QDialog):
    """Nothing about a person goes to an address until they have agreed to it here."""

    def __init__(self, parent: QWidget, context: Context, person: str) -> None:
        super().__init__(parent)
        self._records = records = BoardRecords(context.store)
        self._link = BoardLink.of(context)
        self._link.tried.connect(self._address_tried)
        self._person = person
        self._today = context.today()
        self._present = records.address()
        self._is_trying = False
        self._silent_address: str | None = None
        waiting = records.waiting()
        own = [each.result.day for each in waiting if each.person == person]
        # What waits for a mistyped address must reach the corrected one.
        self._since = min([DailyRecords(context.store).day_in_hand(person, self._today), *own])
        members = records.members()
        self.form = form = Ui_DailyBoard()
        form.setupUi(self)
        form.address.setText(self._present or "")
        form.name.setText(members.get(person, person))
        form.consent.setText(
            self.tr(
                "From today on, each ranked daily match that {person} finishes is sent to this "
                "address: the name, the date, the moves, and a random key that keeps others from "
                "using the name. Anyone who can open the board sees the name and the scores."
            ).format(person=isolated(person))
        )
        self._agree_text = form.agree.text()
        if own:
            more = self.tr("So is what waits to be sent: %n result(s).", "", len(own))
            form.consent.setText(f"{form.consent.text()} {more}")
        if others := len(waiting) - len(own):
            form.moved.setChecked(True)
            more = self.tr("Then what waits for the others is not sent: %n result(s).", "", others)
            form.moved_note.setText(f"{form.moved_note.text()} {more}")
        form.leave.setVisible(person in members)
        form.leave.clicked.connect(self._leave)
        form.address.textChanged.connect(self._address_changed)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fit_to_screen(self, 560, 460)
        self._address_changed()

    def accept(self) -> None:
        address, name = self._address(), _tidy(self.form.name.text())
        problem = self.tr("That is not a web address.") if address is None else name_problem(name)
        self._tell(problem)
        if address is None or problem:
            return
        if address in (self._present, self._silent_address):
            self._join(address, name)
        else:
            self._set_trying(True)
            self._link.try_address(address, self._today - datetime.timedelta(days=1))

    def _address_tried(self, address: str, trouble: HttpFailure | None) -> None:
        if not (self._is_trying and self.isVisible() and address == self._address()):
            return
        self._set_trying(False)
        if trouble is None:
            self._join(address, _tidy(self.form.name.text()))
        else:
            self._silent_address = address
            self.form.agree.setText(self.tr("Use it anyway"))
            self._tell(trouble_text(trouble).format(address=address))

    def _set_trying(self, is_trying: bool) -> None:
        self._is_trying = is_trying
        self.form.name.setReadOnly(is_trying)
        self.form.agree.setText(self.tr("Connecting…") if is_trying else self._agree_text)

    def _join(self, address: str, name: str) -> None:
        if self._present not in (None, address) and self.form.moved.isChecked():
            self._records.move(self._present or "", address)
        self._records.join(address, self._person, name, self._since)
        super().accept()

    def _address(self) -> str | None:
        try:
            address = board_address(self.form.address.text())
        except ValueError:
            return None
        return address if QUrl(address).isValid() else None

    def _address_changed(self) -> None:
        address = self._address()
        is_new = address is not None and self._present not in (None, address)
        self.form.moved.setVisible(is_new)
        self.form.moved_note.setVisible(is_new)
        notes = [self.tr("Understood as {text}").format(text=address)] if address else []
        if address and address.startswith("http:"):
            notes.append(
                self.tr("This address is not encrypted. Use it only on a network that you trust.")
            )
        self.form.understood.setText("\n".join(notes))
        self.form.understood.setVisible(bool(notes))
        self._silent_address = None
        self._set_trying(False)
        self._tell("")

    def _tell(self, problem: str) -> None:
        self.form.problem.setText(problem)
        self.form.problem.setVisible(bool(problem))
        widgets.announce(self, problem)

    def _leave(self) -> None:
        self._records.leave(self._person)
        super().accept()
