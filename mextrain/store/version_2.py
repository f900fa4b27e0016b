"""From version 1 to 2: people get ids, and each game an identity and a kind.

No match is replayed, as that would take minutes. Ids and identities follow from what is stored,
so two migrations of one database agree, and an old backup is known again.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

_TABLES = (
    # A row with `same_as` is a former name, or someone who was merged into that person.
    "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL, same_as INTEGER)",
    "CREATE UNIQUE INDEX names ON people (name) WHERE same_as IS NULL",
    "ALTER TABLE matches ADD COLUMN identity TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE matches ADD COLUMN kind TEXT NOT NULL DEFAULT 'local'",
    "ALTER TABLE matches ADD COLUMN people TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE matches ADD COLUMN rules_name TEXT",
    "ALTER TABLE house_rules ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE puzzles (
        person INTEGER NOT NULL,
        day TEXT NOT NULL,
        outcome TEXT NOT NULL,
        checks INTEGER NOT NULL,
        tiles TEXT NOT NULL,
        PRIMARY KEY (person, day)
    )""",
    "ALTER TABLE summaries RENAME TO old_summaries",
    """CREATE TABLE summaries (
        id INTEGER PRIMARY KEY,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        daily TEXT,
        ranked INTEGER NOT NULL,
        kind TEXT NOT NULL,
        people TEXT NOT NULL,
        rules_name TEXT,
        is_over INTEGER NOT NULL,
        ended_early INTEGER NOT NULL,
        round_number INTEGER NOT NULL,
        rounds_ended INTEGER NOT NULL,
        seed TEXT NOT NULL,
        rules TEXT NOT NULL,
        seats TEXT NOT NULL,
        standing TEXT NOT NULL
    )""",
)
# Days are YYYY-MM-DD, `rounds` is a JSON list of pips, and `choices` is a Result's, in hexadecimal.
_DAILY_TABLES = {
    # A person's one ranked try of a day. It outlives its match, so that deleting earns no other.
    "daily_attempts": """
        day TEXT NOT NULL,
        person INTEGER NOT NULL,
        started REAL NOT NULL,
        match_id INTEGER UNIQUE,
        daily_version INTEGER NOT NULL,
        rounds TEXT NOT NULL,
        choices TEXT,
        PRIMARY KEY (person, day)""",
    "daily_practice": """
        match_id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,
        person INTEGER NOT NULL,
        rounds TEXT NOT NULL""",
    # Who has agreed to send results where. Leaving clears `since` and keeps the token.
    "daily_members": """
        address TEXT NOT NULL,
        person INTEGER NOT NULL,
        board_name TEXT NOT NULL,
        token TEXT NOT NULL,
        since TEXT,
        PRIMARY KEY (address, person)""",
    # The queue is every member's finished attempt that has no row here.
    "daily_sent": """
        address TEXT NOT NULL,
        person INTEGER NOT NULL,
        day TEXT NOT NULL,
        board_name TEXT NOT NULL,
        refusal TEXT,
        PRIMARY KEY (address, person, day)""",
}
_UNREADABLE = (ValueError, TypeError, KeyError, IndexError)


def _convert_matches(db: sqlite3.Connection) -> None:
    ids: dict[str, int] = {}
    matches, standings = [], []
    for (match_id,) in db.execute("SELECT id FROM matches ORDER BY created, id").fetchall():
        created, is_opened, record, summary = _old_match(db, match_id)
        identity = _digest(match_id, created)[:32]
        people = []
        with suppress(*_UNREADABLE):
            people = [
                ids.setdefault(name, int(_digest(name, identity)[:12], 16))
                if isinstance(name, str) and (level is None or away)
                else None
                for name, level, away in _seats(record, summary)
            ]
        matches.append((match_id, identity, "opened" if is_opened else "local", json.dumps(people)))
        # A summary that is left out here is derived from its match when the store is opened.
        with suppress(*_UNREADABLE):
            standings.append((match_id, json.dumps(_standing(record, summary))))
    # In the order of the file, so that each page is written once.
    update = "UPDATE matches SET identity = ?, kind = ?, people = ? WHERE id = ?"
    db.executemany(update, ((*values, match_id) for match_id, *values in sorted(matches)))
    db.executemany(
        "INSERT INTO summaries SELECT id, old.created, old.updated, old.daily, old.ranked, "
        "kind, people, NULL, is_over, 0, round_number, rounds_ended, seed, rules, seats, ? "
        "FROM old_summaries AS old JOIN matches USING (id) WHERE id = ?",
        ((standing, match_id) for match_id, standing in sorted(standings)),
    )
    db.executemany("INSERT OR IGNORE INTO people (name, id) VALUES (?, ?)", ids.items())


