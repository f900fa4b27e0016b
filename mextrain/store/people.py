"""People. Each has an id and one present name, so that a rename changes one row."""

import json
import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from mextrain.engine import Seat, name_key
from mextrain.store import daily_tables
from mextrain.store.errors import NameClash

Ids = Sequence[int | None]  # the person in each seat, or None for a computer


def find(db: sqlite3.Connection, name: str, but: Iterable[int | None] = ()) -> int | None:
    """Whoever has that very name, or else the same name in another spelling."""
    if (person := named(db, name)) is not None:
        return person
    key, excluded = name_key(name), set(but)
    rows = db.execute("SELECT id, name FROM people WHERE same_as IS NULL ORDER BY name")
    alike = [id_ for id_, other in rows if name_key(str(other)) == key and id_ not in excluded]
    return alike[0] if alike else None


def enrol(db: sqlite3.Connection, name: str, but: Iterable[int | None] = ()) -> int:
    """The id of whoever `find` gives, or else of a new person."""
    person = find(db, name, but)
    return _add(db, name) if person is None else person


def enrol_seats(db: sqlite3.Connection, seats: Sequence[Seat]) -> Ids:
    """Two spellings of a name at one table are two people."""
    ids = [named(db, seat.name) if seat.is_person else None for seat in seats]
    for number, seat in enumerate(seats):
        if seat.is_person and ids[number] is None:
            ids[number] = enrol(db, seat.name, but=ids)
    return ids


def present_names(db: sqlite3.Connection) -> dict[int, str]:
    """The name that each id stands for today."""
    query = (
        "SELECT row.id, person.name FROM people AS row JOIN people AS person "
        "ON person.id = coalesce(row.same_as, row.id) WHERE typeof(person.name) = 'text'"
    )
    return dict(db.execute(query))


def present_ids(db: sqlite3.Connection) -> dict[int, int]:
    """The person whom each id stands for today."""
    return dict(db.execute("SELECT id, coalesce(same_as, id) FROM people"))


def has_been_called(db: sqlite3.Connection, person: int | None, name: str) -> bool:
    query = "SELECT name FROM people WHERE coalesce(same_as, id) = ?"
    rows = db.execute(query, (present_ids(db).get(person or 0),))
    return name_key(name) in {name_key(str(known)) for (known,) in rows}


def decode_ids(text: str) -> Ids:
    """Nobody, if it is garbled: the seats then keep the names that they were saved with."""
    with suppress(ValueError, TypeError):
        return [person if type(person) is int else None for person in json.loads(text)]
    return []


def named_as_today(db: sqlite3.Connection, seats: Sequence[Seat], ids: str) -> tuple[Seat, ...]:
    named, names = list(seats), present_names(db)
    for number, (seat, person) in enumerate(zip(seats, decode_ids(ids), strict=False)):
        if seat.is_person and person is not None and person in names:
            with suppress(ValueError):
                named[number] = replace(seat, name=names[person])
    return tuple(named)


def most_recent_first(db: sqlite3.Connection) -> list[str]:
    names = present_names(db)
    seated = dict.fromkeys(person for table in _tables(db) for person in table)
    return list(dict.fromkeys(names[person] for person in seated if person in names))


def check_rename(db: sqlite3.Connection, old: str, new: str) -> None:
    person, other = _rename_pair(db, old, new)
    if other is not None:
        today = present_ids(db)
        for table in _tables(db):
            if {person, other} <= {today.get(each or 0) for each in table}:
                raise NameClash(f"{old} and {new} have played in the same match")


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """If `new` is someone else's name, the two become that one person."""
    person, other = _rename_pair(db, old, new)
    if person is None:
        return
    if other is None:
        _add(db, present_names(db)[person], same_as=person)
        db.execute("UPDATE people SET name = ? WHERE id = ?", (new, person))
    else:
        db.execute("UPDATE people SET same_as = ? WHERE ? IN (id, same_as)", (other, person))
        daily_tables.people_merged(db, person, other)


def sits_in(db: sqlite3.Connection, name: str, match_ids: Iterable[int]) -> set[int]:
    """Those of these games that the person is in."""
    person, today = find(db, name), present_ids(db)
    return {
        match_id
        for match_id in match_ids
        for (text,) in db.execute("SELECT people FROM matches WHERE id = ?", (match_id,))
        if person is not None and person in {today.get(each or 0) for each in decode_ids(text)}
    }


def forget_the_unused(db: sqlite3.Connection) -> None:
    """Deleting someone's last game deletes their name too."""
    today = present_ids(db)
    used = {today.get(person or 0) for table in _tables(db) for person in table}
    used |= daily_tables.people_in(db)
    unused = [(id_,) for id_, person in today.items() if person not in used]
    db.executemany("DELETE FROM people WHERE id = ?", unused)


def _rename_pair(db: sqlite3.Connection, old: str, new: str) -> tuple[int | None, int | None]:
    """The person, and whoever else has the new name. A new spelling of one's own merges nobody."""
    person = find(db, old)
    other = named(db, new) if name_key(old) == name_key(new) else find(db, new)
    return person, None if person is None or other == person else other


def _tables(db: sqlite3.Connection) -> list[Ids]:
    """Each company that has sat down together, the most recent first."""
    rows = db.execute("SELECT people FROM summaries GROUP BY people ORDER BY max(updated) DESC")
    return [decode_ids(text) for (text,) in rows]


def named(db: sqlite3.Connection, name: str) -> int | None:
    query = "SELECT id FROM people WHERE name = ? AND same_as IS NULL"
    return next((person for (person,) in db.execute(query, (name,))), None)


def _add(db: sqlite3.Connection, name: str, same_as: int | None = None) -> int:
    # Random, so that people from two computers do not share an id when a backup is restored.
    person = int.from_bytes(os.urandom(6), "big")
    db.execute("INSERT INTO people VALUES (?, ?, ?)", (person, name, same_as))
    return person
