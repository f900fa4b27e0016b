"""The database's tables, and the steps from each version to the next."""

from __future__ import annotations

import sqlite3

from mextrain.store import daily_schema

APPLICATION_ID = int.from_bytes(b"MXTR", "big")

# `record` comes last so that the other columns are read without passing over it.
_VERSION_1 = (
    """CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        daily TEXT,
        ranked INTEGER NOT NULL,
        imported_from TEXT,
        extras TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
    """CREATE TABLE summaries (
        id INTEGER PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        daily TEXT,
        ranked INTEGER NOT NULL,
        is_over INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        round_number INTEGER NOT NULL,
        rounds_ended INTEGER NOT NULL,
        seed TEXT NOT NULL,
        rules TEXT NOT NULL,
        seats TEXT NOT NULL,
        standing TEXT NOT NULL
    )""",
    "CREATE INDEX newest ON summaries (updated)",
    "CREATE INDEX unfinished ON summaries (updated) WHERE NOT is_over",
    "CREATE TABLE house_rules (name TEXT PRIMARY KEY, rules TEXT NOT NULL)",
    *daily_schema.SCHEMA,
)

# MIGRATIONS[n] takes a database from version n to n + 1. A released step never changes.
MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1]


class NewerVersion(Exception):
    """The database was written by a later release."""


class Damage(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what it should."""


def checked_version(db: sqlite3.Connection) -> int:
    """The version of a database that this release may use. An empty one has version 0."""
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (tables or version) and (owner != APPLICATION_ID or version < 1):
        raise Damage("not a Mexican Train database")
    if version > len(MIGRATIONS):
        raise NewerVersion(f"version {version}; this release reads up to {len(MIGRATIONS)}")
    return int(version)


def migrate(db: sqlite3.Connection) -> None:
    """Bring the database to the current version in one transaction, or leave it as it was."""
    if checked_version(db) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read again: another copy may have migrated while this one waited for the lock.
        for step in MIGRATIONS[checked_version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
