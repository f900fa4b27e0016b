"""Setting a damaged database aside, and filling a new one from a copy and from what is left."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from mextrain.store import damage, rows, schema, summaries
from mextrain.store.recognition import covers

_HEADER_BYTES = 100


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


def opened(path: Path) -> sqlite3.Connection:
    """A temporary copy of a sound database, at the present version. Raises `damage.FAULTS`."""
    with damage.closed_on_error(damage.copy_of(path)) as db:
        check_whole(db)
        damage.read_garbled_text(db)
        schema.migrate(db)
    return db


def check_whole(db: sqlite3.Connection) -> None:
    """Raise `Damage` unless this is a sound database with its tables in it."""
    damage.check(db)
    if schema.checked_version(db) == 0:
        raise schema.Damage("the database is empty")


def refill(damaged: Path | None, copy: Path | None, db: sqlite3.Connection) -> None:
    """Put into `db` every row that can be read from the damaged file, and the rest from `copy`."""
    for source in _sources(damaged, copy):
        with closing(source):
            for game_id, ours, theirs in _differing(db, source):
                row = rows.fetch(db, game_id)
                if (row and row.is_damaged) or (covers(theirs, ours) and not covers(ours, theirs)):
                    db.execute("DELETE FROM summaries WHERE id = ?", (game_id,))
                    db.execute("DELETE FROM matches WHERE id = ?", (game_id,))
            _add_rows(source, db)
    summaries.rebuild(db)


def keep_readable_games(new: sqlite3.Connection, old: sqlite3.Connection) -> None:
    """Where a game has been garbled since the `old` copy, give the `new` copy the old one's row.

    SQLite's check does not see a wrong byte inside a record.
    """
    if {schema.checked_version(new), schema.checked_version(old)} != {len(schema.MIGRATIONS)}:
        return
    for db in (new, old):
        damage.read_garbled_text(db)
    for game_id, _, _ in _differing(new, old):
        if (row := rows.fetch(old, game_id)) and not row.is_damaged:
            rows.mend(new, row)


def _sources(damaged: Path | None, copy: Path | None) -> Iterator[sqlite3.Connection]:
    """Each in memory and of the present version, the one that should be newest first."""
    if damaged is not None:
        if os.path.isfile(log := Path(f"{damaged}-wal")):
            yield _salvaged(damaged, log)
        # The log may be the damage, if someone has copied another database under it.
        yield _salvaged(damaged, None)
    if copy is not None:
        sound = damage.copy_of(copy, ":memory:")
        damage.read_garbled_text(sound)
        schema.migrate(sound)
        yield sound


def _differing(db: sqlite3.Connection, other: sqlite3.Connection) -> Iterator[tuple[int, str, str]]:
    """The id and the two records of each game that both hold, but not alike."""
    query = "SELECT record FROM matches WHERE id = ? AND record IS NOT ?"
    for game_id, theirs in other.execute("SELECT id, record FROM matches"):
        for (ours,) in db.execute(query, (game_id, theirs)).fetchall():
            yield game_id, ours, theirs


def _salvaged(damaged: Path, log: Path | None) -> sqlite3.Connection:
    """What can be read. It reads a copy, so the damaged file stays as it is."""
    rest = sqlite3.connect(":memory:", isolation_level=None)
    with suppress(OSError, *damage.DATABASE_ERRORS), tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(damaged, Path(scratch, "copy")))
        with copy.open("r+b") as file:
            file.write(_sound_header())
        if log is not None:
            shutil.copyfile(log, f"{copy}-wal")
        with closing(sqlite3.connect(copy)) as source:
            damage.read_garbled_text(source)
            # This also makes SQLite read a file that is shorter than its header says.
            source.execute("PRAGMA writable_schema = ON")
            tables = {name for (name,) in _readable(source, "SELECT name FROM sqlite_master")}
            schema.migrate(rest, schema.version_with(tables))
            _add_rows(source, rest)
    schema.migrate(rest)
    return rest


@cache
def _sound_header() -> bytes:
    """The header of any of our files, but with no count of pages, which SQLite then works out."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "new")
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA journal_mode = WAL")
            schema.migrate(db, 1)
        header = path.read_bytes()[:_HEADER_BYTES]
    return header[:28] + bytes(4) + header[32:]


def _add_rows(source: sqlite3.Connection, db: sqlite3.Connection) -> None:
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        query = f"SELECT {', '.join(columns)} FROM {table}"
        found = list(_readable(source, query))
        # A scan stops at the first bad page. The rows beyond it are reached from the other end,
        # and matches also one by one, by the ids that their summaries give.
        found += _readable(source, f"{query} ORDER BY rowid DESC")
        if table == "matches":
            missing = _summary_ids(source) - {row[0] for row in found}
            for match_id in missing:
                found += _readable(source, f"{query} WHERE id = ?", match_id)
        for row in dict.fromkeys(found):
            with suppress(sqlite3.IntegrityError):
                db.execute(insert, row)


def _summary_ids(source: sqlite3.Connection) -> set[int]:
    queries = ("SELECT id FROM summaries", "SELECT id FROM summaries ORDER BY id DESC")
    return {row[0] for query in queries for row in _readable(source, query)}


def _readable(source: sqlite3.Connection, query: str, *values: int) -> Iterator[tuple[Any, ...]]:
    with suppress(*damage.DATABASE_ERRORS, MemoryError):
        yield from source.execute(query, values)
