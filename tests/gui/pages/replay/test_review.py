"""The review page in the main window, and the mistakes that come back."""

import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mextrain import Move, Tile, bots
from mextrain.bots.coach.adviser import Verdict
from mextrain.engine import Share
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.replay.review import Mark, _marks, _with_laid
from mextrain.host import Action
from mextrain.store.mistakes import MistakeRecords
from tests.engine.tables import play, staged
from tests.gui.fit import assert_fits, settle
from tests.gui.positions import advanced, dealt, press, seeded, sit
from tests.gui.robot import Robot

pytestmark = pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts")


def blundered():
    match = dealt("12-2 12-11 3-2 5-3 9-5 10-9", "12-4 4-1 6-1 7-6 8-7", opening="chain")
    match.round.play("12-11@0")
    return match


def ready(robot):
    wait_until(lambda: robot.replay.lesson.is_ready, "the coach")
    settle()
    return robot.replay


def reviewed(robot, match=None):
    """The review of a round that began with a blunder, and whose match goes on."""
    game = sit(robot, advanced(match or blundered(), 999))
    wait_until(lambda: game.round_end, "the round's end")
    settle()
    robot.click(game.round_end.review_button)
    return ready(robot)


def answered(robot, match=None):
    page = reviewed(robot, match)
    robot.click(page.show_button)
    return page


def lay(page, line):
    for move in line:
        if move.tile:
            page.table_widget.chooser.drop(move.tile, move.train)
        elif page.done_button.isEnabled():
            page.done_button.click()
    wait_until(lambda: page.lesson.is_answered, "the answer")


def on_train(page, train):
    return set(page.table_widget.table.felt.trains[train].tiles)


def test_a_better_opening_that_only_stops_sooner_is_ticked_where_it_stops():
    view = staged("12-2 3-2 5-3 9-8", "12-4", opening="chain").view(0)
    first, second, third, done = map(Move.parse, ("12-2@0", "3-2@0", "5-3@0", "done"))
    verdict = Verdict(view, (first, second, third, done), (first, second, done))
    assert _marks(verdict, [verdict.best]) == {second: Mark.GOOD}
    assert _marks(verdict, [verdict.played]) == {second: Mark.GOOD, third: Mark.BAD}


def test_two_moves_drawn_together_take_a_marker_off_and_count_as_one():
    round_ = staged("5-4 4-3 9-1", "12-4 12-9 9-8 1-0", draws="8-8")
    view = play(round_, "draw pass 12-4@M").view(0)
    view = view._replace(hand=(*view.hand[1:], Tile(12, 5)))
    drawn = _with_laid(view, (Move.parse("5-4@M"),), (Move.parse("12-5@0"),))
    assert view.trains[0].marked and not drawn.trains[0].marked
    assert drawn.hand_counts[0] == view.hand_counts[0] - 1


def test_it_asks_before_it_tells_and_shows_only_what_the_player_saw(robot):
    page = reviewed(robot)
    verdict = page.lesson.moment.verdict
    assert page.table_widget.table.picture.view == verdict.view and not verdict.view.history
    assert not page.hands.isVisible() and "12-" not in page.strip.text.text()
    lay(page, verdict.best)
    told = page.strip.text.text()
    assert told.startswith("You found it! The coach’s move: ")
    assert "\nIn the match: 12-11 on your own train. On average" in told
    assert Move.parse("12-11@0") not in page.marks.marks
    assert page.marks.marks[Move.parse("12-2@0")] is Mark.GOOD
    assert Tile(12, 2) in on_train(page, 0)
    robot.click(page.mine_button)
    assert on_train(page, 0) == {Tile(12, 11)}
    assert page.marks.marks[Move.parse("12-11@0")] is Mark.BAD


def test_a_moment_can_be_planned_and_tried_by_keyboard(robot):
    page = reviewed(robot)
    robot.click(page.plan_button)
    page.table_widget.keyboard.tiles[Tile(12, 2)].click()
    assert page.table_widget.table.picture.arrangement.plan == ((12, 2),)
    robot.click(page.plan_button)
    press(Qt.Key.Key_Home)
    while QApplication.focusWidget().subject != Tile(12, 11):
        press(Qt.Key.Key_Right)
    press(Qt.Key.Key_Return)
    wait_until(page.onward_button.hasFocus, "the answer")
    assert page.lesson.tried.played[0] == Move.parse("12-11@0")


def test_a_tile_that_does_not_fit_is_refused_and_one_laid_can_be_taken_back(robot):
    page = reviewed(robot)
    tiles = page.table_widget.keyboard.tiles
    tiles[Tile(5, 3)].click()
    assert "5-3" in page.strip.text.text() and not on_train(page, 0)
    tiles[Tile(12, 2)].click()
    page.table_widget.chooser.tile_taken_back.emit(Tile(12, 2))
    lay(page, [Move.parse("12-11@0")])
    assert page.strip.text.text().startswith("Not quite.")


