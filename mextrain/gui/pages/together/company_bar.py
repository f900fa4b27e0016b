"""The line above a shared table: who is missing, what was said, and the host's controls."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.pages.play.seat_dialogs import stand_in_text
from mextrain.gui.pages.together.client import TableClient, is_missing
from mextrain.gui.pages.together.help import HostInvitation
from mextrain.gui.pages.together.seat_list import AskBar, SeatList
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.layouts import Reflow
from mextrain.words.phrases import tr


class PeopleDialog(FormDialog):
    """Who is at the table. The host has their controls here, and the link."""

    def __init__(self, client: TableClient, parent: QWidget) -> None:
        super().__init__(parent, 940 if client.hosting else 600, 560, title=tr("At this table"))
        self.seats = SeatList(client)
        columns = widgets.row((self.seats, 6))
        if client.hosting:
            columns.addWidget(HostInvitation(client.hosting), 5)
            Reflow(self).add(columns, 800)
        self.column.addLayout(columns)
        client.destroyed.connect(self.reject)


class CompanyBar(QFrame):
    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
        self.text = widgets.note()
        self._missing: int | None = None
        come_back = partial(self._act, "return")
        self.return_button = widgets.button(self.tr("I am back"), come_back, "primary")
        self.stand_in_button = steady_button("", self._seat_stand_in, "primary")
        self.deal_button = widgets.button(self.tr("Deal without waiting"), client.go_on, "compact")
        phrases = client.words.phrases().items()
        sayings = {phrase: partial(self._act, f"say:{key}") for key, phrase in phrases}
        self.say_button = widgets.menu_button(self.tr("Say something"), sayings, "compact")
        self.people_button = widgets.button(self.tr("People…"), self._show_people, "compact")
        show_tv = client.second_screen_wanted.emit
        self.tv_button = widgets.button(self.tr("Show on a TV"), show_tv, "compact")
        passing = self.return_button, self.stand_in_button, self.deal_button
        standing = self.say_button, self.people_button, self.tv_button
        self.row = widgets.row((self.text, 1), *passing, *standing, spacing=theme.margin(8))
        self.asks = AskBar(client)
        widgets.column(self.row, self.asks, on=self, margins=(12, 2, 12, 4))
        client.changed.connect(self._follow)
        self._follow()

    def _show_people(self) -> None:
        PeopleDialog(self._client, self.window()).open()

    def _follow(self) -> None:
        client, state, seats = self._client, self._client.state, self._client.seats
        trouble = client.trouble
        is_ready = client.is_ready
        words, is_over = client.words, state["phase"] == "over"
        waiting = words.awaited(state) if is_over else words.waiting(state, is_ready)
        text = trouble or " ".join(filter(None, [client.latest_news, words.place(state), waiting]))
        widgets.show_note(self.text, text, "danger" if trouble else "strong")
        is_between = state["phase"] == "scores"
        self.deal_button.setVisible(bool(client.hosting and seats) and is_between and is_ready)
        awaited = range(len(state["seats"])) if is_between else state.get("acting", ())
        self._missing = next((seat for seat in awaited if is_missing(state["seats"][seat])), None)
        self.stand_in_button.setVisible(bool(client.hosting) and self._missing is not None)
        name = state["seats"][self._missing or 0]["name"]
        self.stand_in_button.setText(stand_in_text(name or ""))
        self.say_button.setVisible(len(seats) == 1)
        is_away = any(state["seats"][seat]["away"] for seat in seats)
        self.return_button.setVisible(is_away and state["phase"] in ("play", "scores"))

    def _seat_stand_in(self) -> None:
        self._client.order(f"step_out:{self._missing}")

    def _act(self, do: str) -> None:
        """Only a lone seat here can speak, and "return" does nothing to one that is not away."""
        for seat in self._client.seats:
            self._client.act(seat, do)
