"""Opening at once, partners, the starter, repeated engines and the bonus for going out."""

import json
import random

import pytest

from mextrain import IllegalMove, Match, Rules
from mextrain.engine import ScoreSheet, Seat, SheetRound, rule_text
from tests.engine.tables import legal, play, positions, random_game, staged

NEW = [
    {"opening": "together"},
    {"partners": True},
    {"starter": "next"},
    {"engine_repeats": True},
    {"out_bonus": 25},
]


def test_an_opening_at_once_has_no_draw_and_its_doubles_bind_in_playing_order():
    hands = ("12-1 1-1 3-4", "5-6 5-7", "12-2 2-2 3-5")
    round_ = play(staged(*hands, opening="together", lead=2), "12-2@2 2-2@2 done 12-1@0 1-1@0 done")
    assert legal(round_) == "pass"
    view = play(round_, "pass").view(2)
    assert (view.open_doubles, view.must_cover, view.trains[1].marked) == ((2, 0), 2, True)


def test_an_opening_at_once_goes_out_on_a_double_and_the_others_still_open():
    round_ = staged("12-1 1-1", "12-5 5-7", opening="together", out_on_double=False)
    assert play(round_, "12-1@0 1-1@0").turn == 1
    assert play(round_, "12-5@1 done").is_over and round_.scores() == [0, 12]


def test_openings_made_in_private_join_into_the_round_and_show_nothing_of_each_other():
    joined = 0
    for game in range(300):
        round_, chance = random_game(game)
        openings = round_.openings()
        assert bool(openings) == (round_.rules.opening == "together")
        for seat in chance.sample(list(openings), len(openings)):
            while (view := round_.opening_view(seat, openings[seat])).legal:
                assert {step.seat for step in view.history} <= {seat}
                openings[seat].append(chance.choice(view.legal))
        if openings:
            round_.play_openings(openings)
            assert not round_.openings()
            for count, step in enumerate(round_.history):
                made = [each.move for each in round_.history[:count] if each.seat == step.seat]
                private = round_.at(0).opening_view(step.seat, made)
                assert round_.at(count).view(step.seat).without_other_openings() == private
            joined += 1
    assert joined > 60


def test_unfinished_or_wrong_openings_change_nothing():
    round_ = staged("12-1 1-2", "12-5 5-7", opening="together")
    with pytest.raises(ValueError, match="seat 1 has not finished"):
        round_.play_openings({0: ["12-1@0", "done"], 1: ["12-5@1"]})
    with pytest.raises(IllegalMove):
        round_.opening_view(0, ["12-1@0", "done", "12-5@1"])
    assert round_.moves == []


def test_partners_share_a_train_a_score_and_the_bonus():
    round_ = staged("12-1", "3-4 1-1", "6-6", "2-0", partners=True, out_bonus=10)
    assert legal(round_) == "12-1@0 12-1@2 12-1@M"
    assert play(round_, "12-1@2").scores() == [-10, 11, -10, 11]


@pytest.mark.parametrize("players", [2, 3, 5, 7, 9])
def test_partners_need_seats_that_pair_up(players):
    with pytest.raises(ValueError, match="partners needs 4, 6, 8 or 10"):
        Rules(players=players, hand_size=5, partners=True)


def test_sides_share_a_place_and_a_bonus_counts_as_a_round_of_zero():
    rounds = (SheetRound(12, (-5, 5, -5, 5), (0,)), SheetRound(11, (15, 5, 15, 5), ()))
    rules = Rules(partners=True, ties="zero_rounds")
    sheet = ScoreSheet(rules, tuple(map(Seat, "ABCD")), rounds, is_over=True)
    assert (sheet.sides, sheet.places, sheet.winners) == (((0, 2), (1, 3)), (1, 2, 1, 2), (0, 2))


def test_the_seat_after_the_holder_can_start():
    view = staged("1-2 3-4", "5-6 7-8", "12-12 1-3", engine="found", starter="next").view(None)
    assert (view.turn, view.engine_holder) == (0, 2)
    assert staged("1-2", "5-6", starter="next").turn == 0


def test_a_repeated_engine_is_the_highest_double_in_any_hand():
    match = Match(Rules(engine="highest", engine_repeats=True), "again")
    while True:
        held = [tile.high for hand in match.round.deal.hands for tile in hand if tile.is_double]
        assert match.round.engine == max(held)
        list(positions(match.round, random.Random(1)))
        if match.is_over:
            break
        match.next_round()
    assert len({round_.engine for round_ in match.rounds}) < len(match.rounds)


@pytest.mark.parametrize("option", NEW, ids=str)
def test_only_rules_with_a_new_option_need_a_newer_release(option):
    plain, new = (json.loads(Match(rules, "s").to_json()) for rules in (Rules(), Rules(**option)))
    assert (plain["rules_version"], new["rules_version"]) == (1, 3)
    assert new["rules"] == {**plain["rules"], **option}
    assert rule_text.from_text(rule_text.to_text(Rules(**option)))[0] == Rules(**option)
