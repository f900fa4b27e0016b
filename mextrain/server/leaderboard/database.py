"""The board's SQLite file. docs/formats.md describes it."""

import datetime
import hmac
import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mextrain.daily.days import VERSION
from mextrain.daily.leaderboard import ranks
from mextrain.daily.protocol import TOP
from mextrain.daily.results import DailyResult, ResultCause, ResultRefused
from mextrain.engine import name_key
from mextrain.server.sqlite import connect

APPLICATION_ID = 0x4D585442  # "MXTB"

# MIGRATIONS[n] takes a file from version n to n + 1. Add to the end; never change one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE names (key TEXT PRIMARY KEY, token_hash BLOB NOT NULL) WITHOUT ROWID",
        """CREATE TABLE results (
            day TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, total INTEGER NOT NULL,
            rounds TEXT NOT NULL, daily_version INTEGER NOT NULL, choices TEXT NOT NULL,
            PRIMARY KEY (day, key)) WITHOUT ROWID""",
        "CREATE INDEX results_by_total ON results (day, total, key)",
        # A rank is a sum over a few hundred totals, however many people played.
        """CREATE TABLE tallies (
            day TEXT NOT NULL, total INTEGER NOT NULL, players INTEGER NOT NULL,
            PRIMARY KEY (day, total)) WITHOUT ROWID""",
        """CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
            INSERT INTO tallies VALUES (new.day, new.total, 1)
            ON CONFLICT (day, total) DO UPDATE SET players = players + 1; END""",
        """CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
            UPDATE tallies SET players = players - 1 WHERE day = old.day AND total = old.total;
            DELETE FROM tallies WHERE day = old.day AND players = 0; END""",
    ),
)


class RankedRow(NamedTuple):
    rank: int
    name: str
    total: int
    rounds: list[int]


class Day(NamedTuple):
    top: list[RankedRow]
    asked: list[RankedRow]
    tallies: list[tuple[int, int]]

    @property
    def players(self) -> int:
        return sum(count for _, count in self.tallies)


class BoardDatabase:
    """Safe to share between threads. A result is on the disk before `add` returns."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._connection = connect(path, "leaderboard", APPLICATION_ID, MIGRATIONS)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def add(self, result: DailyResult, token: str) -> bool:
        """Store a checked result and claim its name. False if this very one was there already."""
        with self._transaction("IMMEDIATE"):
            return self._add(result, token)

    def add_all(self, submissions: Iterable[tuple[DailyResult, str]]) -> None:
        """Store all of them or none."""
        with self._transaction("IMMEDIATE"):
            for result, token in submissions:
                self._add(result, token)

    def release(self, name: str) -> bool:
        """Let the next sender claim a name whose token was lost. Its results stay."""
        with self._transaction("IMMEDIATE") as connection:
            deleted = connection.execute("DELETE FROM names WHERE key = ?", (name_key(name),))
            return deleted.rowcount > 0

    def day(self, day: datetime.date, names: Iterable[str] = (), top: int = TOP) -> Day:
        """The best results of a day, and those of `names` wherever they stand."""
        date = day.isoformat()
        select = "SELECT name, total, rounds FROM results WHERE day = ?"
        with self._transaction("DEFERRED") as connection:
            tallies = connection.execute(
                "SELECT total, players FROM tallies WHERE day = ? ORDER BY total", (date,)
            ).fetchall()
            best = connection.execute(f"{select} ORDER BY total, key LIMIT ?", (date, top))
            groups = [best.fetchall(), []]
            for key in dict.fromkeys(map(name_key, names)):
                groups[1] += connection.execute(f"{select} AND key = ?", (date, key))
        places = ranks(tallies)
        leaders, asked = (
            [RankedRow(places[total], name, total, json.loads(pips)) for name, total, pips in rows]
            for rows in groups
        )
        return Day(leaders, asked, tallies)

    def _add(self, result: DailyResult, token: str) -> bool:
        execute = self._connection.execute
        key, date, choices = name_key(result.name), result.day.isoformat(), f"{result.choices:x}"
        # A token is long and random, so a plain hash is as good as a slow, salted one.
        token_hash = sha256(token.encode()).digest()
        execute("INSERT OR IGNORE INTO names VALUES (?, ?)", (key, token_hash))
        (claimed,) = execute("SELECT token_hash FROM names WHERE key = ?", (key,)).fetchone()
        if not hmac.compare_digest(claimed, token_hash):
            raise ResultRefused(
                ResultCause.NAME_TAKEN, f"somebody else has the name {result.name!r} here"
            )
        earlier = execute("SELECT choices FROM results WHERE day = ? AND key = ?", (date, key))
        if (row := earlier.fetchone()) is not None:
            if row[0] != choices:
                raise ResultRefused(
                    ResultCause.ALREADY_PLAYED,
                    f"{result.name!r} already has another result for {date}",
                )
            return False
        execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            (date, key, result.name, result.total, json.dumps(result.rounds), VERSION, choices),
        )
        return True

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection as connection:
            connection.execute(f"BEGIN {kind}")
            yield connection
