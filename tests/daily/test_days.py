import datetime
from datetime import date, timedelta

import pytest

from mextrain import Round, Rules, daily
from mextrain.daily import days, rivals
from mextrain.engine import tile_set

TODAY = date(2026, 12, 25)


def test_the_known_deal():
    match = daily.match_for(TODAY, "Jo")
    assert match.rules == Rules.preset("classic-medium")
    assert match.seed == "daily/2026-12-25"
    assert " ".join(map(str, match.round.view(0).hand)) == (
        "12-0 2-1 9-6 8-8 10-7 11-9 7-4 5-0 8-5 10-10 12-11 4-0 12-8 11-1 10-5"
    )
    assert [seat.level for seat in match.seats] == [None, "normal", "normal", "normal"]


def test_a_time_of_day_stays_out_of_the_seed():
    assert daily.match_for(datetime.datetime(2026, 12, 25, 23, 59)).seed == "daily/2026-12-25"
    with pytest.raises(ValueError, match="date must be"):
        daily.match_for("2026-12-25")


def test_no_computer_shares_the_players_name():
    assert len({seat.name.casefold() for seat in daily.match_for(TODAY, "casey").seats}) == 4


def test_the_opponent_lays_most_pips_then_the_higher_end_on_its_own_train():
    hands = [["12-1", "12-4", "4-3", "4-2"], ["0-0"], ["1-1"], ["2-2"]]
    held = {"12-12", *(tile for hand in hands for tile in hand)}
    rest = [str(tile) for tile in tile_set(12) if str(tile) not in held]
    round_ = Round.from_deal(Rules(opening="single"), 12, hands, rest)
    assert str(daily.opponent().choose(round_.view(0))) == "12-4@0"
    with pytest.raises(ValueError, match="turn"):
        daily.opponent().choose(round_.view(1))


@pytest.mark.parametrize(
    ("seed", "reserved"),
    [
        ("daily/2026-12-25", TODAY),
        ("  Daily / 2026-12-26 ", date(2026, 12, 26)),
        ("daily/2026-12-24", None),
        ("daily/2027-02-30", None),
        ("daily/20271225", None),
        ("grandma", None),
    ],
)
def test_todays_and_future_seeds_are_reserved(seed, reserved):
    assert days.reserved_date(seed, TODAY) == reserved


@pytest.mark.parametrize(
    ("ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)]
)
def test_a_streak_lasts_while_today_can_still_be_played(ago, length):
    assert days.streak({TODAY - timedelta(days=n) for n in ago}, TODAY) == length


def test_normal_in_the_players_seat_plays_as_the_opponents_do():
    match = daily.match_for(TODAY)
    while not match.is_over:
        round_ = match.next_round() if match.round.is_over else match.round
        round_.play(daily.opponent().choose(round_.view(round_.turn)))
    assert rivals.rounds_of("normal", TODAY) == tuple(row[0] for row in match.round_scores())
