"""Matches, people and house rules."""

from __future__ import annotations

import copy
import datetime
import json
import os
import random
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from mextrain.engine import Match, Rules
from mextrain.engine.names import check_name
from mextrain.store import daily_schema, people, summaries
from mextrain.store.claims import Claims
from mextrain.store.database import Change, Database
from mextrain.store.errors import MatchDamaged, MatchInUse, MatchNotFound
from mextrain.store.notices import Notice
from mextrain.store.saved import SavedMatch, fingerprint
from mextrain.store.summaries import MatchSummary

T = TypeVar("T")

FILE_NAME = "mextrain.sqlite3"


class Store:
    """Trouble with the disk never raises: see `is_saving` and `notices`. For one thread only."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._database = Database(self.path)
        self._claims = Claims(folder / "locks")
        self._owned: dict[int, SavedMatch] = {}
        self._last_stamp = 0.0

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Store:
        return cls(Path(folder).absolute())

    def close(self) -> None:
        self._database.watchers.clear()
        for match_id in list(self._owned):
            self.release(match_id)
        self._database.close()
        for match_id in self._claims.held():
            self._claims.drop(match_id)

    @property
    def notices(self) -> list[Notice]:
        return list(self._database.notices)

    @property
    def is_saving(self) -> bool:
        """False while changes are kept in memory only. They reach the file when it next works."""
        return self._database.is_saving

    @property
    def has_unsaved(self) -> bool:
        """Whether quitting now would lose something. The file is tried once more first."""
        return not self._database.catch_up() and self._database.has_waiting

    def watch(self, callback: Callable[[], object]) -> None:
        """Call back when `notices` or `is_saving` changes. It may read those two, and no more."""
        self._database.watchers.append(callback)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run `query`, which fetches all that it needs before it returns."""
        return self._database.read(query)

    def write(self, change: Change) -> bool:
        """Run `change` in a transaction. If the file fails, it is run again when that recovers."""
        return self._database.write(change)

    # Matches

    def create(
        self,
        match: Match,
        extras: dict[str, Any] | None = None,
        daily: datetime.date | None = None,
        ranked: bool = False,
    ) -> SavedMatch:
        """Store a new match, owned by this copy."""
        saved = SavedMatch(self._new_id(), match, {} if extras is None else extras, daily, ranked)
        self.save(saved)
        return saved

    def save(self, saved: SavedMatch) -> bool:
        """Commit the match as it stands, and say whether it reached the file."""
        try:
            self._claims.take(saved.id)
        except MatchInUse:
            return False
        self._owned[saved.id] = saved
        is_saved = self._database.write(self._saving(saved), key=saved.id)
        self._drop_spare_claims()
        return is_saved

    def claim(self, match_id: int) -> SavedMatch:
        """Load a match to play on. No other copy can claim it until it is released."""
        self._claims.take(match_id)
        try:
            self._database.catch_up()
            self._owned[match_id] = self.load(match_id)
        finally:
            self._drop_spare_claims()
        return self._owned[match_id]

    def release(self, match_id: int) -> None:
        saved = self._owned.pop(match_id, None)
        # Until its moves reach the file, another copy would resume from an older position.
        if self._database.catch_up():
            self._claims.drop(match_id, for_good=saved is not None and saved.match.is_over)

    def load(self, match_id: int) -> SavedMatch:
        query = "SELECT record, extras, daily, ranked FROM matches WHERE id = ?"
        row = self.read(lambda db: db.execute(query, (match_id,)).fetchone())
        if row is None:
            raise MatchNotFound("the match is no longer among the saved games")
        text, extras, daily, ranked = row
        try:
            day = None if daily is None else datetime.date.fromisoformat(str(daily))
            return SavedMatch(match_id, Match.from_json(text), _extras(extras), day, bool(ranked))
        except ValueError as error:
            raise MatchDamaged(str(error)) from None

    def unfinished(self) -> list[MatchSummary]:
        """The matches in progress, the last played first."""
        return self.read(lambda db: summaries.select(db, "NOT is_over"))

    def matches(self, limit: int = -1) -> list[MatchSummary]:
        """Every match, or at most `limit`, the last played first."""
        return self.read(lambda db: summaries.select(db, limit=limit))

    def match_count(self) -> int:
        return int(self.read(lambda db: db.execute("SELECT count(*) FROM summaries").fetchone())[0])

    def import_match(self, match: Match) -> int:
        """The id of this match, or of the one being played on from it. Stored only if it is new."""
        text = match.to_json()
        origin = fingerprint(text)
        query = (
            "SELECT id FROM summaries CROSS JOIN matches USING (id) WHERE seed = :seed "
            "AND (record = :text OR imported_from = :origin AND (NOT is_over OR :is_over)) "
            "ORDER BY record = :text DESC"
        )
        values = {"seed": match.seed, "text": text, "origin": origin, "is_over": match.is_over}
        known = self.read(lambda db: db.execute(query, values).fetchone())
        if known is not None:
            return int(known[0])
        saved = SavedMatch(self._new_id(), match)
        self.write(self._saving(saved, origin))
        return saved.id

    def delete(self, match_ids: Iterable[int]) -> None:
        """Delete all of these, or none if one is open. A daily's result outlives its match."""
        doomed = set(match_ids)

        def change(db: sqlite3.Connection) -> None:
            for match_id in doomed:
                db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
                db.execute("DELETE FROM summaries WHERE id = ?", (match_id,))
                daily_schema.match_deleted(db, match_id)

        with self._borrowing(doomed):
            self.write(change)
            for match_id in doomed:
                self._owned.pop(match_id, None)
                self._claims.drop(match_id, for_good=True)

    # People

    def people(self) -> list[str]:
        """The names of everyone who has played here, the most recent first."""
        return self.read(people.names)

    def rename_person(self, old: str, new: str) -> None:
        """Rename in every match. If `new` is someone already, the two become one person."""
        if check_name(new) == old:
            return
        match_ids = self.read(lambda db: people.matches_to_rename(db, old, new))
        with self._borrowing(match_ids):
            self.write(lambda db: people.rename(db, old, new))
        for saved in self._owned.values():
            saved.match.seats = people.renamed(saved.match.seats, old, new)

    # House rules

    def house_rules(self) -> dict[str, Rules]:
        """In the order of their names."""

        def query(db: sqlite3.Connection) -> dict[str, Rules]:
            rows = db.execute("SELECT name, rules FROM house_rules").fetchall()
            return {str(name): summaries.decode_rules(rules) for name, rules in rows}

        return dict(sorted(self.read(query).items(), key=lambda item: item[0].casefold()))

    def save_house_rules(self, name: str, rules: Rules) -> bool:
        """Replaces any rules of the same name."""
        if not name.strip():
            raise ValueError("house rules need a name")
        row = (name, json.dumps(rules.to_dict()))
        return self.write(lambda db: db.execute("REPLACE INTO house_rules VALUES (?, ?)", row))

    def delete_house_rules(self, name: str) -> bool:
        return self.write(lambda db: db.execute("DELETE FROM house_rules WHERE name = ?", (name,)))

    def _new_id(self) -> int:
        """Random, so that an id given out while the file is failing is still free later."""
        match_id = random.SystemRandom().randrange(1, 2**31)
        query = "SELECT 1 FROM matches WHERE id = ?"
        is_taken = self.read(lambda db: db.execute(query, (match_id,)).fetchone())
        return self._new_id() if is_taken else match_id

    def _saving(self, saved: SavedMatch, origin: str | None = None) -> Change:
        """The change that stores the match as it stands now, even if it is run later."""
        # Some clocks tick slowly, and the order of saves must show.
        now = self._last_stamp = max(time.time(), self._last_stamp + 1e-5)
        day = None if saved.daily is None else saved.daily.isoformat()
        text = saved.match.to_json()
        row = (saved.id, now, now, day, saved.ranked, origin, json.dumps(saved.extras), text)
        facts = summaries.facts(saved.match)
        daily = None if day is None else replace(saved, match=_frozen(saved.match))

        def change(db: sqlite3.Connection) -> None:
            # Looking at a match, or tidying its rack, does not move it up the history.
            db.execute(
                "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                "SET updated = CASE record WHEN excluded.record THEN updated "
                "ELSE excluded.updated END, daily = excluded.daily, ranked = excluded.ranked, "
                "extras = excluded.extras, record = excluded.record",
                row,
            )
            summaries.write(db, saved.id, facts)
            if daily is not None:
                daily_schema.match_saved(db, daily)

        return change

    @contextmanager
    def _borrowing(self, match_ids: set[int]) -> Iterator[None]:
        """Keep other copies from these matches for a moment, or raise MatchInUse."""
        try:
            for match_id in match_ids & self._claims.may_be_held():
                self._claims.take(match_id)
            yield
        finally:
            self._drop_spare_claims()

    def _drop_spare_claims(self) -> None:
        if self.is_saving:
            for match_id in self._claims.held() - self._owned.keys():
                self._claims.drop(match_id)


def _frozen(match: Match) -> Match:
    """A copy that later moves leave alone. Ended rounds never change, so they are shared."""
    frozen = copy.copy(match)
    frozen.rounds = [*match.rounds[:-1], match.round.at(len(match.round.history))]
    return frozen


def _extras(text: str) -> dict[str, Any]:
    """A match is worth more than the arrangement of its racks, so damage here is passed over."""
    with suppress(ValueError, TypeError):
        if isinstance(extras := json.loads(text), dict):
            return extras
    return {}