def _old_match(db: sqlite3.Connection, match_id: int) -> tuple[float, bool, Any, Any]:
    # A rename also set `imported_from`, but a match begun in the window has `open_hands`.
    created, is_opened, text = db.execute(
        "SELECT created, imported_from NOT NULL AND daily IS NULL "
        "AND NOT instr(extras, 'open_hands'), record FROM matches WHERE id = ?",
        (match_id,),
    ).fetchone()
    query = "SELECT seats, rules, standing, rounds_ended, assisted FROM old_summaries WHERE id = ?"
    record = None
    with suppress(*_UNREADABLE):
        record = json.loads(text)
    return created, is_opened, record, db.execute(query, (match_id,)).fetchone()


def _seats(record: Any, summary: Any) -> Any:
    with suppress(*_UNREADABLE):
        return json.loads(summary[0])
    return [(seat["name"], seat["level"], "away" in seat) for seat in record["seats"]]


def _standing(record: Any, summary: Any) -> list[list[int]]:
    _, rules, standing, ended, assisted = summary
    totals, _, went_out = json.loads(standing)
    seats = range(len(totals))
    if ended > 1 and len(set(totals)) < len(totals) and json.loads(rules)["ties"] != "shared":
        raise ValueError("only the rounds can break this tie")
    longest = [0 for _ in seats]
    with suppress(*_UNREADABLE):
        rounds = [" ".join(moves) for moves in record["rounds"][:ended]]
        longest = [max(moves.count(f"@{seat}") for moves in rounds) for seat in seats]
    places = [sorted(totals).index(total) + 1 for total in totals]
    away = [seat for seat, (_, _, is_away) in enumerate(_seats(record, summary)) if is_away]
    # Version 1 did not say who had help, so all may have.
    helped = list(seats) if assisted else []
    return [totals, places, went_out, longest, [ended for _ in seats], totals, helped, away]


def _convert_daily_tables(db: sqlite3.Connection) -> None:
    for table, columns in _DAILY_TABLES.items():
        db.execute(f"ALTER TABLE {table} RENAME TO old")
        db.execute(f"CREATE TABLE {table} ({columns})")
        for (name,) in db.execute("SELECT DISTINCT person FROM old").fetchall():
            person = int(_digest(name)[:12], 16)
            db.execute("INSERT OR IGNORE INTO people (id, name) VALUES (?, ?)", (person, name))
        names = [column[1] for column in db.execute("PRAGMA table_info(old)")]
        values = ", ".join("people.id" if name == "person" else name for name in names)
        db.execute(f"INSERT INTO {table} SELECT {values} FROM old JOIN people ON name = person")
        db.execute("DROP TABLE old")


def _digest(*facts: object) -> str:
    from hashlib import sha256

    return sha256(ascii(facts).encode()).hexdigest()


STEPS = (
    *_TABLES,
    _convert_matches,
    _convert_daily_tables,
    "DROP TABLE old_summaries",
    "CREATE INDEX newest ON summaries (updated)",
    "CREATE INDEX unfinished ON summaries (updated) WHERE NOT is_over",
    "CREATE INDEX identities ON matches (identity)",
)
