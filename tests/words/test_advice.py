"""What the line above the rack tells a person to do, under house rules."""

import pytest

from mextrain.engine import Seat
from mextrain.words.move_words import MoveWords
from tests.engine.tables import play, staged
from tests.engine.test_options import late


@pytest.fixture
def advice():
    words = MoveWords([Seat("Ann"), Seat("Bo")], 0, "en")
    return lambda round_: words.person_turn(round_.view(0)).removeprefix("Your turn. ")


def test_a_drawn_double_that_is_laid_is_not_spoken_of_as_another_tile(advice):
    round_ = staged("12-5 2-1", "12-3 9-8", draws="5-5", drawing="one_a_turn")
    play(round_, "12-5@0 12-3@1 draw")
    assert advice(round_) == "You drew the 5-5, and it fits: lay it."
    assert advice(play(round_, "5-5@0")) == (
        "Nothing fits, and these rules allow no draw now, so pass."
    )


@pytest.mark.parametrize("is_allowed", [False, True])
def test_a_late_opening_is_offered_before_the_tile_is_laid(advice, is_allowed):
    offer = "If you start your own train, you may add as many tiles as you like."
    round_ = late("5-4 4-2", late_opening=is_allowed)
    assert advice(round_).endswith(offer) == is_allowed
    assert offer not in advice(late("5-4", "9-9", late_opening=True))
