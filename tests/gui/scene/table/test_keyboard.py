import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from mextrain import Tile, bots
from mextrain.engine import MEXICAN
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core import pace
from mextrain.gui.pages.play.controller import Phase
from tests.gui.positions import dealt, moves, press, seeded, sit

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier


def go_to(game, subject):
    for _ in range(50):
        press(Key.Key_Right)
        if QApplication.focusWidget().subject == subject:
            assert game.table_widget.keyboard.ring.isVisible()
            return
    pytest.fail(f"the arrows never reach {subject}")


@pytest.mark.parametrize(
    ("preset", "people", "changes"),
    [("classic-easy", 1, {"rounds": 2}), ("family-quick", 2, {"highest": 9})],
)
def test_a_whole_match_is_played_by_keyboard_alone(
    robot, settings, preset, people, changes, double_click_interval, monkeypatch
):
    double_click_interval(0)
    monkeypatch.setattr(pace, "HAND_OFF", 0)
    settings.close_up = people > 1
    match = seeded(preset, people, **changes)
    game = sit(robot, match)
    while (phase := robot.wait_for_people()) is not Phase.ROUND_OVER or not match.is_over:
        if phase is not Phase.PERSON:
            button = game.round_end.onward_button if game.round_end else game.hand_off.button
            wait_until(button.hasFocus, "the button to take the focus")
            press(Key.Key_Return)
            assert game.controller.phase is not phase
            continue
        move, count = bots.create("normal").choose(game.controller.view()), len(moves(match))
        if move.tile:
            go_to(game, move.tile)
            press(Key.Key_Return)
            if game.table.chosen:
                go_to(game, move.train)
                press(Key.Key_Space)
        else:
            press({"draw": Key.Key_D, "pass": Key.Key_P, "done": Key.Key_E}[move.kind])
        assert moves(match)[count:] == [str(move)]
    assert match.winners()


def test_the_rack_is_arranged_by_keyboard(robot):
    match = dealt("1-0 5-12 5-3", "2-2")
    game = sit(robot, match)
    press(Key.Key_N)
    press(Key.Key_Up, SHIFT)
    go_to(game, Tile(5, 3))
    press(Key.Key_Left, SHIFT)
    press(Key.Key_F)
    shown = game.table.picture.arrangement
    assert (shown.plan, shown.spare) == (((12, 5),), ((3, 5), (1, 0)))
    assert moves(match) == []


def test_escape_puts_a_chosen_tile_down_and_enter_never_plays_blind(robot):
    match = dealt("12-5 5-3", "2-2")
    game = sit(robot, match)
    press(Key.Key_Return)
    assert game.table.chosen is None and game.table_widget.keyboard.ring.isVisible()
    press(Key.Key_Return)
    assert game.table.chosen == Tile(12, 5)
    press(Key.Key_Escape)
    assert game.table.chosen is None and moves(match) == []
    assert QApplication.focusWidget().subject == Tile(12, 5)


def test_enter_on_a_lit_train_goes_to_a_tile_that_fits_it(robot):
    match = dealt("1-0 12-5", "2-2")
    game = sit(robot, match)
    press(Key.Key_T)
    go_to(game, MEXICAN)
    press(Key.Key_Return)
    assert QApplication.focusWidget().subject == Tile(12, 5)
    press(Key.Key_Return)
    assert moves(match) == ["12-5@M"]


def test_tab_reaches_the_hand_the_trains_and_the_buttons(robot):
    game = sit(robot, dealt("1-0 5-3", "2-2"))
    stops = []
    for _ in range(12):
        press(Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    keyboard, controls = game.table_widget.keyboard, game.controls
    wanted = [keyboard.tiles[Tile(1, 0)], keyboard.trains[0], controls.draw, game.top_bar.scores]
    assert all(each in stops for each in wanted)


def readable(interface):
    """The name of everything that a screen reader would find, in its order."""
    if interface.state().invisible:
        return []
    names = [interface.text(QAccessible.Text.Name)]
    for index in range(interface.childCount()):
        names += readable(interface.child(index))
    return [name for name in names if name]


def test_a_screen_reader_gets_the_hand_the_trains_the_buttons_and_each_move(robot):
    game = sit(robot, dealt("12-5 5-3 3-3", "2-2 4-4", front="9-8"))
    said = []
    game.narrator.said.connect(said.append)
    robot.step()
    robot.wait_for_people()
    names = readable(QAccessible.queryAccessibleInterface(game))
    assert "5 and 3, can be laid, spare row, 1 of 2" in names
    assert "double 3, spare row, 2 of 2" in names
    assert "Your train, needs 5, not marked, you can lay here, 2 tiles in hand, total 0" in names
    assert "Bo’s train, needs 12, open to all, 3 tiles in hand, total 0, drew, passed" in (names)
    assert {"Mexican train, needs 12", "Draw", "Pass", "Scores", "How to play"} <= set(names)
    assert said[-3:] == [
        "You laid 12-5 on your train.",
        "Bo drew a tile.",
        "Bo passed. Bo’s train is open to all. "
        "Your turn. Drag a raised tile to a lit train, or click it.",
    ]


def test_shift_and_an_arrow_swap_trains_unless_they_are_locked(robot, settings):
    game = sit(robot, dealt("12-5 5-3", "2-2", "3-3", "4-4"))
    felt, tidy = game.table.felt, game.table.felt.layout.lanes
    press(Key.Key_T)
    press(Key.Key_Left, SHIFT)
    press(Key.Key_Up, SHIFT)
    assert (list(tidy), list(felt.layout.lanes)) == ([3, 2, 1, -1, 0], [3, 0, 2, -1, 1])
    assert game.controller.layout.placement["order"] == [3, 0, 2, -1, 1]
    settings.lock_layout = True
    press(Key.Key_Up, SHIFT)
    assert list(felt.layout.lanes) == [3, 0, 2, -1, 1]


def test_the_keys_return_to_the_rack_after_a_dialog(robot):
    game = sit(robot, dealt("1-0 12-5 12-3", "2-2 4-4"))
    game.top_bar.scores.setFocus()
    press(Key.Key_Return)
    wait_until(lambda: QApplication.activeWindow() not in (None, robot.window), "the scores")
    QApplication.activeWindow().close()
    robot.window.activateWindow()
    wait_until(robot.window.isActiveWindow, "the table")
    press(Key.Key_N)
    assert QApplication.focusWidget().subject in game.table.picture.playable
