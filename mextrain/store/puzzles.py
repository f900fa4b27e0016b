"""How each person has fared with the daily puzzles."""

from __future__ import annotations

import datetime
import sqlite3
from enum import Enum
from typing import NamedTuple

from mextrain.daily import days
from mextrain.engine import Tile
from mextrain.store import people
from mextrain.store.daily import text
from mextrain.store.store import Store


class PuzzleState(Enum):
    """How far a person is with a day's puzzle."""

    OPEN = "open"
    SOLVED = "solved"
    SHOWN = "shown"  # they asked for the solution


class PuzzleTry(NamedTuple):
    """`row` is the plan row as it was left, and `checks` how often it has been judged."""

    outcome: PuzzleState = PuzzleState.OPEN
    checks: int = 0
    row: tuple[Tile, ...] = ()

    @classmethod
    def from_row(cls, outcome: str, checks: int, row: str) -> PuzzleTry:
        return cls(PuzzleState(outcome), int(checks), tuple(map(Tile.parse, text(row).split())))


class PuzzleRecords:
    """One person's puzzles."""

    def __init__(self, store: Store, person: str) -> None:
        self._store = store
        self._person = person

    def on(self, day: datetime.date) -> PuzzleTry:
        query = "SELECT outcome, checks, tiles FROM puzzles WHERE person = ? AND day = ?"
        found = self._store.select(
            PuzzleTry.from_row, query, self._store.person_id(self._person), day.isoformat()
        )
        return found[0] if found else PuzzleTry()

    def keep(self, day: datetime.date, tried: PuzzleTry) -> bool:
        """A day that has been solved or shown stays so, whatever another window keeps later."""
        values = (day.isoformat(), tried.outcome.value, tried.checks, " ".join(map(str, tried.row)))

        def change(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, day) DO UPDATE "
                "SET outcome = excluded.outcome, checks = excluded.checks, tiles = excluded.tiles "
                "WHERE outcome = 'open'",
                (people.enrol(db, self._person), *values),
            )

        return self._store.write(change)

    def streak(self, today: datetime.date) -> int:
        """Days in a row on which the puzzle was solved."""
        query = "SELECT day FROM puzzles WHERE person = ? AND outcome = 'solved'"
        solved = self._store.select(
            datetime.date.fromisoformat, query, self._store.person_id(self._person)
        )
        return days.streak(set(solved), today)
