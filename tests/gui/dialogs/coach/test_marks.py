"""The signs on a reviewed hand."""

import pytest

from mextrain import Tile
from mextrain.bots.coach.costs import Cost
from mextrain.bots.coach.review import Decision, Verdict
from mextrain.bots.search import Estimate
from mextrain.gui.widgets.tile_marks import Mark, marks_for
from tests.engine.tables import staged


@pytest.mark.parametrize(
    ("pips", "error", "mark"), [(0.2, 0.1, Mark.GOOD), (2, 2, Mark.DOUBTFUL), (5, 0.5, Mark.BAD)]
)
def test_a_played_tile_is_ticked_only_if_it_was_surely_as_good(pips, error, mark):
    view = staged("12-3 12-5", "2-1").view(0)
    lays = {move.tile: (move,) for move in view.legal}
    cost = Cost(Estimate(pips, error), Estimate(pips, error))
    verdict = Verdict(Decision(view, lays[Tile(12, 3)]), lays[Tile(12, 5)], [], cost)
    assert marks_for(verdict) == {Tile(12, 3): mark, Tile(12, 5): Mark.GOOD}
