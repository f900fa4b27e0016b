import json

import pytest

from mextrain import Match, Rules, Seat
from mextrain.engine import Aid, ScoreSheet, SheetRound
from tests.store.playing import played

SEATS = (Seat("Ann"), Seat("Bo", "hard", True), Seat("Casey", "easy"))


def sheet(*scores, is_over=True, **options):
    rounds = tuple(SheetRound(12 - number, pips, ()) for number, pips in enumerate(scores))
    return ScoreSheet(Rules(players=3, **options), SEATS, rounds, is_over)


def test_totals_and_places():
    shared = sheet((0, 10, 30), (20, 10, 0))
    assert shared.running_totals == ((0, 10, 30), (20, 20, 30))
    assert (shared.places, shared.winners) == ((1, 1, 3), (0, 1))
    assert sheet((0, 10, 30), (20, 10, 0), ties="zero_rounds").places == (1, 2, 3)


def test_nobody_leads_before_a_round_and_nobody_wins_before_the_end():
    assert (sheet(is_over=False).totals, sheet(is_over=False).leaders) == ((0, 0, 0), ())
    going = sheet((5, 0, 9), is_over=False)
    assert (going.leaders, going.winners) == ((1,), ())


def test_a_sheet_passes_through_json():
    before = sheet((0, 10, 30), target=25)
    assert ScoreSheet.from_dict(json.loads(json.dumps(before.to_dict()))) == before
    with pytest.raises(ValueError, match=r"not a score sheet.*rounds"):
        ScoreSheet.from_dict({})


def test_finishing_now_keeps_the_ended_rounds():
    match = Match(Rules.preset("junior"), "early")
    with pytest.raises(ValueError, match="no round has ended"):
        match.finish_now()
    while len(match.rounds) < 2 or not match.round.history:
        played(match, 1)
    leaders = list(match.sheet().leaders)
    match.finish_now()
    for copy in (match, Match.from_json(match.to_json())):
        assert (copy.is_over, copy.sheet().ended_early, len(copy.rounds)) == (True, True, 1)
        assert copy.winners() == leaders


def test_a_match_played_to_its_end_did_not_end_early():
    match = played(Match(Rules.preset("junior"), "whole"))
    match.finish_now()
    assert match.is_over and not match.ended_early


def test_help_marks_only_the_seat_that_had_it():
    match = Match(Rules(players=3), "help", SEATS)
    match.note_aid(1, Aid.STAND_IN)
    assert not match.assisted
    match.note_aid(0, Aid.UNDO)
    copy = Match.from_json(match.to_json())
    assert [copy.was_assisted(seat) for seat in range(3)] == [True, False, False]
    assert copy.assisted and copy.aids(1) == {Aid.STAND_IN}


def test_a_record_that_does_not_say_who_had_help_marks_everyone_for_good():
    match = Match(Rules(players=3), "old", SEATS)
    match.assisted = True
    assert "aids" not in json.loads(match.to_json())
    match.note_aid(0, Aid.HINT)
    assert Match.from_json(match.to_json()).was_assisted(1)
    match.assisted = False
    assert not Match.from_json(match.to_json()).assisted
