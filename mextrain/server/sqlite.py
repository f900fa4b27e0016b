"""Opening the server's SQLite files."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path


class UnusableDatabase(Exception):
    """The file cannot serve. It has been left as it was."""


def connect(
    path: Path, kind: str, application_id: int, migrations: Sequence[Sequence[str]]
) -> sqlite3.Connection:
    """A connection whose commits reach the disk, to a file made or migrated as needed.

    `migrations[n]` takes a file from version n to n + 1. `kind` names the file in a refusal.
    """

    def version() -> int:
        found, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if owner != application_id and (owner or found or tables):
            raise UnusableDatabase(f"it is a database, but not a Mexican Train {kind}")
        if found > len(migrations):
            raise UnusableDatabase(f"it has version {found}, which needs a newer Mexican Train")
        return int(found)

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"cannot open {path}: {error}") from None
    try:
        version()  # before anything is written, even the journal mode
        for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            connection.execute(f"PRAGMA {setting}")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statements in migrations[version() :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {application_id}")
            connection.execute(f"PRAGMA user_version = {len(migrations)}")
    except (sqlite3.Error, UnusableDatabase) as error:
        connection.close()
        raise UnusableDatabase(f"cannot use {path}: {error}") from None
    return connection
