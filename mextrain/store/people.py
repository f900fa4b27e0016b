"""A person is a name on a person's seat. There are no accounts."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from dataclasses import replace

from mextrain.engine import Seat, record
from mextrain.store import daily_schema
from mextrain.store.errors import NameClash
from mextrain.store.saved import fingerprint
from mextrain.store.summaries import decode_seats, encode_seats


def names(db: sqlite3.Connection) -> list[str]:
    rows = db.execute("SELECT seats FROM summaries GROUP BY seats ORDER BY max(updated) DESC")
    seats = (seat for (text,) in rows.fetchall() for seat in decode_seats(text))
    return list(dict.fromkeys(seat.name for seat in seats if seat.is_person))


def renamed(seats: tuple[Seat, ...], old: str, new: str) -> tuple[Seat, ...]:
    return tuple(replace(seat, name=new) if _is(seat, old) else seat for seat in seats)


def matches_to_rename(db: sqlite3.Connection, old: str, new: str) -> set[int]:
    tables = _tables_of(db, old)
    for seats in tables.values():
        if any(_is(seat, new) for seat in seats):
            raise NameClash(f"{old} and {new} have played in the same match")
    return set(tables)


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    for match_id, seats in _tables_of(db, old).items():
        new_seats = renamed(seats, old, new)
        db.execute(
            "UPDATE summaries SET seats = ? WHERE id = ?", (encode_seats(new_seats), match_id)
        )
        rows = db.execute("SELECT record FROM matches WHERE id = ?", (match_id,))
        for (text,) in rows.fetchall():
            # A damaged record is left as it is, and reported when somebody opens it.
            with suppress(ValueError):
                new_text = record.dumps(record.loads(text)._replace(seats=new_seats))
                # A file exported under the old name is still this match, and not a second one.
                db.execute(
                    "UPDATE matches SET record = ?, imported_from = coalesce(imported_from, ?) "
                    "WHERE id = ?",
                    (new_text, fingerprint(text), match_id),
                )
    daily_schema.person_renamed(db, old, new)


def _tables_of(db: sqlite3.Connection, name: str) -> dict[int, tuple[Seat, ...]]:
    """The seats of each match that the person played in."""
    rows = db.execute("SELECT id, seats FROM summaries").fetchall()
    tables = ((match_id, decode_seats(text)) for match_id, text in rows)
    return {match_id: seats for match_id, seats in tables if any(_is(s, name) for s in seats)}


def _is(seat: Seat, name: str) -> bool:
    return seat.is_person and seat.name == name
