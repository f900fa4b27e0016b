"""Finished games as the standings need them: only the people, and so twice as quick to read."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from mextrain.engine import Rules
from mextrain.store import summaries
from mextrain.store.summaries import Selection, decode_rules, parse

# How one person did: name, place, pips in the rounds that they played, those rounds, rounds gone
# out, longest train, and whether they had a hint, undo or a stand-in. A plain tuple, as Python's
# collector passes over those, and spent a third of the reading on named ones.
Score = tuple[str, int, float, int, int, int, bool]


class Result(NamedTuple):
    """A finished game. `margin` is how many pips lay between the two best totals.

    `turn` puts games in the order of play. `partners` has each person's, if that is a person.
    """

    id: int
    when: datetime
    is_pad: bool
    ended_early: bool
    rules: Rules
    rules_name: str | None
    margin: int
    scores: tuple[Score, ...]
    turn: tuple[int, float]
    partners: Mapping[str, str]


def select(db: sqlite3.Connection) -> Selection[Result]:
    """Oldest first. A day's pads are in the order they began, which no correction changes."""
    # Rows that come nearly in order are quick to sort, and lie in memory as they will be read.
    query = (
        "SELECT id, updated, kind = 'pad', ended_early, rules, rules_name, people, standing, "
        "created, played FROM summaries WHERE is_over ORDER BY updated"
    )
    found = summaries.decoded(db, db.execute(query), _decode)
    found.games.sort(key=attrgetter("turn"))
    return found


def _decode(row: tuple[Any, ...], names: Mapping[int, str]) -> Result:
    id_, updated, is_pad, early, rules, rules_name, people, standing, created, played = row
    totals, places, went_out, longest, rounds, pips, assisted, away = parse(standing)[0]
    rules, ids, helped = decode_rules(rules), parse(people)[0], assisted + away
    sides = len(ids) // 2 if rules.partners else len(ids)
    pairs = [(who, ids[at - sides]) for at, who in enumerate(ids)] if rules.partners else ()
    partners = {names[who]: names[other] for who, other in pairs if who and other}
    best = sorted(totals[:sides])[:2]
    scores = [
        (names[who], places[at], pips[at], rounds[at], went_out[at], longest[at], at in helped)
        for at, who in enumerate(ids)
        if who and (rounds[at] or not any(rounds))
    ]
    when, margin = summaries.wall_time(played, updated), best[-1] - best[0]
    turn = when.toordinal(), created if is_pad else updated
    facts = bool(is_pad), bool(early), rules, rules_name, margin, tuple(scores)
    return Result(id_, when, *facts, turn, partners)
