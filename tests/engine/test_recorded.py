import json

import pytest

from mextrain import Rules
from tests.engine.recorded import MOVE_TREES, TRANSCRIPTS, move_tree, transcript


def records(path):
    return [pytest.param(one, id=one["seed"]) for one in json.loads(path.read_text("utf-8"))]


@pytest.mark.parametrize("recorded", records(TRANSCRIPTS))
def test_recorded_games_play_out_the_same(recorded):
    assert transcript(Rules(**recorded["rules"]), recorded["seed"]) == recorded


@pytest.mark.parametrize("recorded", records(MOVE_TREES))
def test_move_trees_have_the_recorded_sizes(recorded):
    assert move_tree(Rules(**recorded["rules"]), recorded["seed"]) == recorded
