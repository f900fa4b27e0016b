"""The table of everyone, and how any two have done against each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from mextrain.store.saved import Kind
from mextrain.store.summaries import GameSummary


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


def within(games: Iterable[GameSummary], scope: Scope) -> list[GameSummary]:
    first, last, fewest = scope.first or date.min, scope.last or date.max, 1 + scope.in_company
    return [
        game
        for game in games
        if game.is_over
        and first <= game.updated.date() <= last
        and scope.real_tiles in (None, game.kind is Kind.PAD)
        and len(game.people) >= fewest
    ]


def days_of(games: Iterable[GameSummary]) -> list[date]:
    """The days on which any of these was played, in order."""
    return sorted({game.updated.date() for game in games})


def table(games: Iterable[GameSummary]) -> list[Standing]:
    """Most wins first, then the better average place, then fewer pips a round."""
    results = defaultdict(list)
    for game in games:
        day = game.updated.date()
        for seat, name in game.people:
            played = game.pips[seat], game.rounds_played[seat], game.went_out[seat]
            results[name].append((game.places[seat], *played, day, game.ended_early))
    lines = []
    for name, own in results.items():
        places, pips, rounds, went_out, days, early = zip(*own, strict=True)
        averages = sum(places) / len(own), sum(pips) / sum(rounds)
        counts = sum(went_out), len(set(days)), sum(early)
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


def head_to_head(games: Iterable[GameSummary], name: str) -> list[Rivalry]:
    """`name` against each person whom they have met, the most often met first."""
    tallies: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for game in games:
        for seat, person in game.people:
            if person == name:
                for other, rival in game.people:
                    if rival != name:
                        lead = game.places[other] - game.places[seat]
                        tallies[rival][0 if lead > 0 else 1 if lead == 0 else 2] += 1
    found = [Rivalry(rival, *tally) for rival, tally in tallies.items()]
    return sorted(found, key=lambda each: (-each.matches, each.name))
