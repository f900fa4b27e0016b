import pytest

from mextrain.bots.arena import ArenaMatch, standing


def series(wins_by_deal):
    return [
        ArenaMatch(deal, 7, [win], [70], [10], [0.5])
        for deal, wins in enumerate(wins_by_deal)
        for win in wins
    ]


def test_independent_matches_get_wilsons_interval():
    result = standing(series([[1]] * 5 + [[0]] * 15), 0)
    assert result.interval == pytest.approx((0.1119, 0.4687), abs=1e-4)
    assert (result.win_share, result.pips_per_round, result.seconds_per_move) == (0.25, 10, 0.05)


def test_matches_that_their_deal_decides_count_as_one():
    alone = standing(series([[1], [0]] * 50), 0)
    repeated = standing(series([[1] * 4, [0] * 4] * 50), 0)
    assert repeated.interval == pytest.approx(alone.interval)
