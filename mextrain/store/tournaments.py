"""Tournaments. Each is stored as its pads, so backups, merging and renaming need nothing more."""

from __future__ import annotations

import datetime
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mextrain.store import people, rows
from mextrain.store.store import Store
from mextrain.store.summaries import GameSummary

if TYPE_CHECKING:
    from mextrain.pad.pad import Pad, Sitting


def pads(store: Store, seed: str, game: int = 0) -> list[GameSummary]:
    """Those that count, of one game or all, in order."""
    return _sift(store.games_where("seed GLOB ?", [f"{seed} {game or '*'} *"]))[0]


def doubled(store: Store, seed: str) -> list[Sitting]:
    """The tables of which a restore has left copies that disagree."""
    return _sift(store.games_where("seed GLOB ?", [f"{seed} *"]))[1]


def _sift(games: Sequence[GameSummary]) -> tuple[list[GameSummary], list[Sitting]]:
    """`pads` and `doubled`. The most played draw counts, or the last, and its most played pads."""
    found = [(at, each, each.rounds_ended + each.is_over) for each in games if (at := each.sitting)]
    draws: dict[object, Counter[int]] = defaultdict(Counter)
    for at, _, play in found:
        draws[at[:2]][at.draw] += play
    counted, spare = {}, {}
    for at, each, play in sorted(found, key=lambda one: (one[0][:3], -one[2])):
        is_drawn = at.draw == max((total, draw) for draw, total in draws[at[:2]].items())[1]
        if is_drawn and at[:3] not in counted:
            counted[at[:3]] = each
        elif is_drawn or play:
            spare[at[:3]] = at
    return [*counted.values()], [*spare.values()]


def load(store: Store, seed: str) -> dict[int, Pad]:
    """What a `Tournament` is made of. Raises StoreError."""
    return {game.id: store.load_pad(game.id).pad for game in pads(store, seed)}


def to_continue(store: Store) -> list[GameSummary]:
    """The unfinished games, with one pad for each tournament, also between two of its games."""
    games = store.games_where("NOT is_over OR kind = 'pad' AND seed != ''")
    turns = [(at, game) for game in _sift(games)[0] if (at := game.sitting)]
    turns.sort(key=lambda turn: (turn[0].game, not turn[1].is_over))
    latest = {at.seed: (at, game) for at, game in turns}.values()
    waiting = {game.id for at, game in latest if not game.is_over or at.game < at.games}
    return [game for game in games if game.id in waiting or not game.sitting]


def save(
    store: Store,
    changed: Mapping[int, Pad],
    new: Sequence[Pad] = (),
    dropped: Collection[int] = (),
    rules_name: str | None = None,
) -> list[int]:
    """All at once, so that no kill leaves half a draw. Returns the ids of the `new`.

    Raises MatchInUse if another window has one of the pads open.
    """
    from mextrain.pad.stored import SavedPad

    with store.borrowing({*changed, *dropped}):
        added = [SavedPad(store.read(rows.new_id), pad, rules_name) for pad in new]
        kept = [replace(store.load_pad(id_), pad=pad) for id_, pad in changed.items()]
        writes = [rows.saving_pad(saved, datetime.datetime.now()) for saved in (*kept, *added)]

        def change(db: sqlite3.Connection) -> None:
            for write in writes:
                write(db)
            if dropped:
                rows.delete(db, set(dropped))
                people.forget_the_unused(db)

        store.write(change)
    return [saved.id for saved in added]
