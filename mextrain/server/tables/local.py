"""The server inside a game: a thread that hosts while its owner does."""

from __future__ import annotations

import asyncio
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

from mextrain.engine import Rules
from mextrain.server.running import Server, listen, run_loop
from mextrain.server.tables.app import create_app
from mextrain.server.tables.refusals import Refused
from mextrain.server.tables.seating import Json, digest, token_digest
from mextrain.server.tables.table import Table
from mextrain.server.tables.tables import Shelf, Tables

T = TypeVar("T")


class Resumed(NamedTuple):
    """Fresh tokens for the host and for each person at its computer, and what `keep_layout` got."""

    host_token: str
    seat_tokens: dict[int, str]
    layout: Json


class LocalServer:
    """Its owner is an ordinary client, with the host's token. Only these methods go past HTTP.

    They raise `Refused`, or OSError if the port is taken or the shelf fails.
    """

    def __init__(self, shelf: Shelf, host: str, port: int) -> None:
        self.port = port
        self._host = host
        self._tables = Tables(shelf, is_personal=True)
        self._server = Server(create_app(self._tables), self._tables)
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Listen. With a port of 0, `port` then holds the one that was free."""
        listener = listen(self._host, self.port)
        self.port = listener.getsockname()[1]

        async def serve() -> None:
            self._loop.set_result(asyncio.get_running_loop())
            try:
                await self._server.serve([listener])
            finally:
                listener.close()
                self._tables.shelf.close()

        self._thread = threading.Thread(target=run_loop, args=[serve], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Tell the guests that the table is closed, stop listening, and close the shelf."""
        if self._thread:
            self._server.should_exit = True
            self._thread.join()
            self._thread = None

    def open(
        self,
        host_token: str,
        rules: Rules,
        seats: list[Any],
        aids: list[str] | None = None,
        pace: str = "normal",
        rules_name: str | None = None,
    ) -> str:
        """The id of a new table. `seats` and `aids` are as in docs/protocol.md."""
        asked = {"rules": rules.to_dict(), "rules_name": rules_name, "seats": seats}
        terms = {"aids": aids or [], "pace": pace}
        owner = token_digest(host_token)
        return self._call(lambda: self._tables.open(owner, asked | terms).seating.id)

    def resume(self, table_id: str) -> Resumed:
        """Open a kept table again, on its old link. No token is stored, so the host's are new."""

        def work() -> Resumed:
            with self._table(table_id).changing() as seating:
                resumed = Resumed(secrets.token_hex(16), {}, dict(seating.layout))
                seating.owner, seating.is_closed = digest(resumed.host_token), False
                for seat, place in enumerate(seating.places):
                    if place.is_local:
                        resumed.seat_tokens[seat] = secrets.token_hex(16)
                        place.holder = digest(resumed.seat_tokens[seat])
            return resumed

        return self._call(work)

    def keep_layout(self, table_id: str, layout: Json) -> None:
        """Save the host's own racks with the table. No client is given them."""
        self._call(lambda: self._table(table_id).keep_layout(layout))

    def _table(self, table_id: str) -> Table:
        if table := self._tables.find(table_id):
            return table
        raise Refused("no_table", "There is no such table.")

    def _call(self, work: Callable[[], T]) -> T:
        async def run() -> T:
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self._loop.result()).result()
