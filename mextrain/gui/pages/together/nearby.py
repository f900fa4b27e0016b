"""The tables on this network whose lobbies are open."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.gui.core.jobs import Job, Worker
from mextrain.gui.net.client import HttpClient, Reply
from mextrain.gui.widgets.names import showable
from mextrain.server import discovery
from mextrain.server.discovery import Announcement

_ASK_EVERY_MS = 4000
_MOST_TABLES = 12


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
