"""The line above a shared table: who is missing, what was said, and the host's controls."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.help import HelpButtons, TableDialog
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.pages.together.party import Party
from mextrain.gui.pages.together.seat_list import SeatList
from mextrain.gui.widgets.layouts import Reflow

_NEWS_MS = 7000


class PeopleDialog(TableDialog):
    """Who is at the table. The host has their controls here, and the link."""

    def __init__(self, party: Party, parent: QWidget) -> None:
        super().__init__(parent, 940 if party.hosting else 600, 560)
        self.setWindowTitle(self.tr("People at the table"))
        self.seats = SeatList(party)
        columns = QHBoxLayout()
        columns.addWidget(self.seats, 6)
        if party.hosting:
            self.invitation = Invitation(party.hosting, self.tr("Scan to come back, or to watch"))
            self.help_buttons = HelpButtons(party.hosting, party.context.settings)
            self.invitation.body.addWidget(self.help_buttons)
            columns.addWidget(self.invitation, 5)
            Reflow(self).add(columns, 800)
        self.column.addLayout(columns)
        party.destroyed.connect(self.reject)


class CompanyBar(QFrame):
    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self._news = ""
        self._news_timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news_timer.timeout.connect(lambda: self._tell(""))
        self.text = widgets.label(wrap=True)
        self.text.setMinimumWidth(1)
        self.return_button = self._button(self.tr("I am back"), "primary")
        self.return_button.clicked.connect(self._take_seats_back)
        self.deal_button = self._button(self.tr("Deal without waiting"))
        self.deal_button.clicked.connect(party.go_on)
        self.say_menu = QMenu(self)
        for key, phrase in party.words.phrases().items():
            self.say_menu.addAction(phrase, partial(party.act, f"say:{key}"))
        self.say_button = self._button(self.tr("Say") + "  ")
        self.say_button.setMenu(self.say_menu)
        self.people_button = self._button(self.tr("People…"))
        self.people_button.clicked.connect(self.show_people)
        self.tv_button = self._button(self.tr("Show on a TV"))
        self.tv_button.clicked.connect(party.second_screen_wanted)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 2, 12, 4)
        self.row.setSpacing(theme.margin(8))
        self.row.addWidget(self.text, 1)
        for button in self.findChildren(QPushButton):
            self.row.addWidget(button)
        party.changed.connect(self._follow)
        party.news.connect(self._tell)
        self._follow()

    def show_people(self) -> None:
        PeopleDialog(self._party, self.window()).open()

    def _button(self, text: str, role: str = "compact") -> QPushButton:
        button = widgets.button(text, role=role)
        button.setParent(self)
        return button

    def _tell(self, text: str) -> None:
        self._news = text
        if text:
            self._news_timer.start()
        self._follow()

    def _follow(self) -> None:
        party, roster, seats = self._party, self._party.roster, self._party.client.seats
        assert roster
        trouble = party.trouble
        is_ready = party.is_waiting_for_others
        waiting = "" if roster.phase == "over" else party.words.waiting(roster.state, is_ready)
        text = trouble or " ".join(filter(None, [self._news, waiting]))
        if text and text != self.text.text():
            widgets.announce(self, text)
        self.text.setText(text or party.words.aids(roster.state))
        widgets.set_role(self.text, "danger" if trouble else "strong" if text else "muted")
        is_between = roster.phase == "scores"
        self.deal_button.setVisible(bool(party.hosting and seats) and is_between and is_ready)
        self.say_button.setVisible(len(seats) == 1)
        is_away = any(roster.places[seat].is_away for seat in seats)
        self.return_button.setVisible(is_away and roster.phase in ("play", "scores"))

    def _take_seats_back(self) -> None:
        party = self._party
        assert party.roster
        for seat in party.client.seats:
            if party.roster.places[seat].is_away:
                party.client.post("act", seat, {"do": "return"}, party.tell_refusal)
