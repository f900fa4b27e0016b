"""What lists and statistics need of a game, stored beside its record and derived from it."""

from __future__ import annotations

import gc
import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from mextrain.engine import Aid, Match, Rules, ScoreSheet, Seat
from mextrain.store import people
from mextrain.store.saved import GameKind, corrected, is_newer, read_pad

if TYPE_CHECKING:
    from mextrain.pad.pad import Pad, Sitting

T = TypeVar("T")
Facts = tuple[Any, ...]
FACTS = slice(8, 16)  # where they are in a row of `summaries`

# The same few players fill thousands of seats.
_seat = lru_cache(maxsize=4096)(Seat)
# Half the cost of json.loads on texts as short as these.
parse = json.JSONDecoder().raw_decode
_kind = lru_cache(GameKind)
_GARBLED = (ValueError, TypeError, LookupError, OverflowError, OSError)


class GameSummary(NamedTuple):
    """A match or a score pad in brief, with people under their present names.

    `updated` is when it was last played, by the clock where it was played, and on a pad's own day.
    From `totals` to `pips` there is a value for each seat. `pips` is the total less what was given
    for missed rounds, or half a pair's. `longest_trains` is the most tiles on the seat's own train
    when a round ended, or 0 on a pad. A pad of totals alone has no rounds and no `pips`.
    """

    id: int
    kind: GameKind
    created: datetime
    updated: datetime
    daily: date | None
    ranked: bool
    is_over: bool
    ended_early: bool
    round_number: int
    rounds_ended: int
    seed: str
    rules: Rules
    rules_name: str | None
    seats: tuple[Seat, ...]
    totals: list[int]
    places: list[int]
    went_out: list[int]
    longest_trains: list[int]
    rounds_played: list[int]
    pips: list[float]
    assisted_seats: list[int]  # those that used undo or a hint, or may have
    stand_in_seats: list[int]

    @property
    def people(self) -> list[tuple[int, str]]:
        """The seat and name of each person who has played a round of it."""
        has_totals_only = self.is_over and not self.rounds_ended
        seats = enumerate(zip(self.seats, self.rounds_played, strict=True))
        return [(at, s.name) for at, (s, n) in seats if s.is_person and (n or has_totals_only)]

    @property
    def assisted(self) -> bool:
        return bool(self.assisted_seats)

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1 and self.is_over]

    @property
    def can_be_rated(self) -> bool:
        """Whether it was played to its end, without partners and with nobody missing a round."""
        is_whole = self.is_over and not self.ended_early
        return is_whole and not self.rules.partners and min(self.rounds_played) == self.rounds_ended

    @property
    def sitting(self) -> Sitting | None:
        """The first four fields of a tournament pad's, and `draw`, which stand in its `seed`."""
        if self.kind is not GameKind.PAD or not re.fullmatch(r"\w+( \d+){4}", self.seed):
            return None
        from mextrain.pad.pad import Sitting

        seed, game, table, games, draw = self.seed.split()
        return Sitting(seed, int(game), int(table), int(games), draw=int(draw))

    @property
    def is_secret(self) -> bool:
        """Whether its record would give away tiles that guests have yet to play."""
        return self.kind is GameKind.HOSTED and not self.is_over


class Selection(Generic[T]):
    """Summaries, and the ids of those left out as garbled or as written by a later release."""

    def __init__(self) -> None:
        self.games: list[T] = []
        self.garbled: set[int] = set()
        self.newer: set[int] = set()


def match_facts(match: Match) -> Facts:
    """The columns of a summary that follow from the match itself."""
    seats, ended = range(len(match.seats)), match.ended_rounds()
    trains = [round_.view(None).trains for round_ in ended]
    longest = [max((len(each[seat].tiles) for each in trains), default=0) for seat in seats]
    assisted = [seat for seat in seats if match.was_assisted(seat)]
    away = [seat for seat in seats if match.seats[seat].away or Aid.STAND_IN in match.aids(seat)]
    return _facts(match.sheet(), len(match.rounds), match.seed, longest, assisted, away)


def pad_facts(pad: Pad) -> Facts:
    number = len(pad.sheet.rounds) + (not pad.sheet.is_over)
    seed = " ".join(map(str, (*pad.sitting[:4], pad.sitting.draw))) if pad.sitting else ""
    return _facts(pad.sheet, number, seed, [0] * len(pad.names), [], [], not pad.totals_only)


def write(db: sqlite3.Connection, match_id: int, facts: Facts) -> None:
    db.execute(
        "REPLACE INTO summaries SELECT id, created, updated, daily, ranked, kind, people, "
        "rules_name, ?, ?, ?, ?, ?, ?, ?, ?, played FROM matches WHERE id = ?",
        (*facts, match_id),
    )


def select(
    db: sqlite3.Connection, condition: str = "1", values: Sequence[object] = (), limit: int = -1
) -> Selection[GameSummary]:
    """Newest first."""
    query = f"SELECT * FROM summaries WHERE {condition} ORDER BY updated DESC LIMIT ?"
    return decoded(db, db.execute(query, (*values, limit)), _decode)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Python's collector would search the whole heap again and again, and find no cycle."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_uncollected()
