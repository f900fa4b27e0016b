from datetime import timedelta

import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QTableView

from mextrain import bots
from mextrain.bots.expert import Expert
from mextrain.daily import codes, days, rivals
from mextrain.gui import theme
from mextrain.gui.core.context import Midnight
from mextrain.gui.pages.daily import leaderboard_panel
from mextrain.gui.pages.daily.people import spoiler_warning
from mextrain.gui.pages.start.page import StartPage
from mextrain.store.daily import DailyRecords
from tests.daily.games import DAY, finish, played, result
from tests.gui.fit import assert_fits
from tests.gui.pages.daily.driving import PATIENCE_MS, click, dialog_of, play, rows
from tests.store.test_pads import sheet

ONE_DAY = timedelta(days=1)


def started(context, button):
    click(button)
    return context.store.load(context.navigator.of("resume").pop()[0])


def start_card(qtbot, context):
    start = StartPage(context)
    qtbot.addWidget(start)
    start.refresh()
    return start, start.buttons["daily"].detail


def test_the_card_says_new_under_way_or_done(qtbot, context):
    context.today = lambda: DAY
    context.settings.player_name = "Jo"
    start, card = start_card(qtbot, context)
    assert card.text() == "The same deal for everyone"
    play(context, day=DAY - ONE_DAY)
    match_id = DailyRecords(context.store).match_to_play(DAY, "Jo", DAY)
    start.refresh()
    assert card.text() == "Round 1 of 7 · Streak: 1 day"
    finish(context.store, match_id)
    start.refresh()
    assert f"Done, with {result().total} pip" in card.text() and "2 day" in card.text()


def test_a_window_left_open_moves_on_at_midnight(qtbot, context, screen):
    play(context)
    screen.refresh()
    start, card = start_card(qtbot, context)
    context.today = lambda: DAY + ONE_DAY
    for widget in (start, screen):
        widget.findChild(Midnight).start(0)
    qtbot.waitUntil(lambda: card.text().startswith("The same") and screen.day > DAY)
    assert started(context, screen.day_panel.play).ranked


@pytest.mark.parametrize("no_name", ["", "\u200b", "x" * 25])
def test_a_newcomer_is_asked_for_a_name_first(qtbot, context, screen, no_name):
    context.settings.player_name = no_name
    screen.refresh()
    click(screen.day_panel.play)
    dialog = dialog_of(screen)
    assert not dialog.ok_button.isEnabled() and "type a name" in dialog.ok_button.toolTip()
    QTest.keyClicks(dialog.field.edit, " <b>Al</b> ")
    saved = started(context, dialog.ok_button)
    assert (saved.daily, saved.ranked, saved.match.seats[0].name) == (DAY, True, "<b>Al</b>")
    assert context.settings.player_name == "<b>Al</b>"


def test_another_spelling_earns_no_second_try(qtbot, context, screen):
    play(context)
    screen.refresh()
    QTest.keyClick(screen.who, Qt.Key.Key_End)
    dialog = dialog_of(screen)
    QTest.keyClicks(dialog.field.edit, "JO")
    click(dialog.ok_button)
    assert screen.who.currentText() == "Jo"
    context.settings.player_name = "jo"
    screen.refresh()
    assert not started(context, screen.day_panel.play).ranked


def test_the_attempt_resumes_past_midnight(qtbot, context, screen):
    first = started(context, screen.day_panel.play)
    context.today = lambda: DAY + ONE_DAY
    screen.refresh()
    assert start_card(qtbot, context)[1].text().startswith("Yesterday's is unfinished")
    assert screen.day_panel.play.text() == "Continue"
    assert "still ranked" in screen.day_panel.note.text()
    assert started(context, screen.day_panel.play).id == first.id


def test_the_next_person_is_offered_today_and_not_the_last_ones_day(qtbot, context, screen):
    play(context, "Al", DAY - ONE_DAY)
    screen.show_result(play(context, day=DAY - ONE_DAY))
    assert "your ranked score" in screen.day_panel.note.text()
    QTest.keyClick(screen.who, Qt.Key.Key_Up)
    saved = started(context, screen.day_panel.play)
    assert (saved.match.seats[0].name, saved.daily, saved.ranked) == ("Al", DAY, True)


def test_a_button_left_over_from_yesterday_starts_nothing_unranked(qtbot, context, screen):
    context.today = lambda: DAY + ONE_DAY
    click(screen.day_panel.play)
    assert not context.navigator.of("resume")
    saved = started(context, screen.day_panel.play)
    assert (saved.daily, saved.ranked) == (DAY + ONE_DAY, True)


def test_the_calendar_offers_past_days_unranked_and_no_future_ones(qtbot, context, screen):
    month = screen.day_panel.calendar.month
    QTest.keyClick(month.findChild(QTableView), Qt.Key.Key_Right)
    assert screen.day == DAY
    QTest.keyClick(month.findChild(QTableView), Qt.Key.Key_Left)
    saved = started(context, screen.day_panel.play)
    assert (saved.daily, saved.ranked) == (DAY - ONE_DAY, False)
    screen.show_result(finish(context.store, saved.id))
    total = result(DAY - ONE_DAY).total
    assert rows(screen) == [("Jo", "Unranked", total)]
    assert f"Done, with {total} pip" in screen.day_panel.status.text()
    assert month.marks == {QDate(2025, 3, 13): f"({total})"}
    assert not screen.leaderboard.share.isEnabled()


