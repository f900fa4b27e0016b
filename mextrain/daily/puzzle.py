"""The daily puzzle: one hand, the same for everyone, and the task of laying its best train.

A day's hand never changes: seeds/puzzles.txt pins them. Different picking needs a date from which
it starts.
"""

import datetime
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from mextrain.bots import best_train
from mextrain.engine import Tile
from mextrain.engine.checks import check_number, check_type
from mextrain.engine.deal import shuffled

HIGHEST = 12


class Difficulty(NamedTuple):
    """The tiles in a hand, and the most that a greedy train may get of the best one's pips."""

    tiles: int
    greedy_percent: int


# From Monday to Sunday.
GRADES = tuple(map(Difficulty, range(9, 16), (80, 76, 72, 68, 64, 60, 55)))


class Puzzle(NamedTuple):
    """A `hand` to be laid from the number `engine`, and one `solution`. `grade` is from 0 to 6."""

    engine: int
    hand: tuple[Tile, ...]
    solution: tuple[Tile, ...]
    grade: int

    @property
    def best_pips(self) -> int:
        return pips_of(self.solution)

    def train_in(self, row: Iterable[Tile]) -> list[Tile]:
        """The tiles of a row as far as they join up from the engine."""
        end, train = self.engine, []
        for tile in row:
            if end not in tile or tile not in self.hand or tile in train:
                break
            train.append(tile)
            end = tile.other(end)
        return train

    def is_solved_by(self, row: Iterable[Tile]) -> bool:
        """Whether the row's train has as many pips as any. It need not be `solution`."""
        return pips_of(self.train_in(row)) == self.best_pips


def pips_of(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def puzzle_for(date: datetime.date) -> Puzzle:
    """That day's puzzle, which gets harder from Monday to Sunday."""
    check_type("date", date, datetime.date)
    return _pick(f"puzzle/{date.year:04}-{date.month:02}-{date.day:02}", date.weekday())


def practice_puzzle(seed: str, grade: int) -> Puzzle:
    """A puzzle that is no day's, as hard as that weekday's."""
    check_number("grade", grade, 0, len(GRADES) - 1)
    return _pick(f"practice/{seed}", grade)


def greedy_train(hand: Iterable[Tile], engine: int, doubles_first: bool = False) -> list[Tile]:
    """The train that comes of always laying the heaviest tile that fits."""
    left, end, train = set(hand), engine, []
    while fitting := [tile for tile in left if end in tile]:
        train.append(max(fitting, key=lambda tile: (doubles_first and tile.is_double, tile.pips)))
        left.remove(train[-1])
        end = train[-1].other(end)
    return train


def greedy_pips(hand: Sequence[Tile], engine: int) -> int:
    """The pips of a greedy train, with doubles first if that is better."""
    return max(pips_of(greedy_train(hand, engine, first)) for first in (False, True))


def _pick(seed: str, grade: int) -> Puzzle:
    size, greedy_percent = GRADES[grade]
    for attempt in count(1):
        tiles = shuffled(seed, attempt, HIGHEST)
        engine = next(tile for tile in tiles if tile.is_double)
        tiles.remove(engine)
        hand = tuple(tiles[:size])
        puzzle = Puzzle(engine.high, hand, tuple(best_train(hand, engine.high)), grade)
        # By pips alone, as equally good trains can differ in length. Most of the hand must be
        # used, and not all, so that there is something to leave out.
        is_full = 3 * pips_of(hand) <= 4 * puzzle.best_pips < 4 * pips_of(hand)
        if is_full and 100 * greedy_pips(hand, engine.high) <= greedy_percent * puzzle.best_pips:
            return puzzle
    raise AssertionError("count() has no end")
