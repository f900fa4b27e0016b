"""Adding what another database holds to this one. Nothing here is removed or set back."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from mextrain.engine import MAX_NAME_LENGTH
from mextrain.store import people, rows
from mextrain.store.recognition import covers
from mextrain.store.rows import Row
from mextrain.store.saved import Kind, fingerprint
from mextrain.store.summaries import decode_rules


@dataclass
class Additions:
    """What a backup adds. `advanced` counts the games here that it has played further."""

    matches: int = 0
    pads: int = 0
    advanced: int = 0
    people: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    daily_results: int = 0
    board_tokens: int = 0
    settings: bool = False

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Pair(NamedTuple):
    """A game of the backup, and the same game here if there is one."""

    theirs: Row
    ours: Row | None

    @property
    def is_further(self) -> bool:
        return self.ours is not None and not covers(self.ours.record, self.theirs.record)


def merge(source: sqlite3.Connection, db: sqlite3.Connection) -> Additions:
    added, pairs = Additions(), pair_games(source, db)
    persons = _merge_people(source, db, pairs, added)
    game_ids = {pair.theirs.id: _merge_game(source, db, pair, added) for pair in pairs}
    _merge_rules(source, db, added)
    _merge_attempts(source, db, persons, game_ids, added)
    _merge_other_tables(source, db, persons, added)
    return added


def pair_games(source: sqlite3.Connection, db: sqlite3.Connection) -> list[Pair]:
    """Two games are one if they share an origin, and one of them holds all the other's play."""
    free = {row.id: row for row in map(Row._make, db.execute("SELECT * FROM matches"))}
    kin: dict[object, list[Row]] = defaultdict(list)
    for row in free.values():
        kin[row.identity].append(row)
        # A file of the first release had no identity, and is known by its fingerprint.
        kin["from", row.imported_from].append(row)
        kin["as", fingerprint(str(row.record))].append(row)

    def take(theirs: Row, candidates: list[Row]) -> Row | None:
        for ours in sorted(candidates, key=lambda row: row.record != theirs.record):
            is_same = covers(ours.record, theirs.record) or covers(theirs.record, ours.record)
            if is_same and ours.id in free and not _is_file_ahead_of_ranked(ours, theirs):
                return free.pop(ours.id)
        return None

    def relatives(theirs: Row) -> list[Row]:
        found = kin[theirs.identity] + kin["from", fingerprint(str(theirs.record))]
        if theirs.imported_from:
            found += kin["from", theirs.imported_from] + kin["as", theirs.imported_from]
        return found

    incoming = list(map(Row._make, source.execute("SELECT * FROM matches ORDER BY id")))
    # A game's own twin has the first claim, or a second copy of it might take the twin away.
    twins = [take(row, [k for k in kin[row.identity] if k.id == row.id]) for row in incoming]
    return [
        Pair(row, twin or take(row, relatives(row)))
        for row, twin in zip(incoming, twins, strict=True)
    ]


def _is_file_ahead_of_ranked(one: Row, other: Row) -> bool:
    """A ranked daily takes no moves from a file, so such a copy is a game of its own."""
    ranked, copy = (one, other) if one.ranked else (other, one)
    return bool(ranked.ranked and not copy.ranked and not covers(ranked.record, copy.record))


def _merge_people(
    source: sqlite3.Connection, db: sqlite3.Connection, pairs: list[Pair], added: Additions
) -> dict[int, int]:
    """Who each id of the backup is here: known by that id, by a shared game, or else by name."""
    there, here = people.present_ids(source), people.present_ids(db)
    names = people.present_names(source)
    same = {person: here[id_] for id_, person in there.items() if id_ in here}
    for theirs, ours in pairs:
        seated = people.decode_ids(ours.people) if ours else []
        for their_id, our_id in zip(people.decode_ids(theirs.people), seated, strict=False):
            if their_id in there and our_id in here:
                same.setdefault(there[their_id], here[our_id])
    taken = set(people.present_names(db).values())
    # The very same spelling has the first claim.
    unknown = sorted(set(there.values()) & names.keys() - same.keys())
    for person in sorted(unknown, key=lambda person: names[person] not in taken):
        found = people.find(db, names[person], but=same.values())
        if found is None or found in same.values():
            spellings = _numbered(names[person], MAX_NAME_LENGTH)
            name = next(each for each in spellings if each not in taken)
            db.execute("INSERT INTO people VALUES (?, ?, NULL)", (person, name))
            taken.add(name)
            added.people.append(name)
            found = person
        same[person] = found
    # Every id of the backup stays good, so its games need no rewriting.
    for id_, name in source.execute("SELECT id, name FROM people"):
        if there[id_] in same:
            db.execute(
                "INSERT OR IGNORE INTO people VALUES (?, ?, ?)", (id_, name, same[there[id_]])
            )
    added.people.sort(key=str.casefold)
    return {id_: same[person] for id_, person in there.items() if person in same}


