"""The coach in the main window: from a hint to the plan, and from a review to the replay."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from mextrain import Tile, bots
from mextrain.gui.app.robot import Robot, wait_until
from mextrain.gui.dialogs.review.dialog import ReviewDialog
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.scene.table.track_art import Light
from mextrain.gui.widgets.tile_marks import Mark
from mextrain.host import Action
from tests.gui.fit import assert_fits, assert_fits_smallest_screen, settle
from tests.gui.positions import advanced, dealt, moves, press, seeded, sit

needs_kernel = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts")


def hinted(robot, match):
    game = sit(robot, match)
    robot.click(game.top_bar.hint)
    wait_until(lambda: game.table.chosen, "the hint")
    return game


def top_shows(widget, lines=1):
    inside = QPoint(1, min(widget.height(), lines * widget.fontMetrics().height()) - 1)
    return widget.visibleRegion().contains(QPoint(1, 1)) and widget.visibleRegion().contains(inside)


def reviewed(robot, match=None):
    """The review of a round that began with a blunder, and whose match goes on."""
    if match is None:
        match = dealt("12-2 12-11 3-2 5-3 9-5 10-9", "12-4 4-1 6-1 7-6 8-7")
        match.round.play("12-11@0")
    game = sit(robot, advanced(match, 999))
    wait_until(lambda: game.round_end, "the round's end")
    settle()
    robot.click(game.round_end.review_button)
    dialog = robot.dialog(ReviewDialog)
    wait_until(dialog.form.findings.isVisible, "the review")
    return dialog


def windows_beside(window):
    return [one for one in QApplication.topLevelWidgets() if one.isVisible() and one is not window]


def test_an_opening_hint_goes_into_the_plan_and_is_laid_from_there(robot):
    match = seeded(seed="c")
    game = hinted(robot, match)
    advised = game.side_panel.hint.tiles.tiles
    robot.click(game.side_panel.hint.plan_button)
    assert game.table.picture.arrangement.plan == advised and len(advised) > 5
    robot.click(game.controls.lay_plan)
    assert moves(match) == [f"{Tile.of(*pair)}@0" for pair in advised]


def test_the_chain_that_a_hint_speaks_of_can_be_put_in_the_plan(robot):
    match = dealt("12-2 3-2 5-3 9-5 12-11", "12-4 4-1 2-1 6-1 7-1 8-1")
    match.round.play("12-2@0")
    match.round.play("12-4@1")
    game = hinted(robot, match)
    robot.click(game.side_panel.hint.plan_button)
    assert game.table.picture.arrangement.plan == ((2, 3), (3, 5), (5, 9))


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_H])
def test_one_key_puts_the_hint_away(robot, key):
    game = hinted(robot, seeded(seed="c"))
    press(key)
    assert not game.side_panel.isVisible() and game.table.chosen is None


def test_a_small_window_shows_the_plan_button_a_reason_and_then_the_tracker(robot, settings):
    settings.size, settings.language = 150, "de"
    robot.window.resize(1024, 640)
    QApplication.processEvents()
    panel = hinted(robot, seeded(seed="c")).side_panel
    wait_until(lambda: top_shows(panel.hint.why, lines=2), "the reason")
    assert top_shows(panel.hint.plan_button)
    settings.show_tracker = True
    wait_until(lambda: top_shows(panel.tracker, lines=3), "the tracker")


@needs_kernel
def test_the_replay_shows_the_lesson_and_steps_by_the_keys(robot):
    window = robot.window
    robot.click(reviewed(robot).form.replay)
    replay = robot.replay
    assert not windows_beside(window) and replay.position == (1, 0)
    verdict = replay.caption.text()
    assert verdict.startswith("You played: 12-11 on your own train. Better: ")
    assert replay.teaching.text().startswith("12-11 on your own train: It leaves you no tile that")
    better = replay.lesson.best[0]
    assert replay.hands.rows[0].strip.marks[better.tile] is Mark.GOOD
    assert replay.table_widget.table.felt.trains[better.train].light is Light.AIMED
    wait_until(replay.slider.hasFocus, "the keyboard")
    press(Qt.Key.Key_Right)
    assert replay.position == (1, 1) and replay.teaching.text() == verdict
    assert not replay.hands.rows[0].strip.marks
    assert {train.light for train in replay.table_widget.table.felt.trains.values()} == {Light.OFF}


def test_back_leads_to_the_review_as_it_was(robot):
    dialog = reviewed(robot)
    row = dialog.form.table.currentIndex().row()
    robot.click(dialog.form.replay)
    robot.click(robot.replay.back_button)
    assert windows_beside(robot.window) == [dialog] and robot.is_at_table
    assert dialog.form.table.currentIndex().row() == row


def test_any_other_way_out_of_the_lesson_closes_the_review(robot):
    robot.click(reviewed(robot).form.replay)
    robot.commands.home.trigger()
    wait_until(lambda: not robot.window.findChild(ReviewDialog), "the review to go")


def test_a_change_of_look_keeps_the_lesson_and_the_way_back(robot, settings):
    window = robot.window
    robot.click(reviewed(robot).form.replay)
    before = robot.replay
    verdict = before.caption.text()
    settings.theme = "contrast"
    wait_until(lambda: robot.replay is not before, "the new look")
    assert robot.replay.caption.text() == verdict
    robot.click(robot.replay.back_button)
    assert windows_beside(window)[0].form.findings.isVisible()


def test_a_review_is_not_worked_out_twice(robot):
    robot.click(reviewed(robot).form.close_button)
    robot.click(robot.game.round_end.review_button)
    assert windows_beside(robot.window)[0].form.findings.isVisible()


def test_a_small_review_opens_on_the_lesson_and_leads_to_its_choice(robot, settings):
    settings.size = 150
    QApplication.processEvents()
    dialog = reviewed(robot)
    dialog.resize(984, 580)
    wait_until(lambda: top_shows(dialog.highlights.lesson.text, lines=2), "the lesson")
    robot.click(dialog.highlights.lesson.button)
    wait_until(lambda: top_shows(dialog.card.judgement), "the choice")


def test_the_review_and_the_practice_table_fit_the_smallest_screen(typeface, open_window, context):
    robot = Robot(open_window(context, (850, 440)))
    settle()
    dialog = reviewed(robot)
    assert_fits_smallest_screen(dialog)
    dialog.form.play.click()
    assert_fits(robot.window)


def test_play_from_here_tries_the_position_again_and_leaves_the_match_alone(robot, context):
    dialog = reviewed(robot)
    real, saved = robot.match, robot.match.to_json()
    decision = dialog.decisions.verdicts[0].decision
    robot.click(dialog.form.play)
    assert not windows_beside(robot.window)
    robot.wait_for_people()
    assert robot.game.controller.view() == decision.view
    first = real.round.scores()[0]
    assert robot.game.comparison.text().endswith(f"The first time, you scored {first}.")
    robot.click(robot.game.top_bar.hint)
    assert robot.match.assisted and not robot.game.controller.state.assisted
    assert robot.game.side_panel.hint.notice.isHidden()
    while not robot.match.round.is_over:
        controller = robot.game.controller
        wait_until(lambda c=controller: c.phase in (Phase.PERSON, Phase.ROUND_OVER), "a turn")
        if controller.view().legal:
            robot.play(controller.view().legal[0])
    score = robot.match.round.scores()[0]
    assert robot.game.comparison.text().startswith(f"This time you scored {score}.")
    assert not robot.game.controller.allows(Action.NEXT_ROUND)
    robot.click(robot.game.again_button)
    robot.wait_for_people()
    assert robot.game.controller.view() == decision.view
    robot.click(robot.game.back_button)
    assert windows_beside(robot.window) == [dialog]
    assert robot.match is real and real.to_json() == saved and len(context.store.games()) == 1
    wait_until(lambda: robot.game.round_end, "the real round's end")


def test_a_practice_tables_score_sheet_does_not_give_the_seed_away(robot):
    robot.click(reviewed(robot).form.play)
    robot.commands.scores.trigger()
    sheet = robot.dialog(ScoreSheetDialog)
    saves = [action.text() for action in sheet.save_menu.actions() if action.isVisible()]
    assert saves and "Match file…" not in saves
    assert robot.navigator.session.scores().match is None


def test_leaving_the_practice_table_gives_up_the_review_and_the_match(robot, context):
    dialog = reviewed(robot, seeded(seed="c"))
    match_id = robot.saved.id
    robot.click(dialog.form.play)
    robot.window.commands.home.trigger()
    wait_until(lambda: not robot.window.findChild(ReviewDialog), "the review to go")
    context.navigator.resume(match_id)
    assert robot.saved.id == match_id
