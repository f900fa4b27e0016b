"""A month's table, from the leaderboards of its days."""

from __future__ import annotations

import calendar
import datetime
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mextrain.daily.leaderboard import Board, Entry, Source, ranks, table, tallied
from mextrain.engine import name_key


class MonthRow(NamedTuple):
    """`is_here` for a person on this computer. `wins` counts days first among two or more."""

    rank: int
    name: str
    is_here: bool
    points: int
    days: int
    wins: int
    average: float
    best: int


class _Played(NamedTuple):
    entry: Entry
    points: int
    has_won: bool


def days_of_month(day: datetime.date, today: datetime.date) -> list[datetime.date]:
    """Those of the month of `day`, as far as today."""
    _, length = calendar.monthrange(day.year, day.month)
    return [each for number in range(length) if (each := day.replace(day=number + 1)) <= today]


def month_table(days: Iterable[tuple[list[Entry], Board | None]]) -> list[MonthRow]:
    """Most points first. A ranked game earns one, and one more for each person it beat that day."""
    played: dict[tuple[str, bool], list[_Played]] = defaultdict(list)
    for entries, board in days:
        tallies = tallied(entries, board)
        games: dict[tuple[str, bool], _Played] = {}
        for rank, entry in table(entries, board):
            if rank is not None:
                beaten = sum(count for total, count in tallies.items() if total > entry.total)
                game = _Played(entry, 1 + beaten, rank == 1 and tallies.total() > 1)
                games.setdefault((name_key(entry.name), entry.source is Source.HERE), game)
        for person, game in games.items():
            played[person].append(game)
    rows = [_row(games) for games in played.values()]
    negated = [-row.points for row in rows]
    places = ranks((points, negated.count(points)) for points in set(negated))
    ranked = (row._replace(rank=places[-row.points]) for row in rows)
    return sorted(ranked, key=lambda row: (row.rank, row.average, name_key(row.name)))


def _row(games: list[_Played]) -> MonthRow:
    latest, totals = games[-1].entry, [game.entry.total for game in games]
    return MonthRow(
        0,
        latest.name,
        latest.source is Source.HERE,
        sum(game.points for game in games),
        len(games),
        sum(game.has_won for game in games),
        sum(totals) / len(totals),
        min(totals),
    )
