from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.tournament.tournament import mixed, table_count
from tests.tournament.playing import begin, draw, people, play, seating


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@settings(max_examples=40, deadline=None)
@given(
    st.integers(6, 64), st.integers(3, 8), st.sampled_from(["mix", "move", "final"]), st.integers()
)
def test_everyone_is_seated_once_at_tables_of_nearly_equal_size(count, size, format_, seed):
    rng, everyone = Random(seed), people(64)
    due = here = everyone[:count]
    tournament = begin(here, format_, size)
    for _ in range(3):
        tables = seating(tournament)
        sizes = [len(table) for table in tables]
        assert sorted(name for table in tables for name in table) == sorted(due)
        assert 2 <= min(sizes) >= max(sizes) - 1
        assert max(sizes) <= size or (format_ == "final" and len(tables) == 1)
        pips = {name: rng.randrange(40) for name in everyone}
        tournament = play(tournament, pips.get)
        # Up to three leave and up to three arrive.
        due = here = rng.sample(here, len(here) - rng.randrange(4) * (len(here) > 6)) + [
            name for name in rng.sample(everyone, 3) if name not in here
        ]
        if format_ == "final":
            left = [[name for name in table if name in here] for table in tables]
            due = [n for table in left for n in table if pips[n] == min(map(pips.get, table))]
        if tournament.is_over or len(due) < 2:
            break
        tournament = draw(tournament, here)


def seatings(names, sizes):
    """Every way to part them into tables of these sizes."""
    if not sizes:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(names[1:], size - 1):
            left = [name for name in names[1:] if name not in others]
            yield from ([[names[0], *others], *more] for more in seatings(left, rest))


@settings(max_examples=12, deadline=None)
@given(st.integers(6, 10), st.integers(3, 5), st.integers())
def test_each_small_draw_repeats_as_few_meetings_as_any_seating_could(count, size, seed):
    names, earlier, rng = people(count), [], Random(seed)
    for _ in range(4):
        tables, met = (
            mixed(names, table_count(count, size), earlier, rng),
            meetings(earlier),
        )

        def repeats(tables, met=met):
            return sum(met[pair] for pair in meetings(tables))

        assert repeats(tables) == min(map(repeats, seatings(names, list(map(len, tables)))))
        earlier += tables


def forced(table, count):
    """The pairs of a table that must stay together when it is spread over `count` tables."""
    each, more = divmod(len(table), count)
    return more * comb(each + 1, 2) + (count - more) * comb(each, 2)


@settings(max_examples=25, deadline=None)
@given(st.integers(6, 64), st.integers(3, 8), st.integers(2, 4), st.integers())
def test_repeat_meetings_stay_near_a_bound_that_no_schedule_can_beat(count, size, games, seed):
    names, earlier, rng = people(count), [], Random(seed)
    tables, bound = table_count(count, size), 0
    for _ in range(games):
        bound += sum(forced(table, tables) for table in earlier)
        earlier += mixed(names, tables, earlier, rng)
    met = meetings(earlier)
    assert sum(comb(times, 2) for times in met.values()) <= bound + 0.06 * met.total()


@pytest.mark.parametrize(
    ("count", "size", "games"), [(16, 4, 3), (22, 5, 3), (32, 4, 5), (64, 4, 9)]
)
def test_nobody_meets_twice_in_a_usual_afternoon(count, size, games):
    earlier, rng = [], Random(count)
    for _ in range(games):
        earlier += mixed(people(count), table_count(count, size), earlier, rng)
    assert max(meetings(earlier).values()) == 1
