import pytest

from mextrain import Match, Rules, Seat, bots
from mextrain.rating.ratings import (
    Placing,
    RatedMatch,
    Rating,
    Trend,
    anchors,
    chance_to_win,
    likely_rounds,
    ratings,
    rivals_for,
)

JO = Seat("Jo")


def match(place, level="normal", rounds=7, counts=True):
    rivals = [Placing(Seat("Casey", level), other) for other in range(1, 5) if other != place]
    return RatedMatch((Placing(JO, place, counts), *rivals), rounds)


def jo_after(*matches):
    return ratings(matches)["Jo"]


def test_every_level_has_a_fixed_rating_in_the_order_of_the_ladder():
    assert tuple(anchors()) == bots.LADDER
    assert list(anchors().values()) == sorted(set(anchors().values()))


def test_a_better_place_stronger_rivals_and_a_longer_match_each_count_for_more():
    by_place = [jo_after(match(place)).points for place in (1, 2, 3, 4)]
    assert by_place == sorted(by_place, reverse=True)
    assert jo_after(match(1, "expert")).points > by_place[0] > Rating().points
    assert jo_after(match(1, rounds=1)).points < by_place[0]


@pytest.mark.parametrize("level", bots.LADDER)
def test_someone_who_takes_every_place_in_turn_is_rated_as_their_rivals(level):
    rating = jo_after(*[match(place, level) for place in (1, 4, 2, 3) * 15])
    assert rating.points == pytest.approx(anchors()[level], abs=20)
    assert rating.is_settled and rating.doubt < Rating().doubt / 4


@pytest.mark.parametrize(
    ("places", "shared"),
    [
        ((1, 1, 3, 4), (1, 2)),
        ((2, 1, 2, 2), (2, 3, 4)),
        ((3, 1, 1, 3), (3, 4)),
        ((1, 1, 1, 1), (1, 2, 3, 4)),
    ],
)
def test_a_shared_place_is_worth_the_mean_of_the_places_shared(places, shared):
    seats = [JO, *[Seat("Casey", "normal")] * 3]
    tied = jo_after(RatedMatch(tuple(map(Placing, seats, places)), 7))
    alone = [jo_after(match(place)).points for place in shared]
    assert tied.points == pytest.approx(sum(alone) / len(alone))


def test_equals_who_share_a_place_stay_equal():
    seats = [JO, Seat("Casey", "expert"), Seat("Al"), Seat("Dot", "easy")]
    after = ratings([RatedMatch(tuple(map(Placing, seats, (1, 1, 1, 4))), 7)])
    assert after["Jo"].points == pytest.approx(after["Al"].points)


def test_a_result_that_does_not_count_still_rates_the_others():
    both = RatedMatch((Placing(JO, 2, counts=False), Placing(Seat("Al"), 1)), 7)
    assert list(ratings([both])) == ["Al"]


def test_the_trend():
    usual = [match(place) for place in (1, 4, 2, 3) * 5]
    assert jo_after(*usual).trend is Rating().trend is Trend.LEVEL
    assert jo_after(*usual, *[match(1)] * 5).trend is Trend.RISING
    assert jo_after(*usual, *[match(4)] * 5).trend is Trend.FALLING


@pytest.mark.parametrize(("rounds", "off"), [(1, 0.085), (7, 0.1), (13, 0.16)])
def test_match_me_gives_about_one_win_in_three_all_along_the_ladder(rounds, off):
    """A long match leaves less to luck, so that a step of the ladder is larger."""
    for points in range(anchors()["easy"], anchors()["expert"] + 60, 10):
        rivals = rivals_for(points, rounds)
        assert chance_to_win(points, rivals, rounds) == pytest.approx(1 / 3, abs=off)
        assert all(rivals.count(level) <= 2 for level in rivals)


@pytest.mark.parametrize(
    ("book", "target", "matches"), [("classic-medium", 50, 60), ("classic-easy", 400, 6)]
)
def test_a_match_to_a_target_is_about_as_long_as_match_me_expects(book, target, matches):
    rules, steady, lengths = Rules.preset(book, target=target), bots.create("steady"), []
    for seed in map(str, range(matches)):
        played = Match(rules, seed)
        while not played.is_over:
            if played.round.is_over:
                played.next_round()
            played.round.play(steady.choose(played.round.view(played.round.turn)))
        lengths.append(len(played.rounds))
    assert likely_rounds(rules) == pytest.approx(sum(lengths) / len(lengths), rel=0.25, abs=0.7)
    assert likely_rounds(Rules(rounds=3)) == 3


def test_match_me_does_its_best_beyond_the_ends_of_the_ladder():
    assert set(rivals_for(anchors()["easy"] - 40)) == {"easy"}
    assert rivals_for(3000).count("expert") == 2
