"""Where guests gather before the first deal."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from mextrain.engine.rules import most_players
from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.client import TableClient
from mextrain.gui.pages.together.help import HostInvitation
from mextrain.gui.pages.together.seat_list import SeatList
from mextrain.gui.pages.together.visit import GuestMemory
from mextrain.gui.text import isolated
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.layouts import Reflow
from mextrain.host.wire import PROTOCOL
from mextrain.words.phrases import tr

NOBODY_AFTER_MS = 45_000


class LobbyPage(widgets.Page):
    """The host's has the invitation and Start. A guest's has the seats and Ready."""

    def __init__(self, client: TableClient) -> None:
        super().__init__(tr("Play together"), lambda: client.context.navigator.show_page("start"))
        self._client = client
        self._names: set[str] | None = None
        self._is_lonely = False
        self.lonely_timer = QTimer(self, singleShot=True, interval=NOBODY_AFTER_MS)
        self.lonely_timer.timeout.connect(self._offer_help)
        self.seats = SeatList(client)
        self.start_button = steady_button("", self._start, "primary")
        show_help = client.context.navigator.show_help
        self.header.addWidget(widgets.button(self.tr("How to play"), show_help))
        if client.hosting:
            self.invitation = HostInvitation(client.hosting)
            self.tv_button = widgets.button(
                self.tr("Show on a TV"), client.second_screen_wanted.emit
            )
            self.tv_button.setParent(self.invitation.buttons)
            self.change_button = widgets.button(
                self.tr("Seats and rules…"), client.set_up_wanted.emit
            )
            content, cards = QWidget(), ((self.invitation, 1), (self.seats, 1))
            columns = widgets.row(*cards, on=content, margins=0, spacing=theme.margin(12))
            Reflow(self).add(columns, 800)
            self.lay_out_form(content, self.change_button, self.start_button)
            self.lonely_timer.start()
        else:
            self.lay_out_form(widgets.centred(self.seats, 640), self.start_button)
        client.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        client, state = self._client, self._client.state
        trouble = client.trouble
        is_full = not any(place["empty"] for place in state["seats"])
        if client.hosting:
            self.start_button.setText(self.tr("Start the match"))
            could_start = self.start_button.isEnabled()
            # The table takes out the seats that nobody came for.
            is_enough = client.guests and sum(not each["empty"] for each in state["seats"]) > 1
            can_start = is_full or bool(is_enough and not client.rules.partners)
            reason = "" if can_start else client.words.refusal("empty_seat")
            widgets.grey_out(self.start_button, trouble or reason)
            if self.start_button.isEnabled() and not could_start and self.hasFocus():
                self.start_button.setFocus()
        else:
            is_seated, has_room = bool(client.seats), state.get("grows") or not is_full
            can_go_on = not client.is_ready if is_seated else bool(has_room)
            text = self.tr("I am ready") if is_seated else self.tr("Take a seat")
            self.start_button.setText(text)
            widgets.grey_out(self.start_button, trouble or ("" if can_go_on else self._progress()))
        self._greet()
        keeps_out = client.hosting and state["locked"] and not is_full
        role = "warning" if trouble or keeps_out or (self._is_lonely and not is_full) else "muted"
        if client.latest_news and not trouble:
            widgets.show_note(self.message, client.latest_news, "strong")
        else:
            widgets.show_note(self.message, trouble or self._progress(), role)

    def _progress(self) -> str:
        client, state = self._client, self._client.state
        if not client.hosting:
            return client.words.place(state) or client.words.awaited(state)
        empty = sum(place["empty"] for place in state["seats"])
        if state["watchers"] and len(state["seats"]) - empty == most_players(client.rules.highest):
            return self.tr(
                "%n more came, and can only watch. To make room, choose “Seats and rules…”.",
                "",
                state["watchers"],
            )
        if not empty:
            return self.tr("Everyone has a seat.")
        if state["locked"]:
            return self.tr("A seat is free, but the table is locked. Unlock it to let a guest in.")
        if self._is_lonely:
            return self.tr("Nobody has arrived yet. If they are trying, choose “Trouble joining?”.")
        return client.words.awaited(state)

    def _greet(self) -> None:
        state = self._client.state
        names = set(self._client.guests.values())
        if names or state["watchers"] or state["waiting"]:
            self.lonely_timer.stop()
            self._is_lonely = False
        for name in () if self._names is None else names - self._names:
            widgets.announce(self, self.tr("{name} has joined.").format(name=isolated(name)))
        self._names = names
        if self._client.hosting:
            widgets.set_role(self.invitation.help_button, "primary" if self._is_lonely else "")

    def _offer_help(self) -> None:
        self._is_lonely = True
        self._follow()

    def _start(self) -> None:
        client = self._client
        if client.hosting:
            client.order("start", at=client.state["at"])
        elif client.seats:
            client.go_on()
        else:
            name = GuestMemory(client.context.settings).name
            body = {"protocol": PROTOCOL, "sit": True, "name": name}
            client.post("join", None, body, client.tell_refusal)
