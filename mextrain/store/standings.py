"""The table of everyone, and how any two have done against each other."""

import math
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from mextrain.engine import Rules, Seat, name_key
from mextrain.store import summaries
from mextrain.store.summaries import GameSummary, Selection, decode_rules, parse

T = TypeVar("T")


# How one person did: name, place, pips in the rounds that they played, those rounds, rounds gone
# out, longest train, and whether they had a hint, undo or a stand-in. A plain tuple, as Python's
# collector passes over those, and spent a third of the reading on named ones.
Score = tuple[str, int, float, int, int, int, bool]


class Result(NamedTuple):
    """A finished game with only its people, which is twice as quick to read as its summary.

    `margin` is how many pips lay between the two best totals. `turn` puts games in the order of
    play. `partners` has each person's, if that is a person.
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


class Scope(NamedTuple):
    """Which finished games count. Both days are included, and None sets no limit."""

    first: date | None = None
    last: date | None = None
    real_tiles: bool | None = None
    in_company: bool = False  # only games of two people or more


class Standing(NamedTuple):
    """One person's line. A shared win is a win, and `days` are those on which they played.

    `pips_a_round` is infinite for someone whose games have totals alone.
    """

    name: str
    matches: int
    wins: int
    average_place: float
    pips_a_round: float
    went_out: int
    days: int
    ended_early: int


class Rivalry(NamedTuple):
    """How often someone has finished ahead of the rival `name`, level with them, or behind."""

    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def matches(self) -> int:
        return self.ahead + self.level + self.behind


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


def within(games: Iterable[Result], scope: Scope) -> list[Result]:
    first, last, fewest = scope.first or date.min, scope.last or date.max, 1 + scope.in_company
    return [
        game
        for game in games
        if first <= game.when.date() <= last
        and scope.real_tiles in (None, game.is_pad)
        and len(game.scores) >= fewest
    ]


def days_of(games: Iterable[Result]) -> list[date]:
    """The days on which any of these was played, in order."""
    return sorted({game.when.date() for game in games})


def table(games: Iterable[Result]) -> list[Standing]:
    """Most wins first, then the better average place, then fewer pips a round."""
    scores: dict[str, list[Score]] = defaultdict(list)
    days: dict[str, set[date]] = defaultdict(set)
    ended_early: Counter[str] = Counter()
    for game in games:
        day = game.when.date()
        for score in game.scores:
            scores[score[0]].append(score)
            days[score[0]].add(day)
        if game.ended_early:
            ended_early.update(score[0] for score in game.scores)
    lines = []
    for name, own in scores.items():
        _, places, pips, rounds, went_out, _, _ = zip(*own, strict=True)
        averages = sum(places) / len(own), sum(pips) / sum(rounds) if any(rounds) else math.inf
        counts = sum(went_out), len(days[name]), ended_early[name]
        lines.append(Standing(name, len(own), places.count(1), *averages, *counts))
    return sorted(lines, key=lambda line: (merit(line), line.name))


def merit(line: Standing) -> tuple[float, ...]:
    return -line.wins, line.average_place, line.pips_a_round


def ranked(
    lines: Sequence[Standing], key: Callable[[Standing], tuple[float, ...]] = merit
) -> list[tuple[int, Standing]]:
    """The lowest key first, each with its rank. Equals share one, and the next is skipped."""
    keys = sorted(map(key, lines))
    return [(keys.index(key(line)) + 1, line) for line in sorted(lines, key=key)]


def head_to_head(games: Iterable[Result], name: str) -> list[Rivalry]:
    """`name` against each person whom they have played against, the most often met first."""
    tables = (({score[0]: score[1] for score in game.scores}, game.partners) for game in games)
    met = (
        (rival, places[name], place)
        for places, partners in tables
        if name in places
        for rival, place in places.items()
        if rival not in (name, partners.get(name))
    )
    found = [Rivalry(rival, *tally) for rival, tally in _tallies(met).items()]
    return sorted(found, key=lambda each: (-each.matches, each.name))


def against_computers(games: Iterable[GameSummary], name: str) -> dict[Seat, Rivalry]:
    """`name` against each computer, other than a partner, in their finished matches."""
    met = (
        (rival, game.places[own], place)
        for game in games
        for own, person in game.people
        if game.is_over and name_key(person) == name_key(name)
        for at, (rival, place) in enumerate(zip(game.seats, game.places, strict=True))
        if not rival.is_person and at not in game.rules.side_of(own)
    )
    return {rival: Rivalry(rival.name, *tally) for rival, tally in _tallies(met).items()}


def _tallies(meetings: Iterable[tuple[T, int, int]]) -> dict[T, list[int]]:
    """Times ahead, level and behind. A meeting is the rival, one's own place and the rival's."""
    tallies: dict[T, list[int]] = defaultdict(lambda: [0, 0, 0])
    for rival, own, place in meetings:
        tallies[rival][0 if own < place else 1 if own == place else 2] += 1
    return tallies
