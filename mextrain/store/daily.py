"""Attempts at the daily match, and the scores kept for its leaderboard."""

from __future__ import annotations

import datetime
import json
from enum import Enum, auto
from typing import NamedTuple

from mextrain.daily import days
from mextrain.daily.results import DailyResult, ResultCause, ResultRefused
from mextrain.engine import LEVELS, name_key
from mextrain.store.store import Store


class AttemptState(Enum):
    """How far a person is with a daily match."""

    UNDER_WAY = auto()
    DONE = auto()
    GIVEN_UP = auto()  # its match was deleted or lost unfinished


class Attempt(NamedTuple):
    """`rounds` holds the pips of the rounds that have ended. Practice has no `choices`."""

    day: datetime.date
    person: str
    match_id: int | None
    rounds: tuple[int, ...]
    choices: int | None

    @property
    def state(self) -> AttemptState:
        if self.choices is not None:
            return AttemptState.DONE
        if self.match_id is None:
            return AttemptState.GIVEN_UP
        return (
            AttemptState.DONE if len(self.rounds) == days.RULES.rounds else AttemptState.UNDER_WAY
        )

    @property
    def result(self) -> DailyResult | None:
        """What can be shared: only a ranked attempt that is done has one."""
        if self.choices is None:
            return None
        return DailyResult(self.day, self.person, self.rounds, self.choices)

    @classmethod
    def from_row(
        cls, day: str, person: str, match_id: int | None, rounds: str, choices: str | None
    ) -> Attempt:
        number = None if choices is None else int(choices, 16)
        scores = _pips(rounds, is_whole=choices is not None)
        return cls(datetime.date.fromisoformat(day), text(person), match_id, scores, number)


