import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from mextrain.engine import Rules
from mextrain.gui.app.main_window import SMALLEST
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core import languages
from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.pad.menu import ArrivalDialog, DayDialog, LeavingDialog
from mextrain.gui.pages.pad.open_pads import PadTv
from mextrain.pad import Scorer, Share, briefing
from mextrain.store import Store
from tests.gui.dialogs.scores.test_score_sheet import texts
from tests.gui.fit import assert_fits, assert_fits_smallest_screen
from tests.gui.pages.history.dialogs import answer
from tests.gui.pages.pad.keys import Key, enter, press, tab_to
from tests.gui.pdf import pdf_pages
from tests.gui.robot import Robot

UNDO = (Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
SELECT_ALL = (Key.Key_A, Qt.KeyboardModifier.ControlModifier)


def open_pad(robot, names=("Ann", "Bob", "Cy"), **changes):
    context, rules = robot.window.context, Rules.preset("classic-medium", players=3, **changes)
    robot.navigator.resume(Scorer.create(context.store, rules, names, context.today(), ""))
    return robot.page


@pytest.fixture
def page(robot):
    return open_pad(robot)


def cells(page, number):
    model = page.grid.model()
    return [model.index(number - 1, seat).data() for seat in range(model.columnCount())]


def choose(page, key):
    page.menu.fill()
    page.menu.entries[key].trigger()


def test_a_score_typed_while_a_button_has_the_keyboard_is_kept(page):
    page.back_button.setFocus()
    enter(37)
    assert cells(page, 1) == ["37", "", ""]


def paste(text):
    QApplication.clipboard().setText(text)
    press((Key.Key_V, Qt.KeyboardModifier.ControlModifier))


def test_what_is_no_score_stays_in_the_field_with_the_reason(page):
    for key in (Key.Key_Return, Key.Key_Tab, Key.Key_Down):
        press(Key.Key_Escape if page.entry.draft() else "", "3,4", key)
        assert (page.entry.field.text(), cells(page, 1)) == ("3,4", ["", "", ""])
        assert "not a whole number" in page.entry.problem.text()
    press(Key.Key_Escape, "o")
    assert page.entry.problem.text() == "No name begins with o."
    enter("4+3=7", "7.0", 9, 1)
    assert cells(page, 1) == ["7", "7", "9"] and page.entry.problem.isHidden()
    press(Key.Key_Up, Key.Key_Delete)
    assert "cannot have a blank" in page.entry.problem.text()


def test_tab_goes_along_the_round_and_then_leaves_the_field(page):
    press("12", Key.Key_Tab, "7", Key.Key_Tab, "3", Key.Key_Return)
    press("5", Key.Key_Tab, Key.Key_Tab, "9", Key.Key_Tab)
    assert cells(page, 1) + cells(page, 2) == ["12", "7", "3", "5", "", "9"]
    tab_to(page.more_button)
    enter(4)
    assert cells(page, 2) == ["5", "4", "9"]


def test_a_typed_score_is_saved_when_the_keyboard_leaves_and_can_be_typed_on(page, context):
    press("1")
    page.back_button.setFocus()
    assert cells(page, 1) == ["1", "", ""]
    enter(2)
    press("8")
    page.back_button.setFocus()
    page.setFocus()
    press(Key.Key_Escape)
    assert cells(page, 1) == ["12", "", ""]
    press(UNDO)
    assert cells(page, 1) == ["", "", ""]


def test_a_typed_score_outlasts_a_menu_and_the_window(page, robot, context):
    press("12")
    choose(page, "leave")
    robot.dialog(LeavingDialog).accept()
    robot.window.activateWindow()
    press("7")
    robot.window.close()
    assert Scorer(context.store, page.scorer.id).pad.lines[0].scores() == {0: 12, 1: 7}


def test_a_spreadsheets_cell_row_or_block_is_pasted_whole_or_not_at_all(page):
    paste("12\r\n")
    press("15")
    paste("7\t\N{MINUS SIGN}10\n")
    page.back_button.setFocus()
    paste("1\t2\t3\r\n4\t\t6.0\t\r\n")
    filled = [["12", "7", "-10"], ["1", "2", "3"], ["4", "", "6"]]
    for text, why in {"1\t2\t3": "more columns", "1\tBob": "“Bob”", "1\n2\n3": "round 5"}.items():
        paste(text)
        assert why in page.entry.problem.text()
        assert [cells(page, number) for number in (1, 2, 3)] == filled
    press(UNDO)
    assert cells(page, 2) == ["", "", ""]


def test_someone_ticked_by_mistake_is_taken_off(robot, context):
    page = open_pad(robot, ("Ann", "Dot", "Bob", "Cy"))
    enter(0, "", 5, 9)
    choose(page, "off/1")
    assert cells(page, 1) == ["0", "5", "9"] and "off/0" not in page.menu.entries
    assert context.store.game(page.scorer.id).places == [1, 2, 3]


@pytest.mark.parametrize(("language", "line"), [("en", "with -6 pips"), ("de", "mit -6 ")])
def test_a_winner_may_have_less_than_nothing(context, open_window, language, line):
    context.settings.language = language
    languages.use(language)
    robot = Robot(open_window(context))
    page = open_pad(robot, rounds=2)
    enter(-10, 5, 9, 4, 0, 15)
    assert line in page.banner.headline.text()
    robot.show_page("history").form.sheet.click()
    assert line in robot.dialog(ScoreSheetDialog).form.headline.text()


def test_nobody_leads_for_want_of_a_score(page):
    def heads():
        model, role = page.grid.model(), Qt.ItemDataRole.AccessibleTextRole
        return [model.headerData(seat, Qt.Orientation.Horizontal, role) for seat in range(3)]

    enter(9, 0, 5)
    assert heads() == ["Ann, 9, 3rd", "Bob, 0, Leader", "Cy, 5, 2nd"]
    enter(0, 20)
    assert heads() == ["Ann, 9", "Bob, 20", "Cy, 5"]
    assert page.board.accessibleDescription() == "Bob 20, Cy 5, Ann 9"
    enter(30)
    assert heads() == ["Ann, 9, Leader", "Bob, 20, 2nd", "Cy, 35, 3rd"]


def test_a_score_half_typed_outlasts_a_new_look(page, robot):
    press("12+")
    robot.navigator.rebuild()
    enter(7)
    assert cells(robot.page, 1) == ["19", "", ""]


def test_scores_go_in_as_people_call_them_out(page):
    press("c")
    enter(30, "", 7)
    assert (cells(page, 1), page.entry.plate.text().partition(" · ")[0]) == (["", "7", "30"], "Ann")
    press("12", Key.Key_Escape, "4", Key.Key_Right)
    assert (cells(page, 1)[0], page.entry.field.text()) == ("", "4")
    press(Key.Key_Up, Key.Key_Right, Key.Key_Delete)
    assert cells(page, 1) == ["4", "", "30"]


def test_undo_takes_back_the_typing_and_then_each_entry(page, robot):
    enter(0, 5, 9)
    press("77", UNDO)
    assert (cells(page, 1), page.entry.field.text()) == (["0", "5", "9"], "")
    press(UNDO)
    assert (cells(page, 1), page.entry.plate.text().partition(" · ")[0]) == (["0", "5", ""], "Cy")
    robot.commands.redo.trigger()
    assert page.banner.headline.text() == "Round 2 of 7"


def test_touch_keys_and_tapped_tiles_add_up_under_the_rules(robot):
    page = open_pad(robot, double_blank=50)
    for sign in ("1", "2", "+", "8", "rub", "7", "-", "5", "enter"):
        robot.click(page.entry.digits.keys[sign])
    page.entry.tabs.setCurrentIndex(1)
    for sign in ("5", "12", "0", "0", "3", "3", "rub", "9", "enter", "rub"):
        robot.click(page.entry.halves.keys[sign])
    assert (page.entry.field.text(), page.entry.total.text()) == ("17+50", "= 67")
    robot.click(page.entry.halves.keys["enter"])
    robot.click(page.entry.halves.keys["enter"])
    assert cells(page, 1) == ["14", "67", "0"]


def test_a_typo_is_questioned_without_holding_up_the_next_score(page, robot):
    enter(455, 0, 1212)
    assert page.question.text.text().startswith("Cy, round 1: Is 1212 right?")
    robot.click(page.question.correct_button)
    enter(12)
    press("3")
    robot.click(page.question.keep_button)
    assert (cells(page, 1), page.entry.field.text()) == (["455", "0", "12"], "3")
    assert page.question.isHidden()


def test_a_click_chooses_a_cell_but_not_one_of_a_round_to_come(page):
    enter(0, 5, 9)
    for row, seat in ((0, 1), (5, 2)):
        box = page.grid.visualRect(page.grid.model().index(row, seat))
        QTest.mouseClick(page.grid.viewport(), Qt.MouseButton.LeftButton, pos=box.center())
    enter(6)
    assert cells(page, 1) == ["0", "6", "9"]


def test_people_come_and_go(page, robot, context):
    enter(0, 30, 12)
    choose(page, "arrive")
    dialog = robot.dialog(ArrivalDialog)
    dialog.newcomer.edit.setText("ann")
    assert dialog.newcomer.clash.isVisible() and not dialog.buttons.buttons()[0].isEnabled()
    dialog.newcomer.edit.setText("<b>Dee")
    dialog.average.click()
    dialog.accept()
    choose(page, "leave")
    robot.dialog(LeavingDialog).accept()
    robot.window.activateWindow()
    enter(0, 8, 20)
    assert cells(page, 1) + cells(page, 2) == ["0", "30", "12", "14*", "20*", "0", "8", "20"]
    game = context.store.game(page.scorer.id)
    assert (game.totals, game.rounds_played) == ([20, 30, 20, 34], [1, 2, 2, 1])
    choose(page, "back/0")
    assert page.entry.plate.text().partition(" · ")[0] == "Ann"


def test_a_known_name_typed_in_full_needs_one_enter(robot):
    open_pad(robot, ("Dot", "Ann"))
    page = open_pad(robot)
    choose(page, "arrive")
    edit = robot.dialog(ArrivalDialog).newcomer.edit
    wait_until(edit.hasFocus, "the field")
    QTest.keyClicks(edit, "Do")
    assert edit.completer().popup().isVisible()
    QTest.keyClicks(edit, "t")
    wait_until(edit.completer().popup().isHidden, "the list to close")
    QTest.keyClick(edit, Key.Key_Return)
    assert page.scorer.pad.names[-1] == "Dot"


def test_the_score_sheet_marks_rounds_that_were_missed(page, robot, context):
    enter(0, 30, 12)
    page.menu.changed.emit(page.scorer.pad.joined("Dee", Share.HIGHEST, 2))
    robot.commands.scores.trigger()
    dialog = robot.dialog(ScoreSheetDialog)
    assert texts(dialog.form.sheet.cells)[1][:4] == ["0 (0)", "30 (30)", "12 (12)", "30* (30)"]
    scores = page.scores()
    printed = paper.printout(scores.sheet, "").document.toPlainText()
    assert "30* (30)" in printed and "* Given for a round that they missed." in printed


def test_the_set_up_deals_eighteen_what_the_pad_does(robot):
    form = robot.show_page("pad")
    for _ in range(16):
        form.people.add_button.click()
    assert "4 tiles each" in form.rules_panel.sizes.text()
    robot.click(form.start_button)
    assert briefing(robot.page.scorer.pad).tiles_each == 4


def test_finish_now_names_a_winner_and_can_be_taken_back(page, robot, context):
    assert not robot.commands.finish.isEnabled()
    enter(9, 0, 12, 1)
    robot.commands.finish.trigger()
    assert "Bob" in robot.message() and "Round 2 is not over" in robot.message()
    answer(page, "Finish now")
    game = context.store.game(page.scorer.id)
    assert (game.ended_early, game.winners) == (True, [1])
    assert page.banner.instructions.text() == "Ended early · 1 round"
    robot.click(page.end_card.resume_button)
    assert (cells(page, 2), context.store.game(game.id).is_over) == (["1", "", ""], False)


def test_each_table_keeps_its_place_and_the_tv_follows(page, robot):
    enter(0, 5, 9)
    robot.click(page.tv_button)
    (tv,) = robot.window.findChildren(PadTv)
    robot.window.activateWindow()
    press("12+")
    second = open_pad(robot, ("Dee", "Eve", "Fay"))
    enter(4)
    assert tv.board.accessibleDescription() == "Dee 4, Eve 0, Fay 0"
    assert second.tables.tabText(0) == "1 · Ann…"
    press((Key.Key_Tab, Qt.KeyboardModifier.ControlModifier))
    enter(3)
    assert tv.board.accessibleDescription() == "Ann 15, Bob 5, Cy 9"
    press(UNDO, UNDO)
    assert cells(robot.page, 1) == ["0", "5", ""]


def test_the_tv_fills_the_screen_and_escape_leaves_that_before_it_closes(page, robot):
    robot.click(page.tv_button)
    (tv,) = robot.window.findChildren(PadTv)
    robot.click(tv.full_screen_button)
    assert tv.isFullScreen() and tv.full_screen_button.isHidden()
    tv.activateWindow()
    wait_until(tv.isActiveWindow, "the TV")
    QTest.keyClick(tv, Key.Key_Escape)
    assert tv.isVisible() and not tv.isFullScreen() and tv.full_screen_button.isVisible()
    QTest.keyClick(tv, Key.Key_Escape)
    assert not tv.isVisible()


def test_the_sheet_marks_who_went_out_and_an_odd_score(page):
    enter(455, 0, 12)
    marks = [(cell.is_doubted, cell.is_out) for cell in page.grid.cells.text.lines[0].cells]
    assert marks == [(True, False), (False, True), (False, False)]


def test_a_change_of_look_loses_nothing(page, robot, context):
    enter(7)
    press("12")
    context.settings.theme = "contrast"
    wait_until(lambda: robot.page is not page, "the page to be built again")
    enter("+1")
    assert cells(robot.page, 1) == ["7", "13", ""] and robot.commands.undo.isEnabled()


def test_a_past_evening_counts_for_its_day(robot, context):
    form = robot.show_page("pad")
    tab_to(form.day)
    press("7/4/2919")
    assert form.message.text() == "That day is still to come." and not form.start_button.isEnabled()
    press(SELECT_ALL, "7/4/2019")
    robot.click(form.start_button)
    enter(0, 8)
    assert context.store.games()[0].updated.date() == datetime.date(2019, 7, 4)
    choose(robot.page, "day")
    dialog = robot.dialog(DayDialog)
    wait_until(dialog.day.hasFocus, "the field")
    press(SELECT_ALL, "7/55", Key.Key_Return)
    assert dialog.isVisible() and "such as 7/4/2019" in dialog.problem.text()
    press(Key.Key_Backspace, Key.Key_Return)
    assert context.store.games()[0].updated.date() == datetime.date(2019, 7, 5)


def test_a_pad_that_is_open_elsewhere_is_refused(page, robot, context, home):
    robot.show_page("start")
    other = Store.open(home)
    other.claim_pad(page.scorer.id)
    robot.navigator.resume(page.scorer.id)
    other.close()
    assert "another Mexican Train window" in robot.dialog(QMessageBox).text()


@pytest.mark.parametrize(("highest", "people"), [(6, 2), (12, 6), (12, 7), (18, 6), (18, 18)])
def test_a_blank_sheet_is_one_page(settings, highest, people):
    rules = Rules.preset("family", highest=highest, rounds=highest + 1)
    printout = paper.blank(rules, ["<b>Jo", *[""] * (people - 1)])
    (sheet,) = pdf_pages(printing.pdf_bytes(printout))
    assert all(each in sheet for each in ("<b>Jo", "0-0", "Total"))


@pytest.mark.parametrize(("language", "size"), [("en", 100), ("de", 200), ("es", 150)])
def test_eighteen_fit_the_smallest_window(typeface, context, open_window, language, size):
    context.settings.language, context.settings.size = language, size
    languages.use(language)
    robot = Robot(open_window(context, SMALLEST.toTuple()))
    open_pad(robot)
    page = open_pad(robot, [f"Maximiliane {number}" for number in range(18)], engine="highest")
    enter(*range(17), 999)
    for tab in (0, 1):
        page.entry.tabs.setCurrentIndex(tab)
        assert_fits(robot.window)
        assert not robot.window.grab().isNull()
        page.board_button.click()
    for kind in (ArrivalDialog(page.scorer.pad, [], page), LeavingDialog(page.scorer.pad, page)):
        kind.show()
        assert_fits_smallest_screen(kind)
        kind.close()
    page.menu.changed.emit(page.scorer.pad.finished())
    assert_fits(robot.window)
