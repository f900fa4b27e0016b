import datetime
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from mextrain.engine import Rules, Seat
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.history.model import FIRST_READ, GAME, OWN, PLAYERS, RESULT
from mextrain.gui.pages.history.page import HistoryPage
from mextrain.gui.text.store_words import notice_text
from mextrain.store import GameKind, Notice, NoticeKind, Store, read_match_file
from mextrain.store.daily import DailyRecords
from tests.gui.pages.history.dialogs import answer, choose_file, click, shown
from tests.store.playing import finished, new_match, played
from tests.store.test_pads import sheet


@pytest.fixture
def matches(context):
    """By their seeds, the oldest first."""
    hard = finished("hard", ("José",))
    hard.set_seat(1, Seat("Casey", "hard"))
    hard.assisted = True
    made = [
        hard,
        finished("easy", ("José", "<b>Jo</b>")),
        played(new_match("secret", ("Ann", "José")), 9),
    ]
    for match in made:
        context.store.import_match(match)
    return {match.seed: match for match in made}


@pytest.fixture
def screen(qtbot, context, matches):
    made = HistoryPage(context)
    qtbot.addWidget(made)
    made.refresh()
    made.resize(1024, 640)
    made.show()
    return made


@pytest.fixture
def form(screen):
    return screen.form


def listed(screen):
    return [match.seed for match in screen.model.rows]


def test_the_newest_is_first_and_ready_to_continue(screen, form, context, qtbot):
    assert listed(screen) == ["secret", "easy", "hard"]
    assert form.table.model().index(0, RESULT).data() == "In progress · Round 1 of 2"
    click(form.resume)
    assert context.navigator.of("resume").pop() == (context.store.games(is_over=False)[0].id,)
    qtbot.keyClick(form.table, Qt.Key.Key_Down)
    assert not form.resume.isEnabled()


def test_a_click_on_a_heading_sorts_and_the_selection_follows_its_match(screen, form, qtbot):
    header = form.table.horizontalHeader()
    place = header.rect().center()
    place.setX(header.sectionViewportPosition(PLAYERS) + 30)
    for order in (["secret", "easy", "hard"], ["hard", "easy", "secret"]):
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
        assert listed(screen) == order
        assert [match.seed for match in screen.selected()] == ["secret"]
    form.table.sortByColumn(OWN, Qt.SortOrder.AscendingOrder)
    assert listed(screen)[0] == "hard"  # the only match of one person


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("JOSE", ["secret", "easy", "hard"]),
        ("casey jose", ["hard"]),
        ("<b>", ["easy"]),
        ("with help", ["hard"]),
        ("hard", ["hard"]),
        ("secret", []),
        ("%", []),
    ],
)
def test_search(typed, found, screen, form, qtbot):
    qtbot.keyClicks(form.search, typed)
    assert listed(screen) == found
    assert form.empty.isVisible() != form.sheet.isEnabled() == bool(found)


@pytest.mark.parametrize("need", ["scroll", "search", "sort"])
def test_a_long_history_is_read_in_full_when_that_is_needed(need, screen, form, context, qtbot):
    for number in range(FIRST_READ):
        context.store.import_match(new_match(str(number)))
    screen.refresh()
    assert "hard" not in listed(screen) and form.count.text().startswith(f"{FIRST_READ + 3} ")
    if need == "scroll":
        form.table.scrollToBottom()
    elif need == "search":
        form.search.setText("casey")
    else:
        form.table.sortByColumn(OWN, Qt.SortOrder.AscendingOrder)
    qtbot.waitUntil(lambda: "hard" in listed(screen))
    assert len(listed(screen)) == (1 if need == "search" else FIRST_READ + 3)


def test_the_columns_fill_a_wider_window(screen, form, qtbot):
    screen.resize(1500, 640)
    header = form.table.horizontalHeader()
    qtbot.waitUntil(lambda: 1400 < header.length() <= form.table.viewport().width())


def test_the_state_filter(screen, form):
    form.state.setCurrentText("Finished")
    assert listed(screen) == ["easy", "hard"]
    form.state.setCurrentText("In progress")
    assert listed(screen) == ["secret"]


def test_names_stay_text_in_tooltips(form):
    tip = form.table.model().index(1, PLAYERS).data(Qt.ItemDataRole.ToolTipRole)
    assert "<b>Jo</b>: " in QTextDocumentFragment.fromHtml(tip).toPlainText()


def test_a_match_opens_its_sheet_and_exports(screen, form, matches, tmp_path):
    form.table.selectRow(1)
    click(form.sheet)
    dialog = shown(screen, ScoreSheetDialog)
    assert [each.name for each in dialog.form.sheet.cells.text.columns] == [
        seat.name for seat in matches["easy"].seats
    ]
    click(dialog.form.close_button)
    click(form.export_button)
    choose_file(screen, tmp_path / "out.mextrain")
    exported = read_match_file(tmp_path / "out.mextrain")
    assert exported.label.id and exported.sheet() == matches["easy"].sheet()


