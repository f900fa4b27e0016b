"""How the daily match's tables follow the saved matches and the people."""

import datetime
import json
import logging
import sqlite3
from collections.abc import Sequence

from mextrain.daily import results
from mextrain.daily.days import PLAYER_SEAT, VERSION
from mextrain.engine import Match
from mextrain.store.saved import SavedMatch

PERSONAL = (
    *("daily_attempts", "daily_practice", "daily_members", "daily_sent"),
    *("puzzles", "reviews", "mistakes"),
)

_log = logging.getLogger(__name__)


def match_saved(db: sqlite3.Connection, saved: SavedMatch, people: Sequence[int | None]) -> None:
    """Runs in the move's own transaction, so a result cannot be lost apart from its last move."""
    assert saved.daily is not None
    match, day = saved.match, saved.daily.isoformat()
    if (person := people[PLAYER_SEAT]) is None:
        return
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


def match_lost(db: sqlite3.Connection, match_id: int) -> None:
    _let_go(db, match_id)
    db.execute("DELETE FROM daily_practice WHERE match_id = ?", (match_id,))


def people_in(db: sqlite3.Connection) -> set[int]:
    return {person for table in PERSONAL for (person,) in db.execute(f"SELECT person FROM {table}")}


def people_merged(db: sqlite3.Connection, old: int, new: int) -> None:
    """The earlier attempt of each day is the ranked one."""
    pair = {"old": old, "new": new}
    later = (
        "FROM daily_attempts AS mine WHERE person IN (:old, :new) AND EXISTS ("
        "SELECT 1 FROM daily_attempts AS other WHERE other.person IN (:old, :new) "
        "AND other.day = mine.day AND (other.started, other.person) < (mine.started, mine.person))"
    )
    db.execute(
        f"REPLACE INTO daily_practice SELECT match_id, day, person, rounds {later} "
        "AND match_id IS NOT NULL",
        pair,
    )
    db.execute(f"DELETE {later}", pair)
    # Where both were on a board, the membership in force is the one to keep.
    db.execute(
        "DELETE FROM daily_members WHERE person = :new AND since IS NULL AND address IN "
        "(SELECT address FROM daily_members WHERE person = :old AND since IS NOT NULL)",
        pair,
    )
    db.execute(
        "DELETE FROM puzzles WHERE person = :new AND outcome != 'solved' AND day IN "
        "(SELECT day FROM puzzles WHERE person = :old AND outcome = 'solved')",
        pair,
    )
    for table in PERSONAL:
        db.execute(f"UPDATE OR IGNORE {table} SET person = :new WHERE person = :old", pair)
        db.execute(f"DELETE FROM {table} WHERE person = :old", pair)


def _let_go(db: sqlite3.Connection, match_id: int) -> None:
    db.execute("UPDATE daily_attempts SET match_id = NULL WHERE match_id = ?", (match_id,))


def _checked_choices(day: datetime.date, match: Match) -> str | None:
    try:
        return f"{results.from_match(day, match).choices:x}"
    except results.ResultRefused as refusal:
        _log.warning("The daily of %s is not ranked: %s", day, refusal)
        return None
