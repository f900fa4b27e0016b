"""Knowing a game again, when it comes back in a match file or a backup.

Copies of a game share its identity, also after they have gone different ways. Their moves then
tell whether one is merely further on than the other.
"""

from __future__ import annotations

import json
import sqlite3
from contextlib import suppress

from mextrain.engine import Match, record
from mextrain.store import people, rows
from mextrain.store.rows import GameRow
from mextrain.store.saved import fingerprint


def covers(further: str, earlier: str) -> bool:
    """Whether the record `further` holds all the play of `earlier`, of a match or of a pad."""
    if further == earlier:
        return True
    with suppress(ValueError, TypeError, KeyError):
        one, other = json.loads(further), json.loads(earlier)
        if "edits" in one:
            return bool(one["edits"].keys() >= set(other["heads"]))
        if (one["seed"], one["rules"]) != (other["seed"], other["rules"]):
            return False
        ours, theirs = one["rounds"], other["rounds"]
        if other.get("ended_early"):
            return bool(one.get("ended_early") and ours == theirs)
        # Finishing early drops the round under way.
        if one.get("ended_early") and theirs[:-1] == ours:
            return not Match.from_json(earlier).round.is_over
        if len(theirs) <= len(ours):
            *whole, last = ours[: len(theirs)]
            return bool([*whole, last[: len(theirs[-1])]] == theirs)
    return False


def relatives(db: sqlite3.Connection, match: Match) -> list[GameRow]:
    """The stored matches that `match` is a copy of, wherever each has gone since. Newest first."""
    if match.label.id is not None:
        condition = "identity = ? AND kind != 'pad' ORDER BY updated DESC"
        return rows.select(db, condition, match.label.id)
    # A file with no identity is known by its deal and its people.
    query = "SELECT id FROM summaries WHERE seed = ? AND kind != 'pad' ORDER BY updated DESC"
    alike = [rows.fetch(db, id_) for (id_,) in db.execute(query, (match.seed,)).fetchall()]
    origin = fingerprint(match.to_json())
    return [
        row
        for row in alike
        if row and (row.imported_from == origin or _seats_agree(db, row, match))
    ]


def _seats_agree(db: sqlite3.Connection, row: GameRow, match: Match) -> bool:
    with suppress(ValueError):
        stored = record.loads(row.record)
        seats = zip(match.seats, stored.seats, people.decode_ids(row.people), strict=True)
        return stored.rules == match.rules and all(
            people.has_been_called(db, person, seat.name) if seat.is_person else seat == other
            for seat, other, person in seats
        )
    return False
