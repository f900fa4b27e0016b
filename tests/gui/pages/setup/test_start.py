import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from mextrain import Match, Rules, Seat, bots
from mextrain.daily import match_for
from mextrain.engine.seats import CAST
from mextrain.gui import theme
from mextrain.gui.pages.start.page import StartPage
from mextrain.gui.widgets.basics import EnterPressesButtons


@pytest.mark.parametrize(
    ("preset", "level"),
    [("classic-easy", "easy"), ("classic-medium", "normal"), ("classic-hard", "hard")],
)
def test_one_click_starts_classic(show, click, started, preset, level):
    screen = show(StartPage)
    click(screen.buttons[preset])
    click(screen.buttons[preset])
    (match, open_hands), (second, _) = started
    assert match.rules == Rules.preset(preset)
    assert match.seats == (Seat("You"), *(seat for seat in CAST if seat.level == level))
    assert not open_hands
    assert match.seed != second.seed


def test_a_typed_name_is_kept_and_no_computer_shares_it(qtbot, show, click, started, settings):
    screen = show(StartPage)
    qtbot.keyClicks(screen.name_edit, " pepita ")
    click(screen.buttons["classic-easy"])
    assert settings.player_name == "pepita"
    assert [seat.name for seat in started[0][0].seats] == ["pepita", "Bobbin", "Kettle", "Casey"]


def test_a_name_given_elsewhere_shows_at_once(show, settings):
    screen = show(StartPage)
    settings.player_name = "李"
    assert screen.name_edit.text() == "李"


def test_a_name_damaged_in_the_settings_file_still_plays(show, click, started, settings):
    settings.player_name = "A\nB" + "x" * 40
    click(show(StartPage).buttons["classic-easy"])
    assert started[0][0].seats[0].name == "A B" + "x" * 21


def test_the_daily_seats_the_characters_of_its_level():
    rivals = match_for(datetime.date(2030, 5, 9), "Jo").seats[1:]
    assert list(rivals) == [seat for seat in CAST if seat.level == "normal"]


def test_buttons_lead_where_they_say(show, click, context):
    screen, pages = show(StartPage), ["setup", "daily", "puzzle", "pad", "join"]
    for page in pages:
        click(screen.buttons[page])
    for link in screen.links.values():
        for action in link.menu().actions():
            action.trigger()
    assert context.navigator.of("show_page") == [(p,) for p in (*pages, "history", "standings")]
    for request in ("start_tutorial", "show_help", "show_preferences"):
        assert context.navigator.of(request)
    assert "Family" in screen.buttons["setup"].detail.text()


