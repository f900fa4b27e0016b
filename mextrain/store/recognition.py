"""Knowing a game again, when it comes back in a match file or a backup.

Copies of a game share its identity, also after they have gone different ways. Their moves then
tell whether one is merely further on than the other.
"""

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
        ours, theirs = one["rounds"], other["rounds"]
        added = one.get("extended_to", 0) - other.get("extended_to", 0)
        joined = len(one["seats"]) - len(other["seats"])
        shared = min(len(ours), len(theirs))
        if min(added, joined) < 0 or _dealt(one, shared) != _dealt(other, shared):
            return False
        # Someone's leaving or return waits for the next deal.
        present, coming = other.get("deals", [None, None])[-2:]
        is_noted = coming in (present, one.get("deals", [None])[-1])
        if ours == theirs and not (is_noted or joined or added):
            return False
        if other.get("ended_early") and not added:
            return bool(one.get("ended_early") and ours == theirs)
        # Finishing early drops the round under way.
        if one.get("ended_early") and theirs[:-1] == ours:
            return not Match.from_json(earlier).round.is_over
        if len(theirs) <= len(ours):
            *whole, last = ours[: len(theirs)]
            return bool([*whole, last[: len(theirs[-1])]] == theirs)
    return False


def _dealt(document: record.Document, rounds: int) -> list[object]:
    """All that decides the first `rounds`, which nobody's joining later changes."""
    rules = document["rules"]
    usual = {**rules, "seed": document["seed"], "missed": [None] * rules["players"]}
    deals = [
        (deal["seed"], deal["hand_size"], [s for s, out in enumerate(deal["missed"]) if not out])
        for deal in document.get("deals", [usual] * rounds)[:rounds]
    ]
    return [{**rules, "players": None, "hand_size": None}, *deals]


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
        seats = zip(match.seats, stored.seats, people.decode_ids(row.people), strict=False)
        ours, theirs = (_dealt(json.loads(text), 1) for text in (row.record, match.to_json()))
        return ours == theirs and all(
            people.has_been_called(db, person, seat.name) if seat.is_person else seat == other
            for seat, other, person in seats
        )
    return False
