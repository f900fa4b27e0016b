import datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from mextrain import Tile
from mextrain.daily.puzzle import puzzle_for
from mextrain.gui.app.trial_run import wait_until
from mextrain.store.puzzles import PuzzleRecords, PuzzleState
from tests.gui.positions import press

SUNDAY = datetime.date(2026, 3, 8)
DAY = datetime.timedelta(days=1)


@pytest.fixture
def page(robot, context):
    context.today = lambda: SUNDAY
    return robot.show_page("puzzle")


def click_tiles(page, tiles):
    for tile in tiles:
        point = page.rack.table.rack.slot_box(tile).center().toPoint()
        QTest.mouseClick(page.rack.canvas.viewport(), Qt.MouseButton.LeftButton, pos=point)


def solve(robot, page):
    click_tiles(page, page.attempt.puzzle.solution[len(page.attempt.train) :])
    robot.click(page.check_button)


def test_it_is_solved_by_clicks_and_shared_without_spoiling(robot, page):
    puzzle = puzzle_for(SUNDAY)
    click_tiles(page, puzzle.solution[:2])
    robot.click(page.check_button)
    assert page.verdict.text().endswith(f"the best one has {puzzle.best_pips}.")
    solve(robot, page)
    assert page.verdict.text().startswith("Solved!") and page.streak.text() == "Streak: 1 day"
    assert page.attempt.train == list(puzzle.solution)
    robot.click(page.share_button)
    assert QApplication.clipboard().text().endswith("2026 · Solved with 2 checks")


def test_a_solved_puzzle_shows_where_the_greedy_train_goes_wrong(robot, page):
    assert not page.lesson.isVisible() and not page.greedy.isVisible()
    solve(robot, page)
    pips, last = sum(map(sum, page.greedy.tiles)), page.greedy.tiles[-1][1]
    laid = {Tile.of(*pair) for pair in page.greedy.tiles}
    assert not any(last in tile for tile in set(page.attempt.puzzle.hand) - laid)
    assert f"only {pips} pips" in page.lesson.text() and pips < page.attempt.puzzle.best_pips
    assert page.lesson.text().endswith(f"follow the {last}:") and page.greedy.isVisible()


def test_a_train_stops_at_its_first_break_and_is_kept_over_a_change_of_theme(robot, page, settings):
    puzzle = page.attempt.puzzle
    first = puzzle.solution[0]
    stray = next(t for t in puzzle.hand if t != first and first.other(puzzle.engine) not in t)
    click_tiles(page, [first, stray])
    assert page.attempt.train == [first] and "red crack" in page.verdict.text()
    settings.theme = "contrast"
    wait_until(lambda: robot.navigator.page is not page, "the new theme")
    assert robot.navigator.page.attempt.tried.row == (first, stray)


def test_tiles_that_are_dragged_above_the_rack_join_the_train(page):
    viewport, solution = page.rack.canvas.viewport(), page.attempt.puzzle.solution
    rails = QPoint(40, -20)
    for tile in solution:
        page.rack.table.motion.finish()
        start = page.rack.table.rack.slot_box(tile).center().toPoint()
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(viewport, rails)
        assert page.rack.table.sceneRect().contains(page.rack.canvas.gesture.held.pos())
        QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=rails)
    assert page.attempt.train == list(solution)


def test_it_is_played_by_keyboard(page):
    first = page.attempt.puzzle.solution[0]
    press(Qt.Key.Key_T)
    while QApplication.focusWidget().subject != first:
        press(Qt.Key.Key_Right)
    press(Qt.Key.Key_Return)
    press(Qt.Key.Key_C)
    assert (page.attempt.tried.row, page.attempt.tried.checks) == ((first,), 1)


def test_the_solution_is_shown_only_after_a_question_and_ends_the_day(robot, page, context):
    robot.click(page.solution_button)
    assert page.attempt.train == []
    box = page.findChild(QMessageBox)
    robot.click(next(each for each in box.buttons() if each.text() == "Show the solution"))
    assert page.attempt.train == list(page.attempt.puzzle.solution)
    assert not page.check_button.isVisible() and not page.share_button.isVisible()
    assert PuzzleRecords(context.store, "You").on(SUNDAY).outcome is PuzzleState.SHOWN


def test_practice_never_ends_and_never_counts(robot, page, context):
    hands = {page.attempt.puzzle.hand}
    for _ in range(2):
        robot.click(page.practice_button)
        hands.add(page.attempt.puzzle.hand)
        solve(robot, page)
        assert page.verdict.text().startswith("Solved!") and not page.share_button.isVisible()
    robot.click(page.today_button)
    assert len(hands) == 3 and page.attempt.puzzle == puzzle_for(SUNDAY)
    assert page.attempt.is_open and not page.streak.text()


def test_a_double_click_does_not_deal_the_solution_away(robot, page):
    robot.click(page.practice_button)
    puzzle = page.attempt.puzzle
    robot.click(page.solution_button)
    # The second half of the double click meets the button that has taken its place.
    QTest.mouseDClick(page.practice_button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(page.practice_button, Qt.MouseButton.LeftButton)
    assert page.attempt.train == list(puzzle.solution)


def test_checking_the_same_train_again_is_not_counted(page):
    click_tiles(page, page.attempt.puzzle.solution[:1])
    for _ in range(3):
        press(Qt.Key.Key_C)
    assert page.attempt.tried.checks == 1 and page.verdict.text().startswith("Not yet")


def test_a_first_tile_that_does_not_fit_is_explained(page):
    puzzle = page.attempt.puzzle
    click_tiles(page, [next(tile for tile in puzzle.hand if puzzle.engine not in tile)])
    assert page.verdict.text().startswith(f"The train must start from {puzzle.engine}.")


def test_the_start_screen_says_that_todays_is_solved(robot, page, context, settings):
    solve(robot, page)
    start = robot.show_page("start")
    button = start.buttons["puzzle"]
    assert (
        button.detail.text()
        == button.accessibleDescription()
        == "Solved with 1 check · Streak: 1 day"
    )
    settings.player_name = "Somebody else"
    assert button.detail.text() == "Two minutes, one hand"
    settings.player_name = ""
    context.today = lambda: SUNDAY + DAY
    start.midnight.timeout.emit()
    assert button.detail.text() == "Two minutes, one hand · Streak: 1 day"


def test_a_train_begun_before_midnight_counts_for_its_own_day(robot, page, context):
    click_tiles(page, page.attempt.puzzle.solution[:1])
    context.today = lambda: SUNDAY + DAY
    page.midnight.timeout.emit()
    assert page.attempt.day == SUNDAY
    solve(robot, page)
    robot.click(page.today_button)
    solve(robot, page)
    assert page.streak.text() == "Streak: 2 days"
    context.today = lambda: SUNDAY + 2 * DAY
    page.midnight.timeout.emit()
    assert page.attempt.puzzle == puzzle_for(SUNDAY + 2 * DAY)
