"""The server inside the game, for as long as a table is hosted."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QSysInfo, Qt, Signal

from mextrain.engine import Rules, Seat
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.net.client import Reply
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.together.client import TableClient
from mextrain.gui.pages.together.listener import Listener
from mextrain.gui.pages.together.seat_list import AIDS_KEY
from mextrain.host import Refused
from mextrain.host.policy import AIDS
from mextrain.host.state import Json
from mextrain.host.wire import TableState
from mextrain.server import discovery
from mextrain.server.tables.local import HostStates, LocalServer
from mextrain.store import hosted
from mextrain.store.statistics import stand_in_level

_OPEN_KEY = "together/open_lobby"


class Hosting(TableClient):
    """The host's client, which reaches its table within the process.

    It listens from `open` or `resume`, which raise OSError, `Refused` or `StoreError`, to `close`.
    """

    _called = Signal(object)  # takes a function from the server's thread to this one

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self.hosting = self
        self._settings = settings = context.settings
        self.path = ""  # of the table, on the listener's server
        self.listener = Listener(settings, self)
        self.has_moved = False  # from the port that guests know
        self._server: LocalServer | None = None
        self._announcer = Worker(self)
        self.listener.changed.connect(self._announce_anew)
        self._called.connect(self._call, Qt.ConnectionType.QueuedConnection)
        settings.changed.connect(self._follow_setting)

    def open(
        self, rules: Rules, seats: Sequence[Seat], guests: Mapping[int, str], rules_name: str | None
    ) -> None:
        """A new lobby, or a change to the one that is open, or was when the game last stopped."""
        settings, asked = self._settings, _seats_asked(seats, guests)
        if not self._server:
            server = self._listen(None)
            waiting = hosted.waiting_lobby(self.context.store.path.parent) or {}
            with suppress(Refused):
                if waiting.get("id") == settings.recall(_OPEN_KEY, ""):
                    self._link_to(server, waiting["id"])
        if self.path:
            self.order("set_up", rules=rules.to_dict(), rules_name=rules_name, seats=asked)
            return
        remembered = settings.recall(AIDS_KEY, list[object]())
        aids = [aid.value for aid in AIDS if aid.value in remembered]
        terms = {"aids": aids, "pace": settings.pace, "rules_name": rules_name, "grows": True}
        table_id = server.open(secrets.token_hex(16), rules, asked, **terms)
        self._link_to(server, table_id)
        settings.remember(_OPEN_KEY, table_id)
        settings.sync()

    def resume(self, match_id: int) -> None:
        """Open a stored match's table on its old link."""
        store = self.context.store
        table_id = hosted.table_id(store.claim(match_id)) or ""
        store.release(match_id)  # to the server, which has a store of its own
        server = self._listen(match_id)
        self.has_moved = self.listener.port != self._settings.together_port
        self._link_to(server, table_id)

    def post(
        self, path: str, seat: int | None, body: Json, then: Callable[[Reply], object]
    ) -> None:
        def answered(answer: Future[TableState]) -> None:
            try:
                reply = Reply("", dict(answer.result()))
            except Refused as refused:
                reply = Reply(refused.cause.value, refused.to_dict())
            then(reply)

        if self._server:
            sent = self._table.post(seat, body)
            sent.add_done_callback(lambda _: self._called.emit(partial(answered, sent)))

    def close(self, is_quitting: bool = False) -> None:
        if not is_quitting:
            self._settings.remember(_OPEN_KEY, "")
        self._announcer.cancel()
        self.listener.stop()
        self._server = None

    def _link_to(self, server: LocalServer, table_id: str) -> None:
        def changed(latest: HostStates) -> None:
            self._latest = latest
            self._called.emit(self._follow)

        self.path, self._table = f"/t/{table_id}/", server.link(table_id, changed)
        self._table.level_for = partial(stand_in_level, self.context.store.games())
        self.layout = KeptLayout(self._table.layout, self._table.keep_layout)
        self._follow()
        if not self.state["grows"]:  # it was stored by an earlier release
            self.order("set_up", grows=True)
        self._follow_setting("pace")  # the table has that of its last evening

    def _call(self, function: Callable[[], object]) -> None:
        if self._server:
            function()

    def _follow(self) -> None:
        self._take(*self._latest)
        self._announce()

    def _announce(self) -> None:
        """Let other copies of the game on the network list an open lobby."""
        if self.listener.is_private or self.state["phase"] != "lobby" or self.state["locked"]:
            self._announcer.cancel()
        elif not self._announcer.is_busy:
            name = self._settings.player_name or QSysInfo.machineHostName()
            found = [adapter.address for adapter in self.listener.adapters]
            port = self.listener.port
            self._announcer.start(lambda job: discovery.announce(name, found, port, job.cancel))

    def _announce_anew(self) -> None:
        self._announcer.cancel()
        self._announce()

    @property
    def link(self) -> str:
        """What guests are given."""
        return self.listener.link(self.path)

    def _listen(self, match_id: int | None) -> LocalServer:
        server = LocalServer(hosted.HostedTable(self.context.store.path.parent, match_id))
        self.listener.start(server)
        self._server = server
        return server

    def _follow_setting(self, name: str) -> None:
        if name == "pace" and self._server and self.state["pace"] != self._settings.pace:
            self.order("set_up", pace=self._settings.pace)


def _seats_asked(seats: Sequence[Seat], guests: Mapping[int, str]) -> list[Any]:
    """The seats as the server takes them. A token marks a person here, and is never used."""
    return [
        ({"guest": guests[number]} if guests[number] else None)
        if number in guests
        else {"name": seat.name}
        | ({"token": secrets.token_hex(16)} if seat.is_person else {"level": seat.level})
        for number, seat in enumerate(seats)
    ]