def test_deleting_asks_first(screen, form, context):
    form.table.selectAll()
    click(form.delete_button)
    answer(screen, "Cancel")
    assert len(context.store.matches()) == 3
    click(form.delete_button)
    answer(screen, "Delete")
    assert context.store.matches() == listed(screen) == []
    assert form.empty.isVisible() and not form.delete_button.isEnabled()


def test_deleting_one_match_names_it_and_keeps_the_place_in_the_list(screen, form):
    form.table.selectRow(1)
    click(form.delete_button)
    assert "José, <b>Jo</b>" in answer(screen, "Delete")
    assert [match.seed for match in screen.selected()] == ["hard"]


def test_custom_rules_go_by_their_saved_name(screen, form, context, matches, qtbot):
    context.store.save_house_rules("Cabin", replace(matches["easy"].rules, players=2))
    context.store.import_match(new_match("other", ties="zero_rounds"))
    screen.refresh()
    games = [form.table.model().index(row, GAME).data() for row in range(4)]
    assert games == ["Classic Easy, with changes, 2 rounds", "Cabin", "Cabin", "Cabin"]
    qtbot.keyClicks(form.search, "cabin")
    assert listed(screen) == ["secret", "easy", "hard"]


def test_an_old_sheet_bears_the_day_it_was_played(screen, form, context):
    context.store.execute("UPDATE summaries SET played = ?", "2019-07-04T12:00:00")
    screen.refresh()
    click(form.sheet)
    assert "2019" in shown(screen, ScoreSheetDialog).form.subtitle.text()


def test_another_copys_match_is_not_deleted_and_its_deletions_are_noticed(screen, form, home):
    with closing(Store.open(home)) as other:
        theirs = other.claim(other.games(is_over=False)[0].id)
        click(form.delete_button)
        answer(screen, "Delete")
        assert "another Mexican Train window" in answer(screen)
        other.delete([theirs.id])
    click(form.sheet)
    assert "deleted" in answer(screen)
    assert listed(screen) == ["easy", "hard"]


def test_deleting_a_ranked_daily_earns_no_second_try(screen, form, context):
    day, daily = datetime.date(2025, 3, 14), DailyRecords(context.store)
    daily.match_to_play(day, "Ann", day)
    screen.refresh()
    form.table.selectRow(0)
    click(form.delete_button)
    assert "still counts" in answer(screen, "Delete")
    assert not context.store.load(daily.match_to_play(day, "Ann", day)).ranked


def test_your_own_place_and_total_are_listed(screen, form, matches, settings):
    settings.player_name = "<B>jo</B>"
    screen.refresh()
    scores = matches["easy"].sheet()
    place = ["1st", "2nd", "3rd"][scores.places[1] - 1]
    own = [form.table.model().index(row, OWN).data() for row in range(3)]
    assert own == ["", f"{place} · {scores.totals[1]} pips", ""]


def test_a_pad_shows_its_sheet_and_can_be_corrected_but_not_exported(screen, form, context):
    evening = replace(sheet(["Ann", "Bob"], (-10, 20)), rules=Rules(), ended_early=True)
    pad = context.store.create_pad(evening, datetime.date.today(), "Club")
    screen.refresh()
    form.table.selectRow(0)
    cells = [form.table.model().index(0, column).data() for column in (GAME, RESULT)]
    assert cells[0].startswith("Score pad") and cells[1] == "Won by Ann · Ended early"
    assert (form.resume.text(), form.export_button.isEnabled()) == ("Correct", False)
    click(form.resume)
    assert context.navigator.of("resume") == [(pad.id,)]
    click(form.sheet)
    shown_sheet = shown(screen, ScoreSheetDialog).form
    assert "Ended early" in shown_sheet.subtitle.text() and not shown_sheet.replay.isVisible()


def test_a_hosted_match_gives_away_no_tile_before_it_is_over(screen, form, context):
    context.store.create(played(new_match("hosted"), 9), kind=GameKind.HOSTED)
    screen.refresh()
    form.table.selectRow(0)
    assert form.resume.isEnabled() and not form.export_button.isEnabled()
    click(form.sheet)
    dialog = shown(screen, ScoreSheetDialog)
    assert not dialog.save_menu.actions()[-1].isVisible() and not dialog.form.copy_seed.isVisible()


def test_damage_met_here_is_mended_and_the_notice_says_where_the_file_went(screen, context):
    context.store.write(lambda db: db.execute("DROP TABLE summaries"))
    screen.refresh()
    (notice,) = context.store.notices
    assert str(notice.path) in notice_text(notice)
    assert listed(screen) == ["secret", "easy", "hard"]


def test_each_kind_of_notice_has_words_of_its_own(qapp):
    texts = {notice_text(Notice(kind, Path("{a}", "b"), "2025-03-14T20:00")) for kind in NoticeKind}
    assert len(texts) == len(NoticeKind)
