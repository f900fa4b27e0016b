"""A plan that is laid when the turn comes."""

import pytest

from mextrain.engine import Seat, Tile
from mextrain.gui.app.trial_run import wait_until
from tests.gui.positions import dealt

PLAN = ["12-2", "3-2"]


def waiting(robot, spares, plan=PLAN):
    """Ann has made her plan while the computer has yet to open."""
    match = dealt("12-4 4-1 6-1 8-7", f"{' '.join(plan)} {spares}", opening="chain")
    match.seats = (Seat("Bot", "easy"), Seat("Ann"))
    robot.navigator.start_match(match)
    game = robot.game
    game.controller.hurry()
    assert not game.controls.lay_plan.isEnabled()
    game.planner.adopt(list(map(Tile.parse, plan)))
    game.controls.lay_plan.click()
    assert game.controls.lay_plan.text() == "✓ Lay on my turn"
    return game


def own_moves(robot):
    return [str(step.move) for step in robot.match.round.history if step.seat == 1]


@pytest.mark.parametrize(
    "plan, spares, expected",
    [
        (PLAN, "9-8 11-10", ["12-2@1", "3-2@1", "done"]),
        (PLAN, "9-3 11-10", ["12-2@1", "3-2@1"]),
        ([*PLAN, "3-3"], "9-8", ["12-2@1", "3-2@1"]),
    ],
)
def test_it_stops_wherever_there_is_a_choice(robot, plan, spares, expected):
    waiting(robot, spares, plan)
    wait_until(lambda: own_moves(robot), "the plan")
    assert own_moves(robot)[:3] == expected


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_second_press_or_a_change_calls_it_off(robot, is_changed):
    game = waiting(robot, "9-8")
    if is_changed:
        game.planner.adopt([Tile(12, 2)])
    else:
        game.controls.lay_plan.click()
    robot.wait_for_people()
    assert game.controls.lay_plan.text() == "Lay my plan" and not own_moves(robot)
