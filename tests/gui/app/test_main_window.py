import logging
import sys

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from mextrain import Match, Rules, Seat
from mextrain.gui import theme
from mextrain.gui.app.errors import ErrorReporter
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.tutorial.page import SCRIPT
from mextrain.log_file import LogFile
from mextrain.store import Store, write_match_file
from tests.gui.positions import advanced, assert_scene_agrees, moves, nearly_over, seeded, sit
from tests.gui.robot import Robot


@pytest.fixture
def second_copy(settings, home, open_window):
    store = Store.open(home)
    yield lambda: Robot(open_window(Context(settings, store)))
    store.close()


def test_every_move_is_in_the_file_before_it_is_shown(robot, home):
    game = sit(robot, seeded("family-quick", highest=9))
    reader, saved, behind = Store.open(home), robot.saved, []

    def compare():
        on_disk = reader.load(saved.id).match.round.history
        behind.append(len(game.table.picture.view.history) - len(on_disk))

    game.table.laid_out.connect(compare)
    robot.play_round()
    game.table.laid_out.disconnect(compare)
    reader.close()
    assert len(behind) > 50 and max(behind) == 0


@pytest.mark.parametrize(
    ("preset", "people", "is_there"),
    [
        ("classic-medium", 1, lambda view: view.in_opening and view.laid_this_turn),
        ("family", 1, lambda view: view.has_drawn),
        ("junior", 1, lambda view: view.is_over),
        ("family", 2, lambda view: view.has_drawn),
    ],
    ids=["mid-opening", "after a draw", "between rounds", "behind the hand-off"],
)
def test_continue_resumes_exactly(robot, second_copy, preset, people, is_there):
    controller = sit(robot, seeded(preset, people)).controller
    while not is_there(controller.view()):
        robot.step()
        robot.wait_for_people()
    before, match_id = controller.picture(), robot.saved.id
    robot.window.close()
    later = second_copy()
    later.navigator.resume(match_id)
    if people > 1:
        assert later.wait_for_people() is Phase.HAND_OFF and not later.game.table.rack.tiles
        later.step()
    later.wait_for_people()
    assert later.game.table.picture == before
    assert_scene_agrees(later.game)


def test_a_match_that_another_copy_is_playing_is_refused_until_it_is_left(robot, second_copy):
    sit(robot, seeded())
    match_id = robot.saved.id
    other = second_copy()
    other.navigator.resume(match_id)
    assert not other.is_at_table and "another" in other.message()
    robot.click(robot.game.top_bar.home)
    other.navigator.resume(match_id)
    assert other.is_at_table


def test_play_goes_on_with_a_warning_where_nothing_can_be_saved(settings, tmp_path, open_window):
    (tmp_path / "file").write_text("not a folder")
    store = Store.open(tmp_path / "file" / "home")
    robot = Robot(open_window(Context(settings, store)))
    sit(robot, nearly_over(seeded("family-quick")))
    bar = robot.warning_bar
    robot.click(bar.dismiss_button)
    QApplication.sendEvent(QApplication.instance(), QEvent(QEvent.Type.Quit))  # as the Dock does
    assert "could not be saved" in robot.message() and robot.window.isVisible()
    robot.dialog(QMessageBox).reject()
    robot.play_round()
    assert bar.isVisible() and "not being saved" in bar.text.text()
    robot.window.close_unasked()
    store.close()


@pytest.mark.qt_no_exception_capture
def test_an_exception_is_logged_and_shown_and_the_match_goes_on(robot, home, monkeypatch):
    match = nearly_over(seeded("family-quick"))
    sit(robot, match)
    log = LogFile(home)
    monkeypatch.setattr(logging.getLogger(), "handlers", [log])
    reporter = ErrorReporter(log.path, robot.window)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    # In a real event loop: PySide6 6.8 would raise it from processEvents instead.
    loop = QEventLoop()
    QTimer.singleShot(0, lambda: (loop.quit(), 1 / 0))
    loop.exec()
    assert str(log.path) in robot.message()
    assert "ZeroDivisionError" in log.path.read_text(encoding="utf-8")
    log.close()
    robot.dialog(QMessageBox).accept()
    robot.play_round()
    assert match.is_over


