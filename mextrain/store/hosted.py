"""Where the game keeps a table that it hosts for guests."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mextrain.engine import Match
from mextrain.store.errors import StoreError
from mextrain.store.files import write_atomically
from mextrain.store.saved import GameKind, SavedMatch
from mextrain.store.store import Store

LOBBY_FILE = "lobby.json"


def table_id(saved: SavedMatch) -> str | None:
    """The id in the link of a hosted match."""
    table = saved.notes.get("table")
    return table.get("id") if isinstance(table, dict) else None


def waiting_lobby(folder: Path) -> dict[str, Any] | None:
    """The guest list of the last table that was opened here, if its play has not begun."""
    with suppress(OSError, ValueError):
        if isinstance(guests := json.loads((folder / LOBBY_FILE).read_bytes()), dict):
            return guests
    return None


class HostedTable:
    """The server's `TableStorage` for one table: a new one, or that of the stored match `match_id`.

    The match is in History like any other, with the guest list in its notes. A lobby has no match
    yet, and is a small file. This opens a store of its own, as the server has its own thread.
    """

    def __init__(self, folder: Path, match_id: int | None = None) -> None:
        self.match_id = match_id
        self._folder = folder
        self._saved: SavedMatch | None = None

    @cached_property
    def _store(self) -> Store:
        return Store.open(self._folder)

    def load(self, wanted: str) -> tuple[dict[str, Any], Match | None] | None:
        if self.match_id is None:
            lobby = waiting_lobby(self._folder)
            return (lobby, None) if lobby and lobby.get("id") == wanted else None
        try:
            saved = self._saved = self._saved or self._store.claim(self.match_id)
        except StoreError as error:
            raise OSError(str(error)) from error
        return (saved.notes["table"], saved.match) if table_id(saved) == wanted else None

    def save(self, tables: Sequence[tuple[dict[str, Any], Match | None]]) -> None:
        for guests, match in tables:
            self._save(guests, match)

    def _save(self, guests: dict[str, Any], match: Match | None) -> None:
        if match is None:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._folder / LOBBY_FILE, json.dumps(guests).encode())
            if self._saved:  # its table goes on to another match
                self._store.release(self._saved.id)
                self._saved = self.match_id = None
        elif self._saved is None:
            saved = self._store.create(match, {"table": guests}, kind=GameKind.HOSTED, queue=False)
            self._check(self._store.is_saving)
            self._saved, self.match_id = saved, saved.id
            with suppress(OSError):
                (self._folder / LOBBY_FILE).unlink()
        else:
            saved = replace(self._saved, match=match, notes=self._saved.notes | {"table": guests})
            self._check(self._store.save(saved, queue=False))
            self._saved = saved

    def count(self) -> int:
        return 0

    def expire(self, idle_since: float) -> None:
        """A player's own matches never expire."""

    def close(self) -> None:
        if "_store" in vars(self):
            self._store.close()

    def _check(self, is_saved: bool) -> None:
        if not is_saved:
            raise OSError(f"{self._store.path} cannot be written")
