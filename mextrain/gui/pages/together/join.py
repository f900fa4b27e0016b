"""Joins a table that somebody else hosts: one on this network, or by its link."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Job, Worker
from mextrain.gui.net.client import HttpClient, Reply
from mextrain.gui.pages.together.addresses import find_link
from mextrain.gui.pages.together.visit import GuestMemory, read_state
from mextrain.gui.text import isolated
from mextrain.gui.widgets.button_row import card_layout
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.names import NameEdit, name_problem, showable
from mextrain.host.wire import PROTOCOL
from mextrain.server import discovery
from mextrain.server.discovery import Announcement
from mextrain.words.phrases import tr
from mextrain.words.table_words import TableWords

_ASK_EVERY_MS = 4000
_MOST_TABLES = 12
KNOCK_EVERY_MS = 1000


class NearbyTable(NamedTuple):
    name: str
    address: str
    free_seats: int


class Nearby(QObject):
    """`tables` has those that were announced and that answer."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tables: dict[str, NearbyTable] = {}
        self.announced: dict[str, Announcement] = {}
        self._http = HttpClient(self)
        self._browser = Worker(self)
        self._browser.progressed.connect(self._ask_all)
        self._timer = QTimer(self, interval=_ASK_EVERY_MS)
        self._timer.timeout.connect(self._ask_all)

    def start(self) -> None:
        self._browser.start(self._browse)
        self._timer.start()

    def stop(self) -> None:
        self._browser.cancel()
        self._timer.stop()
        self._http.cancel()
        self.announced, self.tables = {}, {}
        self.changed.emit()

    def _browse(self, job: Job) -> None:
        def note(found: dict[str, Announcement]) -> None:
            self.announced = found
            job.report(len(found), len(found))

        discovery.browse(note, job.cancel)

    def _ask_all(self) -> None:
        announced = dict(list(self.announced.items())[:_MOST_TABLES])
        for key in self.tables.keys() - announced.keys():
            del self.tables[key]
            self.changed.emit()
        for key, found in announced.items():
            for address in [self.tables[key].address] if key in self.tables else found.addresses:
                then = partial(self._answered, key, showable(found.name), address)
                self._http.call(f"{address}/hello", "", None, then, _ASK_EVERY_MS - 500)

    def _answered(self, key: str, name: str, address: str, answer: Reply) -> None:
        known, free = self.tables.get(key), answer.body.get("free")
        if known and known.address != address:
            return
        if isinstance(free, int) and 0 <= free < 100:
            self.tables[key] = NearbyTable(name, address, free)
        else:
            self.tables.pop(key, None)
        if self.tables.get(key) != known:
            self.changed.emit()


