"""A drag that is called off, or whose release is lost, leaves everything as it was."""

from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from mextrain import Match, Tile
from mextrain.gui.app.trial_run import wait_until
from tests.gui.positions import assert_scene_agrees, moves, press, sit

MID_ROUND = Path(__file__).parents[3] / "cases" / "mid-round.mextrain"


def move_with_no_button(robot):
    none, point = Qt.MouseButton.NoButton, QPointF(300, 200)
    event = QMouseEvent(QEvent.Type.MouseMove, point, point, none, none, Qt.KeyboardModifier(0))
    QApplication.sendEvent(robot.game.table_widget.canvas.viewport(), event)


def open_a_menu(robot):
    menu = QMenu(robot.window)
    menu.addAction("entry")
    menu.popup(robot.window.pos())
    menu.close()


def go_to_another_window(robot):
    dialog = QDialog(robot.window)
    dialog.show()
    dialog.activateWindow()
    wait_until(dialog.isActiveWindow, "the other window")
    dialog.close()
    robot.window.activateWindow()
    wait_until(robot.window.isActiveWindow, "the game's window")


def right_click(robot):
    QTest.mouseClick(robot.game.table_widget.canvas.viewport(), Qt.MouseButton.RightButton)


INTERRUPTIONS = {
    "Escape": lambda robot: press(Qt.Key.Key_Escape),
    "another key": lambda robot: press(Qt.Key.Key_Home),
    "a lost release": move_with_no_button,
    "a menu": open_a_menu,
    "another window": go_to_another_window,
    "a right-click": right_click,
}


def places(felt):
    return [felt.station.pos(), *(item.plate_area for item in felt.trains.values())]


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_of_a_tile_a_train_or_the_station_does_nothing(robot, interrupt):
    match = Match.from_json(MID_ROUND.read_text(encoding="utf-8"))
    game = sit(robot, match)
    felt, tile = game.table.felt, Tile(8, 7)
    before = moves(match), places(felt)
    for start, end in (
        (robot.tile_point(tile), robot.end_point(game.table.picture.trains_for(tile)[0])),
        (felt.trains[1].plate_area.center(), felt.trains[0].plate_area.center()),
        (felt.station.scenePos(), felt.station.scenePos() + QPointF(20, -60)),
    ):
        robot.pick_up(start, end)
        assert game.table_widget.canvas.gesture.is_dragging
        interrupt(robot)
        assert game.table_widget.canvas.gesture is None
        robot.let_go(end)
        assert (moves(match), places(felt)) == before
    assert game.table.rack.tiles[tile].opacity() == 1 and game.table.chosen is None
    assert_scene_agrees(game)
