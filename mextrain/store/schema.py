"""The database's versions, and the steps from each to the next."""

import sqlite3
from collections.abc import Callable, Collection, Sequence

from mextrain.store import version_1, version_2, version_3

Change = Callable[[sqlite3.Connection], object]

FILE_NAME = "mextrain.sqlite3"
APPLICATION_ID = int.from_bytes(b"MXTR", "big")
# MIGRATIONS[n] takes a database from version n to n + 1. A released step never changes.
MIGRATIONS: list[Sequence[str | Change]] = [version_1.STEPS, version_2.STEPS, version_3.STEPS]

# A higher number is a damaged header, and not a later release.
_HIGHEST_VERSION = 100


class NewerVersion(Exception):
    """The database was written by a later release."""


class Damage(sqlite3.DatabaseError):
    """The file fails SQLite's own check, or is not one of ours."""


def checked_version(db: sqlite3.Connection) -> int:
    """The version of a database that this release may use. An empty one has version 0."""
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (tables or version) and (owner != APPLICATION_ID or not 1 <= version <= _HIGHEST_VERSION):
        raise Damage("not a Mexican Train database")
    if version > len(MIGRATIONS):
        raise NewerVersion(f"version {version}; this release reads up to {len(MIGRATIONS)}")
    return int(version)


def version_with(tables: Collection[str]) -> int:
    """The version of a file whose header cannot be believed."""
    if "copies_of_a_game" in tables:
        return 3
    return 2 if "people" in tables or "identities" in tables else 1


def migrate(db: sqlite3.Connection, version: int | None = None, fill: Change | None = None) -> None:
    """Bring the database to `version`, or the present one, and `fill` it, in one transaction."""
    version = len(MIGRATIONS) if version is None else version
    if checked_version(db) == version and fill is None:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read again: another copy may have migrated while this one waited for the lock.
        for steps in MIGRATIONS[checked_version(db) : version]:
            for step in steps:
                if isinstance(step, str):
                    db.execute(step)
                else:
                    step(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {version}")
        if fill is not None:
            fill(db)
