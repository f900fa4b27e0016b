"""People who join and drop out between rounds, and rounds that are added."""

import json
import random

import pytest

from mextrain import Match, Rules
from mextrain.engine import ScoreSheet, Seat, Share
from tests.engine.tables import positions, random_rules


def finish_round(match):
    list(positions(match.round, random.Random(len(match.rounds))))
    return match


def test_a_latecomer_starts_level_with_the_last_and_earlier_rounds_stay_as_played():
    match = finish_round(Match(Rules(), "late"))
    scores, moves = match.round.scores(), match.round.moves
    assert match.join(Seat("Eve")) == 4
    assert (match.totals(), match.round.moves) == ([*scores, max(scores)], moves)
    assert match.next_round().view(4).hand_counts == (12,) * 5
    assert match.sheet().missed == {(4, 1)}


def test_someone_who_drops_out_has_no_tiles_and_scores_their_share_until_they_are_back():
    match = finish_round(Match(Rules(), "early"))
    match.drop_out(1, Share.AVERAGE)
    assert (match.next_round().turn, match.round.view(1).hand) == (2, ())
    one, missed, *others = finish_round(match).round_scores()[1]
    assert missed == round((one + sum(others)) / 3)
    match.come_back(1)
    assert len(match.next_round().view(1).hand) == 15


def test_two_must_stay_a_set_has_its_limit_and_partners_stay_as_they_are():
    with pytest.raises(ValueError, match="nobody can drop out"):
        Match(Rules(players=2), "s").drop_out(0)
    for rules in (Rules(partners=True), Rules.preset("junior", players=5)):
        with pytest.raises(ValueError, match="nobody can join"):
            Match(rules, "s").join(Seat("Eve"))


def test_added_rounds_go_on_with_the_engines_and_can_come_from_a_new_seed():
    match = finish_round(Match(Rules(rounds=1), "given out"))
    match.extend(2, seed="secret")
    assert not match.is_over and match.sheet().last_round == 3
    other = finish_round(Match(Rules(), "secret"))
    assert match.next_round().deal == other.next_round().deal
    assert (match.round.engine, match.sheet().last_round) == (11, 3)
    assert json.loads(match.to_json())["rules_version"] == 3


@pytest.mark.parametrize("rounds", [0, -1, 100, True, "2"])
def test_a_wrong_number_of_rounds_is_refused(rounds):
    with pytest.raises(ValueError, match="rounds to add"):
        Match(Rules(), "s").extend(rounds)


def test_a_match_to_a_target_is_extended_only_once_it_is_over():
    match = Match(Rules(target=25), "s")
    with pytest.raises(ValueError, match="only once it is over"):
        match.extend(1)
    finish_round(match).extend(1)
    match.next_round()
    assert finish_round(match).is_over


@pytest.mark.parametrize("game", range(40))
def test_the_match_file_keeps_any_evening(game):
    chance = random.Random(game)
    match = Match(random_rules(chance), str(game))
    for _ in range(4):
        if chance.random() < 0.7:
            finish_round(match)
        if match.rounds[0].is_over and chance.random() < 0.2:
            match.finish_now()
        if match.is_over:
            match.extend(chance.randint(1, 2), chance.choice((None, "new")))
        before = match.round_scores()
        if match.can_join() and chance.random() < 0.5:
            match.join(Seat(f"Guest {len(match.seats)}"), chance.choice(list(Share)))
            assert [scores[:-1] for scores in match.round_scores()] == before
        if match.can_drop_out() and chance.random() < 0.5:
            match.drop_out(chance.randrange(len(match.seats)), chance.choice(list(Share)))
        again = Match.from_json(match.to_json())
        assert [each.revealed() for each in again.rounds] == [r.revealed() for r in match.rounds]
        assert again.to_json() == match.to_json()
        assert ScoreSheet.from_dict(again.sheet().to_dict()) == match.sheet()
        if match.round.is_over:
            assert match.next_round().deal == again.next_round().deal


@pytest.mark.parametrize(
    "change",
    [
        {"hand_size": 40},
        {"seed": 3},
        {"missed": [None]},
        {"missed": ["highest"] * 4},
        {"missed": 1},
    ],
)
def test_a_wrong_deal_in_a_file_is_refused(change):
    match = Match(Rules(), "s")
    match.drop_out(0)
    document = json.loads(match.to_json())
    document["deals"][0] |= change
    with pytest.raises(ValueError, match=r"hand_size|seed|missed|players"):
        Match.from_json(json.dumps(document))
