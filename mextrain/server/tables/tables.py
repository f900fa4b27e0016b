"""All the tables of a server, each read when first asked for, and their file (docs/formats.md)."""

import asyncio
import json
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Protocol, TypeVar

from mextrain.engine import Match
from mextrain.host.commands import Cause, Refused
from mextrain.host.guests import GuestList, new_code
from mextrain.host.state import Json
from mextrain.host.table import Table
from mextrain.host.wire import SetUpRequest
from mextrain.server import limits
from mextrain.server.sqlite import connect
from mextrain.server.tables.served import ServedTable

T = TypeVar("T")
StoredTable = tuple[Json, Match | None]  # the guest list, and the match once play has begun

_TIDY_SECONDS = 300
_log = logging.getLogger(__name__)


class TableStorage(Protocol):
    """Where tables are kept. One thread uses it, and it fails with OSError."""

    def load(self, table_id: str, /) -> StoredTable | None: ...

    def save(self, tables: Sequence[StoredTable], /) -> None:
        """Return only when they are on the disk. After a failure, none of it is ever written."""

    def count(self) -> int: ...

    def expire(self, idle_since: float) -> None:
        """Delete the tables last saved before that Unix time, if this storage's tables expire."""

    def close(self) -> None: ...


class Tables:
    """`is_personal` marks the server inside a game, whose host says when play begins.

    Its tables close when it stops.
    """

    def __init__(self, storage: TableStorage, is_personal: bool = False) -> None:
        self.storage = storage
        self.is_personal = is_personal
        self.in_memory: dict[str, ServedTable] = {}
        self._is_stopped = False
        self._disk = ThreadPoolExecutor(1, "tables")
        self._unsaved: deque[tuple[StoredTable, asyncio.Future[None]]] = deque()

    async def open(self, owner: str, asked: SetUpRequest) -> str:
        """The id of a new table on the `rules`, `seats`, `aids` and `pace` of a request."""
        guests = GuestList(new_code(), owner)
        guests.set_terms(asked)
        guests.set_game(asked)
        if await self._on_disk(self.storage.count) >= limits.TABLES:
            raise Refused(Cause.TOO_MANY, "This server has no room for another table.", wait=86_400)
        await self._save(table := Table(guests))
        await self._serve(table)
        return guests.id

    async def find(self, table_id: str) -> ServedTable | None:
        if table_id not in self.in_memory:
            stored = await self._on_disk(lambda: self.storage.load(table_id))
            if stored and table_id not in self.in_memory:
                await self._serve(Table(GuestList.from_dict(stored[0]), stored[1]))
        return self.in_memory.get(table_id)

    async def tidy_regularly(self) -> None:
        """Put deserted tables out of memory, and let the long idle ones expire."""
        while True:
            for table_id, served in list(self.in_memory.items()):
                if served.is_deserted and not self.is_personal:
                    await self.in_memory.pop(table_id).stop()
            try:
                idle_since = time.time() - limits.IDLE_DAYS * 86_400
                await self._on_disk(partial(self.storage.expire, idle_since))
            except Refused:
                _log.error("idle tables could not be deleted")
            await asyncio.sleep(_TIDY_SECONDS)

    async def stop(self) -> None:
        self._is_stopped = True
        for served in list(self.in_memory.values()):
            await served.stop(is_left=self.is_personal)

    def close(self) -> None:
        """Close the storage, once the server has ended."""
        self._disk.submit(self.storage.close).result()
        self._disk.shutdown()

    async def _serve(self, table: Table) -> None:
        table.has_window = self.is_personal
        served = self.in_memory[table.guests.id] = ServedTable(table, self._save)
        if self._is_stopped:
            await served.stop(is_left=self.is_personal)

    async def _save(self, table: Table) -> None:
        """The tables that change during one wait for the disk share the next."""
        stored = table.guests.to_dict(), table.match if table.has_begun else None
        self._unsaved.append((stored, saved := asyncio.get_running_loop().create_future()))
        self._disk.submit(self._write, saved.get_loop())
        await saved

    def _write(self, loop: asyncio.AbstractEventLoop) -> None:
        if batch := [self._unsaved.popleft() for _ in range(len(self._unsaved))]:
            failure = None
            try:
                _checked(partial(self.storage.save, [stored for stored, _ in batch]))
            except Exception as error:
                failure = error
            loop.call_soon_threadsafe(_settle, [saved for _, saved in batch], failure)

    async def _on_disk(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._disk, _checked, work)


def _checked(work: Callable[[], T]) -> T:
    try:
        return work()
    except OSError as error:
        _log.error("a table could not be read or saved: %s", error)
        raise Refused(Cause.UNAVAILABLE, "The table cannot be saved just now.", wait=5) from error


def _settle(waiting: list[asyncio.Future[None]], failure: Exception | None) -> None:
    for saved in waiting:
        if not saved.done():
            saved.set_exception(failure) if failure else saved.set_result(None)


APPLICATION_ID = 0x4D585454  # "MXTT"

# MIGRATIONS[n] takes a file from version n to n + 1. Add to the end; never change one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY, updated REAL NOT NULL, seating TEXT NOT NULL, record TEXT)""",
    ),
)


def path_beside(board: Path) -> Path:
    return board.with_name(f"{board.stem}-tables.sqlite3")


class TableDatabase:
    """A `TableStorage` with a row for each table."""

    def __init__(self, path: Path) -> None:
        self._connection = connect(path, "file of tables", APPLICATION_ID, MIGRATIONS)

    def load(self, table_id: str) -> StoredTable | None:
        for seating, text in self._run("SELECT seating, record FROM tables WHERE id = ?", table_id):
            return json.loads(seating), None if text is None else Match.from_json(text)
        return None

    def save(self, tables: Sequence[StoredTable]) -> None:
        # One statement, so one commit.
        self._run(
            f"INSERT INTO tables VALUES {', '.join(['(?, ?, ?, ?)'] * len(tables))} "
            "ON CONFLICT (id) DO UPDATE SET "
            "updated = excluded.updated, seating = excluded.seating, record = excluded.record",
            *chain.from_iterable(
                (guests["id"], time.time(), json.dumps(guests), match and match.to_json())
                for guests, match in tables
            ),
        )

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM tables")[0][0])

    def expire(self, idle_since: float) -> None:
        self._run("DELETE FROM tables WHERE updated < ?", idle_since)

    def close(self) -> None:
        self._connection.close()

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
