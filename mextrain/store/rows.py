"""Writing matches and pads to their rows, and reading them back."""

from __future__ import annotations

import copy
import datetime
import json
import os
import sqlite3
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from mextrain.engine import Label, Match
from mextrain.store import daily_tables, people, summaries
from mextrain.store.errors import MatchDamaged, MatchIsNewer, MatchNotFound, StoreError
from mextrain.store.saved import Kind, SavedMatch, SavedPad, check_sheet, is_newer
from mextrain.store.schema import Change

_NOON = datetime.time(12)


class Row(NamedTuple):
    """A row of the table `matches`, which holds the pads too."""

    id: int
    created: float
    updated: float
    daily: str | None
    ranked: bool
    imported_from: str | None
    extras: str
    record: str
    identity: str
    kind: str
    people: str
    rules_name: str | None


INSERT = f"INSERT INTO matches VALUES ({', '.join('?' * len(Row._fields))})"


def new_id(db: sqlite3.Connection) -> int:
    """Random, so that an id given out while the file is failing is still free later."""
    match_id = int.from_bytes(os.urandom(4), "big") >> 1
    return match_id if match_id and fetch(db, match_id) is None else new_id(db)


def fetch(db: sqlite3.Connection, match_id: int) -> Row | None:
    rows = db.execute("SELECT * FROM matches WHERE id = ?", (match_id,)).fetchall()
    return Row._make(rows[0]) if rows else None


def saving_match(saved: SavedMatch, when: float, imported_from: str | None = None) -> Change:
    """The change that stores the match as it stands now, even if it is run later."""
    match, text = saved.match, saved.match.to_json()
    day = None if saved.daily is None else saved.daily.isoformat()
    identity = match.label.id or (imported_from or os.urandom(16).hex())[:32]
    stored = (day, saved.ranked, imported_from, json.dumps(saved.extras), text, identity)
    row = Row(saved.id, when, when, *stored, saved.kind.value, "", match.label.rules_name)
    seats, facts = match.seats, summaries.match_facts(match)
    daily = None if day is None else replace(saved, match=_frozen(match))

    def change(db: sqlite3.Connection) -> None:
        ids = people.enrol_seats(db, seats)
        _upsert(db, row._replace(people=json.dumps(ids)), text[text.rindex('"rounds"') :])
        summaries.write(db, row.id, facts)
        if daily is not None:
            daily_tables.match_saved(db, daily, ids)

    return change


def saving_pad(pad: SavedPad, now: float) -> Change:
    check_sheet(pad.sheet)
    pad.note_edit()
    is_today = pad.day == datetime.date.fromtimestamp(now)
    when = now if is_today else datetime.datetime.combine(pad.day, _NOON).timestamp()
    stored = (None, False, None, json.dumps(pad.extras), pad.to_json(), os.urandom(16).hex())
    row = Row(pad.id, now, when, *stored, Kind.PAD.value, "", pad.rules_name)
    seats, facts = pad.sheet.seats, summaries.pad_facts(pad)

    def change(db: sqlite3.Connection) -> None:
        ids = json.dumps(people.enrol_seats(db, seats))
        _upsert(db, row._replace(people=ids), row.record[row.record.rindex('"edits"') :])
        summaries.write(db, row.id, facts)

    return change


def load_match(db: sqlite3.Connection, match_id: int) -> SavedMatch:
    row = _existing(db, match_id, is_pad=False)
    try:
        match = Match.from_json(row.record)
        day = None if row.daily is None else datetime.date.fromisoformat(str(row.daily))
        kind = Kind(row.kind)
    except ValueError as error:
        raise _unreadable(error) from None
    ids = people.decode_ids(row.people)
    match.seats = people.named_as_today(match.seats, ids, people.present_names(db))
    return SavedMatch(match_id, match, _extras(row.extras), day, bool(row.ranked), kind)


def load_pad(db: sqlite3.Connection, pad_id: int) -> SavedPad:
    row = _existing(db, pad_id, is_pad=True)
    try:
        pad = SavedPad.from_json(pad_id, row.record)
    except ValueError as error:
        raise _unreadable(error) from None
    ids = people.decode_ids(row.people)
    seats = people.named_as_today(pad.sheet.seats, ids, people.present_names(db))
    sheet = replace(pad.sheet, seats=seats)
    return replace(pad, sheet=sheet, extras=_extras(row.extras), rules_name=row.rules_name)


def is_newer_game(db: sqlite3.Connection, match_id: int) -> bool:
    row = fetch(db, match_id)
    try:
        (load_pad if row and row.kind == Kind.PAD.value else load_match)(db, match_id)
    except StoreError as error:
        return isinstance(error, MatchIsNewer)
    return False


def label(db: sqlite3.Connection, match_id: int) -> Label:
    row = _existing(db, match_id, is_pad=False)
    date = datetime.datetime.fromtimestamp(int(row.updated)).astimezone()
    return Label(row.identity or None, date, row.rules_name)


def delete(db: sqlite3.Connection, match_ids: set[int]) -> None:
    for match_id in match_ids:
        db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        db.execute("DELETE FROM summaries WHERE id = ?", (match_id,))
        daily_tables.match_lost(db, match_id)
    people.forget_the_unused(db)


def _upsert(db: sqlite3.Connection, row: Row, play: str) -> None:
    """`play` is the record's end. Looking at a game, or tidying a rack, does not change its day."""
    db.execute(
        f"{INSERT} ON CONFLICT (id) DO UPDATE SET "
        "updated = CASE substr(record, ?) WHEN ? THEN updated ELSE excluded.updated END, "
        "daily = excluded.daily, ranked = excluded.ranked, extras = excluded.extras, "
        "record = excluded.record, kind = excluded.kind, people = excluded.people, "
        "rules_name = coalesce(excluded.rules_name, rules_name)",
        (*row, -len(play), play),
    )


def _existing(db: sqlite3.Connection, match_id: int, is_pad: bool) -> Row:
    row = fetch(db, match_id)
    if row is None or (row.kind == Kind.PAD.value) != is_pad:
        raise MatchNotFound(f"the {'pad' if is_pad else 'match'} is not among the saved games")
    return row


def _unreadable(error: ValueError) -> StoreError:
    return MatchIsNewer(str(error)) if is_newer(error) else MatchDamaged(str(error))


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
