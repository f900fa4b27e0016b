import datetime
from pathlib import Path
from statistics import mean

import pytest

from mextrain import Tile
from mextrain.daily.puzzle import Puzzle, greedy_pips, practice_puzzle, puzzle_for

PINNED = (Path(__file__).parents[2] / "seeds" / "puzzles.txt").read_text("utf-8").splitlines()[1:]
MONDAY = datetime.date(2026, 12, 21)


def tiles(text):
    return tuple(map(Tile.parse, text.split()))


def most_pips(hand, end):
    """Every train, tried plainly."""
    onward = (tile.pips + most_pips(hand - {tile}, tile.other(end)) for tile in hand if end in tile)
    return max(onward, default=0)


def test_no_days_puzzle_ever_changes():
    for line in PINNED:
        date, engine, pips, hand = line.split(maxsplit=3)
        puzzle = puzzle_for(datetime.date.fromisoformat(date))
        assert (puzzle.engine, puzzle.best_pips, puzzle.hand) == (
            int(engine),
            int(pips),
            tiles(hand),
        )


def test_the_solution_is_the_best_and_greed_falls_further_short_through_the_week():
    shares = [[] for _ in range(7)]
    for day in range(140):
        puzzle = puzzle_for(MONDAY + datetime.timedelta(day))
        assert puzzle.is_solved_by(puzzle.solution)
        assert puzzle.best_pips == most_pips(set(puzzle.hand), puzzle.engine)
        assert len(puzzle.hand) == 9 + day % 7 > len(puzzle.solution)
        shares[day % 7].append(greedy_pips(puzzle.hand, puzzle.engine) / puzzle.best_pips)
    assert max(map(max, shares)) <= 0.8
    assert mean(shares[0]) > mean(shares[3]) > mean(shares[6])


def test_greed_takes_the_heavy_tile_that_leads_nowhere():
    assert greedy_pips(tiles("12-11 12-1 9-1 9-9 9-8"), 12) == 23
    assert greedy_pips(tiles("12-1 1-1 9-1"), 12) == 25  # the double first


def test_a_row_counts_as_far_as_it_joins_and_any_best_train_solves():
    puzzle = Puzzle(6, tiles("6-1 2-1 6-2 5-4"), tiles("6-1 2-1 6-2"), 0)
    assert puzzle.train_in(tiles("6-1 5-4 2-1")) == list(tiles("6-1"))
    assert puzzle.train_in(tiles("6-1 6-1")) == puzzle.train_in(tiles("6-1 1-1")) == [Tile(6, 1)]
    assert puzzle.is_solved_by(tiles("6-2 2-1 6-1 5-4"))
    assert not puzzle.is_solved_by(tiles("6-2 2-1"))


def test_practice_never_gives_a_day_away():
    assert practice_puzzle("2026-12-21", 0).hand != puzzle_for(MONDAY).hand
    with pytest.raises(ValueError, match="grade"):
        practice_puzzle("any", 7)
