import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from mextrain import Match, Rules, Seat, bots
from mextrain.daily import match_for
from mextrain.gui.pages.start.page import StartPage
from mextrain.gui.pages.start.unfinished import MOST_SHOWN


@pytest.mark.parametrize(
    ("preset", "level"),
    [("classic-easy", "easy"), ("classic-medium", "normal"), ("classic-hard", "hard")],
)
def test_one_click_starts_classic(show, click, started, preset, level):
    screen = show(StartPage)
    click(screen.classic[preset])
    click(screen.classic[preset])
    (match, open_hands), (second, _) = started
    assert match.rules == Rules.preset(preset)
    assert match.seats == (Seat("You"), *(Seat(n, level) for n in ("Casey", "Pullman", "Zephyr")))
    assert not open_hands
    assert match.seed != second.seed


def test_a_typed_name_is_kept_and_no_computer_shares_it(qtbot, show, click, started, settings):
    screen = show(StartPage)
    qtbot.keyClicks(screen.name_edit, " casey ")
    click(screen.classic["classic-easy"])
    assert settings.player_name == "casey"
    assert [seat.name for seat in started[0][0].seats] == ["casey", "Pullman", "Zephyr", "Hiawatha"]


def test_a_name_given_elsewhere_shows_at_once(show, settings):
    screen = show(StartPage)
    settings.player_name = "李"
    assert screen.name_edit.text() == "李"


def test_a_name_damaged_in_the_settings_file_still_plays(show, click, started, settings):
    settings.player_name = "A\nB" + "x" * 40
    click(show(StartPage).classic["classic-easy"])
    assert started[0][0].seats[0].name == "A B" + "x" * 21


def test_buttons_lead_where_they_say(qtbot, show, click, context):
    screen = show(StartPage)
    for button in (
        screen.ways.buttons["family"],
        screen.ways.buttons["custom"],
        screen.links["history"],
    ):
        click(button)
    assert context.navigator.of("show_page") == [("family",), ("custom",), ("history",)]
    for button, request in (
        (screen.links["learn"], "start_tutorial"),
        (screen.links["help"], "show_help"),
        (screen.links["preferences"], "show_preferences"),
    ):
        click(button)
        assert context.navigator.of(request)


def test_continue_lists_matches_newest_first_with_names_as_typed(qtbot, show, click, context):
    screen = show(StartPage)
    assert screen.unfinished.choices == []
    family = Match(Rules.preset("family", players=2), "a", ["<b>Jo</b>", "O'Neil & Søn"])
    older = context.store.create(family)
    yesterday = context.today() - datetime.timedelta(days=1)
    context.store.create(match_for(yesterday, "Jo"), daily=yesterday)
    screen.refresh()
    daily, other = screen.unfinished.choices
    assert (daily.title.text(), other.title.text()) == ("Daily match, unranked", "Family")
    assert daily.detail.text() == "Round 1 of 7 · Jo · yesterday"
    assert "<b>Jo</b>, O'Neil & Søn" in other.detail.text()
    assert other.detail.textFormat() == Qt.TextFormat.PlainText
    qtbot.waitUntil(other.isVisible)
    click(other)
    assert context.navigator.of("resume").pop() == (older.id,)


def test_matches_beyond_the_list_are_pointed_to(show, context):
    for number in range(MOST_SHOWN + 2):
        context.store.create(Match(Rules(), str(number)))
    card = show(StartPage).unfinished
    assert len(card.choices) == MOST_SHOWN
    assert "2 more in History" in [button.text() for button in card.findChildren(QPushButton)]


@pytest.mark.parametrize(("answer", "tutorials"), [("accept_button", 1), ("decline_button", 0)])
def test_the_guided_round_is_offered_once(show, click, context, answer, tutorials):
    context.settings.tutorial_offered = False
    screen, asked = show(StartPage), context.navigator.of("start_tutorial")
    assert QApplication.activeModalWidget() is None
    click(getattr(screen, answer))
    assert len(asked) == tutorials
    assert not screen.offer.isVisible()
    assert not show(StartPage).offer.isVisible()


def test_a_match_in_progress_takes_the_place_of_the_offer(show, context):
    context.settings.tutorial_offered = False
    context.store.create(Match(Rules(), "a"))
    screen = show(StartPage)
    assert (screen.offer.isVisible(), screen.unfinished.isVisible()) == (False, True)


def test_tab_goes_in_reading_order_and_enter_starts(qtbot, show, context, started):
    context.store.create(Match(Rules(), "a"))
    screen = show(StartPage)
    order = [
        *screen.classic.values(),
        *(*screen.unfinished.choices, screen.daily.button),
        *(*screen.ways.buttons.values(), *screen.links.values(), screen.name_edit),
    ]
    screen.setFocus()
    assert QApplication.focusWidget() is screen.unfinished.choices[0]
    order[0].setFocus()
    for expected in order:
        assert QApplication.focusWidget() is expected
        qtbot.keyClick(expected, Qt.Key.Key_Tab)
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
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
    progress, shown, when = show(StartPage).unfinished.choices[0].detail.text().split(" · ")
    assert (progress, shown) == ("Round 2, playing to 200", scores)
    assert (
        when.startswith("today, ")
        and f":{context.store.games(is_over=False)[0].updated:%M}" in when
    )


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("Continue it", (1, 0)), ("Start a new one", (0, 1)), ("Cancel", (0, 0))],
)
def test_a_classic_under_way_is_offered_first(show, click, context, started, answer, outcome):
    seats = ["You", *((name, "normal") for name in "ABC")]
    waiting, resumed = (
        context.store.create(Match(Rules(), "a", seats)),
        context.navigator.of("resume"),
    )
    screen = show(StartPage)
    click(screen.classic["classic-medium"])
    box = screen.findChild(QMessageBox)
    assert box.defaultButton().text() == "Continue it"
    click(next(button for button in box.buttons() if button.text() == answer))
    assert (resumed.count((waiting.id,)), len(started)) == outcome


def test_another_kind_of_match_or_another_persons_is_not_offered(show, click, context, started):
    computers = [(name, "normal") for name in "ABC"]
    context.store.create(Match(Rules(), "a", ["Ann", *computers]))
    context.store.create(Match(Rules(rounds=2), "a", ["You", *computers]))
    click(show(StartPage).classic["classic-medium"])
    assert len(started) == 1


def test_the_first_launch_offers_large_print_and_numerals_until_dismissed(show, click, settings):
    assert show(StartPage).print_strip is None
    settings.tutorial_offered = False
    screen = show(StartPage)
    assert QApplication.activeModalWidget() is None
    click(screen.print_strip.large_print)
    click(screen.print_strip.numerals)
    assert (settings.size, settings.faces) == (125, "numerals")
    click(screen.decline_button)
    strip = show(StartPage).print_strip
    assert strip.large_print.isChecked() and strip.numerals.isChecked()
    click(strip.done_button)
    assert not strip.isVisible() and show(StartPage).print_strip is None


def test_a_large_window_is_filled_and_its_words_grow(show):
    screen = show(StartPage)
    title = screen.classic["classic-easy"].title
    small = title.fontMetrics().height()
    screen.resize(1920, 1050)
    QApplication.processEvents()
    assert title.fontMetrics().height() > 1.3 * small
    assert screen.ways.width() > 0.9 * 1920
    assert screen.links["help"].mapTo(screen, screen.rect().topLeft()).y() > 0.9 * 1050
