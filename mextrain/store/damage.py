"""Telling a damaged database from a failing disk, and both from a mistake in a query."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from functools import cache

from mextrain.store import schema

# SQLite quotes a damaged schema in its message, which may then not be valid text.
DATABASE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)

# Python 3.10 gives no error codes, but SQLite's texts for them never change.
_DISK_TROUBLE = (
    "is locked",
    "locking protocol",
    "disk is full",
    "disk I/O error",
    "readonly database",
    "unable to open",
    "permission denied",
)


def is_disk_trouble(error: BaseException) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _DISK_TROUBLE)
    return isinstance(error, OSError)


def check(db: sqlite3.Connection, *, is_thorough: bool = True) -> None:
    """Raise `Damage` if SQLite finds fault with the file, or a table of its version is not there.

    Only a thorough check looks for the tables. It follows any query that fails.
    No query's error counts as damage by itself, as the query may be what is wrong.
    """
    try:
        version = schema.checked_version(db)
        pragma = "integrity_check" if is_thorough else "quick_check"
        (verdict,) = db.execute(f"PRAGMA {pragma}(1)").fetchone()
        if verdict == "ok" and is_thorough and not _columns_of(version) <= _columns(db):
            verdict = "a table or a column is missing"
    except DATABASE_ERRORS as error:
        if is_disk_trouble(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise schema.Damage(verdict.splitlines()[-1])


def read_garbled_text(db: sqlite3.Connection) -> None:
    """Let queries return text with bad bytes in it. This is slower, so it is not the rule."""
    db.text_factory = lambda text: text.decode(errors="replace")


@cache
def _columns_of(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db, version)
        return _columns(db)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        db.execute(
            "SELECT tables.name, columns.name FROM sqlite_master AS tables, "
            "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
        )
    )
