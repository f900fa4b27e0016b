"""What the coach found in each person's reviewed rounds, and the mistakes that are to come back."""

import datetime
from typing import NamedTuple

from mextrain.engine import Match
from mextrain.store.saved import fingerprint
from mextrain.store.store import Store

REST = datetime.timedelta(days=3)


class Mistake(NamedTuple):
    """A seat's choice after `move_count` moves of a round."""

    match: Match
    seat: int
    round_number: int
    move_count: int


class MistakeRecords:
    """One person's. Nothing is kept for a name that has not played on this computer."""

    def __init__(self, store: Store, person: str) -> None:
        self._store = store
        self._person = store.person_id(person)

    def note_round(self, match: Match, number: int, day: datetime.date, pips: float) -> None:
        """Note the pips given away in a round that was played on `day`."""
        self._add("reviews", _key(match, number), day.isoformat(), pips)

    def note_mistake(self, mistake: Mistake, today: datetime.date) -> None:
        """It keeps a copy of its match, and so outlives it. One that is known stays as it is."""
        match, seat, number, count = mistake
        due = (today + REST).isoformat()
        self._add("mistakes", _key(match, number), count, due, match.to_json(), seat, number)

    def note_try(self, mistake: Mistake, today: datetime.date, is_right: bool) -> None:
        """A mistake that is put right is never due again, so that a restore cannot revive it."""
        self._store.execute(
            "UPDATE mistakes SET due = ?, record = CASE WHEN ? THEN '' ELSE record END "
            "WHERE person = ? AND round = ? AND move = ? AND record != ''",
            (datetime.date.max if is_right else today + REST).isoformat(),
            is_right,
            self._person,
            _key(mistake.match, mistake.round_number),
            mistake.move_count,
        )

    def due(self, today: datetime.date, most: int = 5) -> list[Mistake]:
        """Those that have waited longest."""
        query = (
            "SELECT record, seat, number, move FROM mistakes WHERE person = ? AND due <= ? "
            "ORDER BY due, rowid LIMIT ?"
        )
        return self._store.select(_mistake, query, self._person, today.isoformat(), most)

    def due_count(self, today: datetime.date) -> int:
        query = "SELECT count(*) FROM mistakes WHERE person = ? AND due <= ?"
        return sum(self._store.select(int, query, self._person, today.isoformat()))

    def given_away(self) -> list[float]:
        """The pips of each reviewed round, in the order of play."""
        query = "SELECT pips FROM reviews WHERE person = ? ORDER BY day, rowid"
        return self._store.select(float, query, self._person)

    def _add(self, table: str, *values: object) -> None:
        if self._person is not None:
            places = ", ?" * len(values)
            statement = f"INSERT OR IGNORE INTO {table} VALUES (?{places})"
            self._store.execute(statement, self._person, *values)


def _mistake(record: str, seat: int, number: int, move_count: int) -> Mistake:
    match = Match.from_json(record)
    if seat not in range(len(match.seats)) or not 1 <= number <= len(match.rounds):
        raise ValueError("a mistake is not in its match")
    return Mistake(match, seat, number, move_count)


def _key(match: Match, number: int) -> str:
    """The same for a round on every computer, and after its match has gone on."""
    played = (match.seed, number, *match.rounds[number - 1].moves)
    return fingerprint(" ".join(map(str, played)))[:16]
