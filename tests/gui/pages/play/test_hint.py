from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mextrain import Tile
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.widgets.controls import ActionButton
from tests.gui.fit import settle
from tests.gui.positions import dealt, moves, press, seeded, sit

RIVAL = "12-4 4-1 2-1 6-1 7-1 8-1 9-1 10-1 11-1"


def hinted(robot, match):
    game = sit(robot, match)
    robot.click(game.top_bar.hint)
    wait_until(lambda: game.hint.hint, "the hint")
    settle()
    return game


def with_a_spare_tile():
    match = dealt("12-2 3-2 5-3 9-5 12-11", RIVAL)
    match.round.play("12-2@0")
    match.round.play("12-4@1")
    return match


def test_a_hint_is_one_move_and_one_reason_and_its_chain_goes_into_the_plan(robot):
    game = hinted(robot, with_a_spare_tile())
    assert game.hint.text.text() == (
        "Lay the 12-11 on the Mexican train. "
        "You can build as long a train without the 12-11, so lay it now."
    )
    assert game.table.chosen == Tile(12, 11)
    robot.click(game.hint.plan_button)
    assert game.table.picture.arrangement.plan == ((2, 3), (3, 5), (5, 9))


def test_an_opening_hint_is_laid_from_the_plan(robot):
    match = dealt("12-11 12-2 3-2 3-3 5-3 9-5 10-9", RIVAL, opening="chain")
    game = hinted(robot, match)
    advised = game.hint.hint.plan
    robot.click(game.hint.plan_button)
    robot.click(game.controls.lay_plan)
    assert len(advised) > 3 and moves(match)[: len(advised)] == [f"{tile}@0" for tile in advised]


def test_build_my_train_builds_the_train_of_an_open_hint(robot):
    game = hinted(robot, seeded(seed="s0"))
    robot.click(game.controls.arrange)
    advised = game.table.picture.arrangement.plan
    assert tuple(Tile.of(*each) for each in advised) == game.hint.plan
    robot.click(game.hint.close_button)
    robot.click(game.controls.arrange)
    assert game.table.picture.arrangement.plan != advised


def test_while_planning_a_click_plans_the_hinted_tile_and_does_not_lay_it(robot):
    game = sit(robot, match := with_a_spare_tile())
    robot.click(game.controls.plan)
    robot.click(game.top_bar.hint)
    wait_until(lambda: game.hint.hint, "the hint")
    game.table_widget.keyboard.tiles[Tile(12, 11)].click()
    assert len(moves(match)) == 2 and len(game.table.picture.arrangement.plan) == 1


def test_asking_twice_keeps_the_hint_and_its_warning(robot):
    game = sit(robot, with_a_spare_tile())
    press(Qt.Key.Key_H)
    press(Qt.Key.Key_H)
    wait_until(lambda: game.hint.hint, "the hint")
    robot.click(game.top_bar.hint)
    assert game.hint.isVisible() and game.table.chosen == Tile(12, 11)
    assert game.controls.status.text().endswith("this match counts as played with help.")


def test_asking_again_points_the_move_out_again(robot):
    game = hinted(robot, with_a_spare_tile())
    game.table_widget.chooser.cancel()
    press(Qt.Key.Key_H)
    assert game.table.chosen == Tile(12, 11)


def test_escape_puts_the_hint_away_and_leaves_nothing_of_the_hand(robot):
    game = hinted(robot, with_a_spare_tile())
    press(Qt.Key.Key_Escape)
    assert not game.hint.isVisible() and game.table.chosen is None
    assert not game.hint.text.text()


def test_in_large_print_the_hint_covers_no_part_of_the_table(robot, settings):
    settings.size, settings.language = 150, "de"
    robot.window.resize(1024, 640)
    QApplication.processEvents()
    game = hinted(robot, with_a_spare_tile())
    assert game.hint.isVisible()
    assert not game.hint.geometry().intersects(game.table_widget.geometry())
    assert game.table.table_area.contains(game.table.felt.shown_end(game.table.aimed))


def test_the_tables_grey_buttons_say_why_and_the_others_give_their_key(robot):
    game = sit(robot, dealt("12-2 3-2 5-3 9-5 12-11", RIVAL, opening="chain"))
    buttons = [each for each in game.findChildren(ActionButton) if each.isVisible()]
    assert {
        each.text(): each.accessibleDescription() for each in buttons if not each.isEnabled()
    } == {
        "Draw": "You have a tile that fits, so you must lay one.",
        "Pass": "You have a tile that fits, so you must lay one.",
        "Done": "Lay a tile before you press Done.",
        "Lay my plan": "Plan a train that fits first.",
        "Undo": "There is nothing to take back.",
    }
    robot.click(game.controls.arrange)
    assert game.controls.lay_plan.toolTip() == "Lay my plan (L)"
    assert not game.controls.lay_plan.accessibleDescription()
