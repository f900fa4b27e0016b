"""What a rival's moves show under each option. test_kernel.py checks it on random rounds."""

from collections import Counter
from itertools import combinations

import pytest

from mextrain import Match, Round, Rules, bots
from mextrain.bots.kernel.table import NONE
from mextrain.bots.search import Rival, dealer_for
from tests.engine.tables import play, staged

MINE = "12-1 1-0 2-0 3-0"
needs_kernel = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="it takes many deals")


def barred(round_):
    rival = Rival(round_.view(0), 1)
    held = [slot for slot, tile in enumerate(rival.slots) if tile == NONE]
    return [[n for n, first in enumerate(rival.bears_from) if slot < first] for slot in held]


def dealt(view, levels=(), deals=4000):
    """How many of the imagined deals give each unseen tile to seat 1."""
    dealer, unseen = dealer_for(view, 123456789, levels), view.unseen()
    hands = (dealer.sample().links[1][:] for _ in range(deals))
    return Counter(str(t) for hand in hands for t in unseen if hand[t.high] >> t.low & 1)


def test_a_pass_without_a_draw_shows_as_much_and_adds_no_tile():
    round_ = staged(MINE, "5-4 6-4", opening="chain", opening_draw=False)
    assert barred(play(round_, "12-1@0 done pass")) == [[12]] * 2


def test_a_bare_double_left_open_bars_nothing():
    round_ = staged(MINE, "12-5 5-5 5-4", opening="chain", bare_double=True)
    assert barred(play(round_, "12-1@0 done 12-5@1 5-5@1 done")) == [[]]


def test_every_tile_of_a_run_of_draws_but_the_last_lacks_the_open_numbers():
    deal = staged(MINE, "5-4", draws="7-6 8-6 12-9").deal
    round_ = Round(Rules(players=2, opening="single", draws="until_fit"), deal)
    assert barred(play(round_, "12-1@0 draw draw draw")) == [[12]] * 3 + [[]]


def test_a_marker_comes_off_as_the_rule_says():
    for rule, is_marked in (("own", True), ("any", False)):
        round_ = staged("12-1 12-4 1-0 2-0", "5-4 9-5 9-9", draws="7-6", marker_off=rule)
        play(round_, "12-1@0 draw pass 12-4@M 5-4@M 1-0@0 9-5@M")
        assert [choice[4] for choice in Rival(round_.view(0), 1).choices] == [True, is_marked]


@needs_kernel
def test_hands_are_dealt_as_often_as_bayes_says():
    """Easy picks evenly, so a hand is likely in inverse proportion to the lays that it allowed."""
    round_ = staged(MINE, "12-9 5-4 6-4")
    view = play(round_, "12-1@0 12-9@M").view(0)
    weights = Counter()
    for hand in combinations(view.unseen(), 2):
        lays = 2 + 2 * sum(12 in tile for tile in hand)  # on its own train, or the Mexican
        weights[any(12 in tile for tile in hand)] += 1 / lays
    dealer = dealer_for(view, 123456789, (None, "easy"))
    share = sum(dealer.sample().links[1][12] != 0 for _ in range(20_000)) / 20_000
    assert share == pytest.approx(weights[True] / weights.total(), abs=0.01)


@needs_kernel
def test_a_blank_that_outweighs_the_tile_shed_is_unlikely_to_be_held():
    counts = []
    for blank_half in (0, 25):
        round_ = staged(MINE, "12-9 5-4 6-4", blank_half=blank_half)
        counts.append(dealt(play(round_, "12-1@0 12-9@M").view(0), (None, "normal"), 20_000))
    assert counts[0]["12-11"] < counts[0]["12-0"] / 3
    assert counts[1]["12-0"] < counts[1]["12-2"] / 3


@needs_kernel
def test_a_rival_is_seldom_dealt_a_tile_that_its_opening_could_have_used():
    round_ = staged(MINE, "12-5 5-4 6-4 9-9 11-0 10-7 8-1", opening="chain")
    counts = dealt(play(round_, "12-1@0 done 12-5@1 5-4@1 6-4@1 done").view(0))
    assert counts["9-6"] < counts["9-9"] / 10
    assert 0 < counts["4-4"] < counts["9-9"] / 3


@needs_kernel
def test_the_manner_of_each_rival_is_told_from_its_moves():
    table = [bots.create(level) for level in ("hard", "hard", "normal")]
    plans = Counter()
    for game in range(10):
        round_ = Match(Rules.preset("family", players=3), str(game)).round
        while min(round_.view(0).hand_counts) > 3 and not round_.is_over:
            round_.play(table[round_.turn].choose(round_.view(round_.turn)))
        dealer = dealer_for(round_.view(0), 123456789)
        for _ in range(100):
            dealer.sample()
            plans.update(seat for seat in (1, 2) if dealer.manners[seat] < 2)
    assert plans[1] > 700
    assert plans[2] < 300


@needs_kernel
def test_swapping_two_joined_tiles_at_once_favours_no_hand():
    view = play(staged("12-1 1-0 2-0", "5-4 6-4"), "12-1@0").view(0)
    hands = list(combinations(view.unseen(), 2))
    dealer = dealer_for(view, 123456789)
    numbers = Counter(sum(map(bool, dealer.sample().links[1])) for _ in range(30_000))
    for count in (2, 3, 4):
        share = sum(len({*one, *other}) == count for one, other in hands) / len(hands)
        assert numbers[count] / numbers.total() == pytest.approx(share, abs=0.01)


@needs_kernel
def test_a_hand_too_large_to_plan_is_less_likely_to_hold_a_heavier_tile_than_it_shed():
    tiles = " ".join(f"{high}-{low}" for high in range(5, 11) for low in range(4))
    round_ = staged(MINE, f"12-6 {tiles}")
    counts = dealt(play(round_, "12-1@0 12-6@M").view(0))
    heavier, lighter = (sum(counts[f"12-{n}"] for n in ns) for ns in ((7, 8, 9, 10), (2, 3, 4, 5)))
    assert heavier < 0.65 * lighter
