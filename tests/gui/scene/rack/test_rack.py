import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from mextrain import Tile
from mextrain.gui.scene.rack.arrangement import Arrangement
from mextrain.gui.scene.table.canvas import HOLD_MS
from tests.gui.positions import dealt, moves, seeded, sit

T = Tile.parse


def rows(robot):
    shown = robot.game.table.picture.arrangement
    return [" ".join(f"{a}-{b}" for a, b in row) for row in (shown.plan, shown.spare)]


def plan_end(robot):
    wells = robot.game.table.rack.wells_area
    return QPointF(wells.right() - 30, wells.top() + 25)


def test_tiles_are_dragged_into_order_and_breaks_are_shown(robot):
    match = dealt("12-5 9-5 1-0 3-3", "2-2")
    game = sit(robot, match)
    for tile in ("12-5", "9-5", "3-3"):
        robot.drag(robot.tile_point(T(tile)), plan_end(robot))
    assert rows(robot) == ["12-5 5-9 3-3", "1-0"]
    assert len(game.table.rack.breaks) == 1
    robot.drag(robot.tile_point(T("12-5")), robot.tile_point(T("9-5")) + QPointF(35, 0))
    assert rows(robot) == ["9-5 5-12 3-3", "1-0"]
    assert len(game.table.rack.breaks) == 2
    assert moves(match) == []


def test_the_plan_turns_round_when_a_move_changes_what_it_starts_from(robot):
    game = sit(robot, dealt("12-1 9-1 3-3", "2-2 4-4", front="6-7"))
    robot.drag(robot.tile_point(T("9-1")), plan_end(robot))
    assert rows(robot)[0] == "9-1" and len(game.table.rack.breaks) == 1
    robot.drag(robot.tile_point(T("12-1")), robot.end_point(0))
    robot.wait_for_people()
    assert rows(robot)[0] == "1-9" and not game.table.rack.breaks
    game.table.motion.finish()
    viewport = game.table_widget.canvas.viewport()
    QTest.mouseClick(viewport, Qt.MouseButton.RightButton, pos=robot.tile_point(T("9-1")).toPoint())
    assert rows(robot)[0] == "1-9" and "already lies" in game.controls.status.text()


def test_a_right_click_flips_and_never_plays_and_a_slow_click_never_flips(robot):
    match = dealt("12-5 1-0", "2-2", opening="chain")
    viewport = sit(robot, match).table_widget.canvas.viewport()
    point = robot.tile_point(T("12-5"))
    QTest.mouseClick(viewport, Qt.MouseButton.RightButton, pos=point.toPoint())
    assert rows(robot) == ["", "5-12 1-0"]
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=point.toPoint())
    QTest.qWait(HOLD_MS + 100)
    assert (rows(robot), moves(match)) == (["", "5-12 1-0"], [])
    robot.let_go(point)
    assert moves(match) == ["12-5@0"]


def test_arrange_gives_the_longest_train_then_the_heaviest_and_sort_orders_the_spares(robot):
    controls = sit(robot, dealt("2-1 8-7 12-0 9-0 1-0 3-2 11-9", "2-2")).controls
    robot.click(controls.arrange)
    assert rows(robot) == ["12-0 0-1 1-2 2-3", "8-7 9-0 11-9"]
    robot.click(controls.arrange)
    assert rows(robot) == ["12-0 0-9 9-11", "8-7 0-1 1-2 2-3"]
    robot.click(controls.sort)
    assert rows(robot)[1] == "8-7 3-2 2-1 1-0"


def test_the_heaviest_train_is_the_one_that_would_cost_most(robot):
    controls = sit(robot, dealt("12-1 1-0 12-11 11-2", "2-2", blank_half=25)).controls
    robot.commands.arrange_heaviest.trigger()
    assert rows(robot)[0] == "12-1 1-0"
    assert "2 tiles, 39 pips" in controls.status.text()


@pytest.mark.parametrize(
    ("hand", "laid"),
    [
        ("12-5 5-3 3-3 1-0", ["12-5@0", "5-3@0"]),
        ("12-5 5-5 5-3 1-0", ["12-5@0", "5-5@0", "5-3@0"]),
        ("12-5 5-3 3-3", ["12-5@0", "5-3@0", "3-3@0"]),
    ],
    ids=["stops before a double it cannot cover", "covers its double", "goes out on a double"],
)
def test_one_click_lays_the_plan(robot, hand, laid):
    match = dealt(hand, "2-2", opening="chain")
    controls = sit(robot, match).controls
    assert not controls.lay_plan.isEnabled()
    robot.click(controls.arrange)
    robot.click(controls.lay_plan)
    assert moves(match) == laid