def test_the_computers_scores_arrive_and_are_kept(qtbot, screen, monkeypatch):
    create = bots.create
    monkeypatch.setattr(rivals, "LEVELS", ("normal", "hard", "expert"))
    monkeypatch.setattr(
        bots, "create", lambda level, seed: Expert(seed, 1) if level == "expert" else create(level)
    )
    screen.hide()
    screen.show()
    qtbot.waitUntil(lambda: not screen.leaderboard.rivals.is_working, timeout=PATIENCE_MS)
    totals = {name: total for name, _, total in rows(screen, computers=True)}
    assert set(totals) == {"Normal", "Hard", "Expert"}
    assert totals["Normal"] == sum(rivals.rounds_of("normal", DAY))
    screen.refresh()
    assert not screen.leaderboard.rivals.is_working


def test_leaving_the_screen_stops_the_computers(screen, monkeypatch):
    monkeypatch.setattr(rivals, "LEVELS", ("expert",) * 1000)
    screen.show_day(DAY - ONE_DAY)
    assert screen.leaderboard.rivals.is_working
    screen.hide()
    assert not screen.leaderboard.rivals.is_working


def test_share_copies_scores_and_a_code(context, screen):
    screen.show_result(play(context))
    click(screen.leaderboard.share)
    text = QGuiApplication.clipboard().text()
    assert text in dialog_of(screen).text()
    assert f"Jo: {result().total} pip" in text
    assert text.splitlines()[-1] == codes.encode(result())
    assert len(text.splitlines()) <= 5


def test_a_friends_message_is_added_and_can_be_removed(screen):
    friend = result(DAY - ONE_DAY, "<b>Al</b>")
    code = codes.encode(friend)
    QGuiApplication.clipboard().setText(f"Al: 0 pips!\n> {code[:40]}")
    click(screen.leaderboard.paste)
    form = dialog_of(screen).form
    click(form.add)
    assert "damaged" in form.problem.text()
    form.message.appendPlainText(f"> {code[40:]}")
    click(form.add)
    assert rows(screen) == [("<b>Al</b>", "Friend", friend.total)]
    assert screen.day == friend.day
    table = screen.leaderboard.table
    table.selectRow([entry.name for entry in table.entries].index(friend.name))
    click(screen.leaderboard.remove)
    assert rows(screen) == []


def test_a_whole_conversation_is_summed_up_and_shows_its_latest_day(screen):
    friends = [result(DAY - ONE_DAY * (1 + n // 3), f"Cousin {n}") for n in range(6)]
    for sent in (friends[:2], friends):
        QGuiApplication.clipboard().setText("\n".join(map(codes.encode, sent)))
        screen.leaderboard.paste_clipboard()
    news = screen.leaderboard.news.text()
    assert "added 4 result" in news and "already: 2 result" in news and "Cousin" not in news
    assert screen.day == DAY - ONE_DAY


@pytest.fixture
def large_screen(qtbot, settings, screen):
    """The largest size in the smallest window, where the leaderboard is below the calendar."""
    settings.size = 200
    theme.use(settings)
    screen.setFixedSize(1024, 600)
    qtbot.waitUntil(lambda: screen.leaderboard.y() > 0)
    yield screen
    settings.size = 100
    theme.use(settings)


def test_the_wheel_scrolls_the_page_past_the_calendar(large_screen):
    month = large_screen.day_panel.calendar.month
    over_calendar = month.mapTo(large_screen, QPoint(200, 30))
    QTest.wheelEvent(large_screen.windowHandle(), over_calendar, QPoint(0, -120))
    assert large_screen.findChild(QScrollArea).verticalScrollBar().value() > 0


def test_a_finished_day_opens_at_a_readable_leaderboard(qtbot, context, large_screen):
    play(context, "Grandma Rose")
    context.settings.player_name = "Grandma Rose"
    large_screen.hide()
    large_screen.refresh()
    large_screen.show()
    table, title = large_screen.leaderboard.table, large_screen.title
    qtbot.waitUntil(lambda: not table.visibleRegion().isEmpty())
    assert table.columnWidth(leaderboard_panel.NAME) > table.fontMetrics().horizontalAdvance(
        "Grandma Rose"
    )
    assert title.width() >= title.sizeHint().width()


def test_what_a_paste_has_to_say_can_be_read_at_the_largest_size(typeface, qtbot, large_screen):
    QGuiApplication.clipboard().setText("MXT1-AAAAA MXT2-BBBBB")
    large_screen.leaderboard.paste_clipboard()
    news = large_screen.leaderboard.news
    qtbot.waitUntil(lambda: news.visibleRegion().boundingRect() == news.rect())
    click(large_screen.leaderboard.paste)
    form = dialog_of(large_screen).form
    click(form.add)
    assert "damaged" in form.problem.text() and "another version" in form.problem.text()
    assert_fits(dialog_of(large_screen))


def test_a_replay_warns_while_someone_here_has_yet_to_play(context):
    context.today = lambda: DAY
    records = DailyRecords(context.store)
    match = play(context).match
    context.store.create(played(DAY - ONE_DAY, "You"))
    context.store.create_pad(sheet(["Gran", "Al"], (0, 7)), DAY)
    assert spoiler_warning(context, match) is None
    context.store.create(played(DAY - ONE_DAY, "Al"))
    assert spoiler_warning(context, match).endswith(": Al.")
    assert spoiler_warning(context, played(DAY - ONE_DAY)) is None
    match_id = records.match_to_play(DAY, "Al", DAY)
    assert spoiler_warning(context, days.match_for(DAY, "Al")) is None
    context.today = lambda: DAY + ONE_DAY
    assert spoiler_warning(context, match).endswith(": Al.")
    finish(context.store, match_id)
    context.today = lambda: DAY
    assert spoiler_warning(context, match) is None