def decoded(
    db: sqlite3.Connection,
    rows: Iterable[tuple[Any, ...]],
    decode: Callable[[tuple[Any, ...], Mapping[int, str]], T],
) -> Selection[T]:
    """`decode` is given each row, which begins with the id, and everyone's present name."""
    names, found = people.present_names(db), Selection[T]()
    for row in rows:
        try:
            found.games.append(decode(row, names))
        except _GARBLED as error:
            is_later = isinstance(error, ValueError) and is_newer(error)
            (found.newer if is_later else found.garbled).add(row[0])
    return found


def out_of_step(db: sqlite3.Connection) -> set[int]:
    """The ids of games with no summary, and of summaries with no game."""
    counts = "SELECT (SELECT count(*) FROM matches) = (SELECT count(*) FROM summaries)"
    return set() if db.execute(counts).fetchone()[0] else _unpaired(db)


def rebuild(db: sqlite3.Connection, match_ids: Iterable[int] | None = None) -> None:
    """Derive these summaries anew, or else all that are missing or garbled."""
    for match_id in _unpaired(db) | select(db).garbled if match_ids is None else match_ids:
        derive(db, match_id)
    db.execute("DELETE FROM summaries WHERE id NOT IN (SELECT id FROM matches)")


def derive(db: sqlite3.Connection, match_id: int) -> bool:
    """Write a game's summary from its record. False if that cannot be read."""
    query = "SELECT kind, people, record, crc FROM matches WHERE id = ?"
    for kind, ids, text, crc in db.execute(query, (match_id,)).fetchall():
        try:
            if kind == GameKind.PAD.value:
                pad = read_pad(match_id, corrected(text, crc)).pad
                seats, facts = pad.sheet.seats, pad_facts(pad)
            else:
                match = Match.from_json(corrected(text, crc))
                seats, facts = match.seats, match_facts(match)
        except ValueError:
            return False
        seats = people.named_as_today(db, seats, ids)
        known = json.dumps(people.enrol_seats(db, seats))
        db.execute("UPDATE matches SET people = ? WHERE id = ?", (known, match_id))
        write(db, match_id, facts)
        return True
    return False


@lru_cache(maxsize=4096)
def decode_rules(text: str) -> Rules:
    return Rules.from_dict(json.loads(text))


def wall_time(played: str, updated: float) -> datetime:
    """A game's `played`, or if that is garbled its `updated` in this computer's time."""
    try:
        return datetime.fromisoformat(played)
    except (ValueError, TypeError):
        return datetime.fromtimestamp(updated)


def _unpaired(db: sqlite3.Connection) -> set[int]:
    games = {id_ for (id_,) in db.execute("SELECT id FROM matches")}
    return games ^ {id_ for (id_,) in db.execute("SELECT id FROM summaries")}


def _facts(
    sheet: ScoreSheet,
    round_number: int,
    seed: str,
    longest: list[int],
    assisted: list[int],
    away: list[int],
    has_rounds: bool = True,
) -> Facts:
    seats, absences = range(len(sheet.seats)), sheet.missed
    rounds = list(enumerate(sheet.rounds, start=1)) if has_rounds else []
    went_out = [sum(seat in round_.went_out for round_ in sheet.rounds) for seat in seats]
    played = [[r.scores[seat] for n, r in rounds if (seat, n) not in absences] for seat in seats]
    counts = list(map(len, played))
    pips = [sum(each) / 2 if sheet.rules.partners else sum(each) for each in played]
    return (
        sheet.is_over,
        sheet.ended_early,
        round_number,
        len(rounds),
        seed,
        json.dumps(sheet.rules.to_dict()),
        json.dumps([[seat.name, seat.level, seat.away] for seat in sheet.seats]),
        json.dumps([sheet.totals, sheet.places, went_out, longest, counts, pips, assisted, away]),
    )


def _decode(row: tuple[Any, ...], names: Mapping[int, str]) -> GameSummary:
    id_, created, updated, daily, ranked, kind, ids, rules_name, is_over, early = row[:10]
    number, ended, seed, rules_text, seats_text, standing, when = row[10:]
    rules = decode_rules(rules_text)
    seats = [
        _seat(names[person] if person else name, level, away)
        for (name, level, away), person in zip(parse(seats_text)[0], parse(ids)[0], strict=True)
    ]
    totals, places, went_out, longest, played, pips, assisted, away = parse(standing)[0]
    if set(map(len, (totals, places, went_out, longest, played, pips))) != {len(seats)}:
        raise ValueError("it has the wrong number of seats")
    return GameSummary(
        id_,
        _kind(kind),
        datetime.fromtimestamp(created),
        wall_time(when, updated),
        None if daily is None else date.fromisoformat(daily),
        bool(ranked),
        bool(is_over),
        bool(early),
        int(number),
        int(ended),
        str(seed),
        rules,
        rules_name and str(rules_name),
        tuple(seats),
        totals,
        places,
        went_out,
        longest,
        played,
        pips,
        assisted,
        away,
    )
