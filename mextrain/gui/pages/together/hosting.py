"""The server inside the game, for as long as a table is hosted."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import appnope
from PySide6.QtCore import QObject, QSysInfo, QTimer, Signal
from wakepy import keep

from mextrain.engine import Rules, Seat
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Job, Worker
from mextrain.gui.pages.together import addresses
from mextrain.gui.pages.together.addresses import LOOPBACK, Adapter
from mextrain.host import Refused
from mextrain.server import discovery
from mextrain.server.tables.local import LocalServer
from mextrain.store import hosted

USUAL_PORTS = range(8613, 8620)
_CHOSEN_KEY = "together/chosen_address"
_OPEN_KEY = "together/open_lobby"
_LOOK_EVERY_MS = 4000

_log = logging.getLogger(__name__)


class Hosting(QObject):
    """Listens from `open` or `resume`, which raise OSError or a `StoreError`, until `stop`."""

    link_changed = Signal()  # or the addresses to choose from have

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._settings = settings = context.settings
        self.token = secrets.token_hex(16)
        self.seat_tokens: list[str] = []
        self.layout: dict[str, Any] = {}
        self.table_id = ""
        self.port = 0
        self.has_moved = False  # from the port that guests know
        self.has_other_set_up = False  # than the one that is asked for next
        self._is_private = settings.loopback_only  # fixed for as long as the socket is open
        self.adapters = self._adapters()
        self._server: LocalServer | None = None
        self._announcer, self._waker = Worker(self), Worker(self)
        self._looker = QTimer(self, interval=_LOOK_EVERY_MS)
        self._looker.timeout.connect(self._look_at_network)
        settings.changed.connect(self._follow_setting)

    def open(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        guests: Mapping[int, str],
        aids: list[str],
        rules_name: str | None,
    ) -> None:
        """A new lobby, or the one that was open when the game last stopped, with its guests."""
        settings, server = self._settings, self._listen(None)
        waiting = hosted.waiting_lobby(self._context.store.path.parent) or {}
        with suppress(Refused):
            if waiting.get("id") == settings.recall(_OPEN_KEY, ""):
                self.token = server.resume(waiting["id"]).host_token
                self.table_id, self.has_other_set_up = waiting["id"], True
                return
        asked = self.seats_asked(seats, guests)
        try:
            self.table_id = server.open(self.token, rules, asked, aids, settings.pace, rules_name)
        except Refused as refused:
            raise OSError(str(refused)) from refused
        settings.remember(_OPEN_KEY, self.table_id)
        settings.sync()

    def resume(self, match_id: int) -> None:
        """Open a stored match's table on its old link."""
        store = self._context.store
        self.table_id = hosted.table_id(store.claim(match_id)) or ""
        store.release(match_id)  # to the server, which has a store of its own
        try:
            self.token, seat_tokens, self.layout = self._listen(match_id).resume(self.table_id)
        except Refused as refused:
            raise OSError(str(refused)) from refused
        self.seat_tokens = list(seat_tokens.values())
        self.has_moved = self.port != self._settings.together_port

    def seats_asked(self, seats: Sequence[Seat], guests: Mapping[int, str]) -> list[Any]:
        """The seats as the server takes them, with a new token for each person who is here."""
        here = [n for n, seat in enumerate(seats) if seat.is_person and n not in guests]
        tokens = {number: secrets.token_hex(16) for number in here}
        self.seat_tokens = list(tokens.values())
        return [
            ({"guest": guests[number]} if guests[number] else None)
            if number in guests
            else {"name": seat.name}
            | ({"token": tokens[number]} if number in here else {"level": seat.level})
            for number, seat in enumerate(seats)
        ]

    def stop(self, keeps_lobby: bool = False) -> None:
        if not keeps_lobby:
            self._settings.remember(_OPEN_KEY, "")
        self._looker.stop()
        self._announcer.cancel()
        self._waker.cancel()
        if self._server:
            self._server.stop()
            self._server = None

    def keep_layout(self) -> None:
        try:
            if self._server:
                self._server.keep_layout(self.table_id, self.layout)
        except (Refused, OSError) as error:
            _log.warning("the racks could not be saved: %s", error)

    def announce(self, is_wanted: bool) -> None:
        """Let other copies of the game on the network list this table, or no longer."""
        if not is_wanted or self._is_private:
            self._announcer.cancel()
        elif not self._announcer.is_busy:
            name = self._settings.player_name or QSysInfo.machineHostName()
            found = [adapter.address for adapter in self.adapters]
            port = self.port
            self._announcer.start(lambda job: discovery.announce(name, found, port, job.cancel))

    # Links

    @property
    def own_link(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/t/{self.table_id}/"

    @property
    def origins(self) -> list[str]:
        """Where guests might reach the server, with the public address first if there is one."""
        nearby = [f"http://{adapter.address}:{self.port}" for adapter in self.adapters]
        return [*filter(None, [self._settings.public_address]), *nearby]

    @property
    def origin(self) -> str:
        """The one of `origins` that the host chose, or else the first. Empty with no network."""
        chosen = self._settings.recall(_CHOSEN_KEY, "")
        return chosen if chosen in self.origins else next(iter(self.origins), "")

    def choose_origin(self, origin: str) -> None:
        self._settings.remember(_CHOSEN_KEY, origin)

    @property
    def link(self) -> str:
        """What guests are given."""
        return self.origin and f"{self.origin}/t/{self.table_id}/"

    def _listen(self, match_id: int | None) -> LocalServer:
        """On the port of earlier evenings if it is free, as phones know a table by its address."""
        settings, is_private = self._settings, self._is_private
        ports = [*filter(None, [settings.together_port]), *(() if is_private else USUAL_PORTS), 0]
        shelf = hosted.HostedTable(self._context.store.path.parent, match_id)
        for port in ports:
            server = LocalServer(shelf, LOOPBACK if is_private else "0.0.0.0", port)
            try:
                server.start()
                break
            except OSError:
                if not port:
                    raise
        self._server, self.port = server, server.port
        settings.together_port = settings.together_port or self.port
        settings.sync()
        self._looker.start()
        if not is_private:
            self._waker.start(_stay_awake)
        return server

    def _adapters(self) -> list[Adapter]:
        return [Adapter(LOOPBACK, "")] if self._is_private else addresses.adapters()

    def _look_at_network(self) -> None:
        if (found := self._adapters()) != self.adapters:
            self.adapters, was_announced = found, self._announcer.is_busy
            self._announcer.cancel()
            self.announce(was_announced)
            self.link_changed.emit()

    def _follow_setting(self, name: str) -> None:
        if name in ("public_address", _CHOSEN_KEY):
            self.link_changed.emit()


def _stay_awake(job: Job) -> None:
    """Nobody touches the host's computer while all play on phones, and asleep it serves nobody."""
    # App Nap would slow the server of a Mac whose window is hidden.
    with keep.presenting(on_fail="pass"), appnope.nope_scope(reason="Hosting a table"):
        job.cancel.wait()
