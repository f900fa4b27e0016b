"""Adding what another database holds to this one. Nothing here is removed or set back."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from mextrain.engine import MAX_NAME_LENGTH
from mextrain.store import people, rows
from mextrain.store.game_merging import GameMerger, seated
from mextrain.store.rows import GameRow
from mextrain.store.saved import GameKind
from mextrain.store.summaries import decode_rules


@dataclass
class Additions:
    """What a backup adds. `advanced` counts the games here that it takes further or repairs."""

    matches: int = 0
    pads: int = 0
    advanced: int = 0
    people: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    daily_results: int = 0
    board_tokens: int = 0
    reviews: int = 0
    settings: bool = False

    def __bool__(self) -> bool:
        return any(vars(self).values())


def merge(
    source: sqlite3.Connection,
    db: sqlite3.Connection,
    borrow: Callable[[int], object] = lambda game_id: None,
) -> Additions:
    """`borrow` is called with the id of each game here before that changes, and may raise."""
    added, games = Additions(), GameMerger(source, db, borrow)
    incoming = rows.select(source, "1 ORDER BY id")
    persons = _merge_people(source, db, _seen_on_both_sides(source, db, incoming, games), added)
    parted = _part_people(source, db, incoming, added)
    game_ids = {}
    for row in incoming:
        if parted:
            ids = [parted.get(person or 0, person) for person in people.decode_ids(row.people)]
            row = row._replace(people=json.dumps(ids))
        game_ids[row.id] = games.merge(row)
    added.pads = games.added[GameKind.PAD.value]
    added.matches, added.advanced = games.added.total() - added.pads, games.advanced
    added.people.sort(key=str.casefold)
    _merge_rules(source, db, added)
    _merge_attempts(source, db, persons, game_ids, added)
    _merge_other_tables(source, db, persons, added)
    return added


def _seen_on_both_sides(
    source: sqlite3.Connection,
    db: sqlite3.Connection,
    incoming: Iterable[GameRow],
    games: GameMerger,
) -> dict[int, int]:
    """Who each person of the backup is here, if known by an id or by a seat in the same game."""
    there, here = people.present_ids(source), people.present_ids(db)
    # A person's own id counts for more than that of someone who was merged into them.
    ids = sorted(there.keys() & here.keys(), key=lambda id_: there[id_] == id_)
    same = {there[id_]: here[id_] for id_ in ids}
    for theirs in incoming:
        if any(there.get(id_) not in same for id_ in people.decode_ids(theirs.people) if id_):
            for ours in map(seated, games.relatives(theirs)):
                for seat, their_id in seated(theirs).items():
                    if their_id in there and (our_id := ours.get(seat)) in here:
                        same.setdefault(there[their_id], here[our_id])
    return same


def _merge_people(
    source: sqlite3.Connection, db: sqlite3.Connection, same: dict[int, int], added: Additions
) -> dict[int, int]:
    """Who each id of the backup is here. Those who are not in `same` are known by name, or new."""
    there, names = people.present_ids(source), people.present_names(source)
    taken = set(people.present_names(db).values())
    # The very same spelling has the first claim.
    unknown = sorted(set(there.values()) & names.keys() - same.keys())
    for person in sorted(unknown, key=lambda person: names[person] not in taken):
        found = people.find(db, names[person], but=same.values())
        if found is None or found in same.values():
            _add_person(db, found := person, names[person], added)
        same[person] = found
    # Every id of the backup stays good, so its games need no rewriting.
    for id_, name in source.execute("SELECT id, name FROM people"):
        if there[id_] in same:
            db.execute(
                "INSERT OR IGNORE INTO people VALUES (?, ?, ?)", (id_, name, same[there[id_]])
            )
    return {id_: same[person] for id_, person in there.items() if person in same}


def _part_people(
    source: sqlite3.Connection,
    db: sqlite3.Connection,
    incoming: Iterable[GameRow],
    added: Additions,
) -> dict[int, int]:
    """New ids for the backup's people who played against someone whom they were merged with here.

    They are two people in the backup's games. The games that were here stay as they are.
    """
    there, names = people.present_ids(source), people.present_names(source)
    here, names_here = people.present_ids(db), people.present_names(db)
    parted: dict[int, int] = {}
    for table in sorted({row.people for row in incoming}):
        ids = [id_ for id_ in people.decode_ids(table) if id_ in here and id_ in names]
        taken: dict[int, int] = {}
        for id_ in sorted(
            ids, key=lambda id_: (names[id_] != names_here.get(id_), here[id_] != id_)
        ):
            person = there[id_]
            if taken.setdefault(here[parted.get(id_, id_)], person) != person:
                # It follows from the old id, so that restoring again finds the same person.
                new = person
                while new in here and here[new] in taken:
                    new = (new + zlib.crc32(str(new).encode()) + 1) % 2**48
                if new not in here:
                    _add_person(db, new, names[id_], added)
                    here[new] = new
                parted |= {each: new for each in there if there[each] == person}
                taken[here[new]] = person
    return parted


def _add_person(db: sqlite3.Connection, person: int, name: str, added: Additions) -> None:
    free = next(each for each in _numbered(name, MAX_NAME_LENGTH) if people.named(db, each) is None)
    db.execute("INSERT INTO people VALUES (?, ?, NULL)", (person, free))
    added.people.append(free)


def _merge_rules(source: sqlite3.Connection, db: sqlite3.Connection, added: Additions) -> None:
    """Other rules under a name that is taken here come in beside it, as "Cabin 2"."""
    here = dict(db.execute("SELECT name, rules FROM house_rules"))
    incoming = _select(source, "house_rules")
    for row in sorted(incoming, key=lambda row: row["name"] in here):
        for name in _numbered(str(row["name"])):
            if name not in here:
                _insert(db, "house_rules", {**row, "name": name})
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
        if _insert(db, "daily_attempts", row):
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
        added.board_tokens += _insert(db, "daily_members", {**row, "since": since})
    for row in _select(source, "daily_friends"):
        added.daily_results += _insert(db, "daily_friends", row)
    for row in _select(source, "daily_rivals"):
        _insert(db, "daily_rivals", row)
    for row in _personal(source, "daily_sent", persons):
        _insert(db, "daily_sent", row)
    for row in _personal(source, "puzzles", persons):
        # Solved beats shown, and either beats open.
        db.execute(
            "DELETE FROM puzzles WHERE person = :person AND day = :day "
            "AND outcome NOT IN (:outcome, 'solved') AND :outcome != 'open'",
            row,
        )
        added.daily_results += _insert(db, "puzzles", row)
    for row in _personal(source, "reviews", persons):
        added.reviews += _insert(db, "reviews", row)
    for row in _personal(source, "mistakes", persons):
        # The later try stands.
        same = "person = :person AND round = :round AND move = :move"
        db.execute(f"DELETE FROM mistakes WHERE {same} AND due < :due", row)
        added.reviews += _insert(db, "mistakes", row)


def _personal(
    source: sqlite3.Connection, table: str, persons: dict[int, int]
) -> list[dict[str, Any]]:
    found = _select(source, table)
    return [{**row, "person": persons[row["person"]]} for row in found if row["person"] in persons]


def _select(db: sqlite3.Connection, table: str, condition: str = "1") -> list[dict[str, Any]]:
    cursor = db.execute(f"SELECT * FROM {table} WHERE {condition}")
    return [dict(zip((each[0] for each in cursor.description), row, strict=True)) for row in cursor]


def _insert(db: sqlite3.Connection, table: str, row: dict[str, Any]) -> int:
    places = ", ".join("?" * len(row))
    return db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", [*row.values()]).rowcount


def _numbered(name: str, longest: int | None = None) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: longest and longest - len(f' {number}')]} {number}"


def _are_equal_rules(one: str, other: str) -> bool:
    with suppress(ValueError, TypeError):
        return decode_rules(one) == decode_rules(other)
    return one == other
