"""Where guests gather before the first deal."""

from __future__ import annotations

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.client import PROTOCOL
from mextrain.gui.pages.together.help import HelpButtons
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.pages.together.known_names import KnownNamesDialog, unconfirmed
from mextrain.gui.pages.together.party import Party
from mextrain.gui.pages.together.seat_list import SeatList
from mextrain.gui.pages.together.visits import Visits
from mextrain.gui.text import isolated
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.layouts import Reflow

NOBODY_AFTER_MS = 45_000
_NEWS_MS = 6000


class LobbyPage(widgets.Page):
    """The host's has the invitation and Start. A guest's has the seats and Ready."""

    def __init__(self, party: Party) -> None:
        super().__init__("", lambda: party.context.navigator.show_page("start"))
        self.title.setText(self.tr("Play together"))
        self._party = party
        self._names: set[str] | None = None
        self._is_lonely = False
        self._news = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news.timeout.connect(self._follow)
        self.lonely_timer = QTimer(self, singleShot=True, interval=NOBODY_AFTER_MS)
        self.lonely_timer.timeout.connect(self._offer_help)
        self.seats = SeatList(party)
        self.message = widgets.label(wrap=True)
        self.message.setMinimumWidth(1)
        self.start_button = steady_button("", self._start, "primary")
        self.start_button.setMinimumSize(theme.px(180), theme.px(42))
        self.start_button.setAutoDefault(True)
        self.rules_button = widgets.button(self.tr("How to play"), self._show_rules)
        content = QWidget()
        columns, footer = QHBoxLayout(content), QHBoxLayout()
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(theme.margin(12))
        Reflow(self).add(columns, 860)
        self.header.addWidget(self.rules_button)
        footer.addWidget(self.message, 1)
        if party.hosting:
            self._add_invitation(columns, footer)
        columns.addWidget(self.seats if party.hosting else self._centred(self.seats), 1)
        footer.addWidget(self.start_button)
        self.body.addWidget(widgets.scrolling(content), 1)
        self.body.addLayout(footer)
        self.setMinimumWidth(1)
        party.changed.connect(self._follow)
        party.news.connect(self._tell)
        self._follow()

    def _add_invitation(self, columns: QHBoxLayout, footer: QHBoxLayout) -> None:
        party, hosting = self._party, self._party.hosting
        assert hosting
        settings = party.context.settings
        self.invitation = Invitation(hosting, self.tr("Scan to join"))
        buttons = HelpButtons(hosting, settings)
        self.help_button, self.cities_button = buttons.trouble, buttons.cities
        self.tv_button = widgets.button(self.tr("Show on a TV"), party.second_screen_wanted.emit)
        self.change_button = widgets.button(self.tr("Seats and rules…"), party.set_up_wanted.emit)
        self.tv_button.setParent(buttons)
        self.invitation.body.addWidget(buttons)
        columns.addWidget(self.invitation, 1)
        footer.addWidget(self.change_button)
        self.lonely_timer.start()

    def _centred(self, card: QWidget) -> QWidget:
        holder = QWidget()
        card.setMaximumWidth(theme.px(640))
        layout = QHBoxLayout(holder)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addStretch()
        layout.addWidget(card, 100)
        layout.addStretch()
        return holder

    def _follow(self) -> None:
        party, roster = self._party, self._party.roster
        trouble = party.trouble
        is_full = roster is not None and not any(place.is_empty for place in roster.places)
        if party.hosting:
            self.start_button.setText(self.tr("Start the match"))
            could_start = self.start_button.isEnabled()
            self.start_button.setEnabled(is_full and not trouble)
            if self.start_button.isEnabled() and not could_start and self.hasFocus():
                self.start_button.setFocus()
        else:
            is_seated = bool(party.client.seats)
            can_go_on = not party.is_waiting_for_others if is_seated else not is_full
            text = self.tr("I am ready") if is_seated else self.tr("Take a free seat")
            self.start_button.setText(text)
            self.start_button.setEnabled(bool(roster) and can_go_on and not trouble)
        self._greet()
        if trouble or not self._news.isActive():
            self.message.setText(trouble or self._progress())
            keeps_out = (
                party.hosting and roster and (roster.watchers if is_full else roster.is_locked)
            )
            is_urgent = trouble or keeps_out or (self._is_lonely and not is_full)
            widgets.set_role(self.message, "warning" if is_urgent else "muted")

    def _progress(self) -> str:
        party, roster = self._party, self._party.roster
        if not roster:
            return self.tr("Connecting…")
        if not party.hosting:
            return party.words.awaited(roster.state)
        empty = sum(place.is_empty for place in roster.places)
        if not empty and roster.watchers:
            return self.tr(
                "%n more came, and can only watch. To make room, choose “Seats and rules…”.",
                "",
                roster.watchers,
            )
        if not empty:
            return self.tr("Everyone has a seat.")
        if roster.is_locked:
            return self.tr("A seat is free, but the table is locked. Unlock it to let a guest in.")
        if self._is_lonely:
            return self.tr("Nobody has arrived yet. If they are trying, choose “Trouble joining?”.")
        return party.words.awaited(roster.state)

    def _greet(self) -> None:
        if not (roster := self._party.roster):
            return
        names = {roster.places[seat].name for seat in roster.guests}
        if names or roster.watchers or roster.knocks:
            self.lonely_timer.stop()
            self._is_lonely = False
        for name in () if self._names is None else names - self._names:
            widgets.announce(self, self.tr("{name} has joined.").format(name=isolated(name)))
        self._names = names
        if self._party.hosting:
            widgets.set_role(self.help_button, "primary" if self._is_lonely else "")

    def _offer_help(self) -> None:
        self._is_lonely = True
        self._follow()
        widgets.announce(self, self.message.text())

    def _tell(self, text: str) -> None:
        self.message.setText(text)
        widgets.set_role(self.message, "strong")
        widgets.announce(self, text)
        self._news.start()

    def _show_rules(self) -> None:
        roster = self._party.roster
        self._party.context.navigator.show_help(roster.rules if roster else None)

    def _start(self) -> None:
        party = self._party
        if not party.hosting and not party.client.seats:
            body = {"protocol": PROTOCOL, "sit": True, "name": Visits(party.context.settings).name}
            party.client.post("join", None, body, party.tell_refusal)
        elif not party.hosting:
            party.go_on()
        elif unconfirmed(party):
            KnownNamesDialog(party, self, self._start).open()
        elif party.roster:
            party.command("start", at=party.roster.at)
