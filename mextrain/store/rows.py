"""Writing matches and pads to their rows, and reading them back."""

from __future__ import annotations

import copy
import datetime
import json
import os
import sqlite3
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from mextrain.engine import Label, Match
from mextrain.store import daily_tables, people, summaries
from mextrain.store.errors import MatchDamaged, MatchIsNewer, MatchNotFound, StoreError
from mextrain.store.saved import GameKind, SavedMatch, checksum, corrected, is_newer, read_pad
from mextrain.store.schema import Change

if TYPE_CHECKING:
    from mextrain.pad.stored import SavedPad

_NOON = datetime.time(12)


class GameRow(NamedTuple):
    """A row of the table `matches`, which holds the pads too."""

    id: int
    created: float
    updated: float
    daily: str | None
    ranked: bool
    imported_from: str | None
    notes: str
    record: str
    identity: str
    kind: str
    people: str
    rules_name: str | None
    played: str
    crc: int
    layout: str

    @property
    def is_pad(self) -> bool:
        return self.kind == GameKind.PAD.value

    @property
    def is_damaged(self) -> bool:
        """Whether its record is unreadable, and not because a later release wrote it."""
        try:
            _ = read_pad(0, self.record) if self.is_pad else Match.from_json(self.record)
        except ValueError as error:
            return not is_newer(error) or checksum(self.record) != self.crc
        return False

    def with_record(self, record: str) -> GameRow:
        return self._replace(record=record, crc=checksum(record))


INSERT = f"INSERT INTO matches VALUES ({', '.join('?' * len(GameRow._fields))})"


def new_id(db: sqlite3.Connection) -> int:
    """Random, so that an id given out while the file is failing is still free later."""
    match_id = int.from_bytes(os.urandom(4), "big") >> 1
    return match_id if match_id and fetch(db, match_id) is None else new_id(db)


def select(db: sqlite3.Connection, condition: str = "1", *values: object) -> list[GameRow]:
    found = map(GameRow._make, db.execute(f"SELECT * FROM matches WHERE {condition}", values))
    return [row._replace(record=corrected(row.record, row.crc)) for row in found]


def fetch(db: sqlite3.Connection, match_id: int) -> GameRow | None:
    return next(iter(select(db, "id = ?", match_id)), None)


def correction(db: sqlite3.Connection, game_id: int) -> tuple[str, int, int] | None:
    """The right record, the id and the checksum, if the file has a wrong byte of this game."""
    found = db.execute("SELECT record, crc FROM matches WHERE id = ?", (game_id,)).fetchone()
    right = found and corrected(*found)
    return (right, game_id, found[1]) if found and right != found[0] else None


def mend(db: sqlite3.Connection, sound: GameRow) -> None:
    """Put a copy of a game in place of its row, if that is damaged."""
    if (row := fetch(db, sound.id)) and row.is_damaged:
        put(db, sound)


def put(db: sqlite3.Connection, row: GameRow) -> None:
    """Write a row that came from elsewhere, and derive its summary."""
    db.execute(INSERT.replace("INSERT", "REPLACE"), row)
    summaries.derive(db, row.id)


def saving_match(saved: SavedMatch, when: datetime.datetime, origin: str | None = None) -> Change:
    """The change that stores the match as it stands now, even if it is run later."""
    match, text = saved.match, saved.match.to_json()
    day = None if saved.daily is None else saved.daily.isoformat()
    identity = match.label.id or (origin or os.urandom(16).hex())[:32]
    stored = (day, saved.ranked, origin, json.dumps(saved.notes), text, identity, saved.kind.value)
    instant, played = _times(when)
    rest = (match.label.rules_name, played, 0, json.dumps(saved.layout))
    row = GameRow(saved.id, instant, instant, *stored, "", *rest)
    seats, facts = match.seats, summaries.match_facts(match)
    daily = None if day is None else replace(saved, match=_frozen(match))

    def change(db: sqlite3.Connection) -> None:
        ids = people.enrol_seats(db, seats)
        _upsert(db, row._replace(people=json.dumps(ids)), text[text.rindex('"rounds"') :])
        summaries.write(db, row.id, facts)
        if daily is not None:
            daily_tables.match_saved(db, daily, ids)

    return change