def test_a_match_file_dropped_on_the_window_opens(window, tmp_path):
    match, path = advanced(seeded(), 20), tmp_path / "Grandma’s game.mextrain"
    write_match_file(match, path)
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, buttons, modifiers))
    assert moves(Robot(window).match) == moves(match)


def test_the_window_size_and_settings_are_remembered(window, settings, home):
    window.resize(990, 610)
    window.commands.mute.trigger()
    window.close()
    assert not Settings(home).muted
    assert Settings(home).recall("window", "")


def test_a_maximised_window_opens_in_the_print_that_it_was_left_in(context, open_window):
    left = open_window(context, (850, 440))
    left.showMaximized()
    wait_until(lambda: left.height() > 440 and theme.scale() > 0.7, "the larger print")
    scale = theme.scale()
    left.close()
    again = MainWindow(context)
    assert again.isMaximized() and theme.scale() == scale
    again.deleteLater()


def test_settings_that_make_no_sense_read_as_defaults(qapp, tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\nsize=7\ntheme={\nmuted=3\nvolume=a,b\n")
    read = Settings(tmp_path)
    assert (read.size, read.theme, read.muted, read.volume) == (100, "system", False, 70)


def test_a_change_of_look_in_mid_match_keeps_the_match(robot, settings):
    old = sit(robot, nearly_over(seeded()))
    settings.theme, settings.faces = "contrast", "numerals"
    wait_until(lambda: robot.game is not old, "the new look")
    assert theme.colours().name == "contrast"
    assert all(item.face.numerals for item in robot.game.table.rack.tiles.values())
    robot.play_round()


def test_names_stay_text_at_the_table(robot):
    names = ["<b>Jo</b>", "O'Neil & Søn", "{name} %1 李 🚂", "W" * 24]
    game = sit(robot, Match(Rules.preset("junior"), "x", [Seat(name) for name in names]))
    assert [game.table.felt.trains[n].plate.content.name for n in range(4)] == names
    while robot.match.round.turn != 1:
        assert names[0] in game.controls.status.text()
        robot.step()
    assert game.controls.status.textFormat() == Qt.TextFormat.PlainText
    assert game.hand_off.button.text() == "I am O'Neil && Søn: show my tiles"
    robot.play_round()
    assert [row[0].text() for row in game.round_end.hands.rows] == names


def test_the_replay_shows_every_hand_and_the_boneyard_at_any_move(robot):
    match = nearly_over(seeded("classic-easy"))
    sit(robot, match)
    robot.play_round()
    robot.click(robot.game.round_end.replay_button)
    replay = robot.replay
    for count in (0, 1, 17, len(match.round.history), 5):
        replay.slider.setValue(count)
        revealed = match.round.at(count).revealed()
        assert [row[1].tiles for row in replay.hands.rows] == [*revealed.hands, revealed.boneyard]
        assert replay.table_widget.table.picture.view == revealed.table
    robot.click(replay.next_button)
    assert replay.position == (1, 6)
    robot.click(replay.back_button)
    assert robot.wait_for_people() is Phase.ROUND_OVER


def test_the_guided_round_teaches_each_thing_and_is_not_saved(robot, context):
    context.navigator.start_tutorial()
    game, advice = robot.game, []
    for move in SCRIPT:
        robot.wait_for_people()
        advice.append(game.advice.text())
        assert game.controller.view().legal == (move,)
        assert move.tile is None or str(move.tile) in advice[-1]
        robot.play(move)
    robot.wait_for_people()
    assert robot.match.round.went_out == (0,)
    for word in ("opening", "Mexican train", "Draw", "marker", "double", "go out"):
        assert any(word in line for line in advice)
    robot.click(game.round_end.onward_button)
    assert not robot.is_at_table and context.store.matches() == []


def test_the_guided_round_holds_to_its_lesson_and_can_be_skipped(robot, context):
    context.navigator.start_tutorial()
    robot.wait_for_people()
    game = robot.game
    other = next(move for move in robot.match.round.legal_moves() if move != SCRIPT[0])
    robot.drag(robot.tile_point(other.tile), robot.end_point(0))
    assert moves(robot.match) == [] and "advice" in game.controls.status.text()
    robot.click(game.skip_button)
    assert not robot.is_at_table