class DailyRecords:
    """Attempts are written by saving their matches: see daily_tables."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def match_to_play(self, day: datetime.date, person: str, today: datetime.date) -> int:
        """The id of the person's match of that day that is under way, or else of a new one.

        A new one is ranked if it is their first, begun on the day itself.
        """
        if day > today:
            raise ValueError(f"the daily of {day} is still to come")
        person = self._store.person_named(person) or person
        first = self.attempt(day, person)
        is_ranked = first is None and day == today
        for attempt in () if is_ranked else (first, *self.practice(day)):
            if attempt and attempt.person == person and attempt.state is AttemptState.UNDER_WAY:
                assert attempt.match_id is not None
                return attempt.match_id
        saved = self._store.create(days.match_for(day, person), daily=day, ranked=is_ranked)
        self._store.release(saved.id)
        return saved.id

    def attempt(self, day: datetime.date, person: str) -> Attempt | None:
        """The person's ranked attempt of that day."""
        found = self._attempts(
            "person = ? AND day = ?", self._store.person_id(person), day.isoformat()
        )
        return found[0] if found else None

    def day_in_hand(self, person: str, today: datetime.date) -> datetime.date:
        """Today, or yesterday while that attempt is under way and today's is not begun."""
        late = self.attempt(today - datetime.timedelta(days=1), person)
        if late and late.state is AttemptState.UNDER_WAY and self.attempt(today, person) is None:
            return late.day
        return today

    def attempts_on(self, day: datetime.date) -> list[Attempt]:
        return self._attempts("day = ?", day.isoformat())

    def attempts_by(self, person: str) -> list[Attempt]:
        return self._attempts("person = ?", self._store.person_id(person))

    def practice(self, day: datetime.date) -> list[Attempt]:
        return self._practice("day = ?", day.isoformat())

    def practice_by(self, person: str) -> list[Attempt]:
        return self._practice("person = ?", self._store.person_id(person))

    def streak(self, person: str, today: datetime.date) -> int:
        """Days in a row with a finished ranked attempt."""
        done = {each.day for each in self.attempts_by(person) if each.state is AttemptState.DONE}
        return days.streak(done, today)

    def people(self) -> list[str]:
        """Everyone who has played here, also if their matches have been deleted."""
        players = self._players()
        keys = set(map(name_key, players))
        return players + [name for name in self._store.people() if name_key(name) not in keys]

    def known_as(self, name: str) -> str:
        """Another spelling of a player's name is that player, with no second ranked try."""
        alike = [player for player in self._players() if name_key(player) == name_key(name)]
        return name if name in alike or not alike else alike[0]

    def friends(self, day: datetime.date) -> list[DailyResult]:
        def decode(name: str, rounds: str, choices: str) -> DailyResult:
            return DailyResult(day, text(name), _pips(rounds), int(choices, 16))

        query = "SELECT name, rounds, choices FROM daily_friends WHERE day = ?"
        return self._store.select(decode, query, day.isoformat())

    def add_friend(self, result: DailyResult) -> bool:
        """False if this game is listed. `ResultRefused` if the name has another that day."""
        key = name_key(result.name)
        own = [attempt.result for attempt in self.attempts_on(result.day) if attempt.result]
        friends = [friend for friend in self.friends(result.day) if name_key(friend.name) == key]
        for known in own + friends:
            if (name_key(known.name), known.choices) == (key, result.choices):
                return False
        if friends:
            message = f"{result.name!r} already has another result for {result.day}"
            raise ResultRefused(ResultCause.ALREADY_PLAYED, message)
        self._store.execute(
            "REPLACE INTO daily_friends VALUES (?, ?, ?, ?, ?, ?)",
            result.day.isoformat(),
            key,
            result.name,
            days.VERSION,
            json.dumps(result.rounds),
            f"{result.choices:x}",
        )
        return True

    def remove_friend(self, day: datetime.date, name: str) -> None:
        self._store.execute(
            "DELETE FROM daily_friends WHERE day = ? AND name = ?", day.isoformat(), name
        )

    def rivals(self, day: datetime.date, edition: str) -> dict[str, tuple[int, ...]]:
        """The pips of each computer level that has been worked out for that day."""
        query = "SELECT level, rounds FROM daily_rivals WHERE day = ? AND edition = ?"
        values = (day.isoformat(), edition)
        rows = self._store.select(lambda level, rounds: (level, _pips(rounds)), query, *values)
        return {level: rounds for level, rounds in rows if level in LEVELS}

    def keep_rival(
        self, day: datetime.date, level: str, edition: str, rounds: tuple[int, ...]
    ) -> None:
        statement = "REPLACE INTO daily_rivals VALUES (?, ?, ?, ?)"
        self._store.execute(statement, day.isoformat(), level, edition, json.dumps(rounds))

    def _players(self) -> list[str]:
        query = "SELECT name FROM people WHERE id IN (SELECT person FROM daily_attempts) ORDER BY 1"
        return self._store.select(text, query)

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        # An attempt whose match has been lost cannot be continued.
        query = (
            "SELECT day, name, (SELECT id FROM summaries WHERE id = match_id), rounds, choices "
            f"FROM daily_attempts JOIN people ON id = person WHERE {condition} "
            "ORDER BY day, started"
        )
        return self._store.select(Attempt.from_row, query, *values)

    def _practice(self, condition: str, *values: object) -> list[Attempt]:
        query = (
            "SELECT day, name, match_id, rounds, NULL FROM daily_practice JOIN people "
            f"ON id = person WHERE {condition} "
            "AND match_id IN (SELECT id FROM summaries WHERE NOT ended_early)"
        )
        return self._store.select(Attempt.from_row, query, *values)


def text(value: object) -> str:
    """SQLite cannot see damage inside a value, so each is checked as it is read."""
    if not isinstance(value, str):
        raise TypeError(f"{type(value).__name__} in place of text")
    return value


def _pips(stored: str, is_whole: bool = True) -> tuple[int, ...]:
    rounds = tuple(json.loads(stored))
    missing = days.RULES.rounds - len(rounds)
    if missing < 0 or (missing and is_whole) or any(type(score) is not int for score in rounds):
        raise ValueError(f"{stored!r:.60} is not each round's pips")
    return rounds
