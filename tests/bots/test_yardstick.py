"""The planner that strength is measured against must keep to its definition."""

import runpy
from pathlib import Path

from tests.engine.tables import play, staged

Planner = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "yardstick.py"))["Planner"]
RIVAL = "12-4 4-1 6-1 7-1 8-1"


def choice(round_):
    return str(Planner().choose(round_.view(round_.turn)))


def test_it_lays_its_plan_in_the_opening_and_keeps_a_final_double():
    round_ = staged("12-11 12-2 3-2 5-3 5-5", RIVAL, opening="chain")
    while round_.turn == 0:
        round_.play(choice(round_))
    assert " ".join(map(str, round_.moves)) == "12-2@0 3-2@0 5-3@0 done"


def test_it_sheds_its_heaviest_spare_before_it_follows_the_plan():
    round_ = play(staged("12-2 3-2 5-3 12-7 12-11", RIVAL), "12-2@0 12-4@1")
    assert choice(round_) == "12-11@M"


def test_with_no_spare_to_shed_it_follows_the_plan():
    round_ = play(staged("12-2 3-2 12-3 9-2", RIVAL), "12-2@0 12-4@1")
    assert choice(round_) == "3-2@0"


def test_when_marked_it_follows_the_plan_first():
    round_ = staged("5-2 2-0 11-9", "12-5 1-1", "12-11 3-1", draws="8-7")
    play(round_, "draw pass 12-5@0 12-11@M")
    assert choice(round_) == "5-2@0"
