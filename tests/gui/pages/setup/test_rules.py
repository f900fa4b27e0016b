import shutil
import subprocess
from dataclasses import replace
from zlib import crc32

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QMessageBox

from mextrain import Rules
from mextrain.engine import OPTIONS, books, rule_text
from mextrain.gui.app.main_window import SMALLEST
from mextrain.gui.core import languages
from mextrain.gui.dialogs.help.dialog import HelpDialog
from mextrain.gui.dialogs.rules.dialog import RulesDialog
from mextrain.gui.pages.pad.setup import PadSetupPage
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.start.page import StartPage
from mextrain.gui.text.score_words import game_titles
from mextrain.words.book_words import BookWords
from mextrain.words.option_words import OptionWords
from tests.gui.fit import assert_fits, assert_fits_smallest_screen, settle
from tests.gui.robot import Robot
from tests.needs import need

OURS = Rules(15, 4, 11, 3, "highest", "single", "free", False, True, 50, "zero_rounds")


@pytest.fixture
def classic(show):
    screen = show(SetupPage)
    screen.rules_panel.choose(Rules())
    return screen


def pick(picker, text):
    """As choosing from the list does."""
    index = picker.findText(text)
    assert index >= 0
    picker.setCurrentIndex(index)
    picker.activated.emit(index)


def newest(screen, kind):
    return [dialog for dialog in screen.findChildren(kind) if dialog.isVisible()][-1]


def agree(screen, click, verb):
    click(next(b for b in newest(screen, QMessageBox).buttons() if b.text() == verb))


@pytest.fixture
def ask(click):
    def ask(screen):
        click(screen.rules_panel.change_button)
        return newest(screen, RulesDialog)

    return ask


@pytest.fixture
def answer(click):
    def answer(dialog, option, value):
        settle()
        click(next(button for button in dialog.boxes[option].buttons if button.value == value))

    return answer


def asked(dialog):
    return {name for name, box in dialog.boxes.items() if box.isVisible()}


def test_every_value_of_every_option_can_be_chosen_and_has_words_of_its_own(
    show, ask, answer, click
):
    screen = show(SetupPage)
    screen.rules_panel.choose(Rules(engine="found"))
    dialog = ask(screen)
    click(dialog.more_button)
    assert asked(dialog) == OPTIONS.keys() - {"players", "engine_repeats"}
    for name, box in dialog.boxes.items():
        if name == "engine_repeats":
            answer(dialog, "engine", "highest")
        settle()
        first = next((button for button in box.buttons if button.isChecked()), None)
        said = {}
        for button in box.buttons:
            click(button)
            said[getattr(dialog.rules, name)] = (box.sentence.text(), button.accessibleName())
            assert not button.sketch.grab().isNull()
        assert said.keys() >= set(OPTIONS[name].values)
        assert all(len(set(words)) == len(said) for words in zip(*said.values(), strict=True))
        if first:
            click(first)
        answer(dialog, "engine", "found")
    assert dialog.rules == Rules(engine="found")


def test_only_a_few_questions_are_asked_and_none_that_has_no_effect(show, ask, answer, click):
    dialog = ask(show(SetupPage))
    assert len(asked(dialog)) == 6 and "branching doubles" in dialog.not_offered.text()
    click(dialog.more_button)
    assert "hunt" in asked(dialog)
    answer(dialog, "engine", "placed")
    answer(dialog, "target", 200)
    assert "marker_off" in asked(dialog)
    assert not asked(dialog) & {"hunt", "rounds", "bare_double"}


def test_a_word_finds_the_folded_questions(qtbot, classic, ask):
    dialog = ask(classic)
    first = asked(dialog)
    qtbot.keyClicks(dialog.search, "DOUBLE\r")
    assert asked(dialog) >= {"bare_double", "out_on_double"} and "ties" not in asked(dialog)
    doubles = asked(dialog)
    dialog.search.setText("doubles")
    assert asked(dialog) == doubles and not dialog.not_found.isVisible()
    dialog.search.setText("bonus")
    assert asked(dialog) == {"out_bonus"}
    dialog.search.setText("chicken foot")
    assert not asked(dialog) and dialog.not_offered.isVisible() and dialog.not_found.isVisible()
    dialog.search.clear()
    assert asked(dialog) == first


def test_partners_are_offered_only_to_seats_that_pair_up(show, ask):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice()] * 3)
    box = ask(screen).boxes["partners"]
    assert (
        not box.isEnabled()
        and box.sentence.text() == "Partners need an even number of players, from four up."
    )


