import pytest

from mextrain import IllegalMove
from tests.engine.tables import legal, play, staged, table


def opening(*hands, **options):
    return staged(*hands, opening="chain", **options)


def test_the_opening_is_on_the_own_train_and_ends_with_done():
    round_ = opening("12-5 5-3 12-7 1-0", "12-4 2-1")
    assert legal(round_) == "12-5@0 12-7@0"
    assert legal(play(round_, "12-5@0")) == "5-3@0 done"
    assert legal(play(round_, "5-3@0")) == "done"
    assert play(round_, "done").turn == 1


def test_a_marked_train_is_not_open_during_the_opening():
    assert legal(play(opening("3-1", "12-4 2-1", draws="6-5"), "draw pass")) == "12-4@1"


def test_a_drawn_tile_can_start_a_chain():
    round_ = play(opening("7-1 3-2", "2-1", draws="12-7"), "draw 12-7@0")
    assert legal(round_) == "7-1@0 done"


@pytest.mark.parametrize("rule", ["cover", "anywhere", "free"])
def test_a_double_must_be_covered_before_done(rule):
    round_ = play(opening("12-5 5-5 5-3 3-2 12-7", "2-1", after_double=rule), "12-5@0 5-5@0")
    with pytest.raises(IllegalMove, match="double 5 must be covered"):
        round_.play("done")
    assert legal(play(round_, "5-3@0")) == "3-2@0 done"


def test_a_double_left_in_the_opening_binds_only_after_everyone_has_opened():
    round_ = opening("12-5 5-5 12-7", "12-4 5-3 4-2", "12-6 5-1", draws="9-8 9-7")
    assert legal(play(round_, "12-5@0 5-5@0 draw pass")) == "12-4@1"
    assert legal(play(round_, "12-4@1 done")) == "12-6@2"
    assert table(play(round_, "12-6@2 done")).must_cover == 0
    assert legal(play(round_, "draw pass")) == "5-3@0"


def test_after_going_out_in_the_opening_the_rest_still_open():
    round_ = play(opening("12-5 1-0", "12-4 4-2", "12-6", "12-7 7-3 2-1"), "12-5@0 done")
    assert play(round_, "12-4@1 4-2@1 12-6@2").turn == 3
    play(round_, "12-7@3 done")
    assert (round_.is_over, round_.went_out, round_.scores()) == (True, (1, 2), [1, 0, 0, 13])


def test_a_single_opening_is_an_ordinary_turn():
    round_ = play(staged("12-5 5-3", "12-4 2-1"), "12-5@0")
    assert round_.turn == 1
    with pytest.raises(IllegalMove, match="Done only ends an opening"):
        round_.play("done")
