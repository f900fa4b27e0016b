"""The SQLite file of a server's tables. docs/formats.md describes it."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from mextrain.engine import Match
from mextrain.server.sqlite import connect
from mextrain.server.tables.tables import StoredTable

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
