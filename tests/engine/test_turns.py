import pytest

from mextrain import IllegalMove
from mextrain.engine import MalformedMove, Reason
from tests.engine.tables import legal, play, staged, table


def refusal(round_, move):
    with pytest.raises(IllegalMove) as refused:
        round_.play(move)
    return refused.value.refusal.reason


def test_own_and_mexican_trains_are_open_and_others_are_not():
    round_ = staged("12-5 3-1", "12-4 2-1")
    assert legal(round_) == "12-5@0 12-5@M"
    assert refusal(round_, "12-5@1") is Reason.TRAIN_CLOSED
    assert refusal(round_, "3-1@0") is Reason.NO_MATCH
    assert refusal(round_, "12-4@0") is Reason.NOT_IN_HAND
    assert refusal(round_, "12-5@2") is Reason.NO_SUCH_TRAIN


@pytest.mark.parametrize("move", ["draw", "pass"])
def test_draw_and_pass_are_refused_while_a_tile_fits(move):
    assert refusal(staged("12-5 3-1", "2-1"), move) is Reason.MUST_LAY


def test_a_drawn_tile_that_fits_must_be_laid():
    round_ = staged("3-1", "2-1", draws="12-7")
    assert refusal(round_, "pass") is Reason.MUST_DRAW
    assert legal(play(round_, "draw")) == "12-7@0 12-7@M"


def test_a_pass_marks_even_an_empty_train_and_opens_it():
    round_ = play(staged("3-1", "12-4 2-1", draws="6-5"), "draw")
    assert refusal(round_, "draw") is Reason.ALREADY_DREW
    assert legal(play(round_, "pass")) == "12-4@0 12-4@1 12-4@M"


def test_only_the_owner_on_their_own_train_takes_the_marker_off():
    round_ = staged("4-1 9-8", "12-4 12-9 2-0 3-0", draws="6-5 11-7")
    assert table(play(round_, "draw pass 12-4@0")).trains[0].marked
    assert not table(play(round_.at(3), "4-1@0")).trains[0].marked
    assert table(play(round_.at(2), "12-9@M 9-8@M")).trains[0].marked


def test_with_an_empty_boneyard_a_player_passes_without_drawing():
    round_ = staged("3-1", "2-1", rest_to=1)
    assert legal(round_) == "pass"
    assert refusal(round_, "draw") is Reason.BONEYARD_EMPTY


def test_a_blank_is_a_real_end():
    round_ = play(staged("12-0 5-0 7-6", "12-3 2-1"), "12-0@0 12-3@1")
    assert table(round_).trains[0].end == 0
    assert legal(round_) == "5-0@0"


def test_the_blank_engine_starts_every_train():
    assert legal(staged("5-0 7-6", "2-1", engine_number=0)) == "5-0@0 5-0@M"


def test_moves_are_read_either_way_round():
    assert [str(move) for move in play(staged("12-5 3-1", "2-1"), "5-12@m").moves] == ["12-5@M"]


@pytest.mark.parametrize("move", ["", "12-5", "12-5@", "99-5@0", "12-5@-1", "lay", None, 7])
def test_what_is_not_a_move_is_refused(move):
    with pytest.raises(MalformedMove, match="is not a"):
        staged("12-5 3-1", "2-1").play(move)


def test_own_train_first_closes_the_others_until_it_is_started():
    round_ = staged("12-5 12-6 3-1", "12-4 2-1", own_train_first=True)
    assert legal(round_) == "12-5@0 12-6@0"
    assert refusal(round_, "12-5@M") is Reason.OWN_TRAIN_FIRST
    assert legal(play(round_, "12-5@0 12-4@1")) == "12-6@M"


def test_own_train_first_still_allows_an_open_double_on_an_open_train():
    hands = ("12-5 12-6 6-6 3-1", "6-2 5-4")
    round_ = staged(*hands, draws="9-8 9-7 9-4", own_train_first=True, after_double="free")
    play(round_, "12-5@0 draw pass 12-6@M draw pass 6-6@M draw pass")
    assert legal(round_) == "6-2@M"


def test_own_train_first_lapses_once_the_engines_number_is_all_laid():
    chain = "9-0 1-0 9-1 9-2 3-2 9-3 9-4 5-4 9-5 9-6 7-6 9-7 9-8"
    options = {"highest": 9, "engine_number": 9, "opening": "chain", "own_train_first": True}
    round_ = staged(f"{chain} 2-0", "8-1", draws="4-0 6-0 7-0", **options)
    play(round_, " ".join(f"{tile}@0" for tile in chain.split()))
    assert legal(play(round_, "done draw pass draw pass")) == "8-1@0"


def test_going_out_ends_the_round_and_hands_score_their_pips():
    round_ = play(staged("12-5", "6-0 11-10"), "12-5@M")
    assert (round_.turn, round_.went_out, round_.scores()) == (None, (0,), [0, 27])
    assert refusal(round_, "pass") is Reason.ROUND_OVER


@pytest.mark.parametrize("worth", [0, 25, 50])
def test_the_double_blank_counts_as_chosen(worth):
    round_ = play(staged("12-5", "0-0 1-0", double_blank=worth), "12-5@0")
    assert round_.scores() == [0, worth + 1]
