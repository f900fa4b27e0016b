"""Setting a damaged database aside, and saving what can still be read from it."""

from __future__ import annotations

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from mextrain.store import summaries
from mextrain.store.schema import Damage

# SQLite quotes a damaged schema in its message, which may then not be valid text.
DATABASE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)

_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "has no column",
    "values were supplied",
    "Could not decode",
    "unsupported file format",
)


def is_damage(error: BaseException) -> bool:
    """Whether the file's content is at fault, as opposed to the disk, a lock or the caller."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return type(error) in (sqlite3.DatabaseError, Damage, UnicodeDecodeError)


def set_aside(path: Path) -> Path:
    """Rename the database and its log, and return the new name."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    names = (f"damaged-{stamp}-{number}{path.suffix}" for number in count(1))
    aside = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    path.rename(aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy every readable row into `db`. It reads a copy, so the damaged file stays as it is."""
    with suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        shutil.copyfile(damaged, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{damaged}-wal", f"{copy}-wal")
        with closing(sqlite3.connect(copy)) as source:
            source.text_factory = lambda text: text.decode(errors="replace")
            # This also makes SQLite read a file that is shorter than its header says.
            source.execute("PRAGMA writable_schema = ON")
            _copy_tables(source, db)
    summaries.rebuild(db)
    for name, rules in db.execute("SELECT name, rules FROM house_rules").fetchall():
        try:
            summaries.decode_rules(rules)
        except Damage:
            db.execute("DELETE FROM house_rules WHERE name IS ?", (name,))


def _copy_tables(source: sqlite3.Connection, db: sqlite3.Connection) -> None:
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        query = f"SELECT {', '.join(columns)} FROM {table}"
        rows = list(_readable(source, query))
        # A scan stops at the first bad page. The rows beyond it are reached from the other end,
        # and matches also one by one, by the ids that their summaries give.
        rows += _readable(source, f"{query} ORDER BY rowid DESC")
        if table == "matches":
            missing = _summary_ids(source) - {row[0] for row in rows}
            for match_id in missing:
                rows += _readable(source, f"{query} WHERE id = ?", match_id)
        for row in dict.fromkeys(rows):
            with suppress(sqlite3.IntegrityError):
                db.execute(insert, row)


def _summary_ids(source: sqlite3.Connection) -> set[int]:
    queries = ("SELECT id FROM summaries", "SELECT id FROM summaries ORDER BY id DESC")
    return {row[0] for query in queries for row in _readable(source, query)}


def _readable(source: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple[Any, ...]]:
    with suppress(*DATABASE_ERRORS, MemoryError):
        yield from source.execute(query, values)
