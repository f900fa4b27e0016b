"""Asking for a name, a friend's message, and a board's address with leave to send."""

from __future__ import annotations

import datetime

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from mextrain.daily.names import board_name
from mextrain.daily.protocol import board_address
from mextrain.engine import MAX_NAME_LENGTH
from mextrain.gui import theme, widgets
from mextrain.gui.pages.daily import sharing
from mextrain.gui.pages.daily.daily_board_form import Ui_DailyBoard
from mextrain.gui.pages.daily.daily_name_form import Ui_DailyName
from mextrain.gui.pages.daily.daily_paste_form import Ui_DailyPaste
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords


class _Dialog(QDialog):
    def _finish_setup(self, width: int) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        width = min(theme.px(width), self.screen().availableGeometry().width() - 40)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def _show_problem(self, label: QLabel, problem: str) -> None:
        """A dialog does not grow by itself for text that wraps."""
        label.setText(problem)
        label.setMinimumHeight(0)
        label.setMinimumHeight(label.heightForWidth(label.width()))
        widgets.announce(self, problem)

    def _name_problem(self, name: str) -> str:
        if len(name) > MAX_NAME_LENGTH:
            return self.tr("A name can have up to %n character(s).", "", MAX_NAME_LENGTH)
        try:
            board_name(name)
        except ValueError:
            return self.tr("Please type a name.")
        return ""


def _tidy(text: str) -> str:
    return " ".join(text.split())


class NameDialog(_Dialog):
    named = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.form = Ui_DailyName()
        self.form.setupUi(self)
        self._finish_setup(400)

    def accept(self) -> None:
        name = _tidy(self.form.name.text())
        self._show_problem(self.form.problem, self._name_problem(name))
        if not self.form.problem.text():
            super().accept()
            self.named.emit(name)


class PasteDialog(_Dialog):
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
        self._finish_setup(560)

    def accept(self) -> None:
        pasted = sharing.add_friends(self._records, self.form.message.toPlainText(), self._today)
        if pasted.day is not None:
            self.pasted.emit(pasted)
        if pasted.has_problems:
            self._show_problem(self.form.problem, " ".join(pasted.lines[-3:]))
        else:
            super().accept()

    def _take_clipboard(self) -> None:
        self.form.message.setPlainText(QGuiApplication.clipboard().text())
        self.form.add.setFocus()


class BoardDialog(_Dialog):
    """Nothing goes to an address until a person has agreed to it here."""

    def __init__(
        self, parent: QWidget, records: BoardRecords, person: str, today: datetime.date
    ) -> None:
        super().__init__(parent)
        self._records = records
        self._person = person
        self._today = today
        self._present = records.address()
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
            ).format(person=person)
        )
        form.leave.setVisible(person in members)
        form.leave.clicked.connect(self._leave)
        form.address.textChanged.connect(self._address_changed)
        self._finish_setup(560)
        self._address_changed()

    def accept(self) -> None:
        address, name = self._address(), _tidy(self.form.name.text())
        if address is None:
            problem = self.tr("That is not a web address. Ask whoever hosts the board for it.")
        else:
            problem = self._name_problem(name)
        self._tell(problem)
        if address is None or problem:
            return
        if self._present not in (None, address) and self.form.moved.isChecked():
            self._records.move(self._present or "", address)
        self._records.join(address, self._person, name, self._today)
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
        self.form.plain_note.setVisible(address is not None and address.startswith("http:"))
        self._tell("")

    def _tell(self, problem: str) -> None:
        self.form.problem.setText(problem)
        self.form.problem.setVisible(bool(problem))
        widgets.announce(self, problem)
        self._grow_to_fit()

    def _grow_to_fit(self) -> None:
        """Scroll only where the screen is too small."""
        form = self.form
        form.fields.invalidate()
        fields = form.fields.heightForWidth(self.width() - theme.px(60))
        wanted = fields + form.agree.sizeHint().height() + theme.px(60)
        if form.problem.text():
            wanted += form.problem.heightForWidth(self.width() - theme.px(60))
        tallest = self.screen().availableGeometry().height() - 60
        self.resize(self.width(), min(max(self.height(), wanted), tallest))

    def _leave(self) -> None:
        self._records.leave(self._person)
        super().accept()
