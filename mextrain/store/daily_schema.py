"""The daily match's tables, and how they follow the saved matches."""

from __future__ import annotations

import datetime
import json
import logging
import sqlite3

from mextrain.daily import results
from mextrain.daily.days import PLAYER_SEAT, VERSION
from mextrain.engine import Match
from mextrain.store.saved import SavedMatch

# Days are YYYY-MM-DD, `rounds` is a JSON list of pips, and `choices` is a Result's, in hexadecimal.
SCHEMA: tuple[str, ...] = (
    # A person's one ranked try of a day. It outlives its match, so that deleting earns no other.
    """CREATE TABLE daily_attempts (
        day TEXT NOT NULL,
        person TEXT NOT NULL,
        started REAL NOT NULL,
        match_id INTEGER UNIQUE,
        daily_version INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        choices TEXT,
        PRIMARY KEY (person, day)
    )""",
    """CREATE TABLE daily_practice (
        match_id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        person TEXT NOT NULL,
        rounds TEXT NOT NULL
    )""",
    """CREATE TABLE daily_friends (
        day TEXT NOT NULL,
        name_key TEXT NOT NULL,
        name TEXT NOT NULL,
        daily_version INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        choices TEXT NOT NULL,
        PRIMARY KEY (day, name_key)
    )""",
    """CREATE TABLE daily_rivals (
        day TEXT NOT NULL,
        level TEXT NOT NULL,
        edition TEXT NOT NULL,
        rounds TEXT NOT NULL,
        PRIMARY KEY (day, level)
    )""",
    # Who has agreed to send results where. Leaving clears `since` and keeps the token.
    """CREATE TABLE daily_members (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        board_name TEXT NOT NULL,
        token TEXT NOT NULL,
        since TEXT,
        PRIMARY KEY (address, person)
    )""",
    # The queue is every member's finished attempt that has no row here.
    """CREATE TABLE daily_sent (
        address TEXT NOT NULL,
        person TEXT NOT NULL,
        day TEXT NOT NULL,
        board_name TEXT NOT NULL,
        refusal TEXT,
        PRIMARY KEY (address, person, day)
    )""",
)

_log = logging.getLogger(__name__)


def match_saved(db: sqlite3.Connection, saved: SavedMatch) -> None:
    """Runs in the move's own transaction, so a result cannot be lost apart from its last move."""
    assert saved.daily is not None
    match, day = saved.match, saved.daily.isoformat()
    person = match.seats[PLAYER_SEAT].name
    rounds = json.dumps(results.player_rounds(match))
    if saved.ranked:
        db.execute(
            "INSERT OR IGNORE INTO daily_attempts "
            "SELECT ?, ?, created, id, ?, ?, NULL FROM matches WHERE id = ?",
            (day, person, VERSION, rounds, saved.id),
        )
        choices = _checked_choices(saved.daily, match) if match.is_over else None
        if match.is_over and choices is None:
            _let_go(db, saved.id)
        update = "UPDATE daily_attempts SET rounds = ?, choices = ? WHERE match_id = ?"
        if db.execute(update, (rounds, choices, saved.id)).rowcount:
            return
    db.execute("REPLACE INTO daily_practice VALUES (?, ?, ?, ?)", (saved.id, day, person, rounds))


def match_deleted(db: sqlite3.Connection, match_id: int) -> None:
    _let_go(db, match_id)
    db.execute("DELETE FROM daily_practice WHERE match_id = ?", (match_id,))


def person_renamed(db: sqlite3.Connection, old: str, new: str) -> None:
    """If two people become one, the earlier attempt of each day is the ranked one."""
    names = {"old": old, "new": new}
    later = (
        "FROM daily_attempts AS mine WHERE person IN (:old, :new) AND EXISTS ("
        "SELECT 1 FROM daily_attempts AS other WHERE other.person IN (:old, :new) "
        "AND other.day = mine.day AND (other.started, other.person) < (mine.started, mine.person))"
    )
    db.execute(
        f"REPLACE INTO daily_practice SELECT match_id, day, person, rounds {later} "
        "AND match_id IS NOT NULL",
        names,
    )
    db.execute(f"DELETE {later}", names)
    # Where both were on a board, the membership in force is the one to keep.
    db.execute(
        "DELETE FROM daily_members WHERE person = :new AND since IS NULL AND address IN "
        "(SELECT address FROM daily_members WHERE person = :old AND since IS NOT NULL)",
        names,
    )
    for table in ("daily_attempts", "daily_practice", "daily_members", "daily_sent"):
        db.execute(f"UPDATE OR IGNORE {table} SET person = :new WHERE person = :old", names)
        db.execute(f"DELETE FROM {table} WHERE person = :old", names)


def _let_go(db: sqlite3.Connection, match_id: int) -> None:
    db.execute("UPDATE daily_attempts SET match_id = NULL WHERE match_id = ?", (match_id,))


def _checked_choices(day: datetime.date, match: Match) -> str | None:
    try:
        return f"{results.from_match(day, match).choices:x}"
    except results.Refused as refusal:
        _log.warning("The daily of %s is not ranked: %s", day, refusal)
        return None
