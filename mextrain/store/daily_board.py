"""Who on this computer has joined a shared board, and which of their results wait to be sent."""

import datetime
import secrets
import sqlite3
from typing import Any, NamedTuple

from mextrain.daily.results import DailyResult, ResultCause
from mextrain.store import people
from mextrain.store.daily import Attempt, text
from mextrain.store.store import Store


class Waiting(NamedTuple):
    """`result` bears the person's name on the board."""

    address: str
    person: str
    token: str
    result: DailyResult


class Sent(NamedTuple):
    board_name: str
    refusal: str | None


class BoardRecords:
    """A computer is on one board at a time, and each person agrees for themselves."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def address(self) -> str | None:
        query = "SELECT address FROM daily_members WHERE since IS NOT NULL"
        return next(iter(self._store.select(text, query)), None)

    def members(self) -> dict[str, str]:
        """Each person who has joined, and their name on the board."""
        query = (
            "SELECT name, board_name FROM daily_members JOIN people ON id = person "
            "WHERE since IS NOT NULL"
        )
        return dict(self._store.select(lambda person, name: (person, text(name)), query))

    def join(self, address: str, person: str, board_name: str, since: datetime.date) -> None:
        """Results from `since` on will be sent. Each board gets a token of its own."""
        token = secrets.token_urlsafe(32)

        def change(db: sqlite3.Connection) -> None:
            db.execute("UPDATE daily_members SET since = NULL WHERE address != ?", (address,))
            db.execute(
                "INSERT INTO daily_members VALUES (?, ?, ?, ?, ?) ON CONFLICT (address, person) "
                "DO UPDATE SET board_name = excluded.board_name, "
                "since = coalesce(since, excluded.since)",
                (address, people.enrol(db, person), board_name, token, since.isoformat()),
            )

        self._store.write(change)

    def leave(self, person: str) -> None:
        statement = "UPDATE daily_members SET since = NULL WHERE person = ?"
        self._store.execute(statement, self._store.person_id(person))

    def move(self, old: str, new: str) -> None:
        """The board has a new address: everyone's token and queue go with it."""

        def change(db: sqlite3.Connection) -> None:
            for table in ("daily_members", "daily_sent"):
                statement = f"UPDATE OR REPLACE {table} SET address = ? WHERE address = ?"
                db.execute(statement, (new, old))

        self._store.write(change)

    def waiting(self) -> list[Waiting]:
        """The oldest first."""

        def decode(address: str, person: str, token: str, *attempt: Any) -> Waiting:
            result = Attempt.from_row(*attempt).result
            assert result is not None
            return Waiting(text(address), text(person), text(token), result)

        return self._store.select(
            decode,
            "SELECT address, name, token, day, board_name, match_id, rounds, choices "
            "FROM daily_members JOIN daily_attempts USING (person) JOIN people ON id = person "
            "WHERE day >= since AND choices IS NOT NULL "
            "AND (address, person, day) NOT IN (SELECT address, person, day FROM daily_sent) "
            "ORDER BY day, started",
        )

    def settle(self, waiting: Waiting, refusal: ResultCause | None = None) -> None:
        """Take a result off the queue: the board has it, or will never take it."""
        self._store.execute(
            "INSERT OR IGNORE INTO daily_sent VALUES (?, ?, ?, ?, ?)",
            waiting.address,
            self._store.person_id(waiting.person),
            waiting.result.day.isoformat(),
            waiting.result.name,
            None if refusal is None else refusal.value,
        )

    def sent(self, day: datetime.date) -> dict[str, Sent]:
        """What became of each person's result of that day, on the present board."""

        def decode(person: str, board_name: str, refusal: str | None) -> tuple[str, Sent]:
            return person, Sent(text(board_name), refusal)

        query = (
            "SELECT name, board_name, refusal FROM daily_sent JOIN people ON id = person "
            "WHERE address = ? AND day = ?"
        )
        return dict(self._store.select(decode, query, self.address(), day.isoformat()))
