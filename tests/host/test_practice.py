import pytest

from mextrain import Match, Rules, Seat
from mextrain.host import NextRound, Refused, TableHost
from mextrain.host.policy import PRACTICE, Retry


def finish(round_):
    while not round_.is_over:
        round_.play(round_.legal_moves()[0])


def test_a_retry_is_a_separate_match_that_ends_with_its_round():
    original = Match(Rules(players=3), "retry", ["Ann", "Bo", ("Casey", "easy")])
    finish(original.round)
    finish(original.next_round())
    finish(original.next_round())
    record = original.to_json()
    match = Retry(original, 1, 2, 5).new_match()
    assert match.seats == (Seat("Ann", "sharp", away=True), Seat("Bo"), Seat("Casey", "easy"))
    assert match.round.view(1) == original.rounds[1].at(5).view(1)
    finish(match.round)
    with pytest.raises(Refused):
        TableHost(match, PRACTICE).submit(None, NextRound())
    assert original.to_json() == record


def test_a_retry_keeps_a_latecomers_share_and_goes_on_past_an_early_finish():
    original = Match(Rules(players=2, rounds=3), "retry", ["Ann", "Bo"])
    original.join(Seat("Cy"))
    finish(original.round)
    finish(original.next_round())
    original.finish_now()
    match = Retry(original, 2, 2, 0).new_match()
    assert match.totals() == original.round_scores()[0] and match.totals()[2] > 0
    finish(match.round)
    assert not match.is_over
