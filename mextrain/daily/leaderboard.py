"""One table out of three sources: this computer, friends' codes and a shared board."""

from __future__ import annotations

from collections import Counter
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
    name: str
    rounds: tuple[int, ...]
    source: Source
    board_name: str | None = None  # what the shared board calls a person here, if not `name`

    @property
    def total(self) -> int:
        return sum(self.rounds)


class Row(NamedTuple):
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


def table(entries: Iterable[Entry], board: Board | None = None) -> list[Row]:
    """Lowest total first. A game that reached us in two ways is listed once.

    Ranks count people alone, and everyone on the shared board, listed or not.
    """
    listed, tallies = _merged(entries, board or Board())
    places = ranks(tallies.items())
    listed.sort(key=lambda entry: (entry.total, entry.source.value, name_key(entry.name)))
    return [
        Row(None if entry.source in _UNRANKED else places[entry.total], entry) for entry in listed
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
