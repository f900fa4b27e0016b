import random
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain import Rules, Tile, best_train, bots
from mextrain.bots.kernel.loader import Solver
from mextrain.bots.position import planned_chain
from mextrain.bots.trains import links_of
from mextrain.engine import tile_set
from tests.bots.test_kernel import run

GOALS = ("pips", "tiles")


def measure(chain, goal):
    pips = sum(tile.pips for tile in chain)
    return (pips, len(chain)) if goal == "pips" else (len(chain), pips)


def chains(hand, end):
    yield []
    for tile in hand:
        if end in tile:
            for rest in chains([other for other in hand if other != tile], tile.other(end)):
                yield [tile, *rest]


def brute_force(hand, start, goal):
    @cache
    def best(left, end):
        options = ((tile, *best(left - {tile}, tile.other(end))) for tile in left if end in tile)
        return max(options, key=lambda chain: measure(chain, goal), default=())

    return best(frozenset(hand), start)


def check_is_a_chain(chain, hand, end):
    assert len(set(chain)) == len(chain) and set(chain) <= set(hand)
    for tile in chain:
        assert end in tile
        end = tile.other(end)


def random_hand(seed, most):
    chance = random.Random(seed)
    numbers = chance.sample(range(19), chance.randint(3, 13))
    tiles = [tile for tile in tile_set(18) if set(tile) <= set(numbers)]
    hand = chance.sample(tiles, min(len(tiles), chance.randint(most // 2, most)))
    if chance.random() < 0.4:  # doubles are what come adrift
        hand = list({*hand, *(Tile(number, number) for number in numbers[::2])})
    return sorted(hand), numbers[0]


@settings(max_examples=250)
@given(st.integers(0, 10**9), st.sampled_from(GOALS))
def test_it_equals_brute_force(seed, goal):
    hand, start = random_hand(seed, 13)
    chain = best_train(hand, start, goal)
    check_is_a_chain(chain, hand, start)
    assert measure(chain, goal) == measure(brute_force(hand, start, goal), goal)


@settings(max_examples=100)
@given(st.integers(0, 10**9), st.sampled_from((0, 5, 25)), st.sampled_from((0, 25, 50)))
def test_the_heaviest_train_counts_blanks_as_the_rules_do(seed, blank_half, double_blank):
    rules = Rules(blank_half=blank_half, double_blank=double_blank)
    hand = random.Random(seed).sample(tile_set(6), 9)
    chain = best_train(hand, seed % 7, rules=rules)
    check_is_a_chain(chain, hand, seed % 7)
    assert rules.score(chain) == max(map(rules.score, chains(hand, seed % 7)))


@settings(max_examples=150)
@given(st.integers(0, 10**9))
def test_the_yardsticks_plan_equals_brute_force(seed):
    hand, start = random_hand(seed, 10)

    def worth(chain):
        return sum(tile.pips + 8 for tile in chain)

    def is_allowed(chain):
        return not chain or not chain[-1].is_double or len(chain) == len(hand)

    plan = planned_chain(hand, start, steps=2**31 - 1)
    check_is_a_chain(plan, hand, start)
    assert is_allowed(plan)
    assert worth(plan) == max(worth(chain) for chain in chains(hand, start) if is_allowed(chain))


def test_goals_text_and_a_double_at_the_end():
    hand = ["12-11", "11-11", "0-12", "0-1", "1-2"]
    assert list(map(str, best_train(hand, 12))) == ["12-11", "11-11"]
    assert list(map(str, best_train(iter(hand), 12, goal="tiles"))) == ["12-0", "1-0", "2-1"]
    assert best_train(hand, 5) == best_train([], 5) == []


def test_a_search_stops_on_its_budget_even_inside_one_pairing():
    # Every number is odd here, and pairing them all off takes over half a million steps.
    ring = [Tile.of(number, (number + 1) % 18) for number in range(18)]
    spokes = [Tile.of(number, 18) for number in range(18)]
    solver = Solver(links_of([*ring, *spokes]), 18, 256, 1, 20_000)
    solver.solve()
    assert -2_000 < solver.work <= 0


def test_a_huge_hand_with_every_number_odd_is_nearly_all_laid_uncompiled():
    code = """
from mextrain import best_train
from mextrain.engine import tile_set
hand = [tile for tile in tile_set(18) if tile.low % 2 or tile.high != tile.low + 1]
print(len(best_train(hand, 18)))
"""
    assert 170 <= int(*run(code, plain="1")) <= 173


def test_the_dense_hand_of_all_non_doubles_to_seven():
    # All eight numbers are odd. The chain runs from 0 to 7, so 1 to 6 each lose a tile end.
    hand = [Tile.of(*pair) for pair in combinations(range(8), 2)]
    assert measure(best_train(hand, 0), "pips") == (196 - 21, 25)


@pytest.mark.parametrize("size", [31, 45, 90, 190])
def test_huge_hands_get_a_long_valid_chain(size):
    hand = random.Random(size).sample(tile_set(18), size)
    chain = best_train(hand, hand[0].high, "tiles")
    check_is_a_chain(chain, hand, hand[0].high)
    assert len(chain) >= (size - 9 if bots.kernel_is_compiled() and size > 45 else size * 0.6)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["5-4"], 5, "length"), "goal must be"),
        ((["5-4"], 19), "start must be"),
        ((["5-4"], "5"), "start must be"),
        ((["5-4", "4-5"], 5), "5-4 is listed 2 times"),
        ((["5:4"], 5), "is not a tile"),
        (([Tile(40, 1)], 5), "is not a tile"),
        (("5-4", 5), "list of tiles"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        best_train(*arguments)
