"""All the tables of a server. Each is read from its shelf when it is first asked for."""

from __future__ import annotations

import asyncio
import logging
import time
from functools import partial
from typing import Protocol

from mextrain.engine import Match
from mextrain.server.tables import limits
from mextrain.server.tables.refusals import Refused
from mextrain.server.tables.seating import Json, Seating, new_code
from mextrain.server.tables.table import Table

_TIDY_SECONDS = 300
_log = logging.getLogger(__name__)


class Shelf(Protocol):
    """Where tables are kept. It is used on the server's thread alone, and fails with OSError."""

    def load(self, table_id: str, /) -> tuple[Json, Match | None] | None:
        """A table's seating, and its match once play has begun."""

    def save(self, table_id: str, seating: Json, match: Match | None) -> None:
        """Return only when both are on the disk."""

    def count(self) -> int: ...

    def expire(self, idle_since: float) -> None:
        """Delete the tables last saved before that Unix time, if this shelf's tables expire."""

    def close(self) -> None: ...


class Tables:
    """`is_personal` marks the server inside a game, whose host says when play begins.

    Its tables close when it stops.
    """

    def __init__(self, shelf: Shelf, is_personal: bool = False) -> None:
        self.shelf = shelf
        self.is_personal = is_personal
        self.in_memory: dict[str, Table] = {}
        self._is_stopped = False

    def open(self, owner: str, asked: Json) -> Table:
        """A new table on the `rules`, `seats`, `aids` and `pace` of a request."""
        seating = Seating(new_code(), owner)
        seating.set_terms(asked)
        seating.set_game(asked)
        if self.shelf.count() >= limits.TABLES:
            raise Refused("too_many", "This server has no room for another table.", 86_400)
        self.shelf.save(seating.id, seating.to_dict(), None)
        table = self._seat(seating, None)
        with table.changing():  # a table of computers alone begins at once
            return table

    def find(self, table_id: str) -> Table | None:
        if table_id not in self.in_memory and (kept := self.shelf.load(table_id)):
            self._seat(Seating.from_dict(kept[0]), kept[1])
        return self.in_memory.get(table_id)

    def tidy(self) -> None:
        """Put deserted tables out of memory, and let the long idle ones expire."""
        for table_id, table in list(self.in_memory.items()):
            if table.presence.is_deserted and not self.is_personal:
                self.in_memory.pop(table_id).stop()
        try:
            self.shelf.expire(time.time() - limits.IDLE_DAYS * 86_400)
        except OSError as error:
            _log.error("idle tables could not be deleted: %s", error)

    def tidy_regularly(self) -> None:
        asyncio.get_running_loop().call_later(_TIDY_SECONDS, self.tidy_regularly)
        self.tidy()

    def stop(self) -> None:
        self._is_stopped = True
        for table in self.in_memory.values():
            table.stop(is_left=self.is_personal)

    def _seat(self, seating: Seating, match: Match | None) -> Table:
        save = partial(self.shelf.save, seating.id)
        table = Table(seating, match, save, waits_for_start=self.is_personal)
        self.in_memory[seating.id] = table
        if self._is_stopped:
            table.stop(is_left=self.is_personal)
        return table
