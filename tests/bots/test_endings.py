import pytest

from mextrain import Match, Move, Rules, bots
from mextrain.bots.endings import goes_out, going_out_wins, should_go_out, way_out
from tests.engine.tables import play, positions, random_game, staged


def last_round(totals, **options):
    """Seat 1 holds two tiles, and the lightest that seat 0 cannot see are 0-0 and 1-0."""
    round_ = play(staged("12-2 2-2 3-2", "12-4 9-9 9-8", rounds=1, **options), "12-2@0 12-4@1")
    return round_.view(0)._replace(past_scores=(totals,))


@pytest.mark.parametrize("rival", ["12-4", "12-4 3-3 4-4"])
def test_expert_takes_a_sure_win_rather_than_wait_for_a_wider_one(rival):
    round_ = staged("12-2 2-1 1-0", rival, opening="chain", rounds=1)
    while round_.turn == 0:
        round_.play(bots.create("expert").choose(round_.view(0)))
    assert round_.view(0).hand == ()


@pytest.mark.parametrize(
    ("seed", "moves", "out"), [("wait35", 41, "1-1@1"), ("wait510", 34, "0-0@0")]
)
def test_expert_does_not_wait_when_there_is_nothing_left_to_draw(seed, moves, out):
    round_ = Match(Rules.preset("junior", players=3), seed).round
    for _ in range(moves):
        round_.play(bots.create("normal").choose(round_.view(round_.turn)))
    assert str(bots.create("expert").choose(round_.view(round_.turn))) == out


def test_waiting_is_weighed_with_a_boneyard_or_a_target():
    def view(**options):
        return staged("6-2", "6-4", "6-5", engine_number=6, highest=6, **options).view(0)

    assert should_go_out(view(rest_to=2))
    assert not should_go_out(view())
    assert not should_go_out(view(rest_to=2, target=500))


def test_a_win_is_sure_only_if_the_lightest_hand_cannot_undo_it():
    assert going_out_wins(last_round((51, 50)))
    assert not going_out_wins(last_round((52, 50)))
    assert going_out_wins(last_round((50, 50), ties="zero_rounds"))
    assert not going_out_wins(last_round((51, 50), ties="zero_rounds"))


def test_no_win_is_sure_before_the_last_round_or_on_a_hand_yet_to_open():
    assert not going_out_wins(staged("12-2", "12-4").view(0)._replace(past_scores=((0, 300),)))
    view = staged("12-2", "12-4 9-9 9-8", opening="chain", rounds=1).view(0)
    assert not going_out_wins(view._replace(past_scores=((51, 50),)))


def test_going_out_counts_the_cover_that_a_double_earns():
    view = last_round((0, 0))
    assert [str(move) for move in view.legal if goes_out(view, (move,))] == ["2-2@0"]


@pytest.mark.parametrize("out_on_double", [True, False])
def test_going_out_on_a_double_follows_the_rule(out_on_double):
    round_ = play(staged("12-2 2-2", "12-4 9-9", out_on_double=out_on_double), "12-2@0 12-4@1")
    assert goes_out(round_.view(0), (Move.parse("2-2@0"),)) == out_on_double


def test_under_a_target_a_win_is_sure_only_if_a_rival_must_reach_it():
    assert going_out_wins(last_round((10, 99), target=100))
    assert not going_out_wins(last_round((10, 98), target=100))


@pytest.mark.parametrize("level", ["steady", "sharp", "hard"])
@pytest.mark.parametrize("rival", ["9-9", "9-9 9-8 8-7 7-6 6-4 10-4 11-4 11-1 10-1"])
def test_a_double_and_its_cover_go_out(level, rival):
    round_ = play(staged("12-3 5-3 3-3", f"12-4 {rival}"), "12-3@0 12-4@1")
    assert str(bots.create(level).choose(round_.view(0))) == "3-3@0"


def can_go_out(round_, seat):
    """By trying every lay in the engine."""
    if round_.turn != seat:
        return seat in round_.went_out
    for move in round_.legal_moves():
        trial = round_.at(len(round_.history))
        if move.tile and trial.play(move) and can_go_out(trial, seat):
            return True
    return False


def test_hard_goes_out_whenever_the_engine_has_a_way():
    longer_ways = 0
    for game in range(110):
        round_, chance = random_game(game)
        for view in positions(round_, chance) if round_.rules.hand_size < 8 else ():
            if len(view.hand) < 6 and view.legal[0].tile:
                assert bool(way_out(view)) == can_go_out(round_, view.seat)
            if way_out(view):
                longer_ways += len(view.hand) > 1
                trial = round_.at(len(view.history))
                while trial.turn == view.seat:
                    trial.play(bots.create("hard").choose(trial.view(view.seat)))
                assert view.seat in trial.went_out
    assert longer_ways > 8
