import pytest

from mextrain.engine import MEXICAN, EventKind
from tests.engine.tables import legal, play, staged, table


def on_own_train(tiles, seat=0):
    return " ".join(f"{tile}@{seat}" for tile in tiles.split())


def after_a_double(rule, hand="5-2 12-7", **options):
    hands = (f"12-5 5-5 1-0 {hand}", "12-4 5-3 4-2 1-1")
    round_ = staged(*hands, after_double=rule, draws="9-8 9-6", **options)
    return play(round_, "12-5@0 12-4@1 5-5@0")


@pytest.mark.parametrize(
    ("rule", "moves"), [("cover", "5-2@0"), ("anywhere", "5-2@0 12-7@M"), ("free", "5-2@0 12-7@M")]
)
def test_where_the_tile_after_a_double_may_go(rule, moves):
    round_ = after_a_double(rule)
    assert (round_.turn, legal(round_)) == (0, moves)


@pytest.mark.parametrize(("rule", "moves"), [("anywhere", "5-3@0"), ("free", "4-2@1")])
def test_a_double_left_open_binds_the_next_turn_unless_free(rule, moves):
    assert legal(play(after_a_double(rule), "12-7@M")) == moves


def test_a_failed_cover_draws_once_and_marks_the_train():
    round_ = play(after_a_double("cover", "12-7"), "draw pass")
    assert table(round_).trains[0].marked
    assert (round_.turn, legal(round_)) == (1, "5-3@0")


def test_a_cover_by_anyone_clears_the_double():
    round_ = play(after_a_double("cover", "12-7"), "draw pass 5-3@0")
    assert (table(round_).open_doubles, table(round_).must_cover) == ((), None)
    assert legal(round_) == "12-7@M"


def test_a_drawn_double_earns_another_draw():
    round_ = play(staged("12-5 1-0", "12-4 2-1", draws="5-5 5-3"), "12-5@0 12-4@1 draw 5-5@0")
    assert legal(round_) == "draw"
    assert legal(play(round_, "draw")) == "5-3@0"


def test_another_double_earns_another_tile_and_the_oldest_binds_first():
    hands = ("12-5 5-5 6-6 1-0", "12-6 6-2 5-3 1-1")
    round_ = staged(*hands, after_double="anywhere", draws="9-8 9-7")
    play(round_, "12-5@0 12-6@M 6-6@M 5-5@0 draw pass")
    assert table(round_).open_doubles == (MEXICAN, 0)
    assert legal(round_) == "6-2@M"
    assert table(play(round_, "6-2@M")).must_cover == 0


TWELVES = "12-11 12-0 1-0 12-1 12-2 3-2 12-3 12-4 5-4 12-5 12-6 7-6 12-7 12-8 9-8 12-9"


def test_the_double_twelve_stays_open_while_any_other_twelve_is_unplayed():
    hands = (f"{TWELVES} 12-12 2-0", "11-3 3-1 4-1")
    round_ = staged(*hands, engine_number=11, opening="chain", draws="6-0 7-0")
    play(round_, on_own_train(f"{TWELVES} 12-12"))
    assert table(round_).open_doubles == (0,)  # only the 12-10 is left, deep in the boneyard
    play(round_, "draw pass 11-3@1 done draw pass")
    assert (table(round_).must_cover, legal(round_)) == (0, "draw")


def test_a_double_whose_twelve_partners_are_all_down_binds_nobody():
    hands = (f"{TWELVES} 2-0 4-0", "11-10 12-10 12-12 4-1")
    round_ = staged(*hands, engine_number=11, opening="chain", draws="6-0")
    play(round_, f"{on_own_train(TWELVES)} done 11-10@1 12-10@1 12-12@1")
    assert (table(round_).open_doubles, legal(round_)) == ((), "done")
    assert table(play(round_, "done")).targets == (0, MEXICAN)


def test_a_double_that_cannot_be_covered_earns_no_extra_tile():
    hands = (f"{TWELVES} 12-12 2-0", "11-10 12-10 4-1")
    round_ = staged(*hands, engine_number=11, opening="chain")
    play(round_, f"{on_own_train(TWELVES)} done 11-10@1 12-10@1 done 12-12@0")
    assert (round_.turn, table(round_).open_doubles) == (1, ())


def test_an_open_double_lapses_when_its_last_partner_goes_elsewhere():
    hands = (f"{TWELVES} 12-12 2-0", "11-10 12-10 4-1")
    round_ = staged(*hands, engine_number=11, opening="chain", draws="6-0")
    play(round_, f"{on_own_train(TWELVES)} 12-12@0 draw pass 11-10@1")
    assert EventKind.DOUBLE_LAPSED in [event.kind for event in round_.play("12-10@1")]
    assert table(play(round_, "done")).must_cover is None


LAST_DOUBLE = "12-5@0 12-4@1 5-5@0"


def test_a_double_as_the_last_tile_goes_out():
    assert play(staged("12-5 5-5", "12-4 2-1"), LAST_DOUBLE).went_out == (0,)


def test_without_out_on_double_the_player_draws_and_goes_on():
    def drawing(tile):
        round_ = staged("12-5 5-5", "12-4 2-1", draws=tile, out_on_double=False)
        return play(round_, f"{LAST_DOUBLE} draw")

    assert play(drawing("5-1"), "5-1@0").went_out == (0,)
    assert play(drawing("9-1"), "pass").turn == 1


def test_without_out_on_double_an_empty_boneyard_lets_them_out():
    round_ = staged("12-5 5-5", "12-4 2-1", rest_to=1, out_on_double=False)
    assert play(round_, LAST_DOUBLE).went_out == (0,)
