"""The computers and the coach with partners, an opening at once, and an absent seat."""

import pytest

from mextrain import Match, Rules, bots
from mextrain.bots.coach.adviser import Adviser, played_by, review
from mextrain.bots.search import Playouts
from tests.engine.tables import staged


def played_out(round_):
    while not round_.is_over:
        round_.play(bots.create("normal").choose(round_.view(round_.turn)))
    return round_


@pytest.mark.parametrize("level", bots.LADDER)
def test_an_opening_at_once_depends_on_no_other_opening(level):
    round_, bot = Match(Rules(opening="together"), "at once").round, bots.create(level)
    openings = round_.openings()
    for seat, moves in reversed(openings.items()):
        while (view := round_.opening_view(seat, moves)).legal:
            moves.append(bot.choose(view))
    while round_.openings():
        round_.play(bot.choose(round_.view(round_.turn)))
    assert round_.moves == [move for moves in openings.values() for move in moves]


def test_playouts_count_the_sides_pips_and_the_bonus():
    view = staged("12-1", "3-4", "6-6 5-5", "2-0", partners=True, out_bonus=25).view(0)
    playouts = Playouts(view, [view.legal[:1]], 1)
    playouts.run([0], 5)
    assert playouts.pips(0) == -25


@pytest.mark.parametrize("level", ["sharp", "hard"])
def test_a_partners_train_is_not_turned_while_another_will_do(level):
    view = staged("12-9 3-4 1-5", "3-3 1-1", "6-6 5-5", "2-0 2-2", partners=True).view(0)
    assert bots.create(level).choose(view).train != 2


def test_hints_and_the_review_go_by_the_side():
    round_ = Match(Rules.preset("junior", partners=True, opening="together"), "side").round
    assert Adviser().hint(round_.view(0)).line[0] in round_.legal_moves()
    played_out(round_)
    found = review(played_by(round_, 1), Adviser())
    assert found.score == round_.scores()[1] == round_.scores()[3]