def test_the_answers_are_summed_up_saved_and_played(
    qtbot, show, ask, answer, click, context, started
):
    screen = show(SetupPage)
    dialog = ask(screen)
    pick(dialog.book_picker, "Traditional")
    assert dialog.summary.text() == "Just as in the Traditional rules."
    answer(dialog, "double_blank", 50)
    click(dialog.more_button)
    answer(dialog, "target", 200)
    dialog.boxes["target"].number.setValue(150)
    assert dialog.summary.text().replace("\xa0", " ").splitlines() == [
        "As in the Traditional rules, except:",
        "• Double blank: Counts 50",
        "• The end: When somebody reaches 150",
    ]
    summary = dialog.summary.text()
    qtbot.keyClicks(dialog.name_edit, " <i>Gran</i> & co ")
    click(dialog.save_button)
    rules = Rules.preset("traditional", double_blank=50, target=150)
    assert context.store.house_rules() == {"<i>Gran</i> & co": rules}
    assert screen.rules_panel.summary.text() == summary

    assert show(PadSetupPage).rules_panel.picker.currentText() == "<i>Gran</i> & co"
    click(show(SetupPage).start_button)
    match = started[0][0]
    assert (match.rules, match.label.rules_name) == (rules, "<i>Gran</i> & co")


def test_saved_rules_are_replaced_and_deleted_only_on_a_yes(show, ask, click, context):
    context.store.save_house_rules("Gran", OURS)
    screen = show(SetupPage)
    pick(screen.rules_panel.picker, "Gran")
    dialog = ask(screen)
    assert dialog.more_button.isChecked()
    dialog.boxes["rounds"].number.setValue(2)
    dialog.name_edit.setText("GRAN")
    click(dialog.save_button)
    assert context.store.house_rules() == {"Gran": OURS}
    agree(screen, click, "Replace")
    assert context.store.house_rules() == {"Gran": replace(OURS, rounds=2)}
    screen.rules_panel.delete_action.trigger()
    agree(screen, click, "Delete")
    assert context.store.house_rules() == {}


def test_rules_that_are_used_unsaved_are_remembered_and_cancel_changes_nothing(
    show, classic, ask, answer, click, context
):
    screen = classic
    for value, ending in (("free", "use_button"), ("anywhere", "cancel_button")):
        dialog = ask(screen)
        answer(dialog, "after_double", value)
        click(getattr(dialog, ending))
    assert show(SetupPage).rules_panel.rules() == Rules(after_double="free")
    assert context.store.house_rules() == {}


def test_the_familys_own_rules_are_the_default(show, context):
    for name, rules in (("Club", Rules(rounds=2)), ("Gran", OURS)):
        context.store.save_house_rules(name, rules)
    context.store.pin_house_rules("Gran")
    for page in (SetupPage, PadSetupPage):
        assert show(page).rules_panel.label() == "Gran"


@pytest.mark.parametrize("ending", ["use_button", "save_button"])
def test_changes_are_told_against_the_book_they_began_from(show, ask, answer, click, ending):
    dialog = ask(show(SetupPage))
    for option, value in (("engine", "placed"), ("opening", "chain"), ("double_blank", 50)):
        answer(dialog, option, value)
    click(getattr(dialog, ending))
    screen = show(SetupPage)
    heading, *changes = screen.rules_panel.summary.text().splitlines()
    assert (heading, len(changes)) == ("As in the Family rules, except:", 3)
    assert ask(screen).book == "family"


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_shortened_classic_hard_keeps_its_name(show, click, started, context, rounds):
    screen = show(SetupPage)
    pick(screen.rules_panel.picker, "Classic Hard")
    click(screen.rules_panel.lengths[rounds])
    click(screen.start_button)
    game = context.store.game(context.store.create(started[0][0]).id)
    title = game_titles({})(game.rules, game.rules_name)
    assert title.startswith(f"Classic Hard, {rounds} round")
    assert show(StartPage).buttons["continue"].title.text() == f"Continue: {title}"


def test_a_length_is_given_with_its_engines(show):
    panel = show(SetupPage).rules_panel

    def offered():
        return [button.text() for button in panel.lengths.values() if button.isVisible()]

    assert offered() == [
        *("Full Game: 7 rounds, 12 down to 6", "Quick Round: 1 round", "3 rounds, 12 down to 10"),
        *("5 rounds, 12 down to 8", "13 rounds, 12 down to 0"),
    ]
    panel.choose(Rules(highest=9, hand_size=9, rounds=10, engines="up"))
    assert offered()[::3] == ["Full Game: 10 rounds, 0 up to 9", "5 rounds, 0 up to 4"]


@pytest.mark.parametrize("book", books.BOOKS)
def test_each_book_is_played_as_written_for_the_seats(show, book):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice()] * 3)
    screen.rules_panel.picker.activated.emit(books.BOOKS.index(book))
    assert screen.rules_panel.rules() == Rules.preset(book, players=3)
    assert screen.rules_panel.picker.currentIndex() == books.BOOKS.index(book)


