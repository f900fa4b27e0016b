import json
from pathlib import Path

import pytest

from mextrain import Tile
from mextrain.gui.scene.rack.arrangement import Arrangement, layable

CASES = json.loads((Path(__file__).parents[3] / "plan_cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_plan_is_laid_as_on_the_guests_page(case):
    hand, bare, lay = (list(map(Tile.parse, case[key].split())) for key in ("hand", "bare", "lay"))
    plan = tuple(tuple(map(int, text.split("-"))) for text in case["plan"].split())
    assert layable(Arrangement(plan).including(hand), case["start"], bare) == lay
