"""What lists and statistics need of a match, stored beside its record and rebuilt from it."""

from __future__ import annotations

import json
import sqlite3
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from itertools import starmap
from typing import Any, NamedTuple

from mextrain.engine import Match, Rules, Seat
from mextrain.store.schema import Damage

# The same few players fill thousands of seats.
_seat = lru_cache(maxsize=4096)(Seat)
# Half the cost of json.loads on texts as short as these.
_parse = json.JSONDecoder().raw_decode


class MatchSummary(NamedTuple):
    """`went_out` counts the rounds in which each seat laid its last tile. Times are local."""

    id: int
    created: datetime
    updated: datetime
    daily: date | None
    ranked: bool
    is_over: bool
    assisted: bool
    round_number: int
    rounds_ended: int
    seed: str
    rules: Rules
    seats: tuple[Seat, ...]
    totals: list[int]
    winners: list[int]
    went_out: list[int]


def facts(match: Match) -> tuple[Any, ...]:
    """The columns of a summary that follow from the match itself."""
    ended = match.ended_rounds()
    seats = range(match.rules.players)
    went_out = [sum(seat in round_.went_out for round_ in ended) for seat in seats]
    return (
        match.is_over,
        match.assisted,
        len(match.rounds),
        len(ended),
        match.seed,
        json.dumps(match.rules.to_dict()),
        encode_seats(match.seats),
        json.dumps([match.totals(), match.winners(), went_out]),
    )


def write(db: sqlite3.Connection, match_id: int, match_facts: tuple[Any, ...]) -> None:
    db.execute(
        "REPLACE INTO summaries SELECT id, created, updated, daily, ranked, ?, ?, ?, ?, ?, ?, ?, ? "
        "FROM matches WHERE id = ?",
        (*match_facts, match_id),
    )


def select(db: sqlite3.Connection, condition: str = "1", limit: int = -1) -> list[MatchSummary]:
    """Newest first."""
    query = f"SELECT * FROM summaries WHERE {condition} ORDER BY updated DESC LIMIT ?"
    return list(map(_decode, db.execute(query, (limit,)).fetchall()))


def rebuild(db: sqlite3.Connection) -> None:
    """Give each match that can be replayed a sound summary, and drop every other summary."""
    db.execute("DELETE FROM summaries WHERE id NOT IN (SELECT id FROM matches)")
    for (match_id,) in db.execute("SELECT id FROM matches").fetchall():
        if _is_sound(db, match_id):
            continue
        (text,) = db.execute("SELECT record FROM matches WHERE id = ?", (match_id,)).fetchone()
        with suppress(ValueError):
            write(db, match_id, facts(Match.from_json(text)))
        if not _is_sound(db, match_id):
            db.execute("DELETE FROM summaries WHERE id = ?", (match_id,))


def encode_seats(seats: tuple[Seat, ...]) -> str:
    return json.dumps([[seat.name, seat.level, seat.away] for seat in seats])


@lru_cache(maxsize=16384)
def decode_seats(text: str) -> tuple[Seat, ...]:
    try:
        return tuple(starmap(_seat, _parse(text)[0]))
    except (ValueError, TypeError) as error:
        raise Damage(f"the seats of a match are damaged: {error}") from None


@lru_cache(maxsize=4096)
def decode_rules(text: str) -> Rules:
    try:
        return Rules.from_dict(json.loads(text))
    except (ValueError, TypeError) as error:
        raise Damage(f"stored rules are damaged: {error}") from None


def _is_sound(db: sqlite3.Connection, match_id: int) -> bool:
    try:
        return bool(select(db, f"id = {match_id:d}"))
    except Damage:
        return False


def _decode(row: tuple[Any, ...]) -> MatchSummary:
    id_, created, updated, daily, ranked, is_over, assisted, number, ended, seed = row[:10]
    try:
        rules, seats = decode_rules(row[10]), decode_seats(row[11])
        totals, winners, went_out = _parse(row[12])[0]
        if not rules.players == len(seats) == len(totals) == len(went_out):
            raise ValueError("it has the wrong number of seats")
        if winners and max(winners) >= rules.players:
            raise ValueError("its winner has no seat")
        return MatchSummary(
            id_,
            datetime.fromtimestamp(created),
            datetime.fromtimestamp(updated),
            None if daily is None else date.fromisoformat(daily),
            bool(ranked),
            bool(is_over),
            bool(assisted),
            int(number),
            int(ended),
            str(seed),
            rules,
            seats,
            totals,
            winners,
            went_out,
        )
    except (ValueError, TypeError, OverflowError, OSError) as error:
        raise Damage(f"the summary of match {id_} is damaged: {error}") from None