def _merge_game(
    source: sqlite3.Connection, db: sqlite3.Connection, pair: Pair, added: Additions
) -> int:
    """The game's id here."""
    theirs, ours = pair
    if ours is None:
        game_id = theirs.id if rows.fetch(db, theirs.id) is None else rows.new_id(db)
        added.pads += theirs.kind == Kind.PAD.value
        added.matches += theirs.kind != Kind.PAD.value
        row = theirs._replace(id=game_id)
    elif pair.is_further:
        added.advanced += 1
        origin = ours.imported_from or theirs.imported_from
        row = theirs._replace(id=ours.id, identity=ours.identity, imported_from=origin)
    else:
        return ours.id
    _insert(db, "REPLACE", "matches", row._asdict())
    db.execute("DELETE FROM summaries WHERE id = ?", (row.id,))
    for summary in _select(source, "summaries", f"id = {theirs.id:d}"):
        _insert(db, "INSERT", "summaries", {**summary, "id": row.id})
    return row.id


def _merge_rules(source: sqlite3.Connection, db: sqlite3.Connection, added: Additions) -> None:
    """Other rules under a name that is taken here come in beside it, as "Cabin 2"."""
    here = dict(db.execute("SELECT name, rules FROM house_rules"))
    incoming = _select(source, "house_rules")
    for row in sorted(incoming, key=lambda row: row["name"] in here):
        for name in _numbered(str(row["name"])):
            if name not in here:
                _insert(db, "INSERT", "house_rules", {**row, "name": name})
                here[name] = row["rules"]
                added.rules.append(name)
            if _are_equal_rules(here[name], row["rules"]):
                break


def _merge_attempts(
    source: sqlite3.Connection,
    db: sqlite3.Connection,
    persons: dict[int, int],
    game_ids: dict[int, int],
    added: Additions,
) -> None:
    """A second ranked attempt at one day's daily, made on another computer, becomes practice."""

    def moved(table: str) -> Iterator[dict[str, Any]]:
        for row in _personal(source, table, persons):
            yield {**row, "match_id": game_ids.get(row["match_id"])}

    practice = list(moved("daily_practice"))
    for row in moved("daily_attempts"):
        if _insert(db, "INSERT OR IGNORE", "daily_attempts", row):
            added.daily_results += 1
            db.execute("DELETE FROM daily_practice WHERE match_id = :match_id", row)
            continue
        same = "person = :person AND day = :day AND started = :started"
        relink = f"UPDATE OR IGNORE daily_attempts SET match_id = :match_id WHERE {same}"
        db.execute(f"{relink} AND match_id IS NULL", row)
        added.daily_results += db.execute(
            f"UPDATE daily_attempts SET rounds = :rounds, choices = :choices WHERE {same} "
            "AND match_id IS :match_id AND choices IS NULL AND length(rounds) < length(:rounds)",
            row,
        ).rowcount
        practice.append(row)
    db.executemany(
        "INSERT INTO daily_practice SELECT :match_id, :day, :person, :rounds "
        "WHERE :match_id NOT NULL AND NOT EXISTS "
        "(SELECT 1 FROM daily_attempts WHERE match_id = :match_id) ON CONFLICT (match_id) "
        "DO UPDATE SET rounds = excluded.rounds WHERE length(rounds) < length(excluded.rounds)",
        practice,
    )


def _merge_other_tables(
    source: sqlite3.Connection, db: sqlite3.Connection, persons: dict[int, int], added: Additions
) -> None:
    boards = {row["address"] for row in _select(db, "daily_members", "since NOT NULL")}
    for row in _personal(source, "daily_members", persons):
        # A computer is on one board at a time. The token for another is kept for later.
        since = row["since"] if boards <= {row["address"]} else None
        added.board_tokens += _insert(
            db, "INSERT OR IGNORE", "daily_members", {**row, "since": since}
        )
    for row in _select(source, "daily_friends"):
        added.daily_results += _insert(db, "INSERT OR IGNORE", "daily_friends", row)
    for row in _select(source, "daily_rivals"):
        _insert(db, "INSERT OR IGNORE", "daily_rivals", row)
    for row in _personal(source, "daily_sent", persons):
        _insert(db, "INSERT OR IGNORE", "daily_sent", row)
    for row in _personal(source, "puzzles", persons):
        # Solved beats shown, and either beats open.
        db.execute(
            "DELETE FROM puzzles WHERE person = :person AND day = :day "
            "AND outcome NOT IN (:outcome, 'solved') AND :outcome != 'open'",
            row,
        )
        added.daily_results += _insert(db, "INSERT OR IGNORE", "puzzles", row)


def _personal(
    source: sqlite3.Connection, table: str, persons: dict[int, int]
) -> list[dict[str, Any]]:
    found = _select(source, table)
    return [{**row, "person": persons[row["person"]]} for row in found if row["person"] in persons]


def _select(db: sqlite3.Connection, table: str, condition: str = "1") -> list[dict[str, Any]]:
    cursor = db.execute(f"SELECT * FROM {table} WHERE {condition}")
    return [dict(zip((each[0] for each in cursor.description), row, strict=True)) for row in cursor]


def _insert(db: sqlite3.Connection, verb: str, table: str, row: dict[str, Any]) -> int:
    places = ", ".join("?" * len(row))
    return db.execute(f"{verb} INTO {table} VALUES ({places})", tuple(row.values())).rowcount


def _numbered(name: str, longest: int | None = None) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: longest and longest - len(f' {number}')]} {number}"


def _are_equal_rules(one: str, other: str) -> bool:
    with suppress(ValueError, TypeError):
        return decode_rules(one) == decode_rules(other)
    return one == other
