"""Finished games as the standings need them: only the people, and so twice as quick to read."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from mextrain.engine import Rules
from mextrain.store import summaries
from mextrain.store.summaries import Selection, decode_rules, parse

# How one person did: name, place, pips in the rounds that they played, those rounds, rounds gone
# out, longest train, and whether they had a hint, undo or a stand-in. A plain tuple, as Python's
# collector passes over those, and spent a third of the reading on named ones.
Score = tuple[str, int, int, int, int, int, bool]


class Result(NamedTuple):
    """A finished game. `margin` is how many pips lay between the two best totals."""

    id: int
    when: datetime
    is_pad: bool
    ended_early: bool
    rules: Rules
    rules_name: str | None
    margin: int
    scores: tuple[Score, ...]


def select(db: sqlite3.Connection) -> Selection[Result]:
    """Oldest first."""
    query = (
        "SELECT id, updated, kind = 'pad', ended_early, rules, rules_name, people, standing "
        "FROM summaries WHERE is_over"
    )
    found = summaries.decoded(db, db.execute(query), _decode)
    found.games.sort(key=lambda result: result.when)
    return found


def _decode(row: tuple[Any, ...], names: Mapping[int, str]) -> Result:
    id_, updated, is_pad, early, rules, rules_name, people, standing = row
    totals, places, went_out, longest, rounds, pips, assisted, away = parse(standing)[0]
    helped, best = assisted + away, sorted(totals)[:2]
    scores = [
        (names[who], places[at], pips[at], rounds[at], went_out[at], longest[at], at in helped)
        for at, who in enumerate(parse(people)[0])
        if who and rounds[at]
    ]
    when, margin = datetime.fromtimestamp(updated), best[-1] - best[0]
    return Result(
        id_, when, bool(is_pad), bool(early), decode_rules(rules), rules_name, margin, tuple(scores)
    )
