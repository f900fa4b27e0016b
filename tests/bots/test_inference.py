"""What a rival's moves show under each option. test_kernel.py checks it on random rounds."""

from mextrain import Round, Rules
from mextrain.bots.inference import Rival, dealer_for
from mextrain.bots.position import mask
from tests.engine.tables import play, staged

MINE = "12-1 1-0 2-0 3-0"


def barred(round_):
    return [numbers for numbers, _ in Rival(round_.view(0), 1).slots()]


def test_a_pass_without_a_draw_shows_as_much_and_adds_no_tile():
    round_ = staged(MINE, "5-4 6-4", opening="chain", opening_draw=False)
    assert barred(play(round_, "12-1@0 done pass")) == [mask([12])] * 2


def test_a_bare_double_left_open_bars_nothing():
    round_ = staged(MINE, "12-5 5-5 5-4", opening="chain", bare_double=True)
    assert barred(play(round_, "12-1@0 done 12-5@1 5-5@1 done")) == [0]


def test_every_tile_of_a_run_of_draws_but_the_last_lacks_the_open_numbers():
    deal = staged(MINE, "5-4", draws="7-6 8-6 12-9").deal
    round_ = Round(Rules(players=2, opening="single", draws="until_fit"), deal)
    assert barred(play(round_, "12-1@0 draw draw draw")) == [mask([12])] * 3 + [0]


def test_a_marker_comes_off_as_the_rule_says():
    for rule, trait in (("own", "marked"), ("any", "has passed")):
        round_ = staged("12-1 12-4 2-0", "5-4 9-9", draws="7-6", marker_off=rule)
        play(round_, "12-1@0 draw pass 12-4@M 5-4@M")
        assert trait in Rival(round_.view(0), 1).traits()


def test_a_late_opening_is_not_taken_for_turns_of_following_the_train():
    round_ = staged(MINE, "5-4 4-3 9-9", draws="7-6 12-5", opening="chain", late_opening=True)
    play(round_, "12-1@0 done draw pass 1-0@0 draw 12-5@1 5-4@1 4-3@1 done")
    assert {"followed 0", "has passed"} <= set(Rival(round_.view(0), 1).traits())


def test_a_blank_that_outweighs_the_tile_shed_is_unlikely_to_be_held():
    for blank_half, is_doubted in ((0, False), (25, True)):
        round_ = staged(MINE, "12-9 5-4", blank_half=blank_half)
        ((_, unlikely),) = Rival(play(round_, "12-1@0 12-9@M").view(0), 1).slots()
        assert unlikely[12] & 0x1FFF == mask([10, 11, 12]) | is_doubted


def test_a_rival_is_seldom_dealt_a_tile_that_its_opening_could_have_used():
    round_ = staged(MINE, "12-5 5-4 6-4 9-9 11-0 10-7 8-1", opening="chain")
    play(round_, "12-1@0 done 12-5@1 5-4@1 6-4@1 done")
    dealer = dealer_for(round_.view(0), 1)
    hands = [dealer.sample().links[1][:] for _ in range(400)]
    on_train, off_train = (sum(hand[number].bit_count() for hand in hands) for number in (4, 9))
    assert 0 < on_train < 0.6 * off_train