def test_the_replay_is_one_press_away_and_the_last_moment_leads_to_the_summary(robot):
    page = answered(robot)
    robot.click(page.replay_button)
    press(Qt.Key.Key_Right)
    assert page.hands.isVisible() and page.position == (1, 1) and not page.marks.marks
    while (page := robot.replay).lesson.moment:
        if not page.lesson.is_answered:
            robot.click(page.show_button)
        robot.click(page.onward_button)
        settle()
    assert page.strip.text.text().startswith("All your choices together gave away about")
    robot.click(page.back_button)
    assert robot.is_at_table


def test_a_round_that_was_missed_is_passed_over(robot):
    match = advanced(seeded(people=2), 999)
    match.drop_out(0, Share.HIGHEST)
    match.next_round()
    robot.navigator.show_review(advanced(match, 999), [2])
    page = ready(robot)
    assert not page.lesson.moments
    page.player.activated.emit(1)
    assert ready(robot).lesson.place.seat == 1 and robot.replay.lesson.moments


def test_a_change_of_look_keeps_the_moment(robot, settings):
    before = answered(robot)
    told = before.strip.text.text()
    settings.theme = "contrast"
    wait_until(lambda: robot.replay is not before, "the new look")
    assert robot.replay.strip.text.text() == told


def test_the_review_and_the_practice_table_fit_the_smallest_screen(typeface, open_window, context):
    robot = Robot(open_window(context, (850, 440)))
    settle()
    page = answered(robot)
    assert_fits(robot.window)
    page.practice_button.click()
    assert_fits(robot.window)


def test_the_buttons_fit_in_the_largest_print(robot, settings):
    settings.size, settings.language = 200, "de"
    settle()
    robot.window.resize(1024, 640)
    robot.navigator.show_review(advanced(seeded(seed="d", people=2), 999), [1])
    page = ready(robot)
    assert_fits(robot.window)
    robot.click(page.show_button)
    assert_fits(robot.window)


def test_a_mistake_comes_back_every_few_days_until_it_is_put_right(robot, context):
    first = reviewed(robot, seeded(seed="c")).lesson
    person, day = robot.match.seats[0].name, context.today()
    records = MistakeRecords(context.store, person)
    assert records.given_away()[0] >= first.moment.verdict.pips and not records.due(day)
    context.settings.player_name = person
    assert not robot.show_page("puzzle").mistakes_button.isVisible()
    count = first.place.move_count
    for days, is_right in ((3, False), (6, True)):
        context.today = lambda days=days: day + datetime.timedelta(days)
        assert "Your mistakes" in robot.show_page("start").buttons["puzzle"].accessibleDescription()
        robot.click(robot.show_page("puzzle").mistakes_button)
        while (page := ready(robot)).lesson.place.move_count != count:
            robot.click(page.show_button)
            robot.click(page.onward_button)
        verdict = page.lesson.moment.verdict
        assert verdict == first.moment.verdict
        lay(page, verdict.best if is_right else verdict.played)
        assert count not in [mistake.move_count for mistake in records.due(context.today())]
    later = day + datetime.timedelta(999)
    assert count not in [mistake.move_count for mistake in records.due(later)]


def test_statistics_says_whether_fewer_pips_are_given_away(robot, context):
    context.store.create(seeded())
    records = MistakeRecords(context.store, "Ann")
    for days, pips in enumerate((2, 4, 3, 9, 8, 10)):  # reviewed from the latest back
        records.note_round(seeded(seed=str(days)), 1, datetime.date(2026, 3, 9 - days), pips)
    page = robot.show_page("standings")
    page.tabs.setCurrentIndex(page.tabs.count() - 1)
    assert page.people.given_away.text() == (
        "Pips given away lately: 3.0 a round, over 3 reviewed rounds. Before that, it was 9.0."
    )


def test_play_from_here_tries_the_position_again_and_leaves_the_match_alone(robot, context):
    page = answered(robot)
    real, saved = robot.match, robot.match.to_json()
    decision = page.lesson.moment.verdict
    robot.click(page.practice_button)
    robot.wait_for_people()
    assert robot.game.controller.view() == decision.view
    first = real.round.scores()[0]
    assert robot.game.comparison.text().endswith(f"The first time, you scored {first}.")
    robot.click(robot.game.top_bar.hint)
    assert robot.match.assisted and not robot.game.controller.state.assisted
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
    assert robot.replay.lesson.moment.verdict == decision
    robot.click(robot.replay.back_button)
    assert robot.match is real and real.to_json() == saved and len(context.store.games()) == 1
    wait_until(lambda: robot.game.round_end, "the real round's end")


def test_a_practice_tables_score_sheet_does_not_give_the_seed_away(robot):
    robot.click(answered(robot).practice_button)
    robot.commands.scores.trigger()
    sheet = robot.dialog(ScoreSheetDialog)
    saves = [action.text() for action in sheet.save_menu.actions() if action.isVisible()]
    assert saves and "Match file…" not in saves
    assert robot.navigator.session.scores().match is None


def test_leaving_the_practice_table_gives_up_the_review_and_the_match(robot, context):
    page = answered(robot, seeded(seed="c"))
    match_id = robot.saved.id
    robot.click(page.practice_button)
    robot.window.commands.home.trigger()
    assert robot.navigator.session is None
    context.navigator.resume(match_id)
    assert robot.saved.id == match_id
