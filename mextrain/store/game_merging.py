"""Merging the games of another database into this one. No clock decides which copy is ahead."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mextrain.engine import Match
from mextrain.pad.stored import EditHistory, SavedPad, merged, pad_from
from mextrain.store import people, rows, summaries
from mextrain.store.recognition import covers
from mextrain.store.rows import GameRow
from mextrain.store.saved import fingerprint


class GameMerger:
    """`borrow` is called with the id of each game here before that changes, and may raise."""

    def __init__(
        self, source: sqlite3.Connection, db: sqlite3.Connection, borrow: Callable[[int], object]
    ) -> None:
        self._source, self._db, self._borrow = source, db, borrow
        self._kin: dict[object, set[int]] = defaultdict(set)
        self._new: dict[int, str] = {}  # the kind of each game that has been added
        self._advanced: set[int] = set()
        for row in rows.select(db):
            self._index(row)

    @property
    def added(self) -> Counter[str]:
        """How many games of each kind have been added."""
        return Counter(self._new.values())

    @property
    def advanced(self) -> int:
        """How many of the games that were here have changed."""
        return len(self._advanced - self._new.keys())

    def relatives(self, theirs: GameRow) -> list[GameRow]:
        """The copies of a game that are here. The one with its id comes first."""
        ids = self._kin[theirs.identity] | self._kin["from", fingerprint(theirs.record)]
        if theirs.imported_from:
            ids |= self._kin["from", theirs.imported_from] | self._kin["as", theirs.imported_from]
        found = (rows.fetch(self._db, id_) for id_ in sorted(ids, key=lambda i: i != theirs.id))
        return [row for row in found if row and row.is_pad == theirs.is_pad]

    def merge(self, theirs: GameRow) -> int:
        """Take in one game, and return the id of its copy here."""
        kin = self.relatives(theirs)
        for ours in kin:
            if ours.record == theirs.record:
                return ours.id
        if not kin:
            return self._add(theirs)
        if theirs.is_damaged:
            return kin[0].id
        for ours in (damaged := [row for row in kin if row.is_damaged]):
            if ours.id == theirs.id or damaged == kin:
                self._replace([ours], theirs)
                break
        sound = [row for row in self.relatives(theirs) if not row.is_damaged]
        if theirs.is_pad:
            return self._merge_pad(theirs, sound)
        game_id = self._merge_match(theirs, sound)
        self._share_aids([theirs, *sound])
        return game_id

    def _merge_match(self, theirs: GameRow, kin: list[GameRow]) -> int:
        """A ranked daily takes no moves from a file, so such a copy is a game of its own."""

        def holds(further: GameRow, earlier: GameRow) -> bool:
            is_level = further.ranked >= earlier.ranked or covers(earlier.record, further.record)
            return is_level and covers(further.record, earlier.record)

        for ours in kin:
            if holds(ours, theirs):
                return ours.id
        behind = [ours for ours in kin if holds(theirs, ours)]
        return self._replace(behind, theirs) if behind else self._add(theirs)

    def _share_aids(self, copies: Sequence[GameRow]) -> None:
        """Undo takes moves away, and copies have one deal. So help had in one is noted in all."""
        with suppress(ValueError):  # a later release wrote one of them
            matches = [Match.from_json(row.record) for row in copies]
            for row in self.relatives(copies[0]):
                if row.ranked or row.is_damaged:
                    continue
                match = Match.from_json(row.record)
                before = match.to_json()
                for other in matches:
                    if other.seed == match.seed:
                        match.note_aids_of(other)
                if match.to_json() != before:
                    self._replace([row], row.with_record(match.to_json()))

    def _merge_pad(self, theirs: GameRow, kin: list[GameRow]) -> int:
        """The copies become one pad, or one for each way that they have gone."""
        try:
            copies = {row: SavedPad.from_json(row.id, row.record) for row in (*kin, theirs)}
        except ValueError:  # a later release wrote one of them
            return self._add(theirs)
        for ours in kin:
            if covers(ours.record, theirs.record):
                return ours.id
        free, game_id = list(kin), theirs.id
        ways = merged([each.history for each in copies.values()], pad_from)
        for way in sorted(
            ways, key=lambda way: all(way != each.history for each in copies.values())
        ):
            row = _pad_row(way, copies)
            behind = [r for r in free if not way.edits.keys().isdisjoint(copies[r].history.heads)]
            behind.sort(key=lambda r: copies[r].history != way)
            if not behind:
                game_id = self._add(row._replace(id=theirs.id), is_as_in_source=False)
                continue
            free.remove(ours := behind[0])
            game_id = ours.id
            if copies[ours].history.values != way.values:
                self._replace([ours], row)
            else:  # It has only learnt of edits that were undone, or were made here too.
                same = replace(copies[ours], history=way)
                rows.put(self._db, ours.with_record(same.to_json()))
        self._remove(free)
        return game_id

    def _add(self, row: GameRow, is_as_in_source: bool = True) -> int:
        db = self._db
        game_id = row.id if rows.fetch(db, row.id) is None else rows.new_id(db)
        query = "SELECT * FROM summaries WHERE id = ?"
        # Deriving a summary replays its match, which is too slow for thousands.
        if is_as_in_source and (summary := self._source.execute(query, (row.id,)).fetchone()):
            db.execute(rows.INSERT, row._replace(id=game_id))
            summaries.write(db, game_id, summary[summaries.FACTS])
        else:
            rows.put(db, row._replace(id=game_id))
        self._index(row._replace(id=game_id))
        self._new[game_id] = row.kind
        return game_id

    def _replace(self, behind: Sequence[GameRow], row: GameRow) -> int:
        ours, *others = behind
        self._borrow(ours.id)
        origin = ours.imported_from or row.imported_from
        rows.put(self._db, row._replace(id=ours.id, identity=ours.identity, imported_from=origin))
        self._kin[row.identity].add(ours.id)
        self._advanced.add(ours.id)
        self._remove(others)
        return ours.id

    def _remove(self, covered: Sequence[GameRow]) -> None:
        """Drop copies of which another now holds everything."""
        for row in covered:
            self._borrow(row.id)
            rows.delete(self._db, {row.id})
            if self._new.pop(row.id, None) is None:
                self._advanced.add(row.id)

    def _index(self, row: GameRow) -> None:
        # A file of the first release had no identity, and is known by its fingerprint.
        for key in (row.identity, ("from", row.imported_from), ("as", fingerprint(row.record))):
            self._kin[key].add(row.id)


def seated(row: GameRow) -> dict[object, int | None]:
    """The person in each seat, by a key that is the same in every copy of the game."""
    ids = people.decode_ids(row.people)
    if not row.is_pad:
        return dict(enumerate(ids))
    with suppress(ValueError):
        return dict(zip(SavedPad.from_json(row.id, row.record).seat_keys, ids, strict=False))
    return {}


def _pad_row(history: EditHistory, copies: Mapping[GameRow, SavedPad]) -> GameRow:
    """A row for the merged pad. Its people are as in a copy with the same seats."""
    pad = pad_from(history.values)
    names: dict[str, str] = {}
    ids: dict[object, int | None] = {}
    for row in sorted(copies, key=lambda r: copies[r].seat_keys != list(pad.names))[::-1]:
        names.update(zip(copies[row].seat_keys, copies[row].pad.names, strict=True))
        ids.update(seated(row))
    named = replace(pad, names=tuple(names.get(key, key.strip()) for key in pad.names))
    last = max(copies, key=lambda row: (copies[row].day == pad.day, row.played))
    if copies[last].day != pad.day:
        updated, played = rows.pad_times(pad.day, summaries.wall_time(last.played, last.updated))
        last = last._replace(updated=updated, played=played)
    row = last._replace(people=json.dumps([ids.get(key) for key in pad.names]))
    return row.with_record(SavedPad(row.id, named, history=history).to_json())
