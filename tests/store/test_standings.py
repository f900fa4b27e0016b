"""Three evenings, with the figures worked out by hand."""

from dataclasses import replace
from datetime import date

import pytest

from mextrain.engine import Aid, Rules
from mextrain.pad import PadSpot
from mextrain.store import feats, standings
from mextrain.store.feats import Feat
from mextrain.store.house_rules import are_alike
from mextrain.store.standings import Scope, Standing
from tests.store.playing import finished, new_match
from tests.store.test_pads import missing, sheet

JANUARY, FEBRUARY, MARCH = (date(2024, month, 5) for month in (1, 2, 3))


def keep_evenings(store):
    """Totals: Ann 30, Bob 60, Cy 60. Ann 20, Bob 20. Ann 9, Bob 90, and Cy 70 from round 2."""
    first = sheet(["Ann", "Bob", "Cy"], (0, 10, 20), (30, 0, 40), (0, 50, 0))
    second = replace(sheet(["Ann", "Bob"], (0, 20), (20, 0)), ended_early=True)
    third = sheet(["Ann", "Bob", "Cy"], (0, 40, 40), (0, 50, 10), (9, 0, 20))
    pads = [
        store.create_pad(replace(each, rules=Rules(rounds=3)), day)
        for each, day in ((first, JANUARY), (second, FEBRUARY), (third, MARCH))
    ]
    pads[2].pad = missing(pads[2].pad, 1, 2)
    store.save(pads[2])
    return pads


@pytest.fixture
def evenings(store):
    return keep_evenings(store)


def test_the_table(store, evenings):
    assert standings.table(store.results()) == [
        Standing("Ann", 3, 3, 1.0, 59 / 8, 5, 3, 1),
        Standing("Bob", 3, 1, 2.0, 170 / 8, 3, 3, 1),
        Standing("Cy", 2, 0, 2.0, 90 / 5, 1, 2, 0),
    ]
    by_place = standings.ranked(
        standings.table(store.results()), lambda line: (line.average_place,)
    )
    assert [rank for rank, _ in by_place] == [1, 2, 2]


def test_head_to_head(store, evenings):
    assert standings.head_to_head(store.results(), "Bob") == [("Ann", 0, 1, 2), ("Cy", 0, 1, 1)]


def test_a_scope_picks_days_tiles_or_screen_and_company(store, evenings):
    store.create(finished("alone", ("Ann",)))
    store.create(finished("together"))
    store.create(new_match("unfinished"))
    store.create(finished("computers", (), computers=2))

    def count(*limits, **more):
        return len(standings.within(store.results(), Scope(*limits, **more)))

    assert (count(), count(FEBRUARY, MARCH), count(None, JANUARY)) == (5, 2, 1)
    assert (count(real_tiles=True), count(real_tiles=False), count(in_company=True)) == (3, 2, 4)


def test_records_and_those_that_a_game_broke(store, evenings):
    held = {feat: best[1:3] for feat, best in feats.bests(store.results()).items()}
    assert held == {
        Feat.BEST_MATCH: (3.0, "Ann"),
        Feat.MOST_OUT: (2, "Ann"),
        Feat.WIDEST_WIN: (61, "Ann"),
        Feat.WINNING_RUN: (3, "Ann"),
    }
    assert feats.broken_in(store, evenings[0].id) == []
    broken = {
        new.feat: (new.value, old.value) for new, old in feats.broken_in(store, evenings[2].id)
    }
    assert broken == {Feat.BEST_MATCH: (3, 10), Feat.WIDEST_WIN: (61, 30), Feat.WINNING_RUN: (3, 2)}
    other_rules = store.create_pad(sheet(["Ann", "Bob"], *[(0, 90)] * 4), date(2024, 4, 1))
    assert feats.broken_in(store, other_rules.id) == []


def test_an_old_evening_breaks_no_record_that_has_been_bettered_since(store, evenings):
    old = replace(sheet(["Di", "Bob"], (5, 9), (5, 9), (5, 9)), rules=Rules(rounds=3))
    assert feats.broken_in(store, store.create_pad(old, FEBRUARY).id) == []


def test_records_hold_across_tables_that_are_dealt_other_hands(store):
    small, full = (replace(Rules.preset("family", players=n), rounds=3) for n in (2, 6))
    assert small.hand_size != full.hand_size
    assert not are_alike(small, replace(full, hand_size=5))
    store.create_pad(replace(sheet("AB", *[(9, 10)] * 3), rules=small), JANUARY)
    better = store.create_pad(replace(sheet("ABCDEF", *[(2,) * 6] * 3), rules=full), MARCH)
    assert [new.feat for new, _ in feats.broken_in(store, better.id)] == [Feat.BEST_MATCH]


@pytest.mark.parametrize("day", [JANUARY, date.today()])
def test_a_days_pads_keep_their_order_through_a_correction(store, day):
    pads = [store.create_pad(sheet(["Ann", "Bob"], (0, pips)), day) for pips in range(1, 7)]
    pads[0].pad = pads[0].pad.entered(PadSpot(1, 1), 11)
    store.save(pads[0])
    assert [game.margin for game in store.results()] == [11, 2, 3, 4, 5, 6]


def test_the_longest_train_is_a_persons_own_and_needs_no_help(store):
    match = finished()
    match.note_aid(1, Aid.HINT)
    store.create(match)
    laid = [[move.train for move in round_.moves if move.tile].count(0) for round_ in match.rounds]
    records = feats.bests(store.results())
    assert records[Feat.LONGEST_TRAIN].value == max(laid)
    assert {best.name for best in records.values()} == {"Ann"}
