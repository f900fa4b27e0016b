"""The server inside a game, on a thread of its own, and the link to it from the game's window."""

import asyncio
import copy
import json
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple, TypeVar

from mextrain.engine import Rules
from mextrain.host import SeatState, protocol, table_state
from mextrain.host.commands import Cause, Refused
from mextrain.host.guests import token_digest
from mextrain.host.state import Json
from mextrain.host.wire import ActRequest, HostRequest, SetUpRequest, TableState
from mextrain.server import page
from mextrain.server.running import ServerThread
from mextrain.server.tables.app import create_app, parsed
from mextrain.server.tables.served import ServedTable
from mextrain.server.tables.tables import Tables, TableStorage

T = TypeVar("T")


class HostStates(NamedTuple):
    """All that the host's window knows of its table at one moment."""

    table: TableState  # as the host's token gets it
    seats: tuple[int, ...]  # of the people at the host's computer
    states: dict[int | None, SeatState]  # theirs, and a spectator's. Empty in the lobby


class HostLink:
    """The host's own way to a table, with no HTTP and no limits. No method waits.

    `changed` is called on the server's thread, at once and after each change. A request is the
    body of its POST, and its future gives the answer or raises `Refused`.
    """

    def __init__(self, served: ServedTable, changed: Callable[[HostStates], object]) -> None:
        self._served, self._table, self._changed = served, served.table, changed
        self._loop = asyncio.get_running_loop()
        self._changes = ""
        self.level_for = self._table.level_for  # of a stand-in; called on the server's thread
        self._table.level_for = lambda name: self.level_for(name)
        self.layout = copy.deepcopy(self._table.guests.layout)  # the racks at this computer
        self._table.subscribe(self._follow)

    def post(self, seat: int | None, body: Json) -> Future[TableState]:
        """An action for one of the people at this computer, or with None a command of the host."""

        async def send() -> TableState:
            table = await self._served.settled()
            if (token := table.guests.owner if seat is None else self._holders().get(seat)) is None:
                raise Refused(Cause.NOT_ALLOWED, "Nobody at this computer has that seat.")
            if seat is None:
                asked = parsed(HostRequest, json.dumps(body))
                more = await self._served.change(partial(protocol.order, table, token, asked))
            else:
                more = await self._served.act(token, parsed(ActRequest, json.dumps(body)))
            return {**table_state.state(table, token, page.version()), **more}

        return asyncio.run_coroutine_threadsafe(send(), self._loop)

    def keep_layout(self) -> Future[None]:
        """Store `layout` with the table. No client is given it."""
        keep = partial(setattr, self._table.guests, "layout", copy.deepcopy(self.layout))
        return asyncio.run_coroutine_threadsafe(self._served.change(keep), self._loop)

    def _holders(self) -> dict[int, str | None]:
        chairs = self._table.guests.chairs
        return {seat: chair.holder for seat, chair in enumerate(chairs) if chair.is_local}

    def _follow(self) -> None:
        table = self._table
        if self._changes != table.changes:
            self._changes = table.changes
            seats = tuple(self._holders())
            states = {seat: table.state_for(seat) for seat in (None, *seats) if table.has_begun}
            state = table_state.state(table, table.guests.owner, page.version())
            self._changed(HostStates(state, seats, states))


class LocalServer(ServerThread):
    """Its methods raise `Refused`."""

    def __init__(self, storage: TableStorage) -> None:
        self._tables = Tables(storage, is_personal=True)
        super().__init__(create_app(self._tables), self._tables)

    def open(self, host_token: str, rules: Rules, seats: list[Any], **terms: object) -> str:
        """The id of a new table. `seats` and the other `terms` are as in docs/protocol.md."""
        asked = parsed(SetUpRequest, json.dumps({"rules": rules.to_dict(), "seats": seats} | terms))
        return self._wait_for(self._tables.open(token_digest(host_token), asked))

    def link(self, table_id: str, changed: Callable[[HostStates], object]) -> HostLink:
        """Link the window to a new table, or to a stored one, which opens again on its old link."""

        async def run() -> HostLink:
            if not (served := await self._tables.find(table_id)):
                raise Refused(Cause.NO_TABLE, "There is no such table.")
            await served.change(partial(setattr, served.table.guests, "is_closed", False))
            return await served.change(partial(HostLink, served, changed))

        return self._wait_for(run())

    def _wait_for(self, coroutine: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop.result()).result()