class JoinPage(widgets.Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Join a table"), lambda: context.navigator.show_page("start"))
        self._context = context
        self._memory = GuestMemory(context.settings)
        self._words = TableWords()
        self._http = HttpClient(self)
        self._knocking_at = ""  # a table's address
        self._knock_timer = QTimer(self, singleShot=True, interval=KNOCK_EVERY_MS)
        self._knock_timer.timeout.connect(self._knock)
        self.nearby = Nearby(self)
        self.nearby.changed.connect(self._list_tables)
        self.name = NameEdit()
        self.name.setAccessibleName(self.tr("Your name"))
        self.link = QLineEdit()
        self.link.setAccessibleName(self.tr("The link to the table"))
        self.link.setPlaceholderText(self.tr("Paste the link here"))
        self.link.textChanged.connect(self._show_understood)
        self.link.returnPressed.connect(self._join_by_link)
        self.understood = widgets.note("muted")
        self.join_button = widgets.button(self.tr("Join"), self._join_by_link, "primary")
        self.return_button = widgets.button(
            self.tr("Go back to your last table"),
            lambda: self._join(self._memory.last_link),
            "large",
        )
        looking = self.tr("Looking… A table shows here while its host is waiting for guests.")
        self.searching = widgets.label(looking, "muted", wrap=True)
        self.table_buttons: dict[str, QPushButton] = {}
        self.message = widgets.label(wrap=True)
        self._lay_out()

    def refresh(self) -> None:
        if not self.name.name():
            self.name.setText(self._memory.name)
        self.link.setText(find_link(QGuiApplication.clipboard().text()) or "")
        self.return_button.setVisible(bool(self._memory.last_link))
        self.setFocusProxy(self.link if self.name.name() else self.name)
        self._show_understood()
        self._list_tables()
        self._tell("")

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and not self._context.settings.loopback_only:
            self.nearby.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.nearby.stop()
            self._give_up()

    def ask_to_join(self, table: NearbyTable) -> None:
        if self._has_name():
            self._give_up()
            self._knocking_at = table.address
            self._tell(self.tr("You are in as soon as the host says yes."))
            self._knock()

    def _lay_out(self) -> None:
        you, nearby, by_link = QFrame(), QFrame(), QFrame()
        card_layout(you, self.tr("Your name")).addWidget(self.name)
        self._tables = card_layout(nearby, self.tr("Tables on this network"))
        self._tables.addWidget(self.searching)
        line = widgets.row((self.link, 1), self.join_button)
        card_layout(by_link, self.link.accessibleName()).addLayout(
            widgets.column(line, self.understood)
        )
        content, cards = QWidget(), (self.return_button, you, nearby, by_link)
        widgets.column(*cards, on=content, margins=0, spacing=theme.margin(12)).addStretch()
        self.body.addWidget(widgets.scrolling(widgets.centred(content, 720)), 1)
        self.body.addWidget(self.message)

    def _list_tables(self) -> None:
        tables, buttons = self.nearby.tables, self.table_buttons
        for key in buttons.keys() - tables.keys():
            buttons[key].hide()
            buttons.pop(key).deleteLater()
        for key, table in tables.items():
            text = self.tr("The table of {host}: %n free seat(s)", "", table.free_seats)
            text = text.format(host=isolated(table.name))
            if key not in buttons:
                buttons[key] = widgets.button("", partial(self.ask_to_join, table), "large")
                self._tables.addWidget(buttons[key])
                widgets.announce(self, text)
            buttons[key].setText(widgets.without_mnemonics(text))
        chain_tabs([self.return_button, self.name, *buttons.values(), self.link, self.join_button])
        self.searching.setVisible(not tables)

    def _show_understood(self) -> None:
        found = find_link(self.link.text())
        if found:
            self.understood.setText(self.tr("Understood as {text}").format(text=found))
        else:
            example = "http://192.168.1.20:8613/t/k7mq2xhd9t4c/"
            self.understood.setText(self.tr("A link looks like {address}").format(address=example))
        widgets.grey_out(self.join_button, "" if found else self.understood.text())

    def _has_name(self) -> bool:
        if problem := name_problem(self.name.name()):
            self._tell(problem, is_problem=True)
            self.name.setFocus()
        return not problem

    def _give_up(self) -> None:
        self._http.cancel()
        self._knock_timer.stop()

    def _knock(self) -> None:
        address, body = self._knocking_at, {"protocol": PROTOCOL, "name": self.name.name()}
        self._http.call(f"{address}/knock", self._memory.token(address), body, self._knocked)

    def _knocked(self, answer: Reply) -> None:
        status = answer.body.get("status")
        found = find_link(f"{self._knocking_at}/{answer.body.get('link')}")
        if answer.cause:
            self._tell(self._words.refusal(answer.cause, answer.body), is_problem=True)
        elif status == "waiting":
            self._knock_timer.start()
        elif status == "admitted" and found:
            self._join(found)
        else:
            self._tell(self.tr("The host did not let you in."), is_problem=True)

    def _join_by_link(self) -> None:
        if found := find_link(self.link.text()):
            self._join(found)

    def _join(self, link: str, is_back: bool = False) -> None:
        if not self._has_name():
            return
        self._give_up()
        self._tell(self.tr("Connecting…"))
        body = {"protocol": PROTOCOL, "name": self.name.name(), "sit": True, "ask": is_back}
        self._http.call(f"{link}join", self._memory.token(link), body, partial(self._joined, link))

    def _joined(self, link: str, answer: Reply) -> None:
        if isinstance(cause := read_state(answer), str):
            self._tell(text := self._words.refusal(cause, answer.body), is_problem=True)
            if cause == "name_taken":
                widgets.ask(
                    self, text, self.tr("Ask for my seat back"), partial(self._join, link, True)
                )
            return
        settings = self._context.settings
        settings.player_name = settings.player_name or self.name.name()
        self._memory.name = self.name.name()
        self._context.navigator.join_table(link, answer.body)

    def _tell(self, text: str, is_problem: bool = False) -> None:
        self.message.setVisible(bool(text))
        widgets.show_note(self.message, text, "warning" if is_problem else "strong")
