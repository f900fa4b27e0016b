"""The leaderboards of a day and a month, from this computer, friends' codes and a shared board."""

import calendar
import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from mextrain.engine import name_key


class Source(Enum):
    """Where a score comes from. Among equal totals, rows stand in this order."""

    HERE = 0
    FRIEND = 1
    BOARD = 2
    COMPUTER = 3
    PRACTICE = 4  # played here, but not a first attempt on the day


_UNRANKED = (Source.COMPUTER, Source.PRACTICE)


class Entry(NamedTuple):
    """One player's pips in each round of a day."""

    name: str
    rounds: tuple[int, ...]
    source: Source
    board_name: str | None = None  # what the shared board calls a person here, if not `name`

    @property
    def total(self) -> int:
        return sum(self.rounds)


class RankedEntry(NamedTuple):
    rank: int | None
    entry: Entry


class Board(NamedTuple):
    """A shared board's day: some of its results, and how many of them all have each total."""

    entries: tuple[Entry, ...] = ()
    tallies: tuple[tuple[int, int], ...] = ()

    @property
    def players(self) -> int:
        return sum(count for _, count in self.tallies)


def ranks(tallies: Iterable[tuple[int, int]]) -> dict[int, int]:
    """The rank of each total, given (total, how many have it). Ties share one: 1, 2, 2, 4."""
    places, ahead = {}, 0
    for total, count in sorted(tallies):
        places[total] = ahead + 1
        ahead += count
    return places


def table(entries: Iterable[Entry], board: Board | None = None) -> list[RankedEntry]:
    """Lowest total first. A game that reached us in two ways is listed once.

    Ranks count people alone, and everyone on the shared board, listed or not.
    """
    listed, tallies = _merged(entries, board or Board())
    places = ranks(tallies.items())
    listed.sort(key=lambda entry: (entry.total, entry.source.value, name_key(entry.name)))
    return [
        RankedEntry(None if entry.source in _UNRANKED else places[entry.total], entry)
        for entry in listed
    ]


def tallied(entries: Iterable[Entry], board: Board | None = None) -> Counter[int]:
    """How many of those who are ranked have each total."""
    return _merged(entries, board or Board())[1]


def _merged(entries: Iterable[Entry], board: Board) -> tuple[list[Entry], Counter[int]]:
    tallies = Counter(dict(board.tallies))
    on_board = {(name_key(entry.name), entry.rounds) for entry in board.entries}
    seen: set[tuple[str, tuple[int, ...]]] = set()
    listed = []
    for entry in sorted([*entries, *board.entries], key=lambda entry: entry.source.value):
        names = (entry.name, entry.board_name or entry.name)
        identities = {(name_key(name), entry.rounds) for name in names}
        if entry.source in _UNRANKED:
            listed.append(entry)
        elif not identities & seen:
            seen |= identities
            listed.append(entry)
            if not identities & on_board:
                tallies[entry.total] += 1
    return listed, tallies


class MonthRow(NamedTuple):
    """One person's month. `wins` counts the days on which they were first of two or more."""

    rank: int
    name: str
    is_here: bool
    points: int
    days: int
    wins: int
    average: float
    best: int


class _DayPlayed(NamedTuple):
    entry: Entry
    points: int
    has_won: bool


def days_of_month(day: datetime.date, today: datetime.date) -> list[datetime.date]:
    """The dates in the month of `day`, as far as today."""
    _, length = calendar.monthrange(day.year, day.month)
    return [each for number in range(length) if (each := day.replace(day=number + 1)) <= today]


def month_table(days: Iterable[tuple[list[Entry], Board | None]]) -> list[MonthRow]:
    """Most points first. A ranked game earns one, and one more for each person it beat that day."""
    played: dict[tuple[str, bool], list[_DayPlayed]] = defaultdict(list)
    for entries, board in days:
        tallies = tallied(entries, board)
        games: dict[tuple[str, bool], _DayPlayed] = {}
        for rank, entry in table(entries, board):
            if rank is not None:
                beaten = sum(count for total, count in tallies.items() if total > entry.total)
                game = _DayPlayed(entry, 1 + beaten, rank == 1 and tallies.total() > 1)
                games.setdefault((name_key(entry.name), entry.source is Source.HERE), game)
        for person, game in games.items():
            played[person].append(game)
    rows = [_row(games) for games in played.values()]
    places = ranks(Counter(-row.points for row in rows).items())
    ranked = (row._replace(rank=places[-row.points]) for row in rows)
    return sorted(ranked, key=lambda row: (row.rank, row.average, name_key(row.name)))


def _row(games: list[_DayPlayed]) -> MonthRow:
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