def saving_pad(
    saved: SavedPad, now: datetime.datetime, identity: str = "", notes: str = "{}"
) -> Change:
    seats, facts = saved.sheet.seats, summaries.pad_facts(saved.pad)
    saved.note_edit()
    text = saved.to_json()
    instant, played = pad_times(saved.day, now)
    stored = (None, False, None, notes, text, identity or os.urandom(16).hex(), GameKind.PAD.value)
    rest = (saved.rules_name, played, 0, "{}")
    row = GameRow(saved.id, now.timestamp(), instant, *stored, "", *rest)

    def change(db: sqlite3.Connection) -> None:
        ids = json.dumps(people.enrol_seats(db, seats))
        _upsert(db, row._replace(people=ids), text[text.index('"heads":') :])
        summaries.write(db, row.id, facts)

    return change


def pad_times(day: datetime.date, when: datetime.datetime) -> tuple[float, str]:
    """`updated` and `played` for a pad that was changed at `when`."""
    return _times(when if when.date() == day else datetime.datetime.combine(day, _NOON))


def load_match(db: sqlite3.Connection, match_id: int) -> SavedMatch:
    row = _existing(db, match_id, is_pad=False)
    try:
        match = Match.from_json(row.record)
        day = None if row.daily is None else datetime.date.fromisoformat(str(row.daily))
        kind = GameKind(row.kind)
    except ValueError as error:
        raise _unreadable(error) from None
    match.seats = people.named_as_today(db, match.seats, row.people)
    notes, layout = _object(row.notes), _object(row.layout)
    return SavedMatch(match_id, match, notes, day, bool(row.ranked), kind, layout)


def load_pad(db: sqlite3.Connection, pad_id: int) -> SavedPad:
    row = _existing(db, pad_id, is_pad=True)
    try:
        saved = read_pad(pad_id, row.record)
    except ValueError as error:
        raise _unreadable(error) from None
    seats = people.named_as_today(db, saved.sheet.seats, row.people)
    saved.rename([seat.name for seat in seats])
    saved.rules_name = row.rules_name
    return saved


def is_newer_game(db: sqlite3.Connection, match_id: int) -> bool:
    row = fetch(db, match_id)
    try:
        (load_pad if row and row.is_pad else load_match)(db, match_id)
    except StoreError as error:
        return isinstance(error, MatchIsNewer)
    return False


def label(db: sqlite3.Connection, match_id: int) -> Label:
    row = _existing(db, match_id, is_pad=False)
    date = summaries.wall_time(row.played, row.updated).replace(microsecond=0)
    with suppress(ValueError, OverflowError):
        ahead = date.replace(tzinfo=datetime.timezone.utc).timestamp() - row.updated
        date = date.replace(tzinfo=datetime.timezone(datetime.timedelta(minutes=round(ahead / 60))))
    return Label(row.identity or None, date, row.rules_name)


def delete(db: sqlite3.Connection, match_ids: set[int]) -> None:
    for match_id in match_ids:
        db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        db.execute("DELETE FROM summaries WHERE id = ?", (match_id,))
        daily_tables.match_lost(db, match_id)


def _times(when: datetime.datetime) -> tuple[float, str]:
    return when.timestamp(), when.replace(tzinfo=None).isoformat()


def _upsert(db: sqlite3.Connection, row: GameRow, play: str) -> None:
    """`play` is the record's end. Looking at a game, or tidying a rack, does not change its day."""
    db.execute(
        f"{INSERT} ON CONFLICT (id) DO UPDATE SET "
        "updated = CASE substr(record, ?) WHEN ? THEN updated ELSE excluded.updated END, "
        "played = CASE substr(record, ?) WHEN ? THEN played ELSE excluded.played END, "
        "daily = excluded.daily, ranked = excluded.ranked, notes = excluded.notes, "
        "layout = excluded.layout, "
        "record = excluded.record, kind = excluded.kind, people = excluded.people, "
        "rules_name = coalesce(excluded.rules_name, rules_name), crc = excluded.crc",
        (*row.with_record(row.record), *(-len(play), play) * 2),
    )


def _existing(db: sqlite3.Connection, match_id: int, is_pad: bool) -> GameRow:
    row = fetch(db, match_id)
    if row is None or row.is_pad != is_pad:
        raise MatchNotFound(f"the {'pad' if is_pad else 'match'} is not among the saved games")
    return row


def _unreadable(error: ValueError) -> StoreError:
    return MatchIsNewer(str(error)) if is_newer(error) else MatchDamaged(str(error))


def _frozen(match: Match) -> Match:
    """A copy that later moves leave alone. Ended rounds never change, so they are shared."""
    frozen = copy.copy(match)
    frozen.rounds = [*match.rounds[:-1], match.round.at(len(match.round.history))]
    return frozen


def _object(text: str) -> dict[str, Any]:
    """A match is worth more than the arrangement of its racks, so damage here is passed over."""
    with suppress(ValueError, TypeError):
        if isinstance(found := json.loads(text), dict):
            return found
    return {}