def test_family_keeps_its_hunt_and_offers_to_fetch_the_engine(show, click, started):
    screen = show(SetupPage)
    click(screen.start_button)
    click(screen.rules_panel.fetch)
    click(show(SetupPage).start_button)
    family = Rules.preset("family")
    assert [match.rules for match, _ in started] == [family, replace(family, hunt="fetch")]
    assert not show(PadSetupPage).rules_panel.fetch.isVisible()


def test_a_set_too_small_for_the_seats_is_explained_and_cannot_start(show, click, ask, started):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice()] * 6)
    pick(screen.rules_panel.picker, "Junior")
    click(screen.start_button)
    problem = "A double-6 set has tiles for at most 5 players."
    assert not started and screen.message.text() == problem
    assert screen.message.contentsRect().left() >= 8
    assert ask(screen).warning.text() == problem


def test_an_absurd_mix_is_warned_of_and_allowed(show, classic, ask, answer, click, started):
    screen = classic
    screen.people.set_entries([SeatChoice()] * 10)
    dialog = ask(screen)
    click(dialog.more_button)
    answer(dialog, "mexican", "all_started")
    assert not dialog.warning.isVisible()
    answer(dialog, "highest", 9)
    assert dialog.warning.isVisible() and "will never open" in dialog.warning.text()
    click(dialog.use_button)
    assert "will never open" in screen.rules_panel.warning.text()
    click(screen.start_button)
    assert started[0][0].rules == Rules(9, 10, 5, mexican="all_started")


def test_copied_rules_are_pasted_shown_and_saved_under_their_name(show, click, context):
    context.store.save_house_rules("Gran’s", OURS)
    giver = show(SetupPage).rules_panel
    pick(giver.picker, "Gran’s")
    giver.copy_action.trigger()
    newest(giver, QMessageBox).accept()
    context.store.delete_house_rules("Gran’s")
    taker = show(SetupPage)
    taker.rules_panel.paste_action.trigger()
    click(newest(taker, RulesDialog).save_button)
    assert context.store.house_rules() == {"Gran’s": OURS}
    assert taker.rules_panel.rules() == OURS


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hello", "no rules to paste"),
        (rule_text.to_text(OURS)[:90], "damaged or cut short"),
        ("[branches=true check=CHECK]", "newer version of the game. They need “branches=true”"),
    ],
)
def test_bad_text_is_refused_by_name(show, text, said):
    screen = show(SetupPage)
    QApplication.clipboard().setText(text.replace("CHECK", f"{crc32(b'branches=true'):08x}"))
    screen.rules_panel.paste_action.trigger()
    assert said in newest(screen, QMessageBox).text()
    assert screen.rules_panel.rules() == Rules.preset("family")


def test_the_arrow_keys_answer_and_the_wheel_only_scrolls(qtbot, show, classic, ask):
    screen = classic
    dialog = ask(screen)
    fields = (screen.rules_panel.picker, screen.people.rows[0].level)
    for field in (*fields, dialog.book_picker, dialog.boxes["rounds"].number):
        keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        turn = (QPoint(), QPoint(0, -120), *keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(field, QWheelEvent(QPointF(5, 5), QPointF(5, 5), *turn))
    assert dialog.rules == screen.rules_panel.rules() == Rules()
    assert screen.people.seats()[0].is_person
    dialog.resize(1000, 700)
    settle()
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    dialog.boxes["opening"].buttons[0].setFocus()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Right)
    assert dialog.rules == Rules(opening="together")


@pytest.mark.parametrize(
    ("language", "said"), [("en", "total reaches 200"), ("de", "insgesamt 200 erreicht")]
)
def test_the_wordiest_rule_card_is_one_page(typeface, show, context, tmp_path, language, said):
    need(shutil.which("pdftotext"), "pdftotext")
    rules = replace(OURS, opening="chain", after_double="anywhere", target=200, late_opening=True)
    rules = replace(rules, next_lead="winner", hunt="together", draws="one_a_turn", blank_half=5)
    name = "<b>Gran</b> & " + "Ww " * 11
    context.store.save_house_rules(name, rules)
    languages.use(language)
    panel = show(SetupPage).rules_panel
    panel.choose(rules, name)
    panel.menu.findChild(QMenu).actions()[1].trigger()
    chooser = newest(panel, QFileDialog)
    chooser.selectFile(str(tmp_path / "card.pdf"))
    chooser.accept()
    command = ["pdftotext", "-enc", "UTF-8", tmp_path / "card.pdf", "-"]
    text = subprocess.check_output(command, encoding="utf-8")
    assert text.count("\f") == 1
    assert "<b>Gran</b> &" in text and said in " ".join(text.split())
    assert "2–10" in text  # the hands for every size of table


