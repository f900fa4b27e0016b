"""Adding a spreadsheet's games to History as score pads, each only once, and taking them back."""

import datetime
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from mextrain.engine import name_key
from mextrain.pad.importing import FoundGame
from mextrain.pad.stored import SavedPad
from mextrain.store import rows
from mextrain.store.errors import NameClash, StoreError
from mextrain.store.store import Store

# The notes of an imported pad. Correcting it empties them, so no undo takes a correction away.
_IMPORTED = "kind = 'pad' AND notes != '{}'"
_key = lru_cache(maxsize=1024)(name_key)


class Recorded(NamedTuple):
    """The identities of History's pads, and how often it has each result."""

    identities: set[str]
    results: Counter[str]

    @classmethod
    def of(cls, store: Store) -> "Recorded":
        identities = set(store.select(str, "SELECT identity FROM matches WHERE kind = 'pad'"))
        results = Counter(
            _result(game.updated.date(), [seat.name for seat in game.seats], game.totals)
            for game in store.games(is_over=True)
        )
        return cls(identities, results)


def new_games(
    recorded: Recorded, games: Iterable[FoundGame], people: Mapping[str, str]
) -> dict[str, FoundGame]:
    """The dated games that History lacks, by identity, with `people` in place of the file's names.

    A game is known by its identity through corrections and renames, and else by its result.
    """
    identities, stored = recorded.identities, recorded.results.copy()
    new, seen = {}, Counter[str]()
    for game in games:
        names, totals = tuple(people.get(name, name) for name in game.names), game.totals
        if len(set(map(_key, names))) < len(names):
            raise NameClash(f"two people of {game.day} would have one name")
        seen[text := _result(game.day, game.names, totals)] += 1
        identity = sha256(f"{text} {seen[text]}".encode()).hexdigest()[:32]
        stored[result := _result(game.day, names, totals)] -= 1
        if identity not in identities and stored[result] < 0:
            new[identity] = game._replace(names=names, headings=game.names)
    return new


def add(store: Store, games: Mapping[str, FoundGame]) -> None:
    """Add all that `new_games` gave, or raise StoreError and add none."""
    now = datetime.datetime.now()
    notes, ids, changes = json.dumps({"imported": now.isoformat()}), set[int](), []
    while len(ids) < len(games):
        ids.add(store.read(rows.new_id))
    for number, (identity, game) in enumerate(games.items()):
        # A day's pads count in the order in which they were begun.
        begun = now + datetime.timedelta(microseconds=number)
        keys = dict(zip(game.names, game.headings, strict=True))
        saved = SavedPad(ids.pop(), game.pad(), keys=keys)
        changes.append(rows.saving_pad(saved, begun, identity, notes))
    if changes and not store.write(lambda db: [each(db) for each in changes], queue=False):
        raise StoreError(f"{store.path} cannot be written")


def last_added(store: Store) -> list[int]:
    """The pads that the last import added and nobody has changed since."""
    latest = f"SELECT max(notes) FROM matches WHERE {_IMPORTED}"
    return store.select(int, f"SELECT id FROM matches WHERE {_IMPORTED} AND notes = ({latest})")


def _result(day: datetime.date | None, names: Iterable[str], totals: Iterable[int]) -> str:
    return f"{day} {json.dumps(sorted(zip(map(_key, names), totals, strict=True)))}"
