"""From version 2 to 3: a pad's cells join its record, and each game gets a day and a checksum.

A match's `extras` are parted into its table's `notes` and the window's `layout`.

The result follows from what is stored, so that two migrations of one pad agree. Only a match's
`played` depends on this computer's time zone, as version 2 kept none.
"""

import json
import sqlite3
import zlib
from contextlib import suppress
from datetime import datetime
from typing import Any

_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)
_LAYOUT = ("open_hands", "racks", "racks_round", "placement")


def _convert_games(db: sqlite3.Connection) -> None:
    query = "SELECT updated, kind, people, notes, record FROM matches WHERE id = ?"
    for (game_id,) in db.execute("SELECT id FROM matches").fetchall():
        updated, kind, people, extras, record = db.execute(query, (game_id,)).fetchone()
        played, notes, layout = "", {}, {}
        with suppress(*_UNREADABLE):
            played = datetime.fromtimestamp(updated).isoformat()
        if kind == "pad":
            with suppress(*_UNREADABLE):
                old = json.loads(record)
                if not played.startswith(old["day"]):
                    played = f"{old['day']}T12:00:00"
                record = _pad(old, people, extras)
        else:
            with suppress(*_UNREADABLE):
                notes = dict(json.loads(extras))
                layout = {key: notes.pop(key) for key in _LAYOUT if key in notes}
        crc = zlib.crc32(str(record).encode("ascii", "replace"))
        db.execute(
            "UPDATE matches SET played = ?, crc = ?, notes = ?, layout = ?, record = ? "
            "WHERE id = ?",
            (played, crc, json.dumps(notes), json.dumps(layout), record, game_id),
        )
        db.execute("UPDATE summaries SET played = ? WHERE id = ?", (played, game_id))


def _pad(old: Any, people: str, extras: str) -> str:
    names = [seat["name"] for seat in old["seats"]]
    # Two copies may have a person under two names, and still have one id for them.
    keys = [f"seat {number}" for number in range(len(names))]
    with suppress(*_UNREADABLE):
        if len(set(ids := json.loads(people))) == len(names):
            keys = list(map(str, ids))
    lines, away = _cells(old, extras)
    values = {"rules": old["rules"], "day": old["day"], "seats": keys}
    values |= {f"away/{key}": share for key, share in zip(keys, away, strict=True)}
    for number, (cells, engine) in enumerate(lines, start=1):
        values[f"engine/{number}"] = engine
        for key, cell, share in zip(keys, cells, away, strict=True):
            value, is_checked = cell if isinstance(cell, list) else (cell, False)
            values[f"cell/{number}/{key}"] = "" if share and value is None else value
            values[f"checked/cell/{number}/{key}"] = value if is_checked else None
    values = {name: value for name, value in values.items() if value is not None}
    first = [[], {**values, "is_stopped": old["ended_early"] or None}, old["edits"]]
    from hashlib import sha256

    id_ = sha256(json.dumps(first).encode()).hexdigest()[:10]
    head = {"format": "mextrain-pad", "version": 2, "names": names}
    return json.dumps({**head, "heads": [id_], "edits": {id_: first}})


def _cells(old: Any, extras: str) -> tuple[Any, Any]:
    """The rounds as they were entered and who is away, or else the scores of the sheet."""
    plain = [([[pips, False] for pips in r["scores"]], r["engine"]) for r in old["rounds"]]
    with suppress(*_UNREADABLE):
        noted = json.loads(extras)
        (*whole, (last, _)), away = noted["lines"], noted["away"]
        agrees = all(
            cell in ("highest", "average") or cell[0] == pips
            for (cells, _), round_ in zip(whole, old["rounds"], strict=True)
            for cell, pips in zip(cells, round_["scores"], strict=True)
        )
        if agrees and None in last and len(last) == len(away) == len(old["seats"]):
            return noted["lines"], away
    return plain, [None] * len(old["seats"])


STEPS = (
    "ALTER TABLE matches ADD COLUMN played TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD COLUMN crc INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD COLUMN layout TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE matches RENAME COLUMN extras TO notes",
    "ALTER TABLE summaries ADD COLUMN played TEXT NOT NULL DEFAULT ''",
    _convert_games,
    # The pips given away in each reviewed round, which is known by a hash of its moves.
    """CREATE TABLE reviews (
        person INTEGER NOT NULL,
        round TEXT NOT NULL,
        day TEXT NOT NULL,
        pips REAL NOT NULL,
        PRIMARY KEY (person, round)
    )""",
    # `record` is the match, and is emptied once the mistake has been put right.
    """CREATE TABLE mistakes (
        person INTEGER NOT NULL,
        round TEXT NOT NULL,
        move INTEGER NOT NULL,
        due TEXT NOT NULL,
        record TEXT NOT NULL,
        seat INTEGER NOT NULL,
        number INTEGER NOT NULL,
        PRIMARY KEY (person, round, move)
    )""",
    # Its new name tells this version in a file whose header is damaged.
    "DROP INDEX identities",
    "CREATE INDEX copies_of_a_game ON matches (identity)",
)