def test_the_rules_name_shows_on_continue_and_in_how_to_play(robot, context):
    context.store.save_house_rules("<b>Gran’s</b>", OURS)
    robot.show_page("setup")
    pick(robot.page.rules_panel.picker, "<b>Gran’s</b>")
    robot.click(robot.page.start_button)
    robot.navigator.session.go_on()
    robot.show_page("start")
    assert robot.page.buttons["continue"].title.text() == "Continue: <b>Gran’s</b>"
    robot.page.buttons["continue"].click()
    robot.commands.help.trigger()
    assert robot.dialog(HelpDialog).ui.rules.text() == "Rules: <b>Gran’s</b>"


@pytest.mark.parametrize(("language", "size"), [("es", 100), ("de", 200)])
def test_the_questions_fit_the_smallest_screen(typeface, context, open_window, language, size):
    context.settings.size, context.settings.language = size, language
    languages.use(language)
    robot = Robot(open_window(context, SMALLEST.toTuple()))
    robot.show_page("setup")
    robot.page.rules_panel.choose(replace(OURS, opening="chain", target=25))
    assert_fits(robot.window)
    robot.page.rules_panel.change_button.click()
    assert_fits_smallest_screen(robot.dialog(RulesDialog))


def test_tab_visits_each_question_once_in_reading_order(qtbot, show, ask):
    screen = show(SetupPage)
    screen.rules_panel.choose(Rules(target=100))
    dialog = ask(screen)
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    settle()
    stops = []
    while (field := dialog.focusWidget()) is not dialog.name_edit:
        stops.append(field.mapTo(dialog.scroller.widget(), QPoint()).y())
        qtbot.keyClick(field, Qt.Key.Key_Tab)
    assert stops == sorted(set(stops))
    assert len(stops) == len(asked(dialog)) + 3  # the book, the target's number, and More
    assert dialog.rules == Rules(target=100)


def test_tab_stops_on_the_answer_that_is_given(qtbot, show, ask):
    dialog = ask(show(SetupPage))
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    qtbot.keyClick(dialog.book_picker, Qt.Key.Key_Tab)
    assert dialog.focusWidget().value == 12
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
    assert dialog.focusWidget().value == "found"


def test_more_questions_come_into_view(qtbot, show, ask, click):
    dialog = ask(show(SetupPage))
    settle()
    dialog.scroller.ensureWidgetVisible(dialog.more_button)
    click(dialog.more_button)
    settle()
    first = dialog.boxes["hand_size"].number
    assert first.visibleRegion().boundingRect() == first.rect()


def test_answers_are_lost_to_another_book_or_to_escape_only_on_a_yes(
    qtbot, show, ask, answer, click
):
    dialog = ask(show(SetupPage))
    answer(dialog, "double_blank", 50)
    ours = dialog.rules
    pick(dialog.book_picker, "Junior")
    agree(dialog, click, "Cancel")
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    agree(dialog, click, "Cancel")
    assert dialog.isVisible()
    assert (dialog.rules, dialog.book_picker.currentText()) == (ours, "Family")
    pick(dialog.book_picker, "Junior")
    agree(dialog, click, "Start again")
    assert (dialog.rules, dialog.book_picker.currentText()) == (Rules.preset("junior"), "Junior")
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    with qtbot.waitSignal(dialog.rejected):
        agree(dialog, click, "Close")


def test_a_quick_round_is_no_part_of_the_saved_rules(show, click, context):
    ours = Rules.preset("family", target=150, double_blank=50)
    context.store.save_house_rules("Gran", ours)
    panel = show(SetupPage).rules_panel
    pick(panel.picker, "Gran")
    click(panel.lengths[1])
    click(panel.fetch)
    assert panel.rules().last_round == 1
    assert "Counts 50" in panel.summary.text() and "150" not in panel.summary.text()
    panel.copy_action.trigger()
    assert rule_text.from_text(QApplication.clipboard().text()) == (ours, "Gran")


def test_a_length_that_was_just_answered_is_the_one_played(show, ask, answer, click):
    screen = show(SetupPage)
    click(screen.rules_panel.lengths[1])
    dialog = ask(screen)
    dialog.search.setText("over")
    answer(dialog, "target", 200)
    click(dialog.use_button)
    assert screen.rules_panel.rules() == Rules.preset("family", target=200)


def test_the_card_deals_to_tables_of_every_size():
    hands = BookWords().hands(Rules.preset("junior")).replace("\xa0", " ")
    assert hands == "2 players: 8 · 3 players: 7 · 4–5 players: 5"


@pytest.mark.parametrize(("hunt", "said"), [("in_turn", "draws first"), ("fetch", "goes first")])
def test_the_lead_is_said_to_start_only_where_it_does(hunt, said):
    answers = OptionWords(Rules(engine="found", hunt=hunt)).next_lead().answers
    assert all(f"first seat {said}" in answer.sentence for answer in answers)