def test_a_last_double_is_laid_where_the_rules_ask_no_cover_for_it(robot):
    match = dealt("12-5 5-5 1-0", "2-2", opening="chain", bare_double=True)
    controls = sit(robot, match).controls
    robot.click(controls.arrange)
    robot.click(controls.lay_plan)
    assert moves(match) == ["12-5@0", "5-5@0"]


def test_with_plan_pressed_clicks_build_the_plan_and_lay_nothing(robot):
    match = dealt("12-5 9-5 9-3 1-0", "2-2", opening="chain")
    controls = sit(robot, match).controls
    robot.click(controls.plan)
    assert "Planning" in controls.status.text()
    for tile in ("12-5", "9-5", "1-0", "1-0", "9-3"):
        robot.click(robot.tile_point(T(tile)))
    assert (rows(robot), moves(match)) == (["12-5 5-9 9-3", "1-0"], [])
    robot.click(controls.plan)
    robot.click(robot.tile_point(T("12-5")))
    assert moves(match) == ["12-5@0"] and not controls.plan.isChecked()


def test_plan_tiles_turn_to_fit_a_neighbour_that_comes_later(robot):
    sit(robot, dealt("12-3 9-3 9-5", "2-2"))
    for tile in ("9-3", "9-5"):
        robot.drag(robot.tile_point(T(tile)), plan_end(robot))
    assert rows(robot)[0] == "3-9 9-5"


def test_undo_puts_back_what_arrange_moved_and_takes_back_no_move(robot):
    match = dealt("2-1 8-7 12-0 9-0 1-0 3-2 11-9", "2-2")
    game = sit(robot, match)
    steps = [rows(robot)]
    for _ in range(2):
        robot.click(game.controls.arrange)
        steps.append(rows(robot))
    for earlier in steps[-2::-1]:
        robot.click(game.top_bar.undo)
        assert rows(robot) == earlier
    assert not game.top_bar.undo.isEnabled() and not match.assisted


def test_done_asks_first_while_planned_tiles_still_fit(robot):
    match = dealt("12-5 5-3 3-2 1-0", "2-2", opening="chain")
    game = sit(robot, match)
    robot.click(game.controls.arrange)
    robot.click(robot.tile_point(T("12-5")))
    for answer, made in (("Cancel", []), ("Done", ["done"])):
        robot.click(game.controls.done)
        box = next(each for each in game.findChildren(QMessageBox) if each.isVisible())
        assert box.text().startswith("2 tiles of your plan would still fit")
        robot.click(next(each for each in box.buttons() if each.text() == answer))
        assert moves(match)[1:2] == made


def test_the_arrangement_survives_play_undo_and_a_restart(robot, context):
    game = sit(robot, seeded("family"))
    robot.click(game.controls.sort)
    for tile in game.table.picture.view.hand[:3]:
        robot.drag(robot.tile_point(tile), plan_end(robot))
    while not game.controller.view().legal[0].tile:
        robot.step()
        robot.wait_for_people()
    before = rows(robot)
    robot.step()
    robot.wait_for_people()
    assert rows(robot) != before
    robot.click(game.top_bar.undo)
    assert rows(robot) == before
    match_id = robot.saved.id
    context.navigator.show_page("start")
    context.navigator.resume(match_id)
    robot.wait_for_people()
    assert rows(robot) == before


def test_each_person_has_an_arrangement_of_their_own(robot):
    game = sit(robot, dealt("12-5 1-0 5-3", "12-1 2-2 4-3", people=2))
    robot.step()
    robot.drag(robot.tile_point(T("5-3")), plan_end(robot))
    for _ in range(2):
        robot.step()
    assert rows(robot) == ["", "12-1 2-2 4-3"]
    for _ in range(2):
        robot.step()
    assert game.controller.shown_seat == 0 and rows(robot) == ["5-3", "1-0"]


@pytest.mark.parametrize(
    "data",
    [None, 3, {"plan": []}, {"plan": [[1]], "spare": []}, {"plan": [[1, 2]], "spare": [[2, 1]]}],
)
def test_an_unreadable_arrangement_is_an_empty_one(data):
    assert Arrangement.from_data(data) == Arrangement()
