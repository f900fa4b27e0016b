"""The table of everyone, and how any two have done against each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from mextrain.store.results import Result


class Scope(NamedTuple):
    """Which finished games count. Both days are included, and None sets no limit."""

    first: date | None = None
    last: date | None = None
    real_tiles: bool | None = None
    in_company: bool = False  # only games of two people or more


class Standing(NamedTuple):
    """One person's line. A shared win is a win, and `days` are those on which they played."""

    name: str
    matches: int
    wins: int
    average_place: float
    pips_a_round: float
    went_out: int
    days: int
    ended_early: int


class Rivalry(NamedTuple):
    """How often someone has finished ahead of the person `name`, level with them, or behind."""

    name: str
    ahead: int
    level: int
    behind: int

    @property
    def matches(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(slots=True)
class _Tally:
    places: list[int] = field(default_factory=list)
    days: set[date] = field(default_factory=set)
    pips: int = 0
    rounds: int = 0
    went_out: int = 0
    ended_early: int = 0

    def standing(self, name: str) -> Standing:
        matches, wins = len(self.places), self.places.count(1)
        averages = sum(self.places) / matches, self.pips / self.rounds
        counts = self.went_out, len(self.days), self.ended_early
        return Standing(name, matches, wins, *averages, *counts)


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
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for game in games:
        day, ended_early = game.when.date(), game.ended_early
        for name, place, pips, rounds, went_out, _, _ in game.scores:
            tally = tallies[name]
            tally.places.append(place)
            tally.days.add(day)
            tally.pips += pips
            tally.rounds += rounds
            tally.went_out += went_out
            tally.ended_early += ended_early
    lines = [tally.standing(name) for name, tally in tallies.items()]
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
    """`name` against each person whom they have met, the most often met first."""
    tallies: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for game in games:
        places = {score[0]: score[1] for score in game.scores}
        if own := places.pop(name, None):
            for rival, place in places.items():
                tallies[rival][0 if own < place else 1 if own == place else 2] += 1
    found = [Rivalry(rival, *tally) for rival, tally in tallies.items()]
    return sorted(found, key=lambda each: (-each.matches, each.name))