@pytest.mark.parametrize("matches", [1, 30])
def test_there_are_at_most_twelve_controls_with_a_match_under_way(show, context, matches):
    context.settings.tutorial_offered = False
    screen = show(StartPage)
    for number in range(matches):
        context.store.create(Match(Rules(), str(number)))
    screen.refresh()
    kinds = (QAbstractButton, QComboBox, QLineEdit)
    shown = [w for w in screen.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
    assert screen.buttons["continue"] in shown and len(shown) <= 12


def test_continue_is_the_latest_match_and_the_others_are_under_history(show, click, context):
    screen = show(StartPage)
    assert not screen.buttons["continue"].isVisible()
    yesterday = context.today() - datetime.timedelta(days=1)
    older = context.store.create(match_for(yesterday, "Jo"), daily=yesterday)
    family = Match(Rules.preset("family", players=2), "a", ["<b>Jo</b>", "O'Neil & Søn"])
    latest = context.store.create(family)
    screen.refresh()
    screen.refresh()
    button = screen.buttons["continue"]
    assert button.title.text() == "Continue: Family"
    assert "<b>Jo</b>, O'Neil & Søn" in button.detail.text()
    assert button.detail.text().endswith("1 more in History")
    assert button.detail.textFormat() == Qt.TextFormat.PlainText
    _, _, _, other = screen.links["history"].menu().actions()
    assert other.text() == "Continue: Daily match · Unranked · Round 1 of 7 · Jo · yesterday"
    click(button)
    other.trigger()
    assert context.navigator.of("resume") == [(latest.id,), (older.id,)]


@pytest.mark.parametrize(("answer", "tutorials"), [("accept_button", 1), ("decline_button", 0)])
def test_the_guided_round_is_offered_once(show, click, context, answer, tutorials):
    context.settings.tutorial_offered = False
    screen, asked = show(StartPage), context.navigator.of("start_tutorial")
    assert QApplication.activeModalWidget() is None
    click(getattr(screen.welcome, answer))
    assert len(asked) == tutorials
    assert not screen.welcome.isVisible()
    assert not show(StartPage).welcome


def test_tab_goes_in_reading_order_and_enter_starts(qtbot, show, context, started):
    context.store.create(Match(Rules(), "a"))
    screen = show(StartPage)
    EnterPressesButtons(screen)  # as the window has
    first, *others = screen.buttons.values()
    screen.setFocus()
    for expected in (first, screen.name_edit, *others, *screen.links.values()):
        assert QApplication.focusWidget() is expected
        qtbot.keyClick(expected, Qt.Key.Key_Tab)
    others[0].setFocus()
    qtbot.keyClick(others[0], Qt.Key.Key_Return)
    assert started[0][0].rules.preset_name == "classic-easy"


def after_a_round(rules, seats):
    match, computer = Match(rules, "a", seats), bots.create("normal")
    while not match.round.is_over:
        match.round.play(computer.choose(match.round.view(match.round.turn)))
    match.next_round()
    return match


def test_a_continue_row_gives_the_score_and_the_time(show, context):
    match = after_a_round(Rules(players=3, target=200), ["Jo", ("Al", "easy"), ("Bo", "easy")])
    context.store.create(match)
    jo, *computers = zip(match.totals(), ("Jo", "Al", "Bo"), strict=True)
    scores = ", ".join(f"{name}\xa0{total}" for total, name in sorted([jo, min(computers)]))
    progress, shown, when = show(StartPage).buttons["continue"].detail.text().split(" · ")
    assert (progress, shown) == ("Round 2, playing to 200", scores)
    assert (
        when.startswith("today, ")
        and f":{context.store.games(is_over=False)[0].updated:%M}" in when
    )


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("Continue", (1, 0)), ("New game", (0, 1)), ("Cancel", (0, 0))],
)
def test_a_classic_under_way_is_offered_first(show, click, context, started, answer, outcome):
    seats = ["You", *((name, "normal") for name in "ABC")]
    waiting, resumed = (
        context.store.create(Match(Rules(), "a", seats)),
        context.navigator.of("resume"),
    )
    screen = show(StartPage)
    click(screen.buttons["classic-medium"])
    box = screen.findChild(QMessageBox)
    assert box.defaultButton().text() == "Continue"
    click(next(button for button in box.buttons() if button.text() == answer))
    assert (resumed.count((waiting.id,)), len(started)) == outcome


def test_another_kind_of_match_or_another_persons_is_not_offered(show, click, context, started):
    computers = [(name, "normal") for name in "ABC"]
    context.store.create(Match(Rules(), "a", ["Ann", *computers]))
    context.store.create(Match(Rules(rounds=2), "a", ["You", *computers]))
    click(show(StartPage).buttons["classic-medium"])
    assert len(started) == 1


def test_the_first_launch_offers_large_print_and_numerals(show, click, settings):
    settings.tutorial_offered = False
    welcome = show(StartPage).welcome
    click(welcome.large_print)
    click(welcome.numerals)
    assert (settings.size, settings.faces) == (125, "numerals")
    welcome = show(StartPage).welcome
    assert welcome.large_print.isChecked() and welcome.numerals.isChecked()


def test_large_print_removes_no_explanation(show, context, settings):
    context.store.create(Match(Rules(), "a"))
    settings.size = 200
    theme.use(settings)
    for button in show(StartPage).buttons.values():
        assert button.detail.isVisible() and button.detail.text()


def test_a_large_window_is_filled_and_its_words_grow(show):
    screen = show(StartPage)
    title = screen.buttons["classic-easy"].title
    small = title.fontMetrics().height()
    screen.resize(1920, 1050)
    QApplication.processEvents()
    assert title.fontMetrics().height() > 1.3 * small
    assert screen.buttons["join"].geometry().right() > 0.85 * 1920
    assert screen.links["help"].mapTo(screen, screen.rect().topLeft()).y() > 0.9 * 1050
