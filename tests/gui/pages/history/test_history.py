import datetime
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from mextrain.engine import Seat
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.history.model import FIRST_READ, GAME, PIPS, PLAYERS, RESULT
from mextrain.gui.pages.history.page import HistoryPage
from mextrain.gui.pages.history.rename import RenameDialog
from mextrain.gui.text.store_words import notice_text
from mextrain.store import Notice, NoticeKind, Store, read_match_file
from mextrain.store.daily import DailyRecords
from tests.gui.pages.history.dialogs import answer, choose_file, click, shown
from tests.store.playing import finished, new_match, played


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
    return screen.match_list.form


def listed(screen):
    return [match.seed for match in screen.match_list.model.rows]


def test_the_newest_is_first_and_ready_to_continue(screen, form, context, qtbot):
    assert listed(screen) == ["secret", "easy", "hard"]
    assert form.table.model().index(0, RESULT).data() == "Unfinished: round 1 of 2"
    click(form.resume)
    assert context.navigator.of("resume").pop() == (context.store.unfinished()[0].id,)
    qtbot.keyClick(form.table, Qt.Key.Key_Down)
    assert not form.resume.isEnabled()


def test_a_click_on_a_heading_sorts_and_the_selection_follows_its_match(screen, form, qtbot):
    header = form.table.horizontalHeader()
    place = header.rect().center()
    place.setX(header.sectionViewportPosition(PLAYERS) + 30)
    for order in (["secret", "easy", "hard"], ["hard", "easy", "secret"]):
        qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
        assert listed(screen) == order
        assert [match.seed for match in screen.match_list.selected()] == ["secret"]
    form.table.sortByColumn(PIPS, Qt.SortOrder.AscendingOrder)
    totals = [form.table.model().index(row, PIPS).data() for row in range(3)]
    assert int(totals[0]) <= int(totals[1]) and totals[2] == ""


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("JOSE", ["secret", "easy", "hard"]),
        ("casey jose", ["hard"]),
        ("<b>", ["easy"]),
        ("assisted", ["hard"]),
        ("easy", ["easy"]),
        ("secret", []),
        ("%", []),
    ],
)
def test_search(typed, found, screen, form, qtbot):
    qtbot.keyClicks(form.search, typed)
    assert listed(screen) == found
    assert form.empty.isVisible() != form.sheet.isEnabled() == bool(found)


@pytest.mark.parametrize("need", ["scroll", "search", "sort", "people"])
def test_a_long_history_is_read_in_full_when_that_is_needed(need, screen, form, context, qtbot):
    for number in range(FIRST_READ):
        context.store.import_match(new_match(str(number)))
    screen.refresh()
    assert "hard" not in listed(screen) and form.count.text().startswith(f"{FIRST_READ + 3} ")
    if need == "scroll":
        form.table.scrollToBottom()
    elif need == "search":
        form.search.setText("casey")
    elif need == "sort":
        form.table.sortByColumn(PIPS, Qt.SortOrder.AscendingOrder)
    else:
        screen.tabs.setCurrentIndex(1)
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
    assert dialog.form.sheet.model.seats == matches["easy"].seats
    click(dialog.form.close_button)
    click(form.export_button)
    choose_file(screen, tmp_path / "out.mextrain")
    assert read_match_file(tmp_path / "out.mextrain").to_json() == matches["easy"].to_json()


def test_deleting_asks_first(screen, form, context):
    form.table.selectAll()
    click(form.delete_button)
    answer(screen, "Cancel")
    assert len(context.store.matches()) == 3
    click(form.delete_button)
    answer(screen, "Delete")
    assert context.store.matches() == listed(screen) == []
    assert form.empty.isVisible() and not form.delete_button.isEnabled()
    screen.tabs.setCurrentIndex(1)
    assert screen.people.form.empty.isVisible()


def test_deleting_one_match_names_it_and_keeps_the_place_in_the_list(screen, form):
    form.table.selectRow(1)
    click(form.delete_button)
    assert "José, <b>Jo</b>" in answer(screen, "Delete")
    assert [match.seed for match in screen.match_list.selected()] == ["hard"]


def test_custom_rules_go_by_their_saved_name(screen, form, context, matches, qtbot):
    context.store.save_house_rules("Cabin", replace(matches["easy"].rules, players=2))
    context.store.import_match(new_match("other", ties="zero_rounds"))
    screen.refresh()
    games = [form.table.model().index(row, GAME).data() for row in range(4)]
    assert games == ["Custom, double-9", "Cabin", "Cabin", "Cabin"]
    qtbot.keyClicks(form.search, "cabin")
    assert listed(screen) == ["secret", "easy", "hard"]
    screen.tabs.setCurrentIndex(1)
    screen.people.form.person.setCurrentText("José")
    assert screen.people.form.breakdown.item(0, 0).text() == "Cabin"


def test_an_old_sheet_bears_the_day_it_was_played(screen, form, context):
    noon = datetime.datetime(2019, 7, 4, 12).timestamp()
    context.store.write(lambda db: db.execute("UPDATE summaries SET updated = ?", (noon,)))
    screen.refresh()
    click(form.sheet)
    assert "2019" in shown(screen, ScoreSheetDialog).form.subtitle.text()


def test_another_copys_match_is_not_deleted_and_its_deletions_are_noticed(screen, form, home):
    with closing(Store.open(home)) as other:
        theirs = other.claim(other.unfinished()[0].id)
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


def test_a_persons_figures_follow_the_filters(screen, matches):
    screen.tabs.setCurrentIndex(1)
    people = screen.people
    assert people.form.person.currentText() == "Ann" and people.form.empty.isVisible()
    people.form.person.setCurrentText("José")
    hard, easy = matches["hard"].totals()[0], matches["easy"].totals()[0]
    wins = sum(0 in match.winners() for match in matches.values())
    values = [float(figure.value.text()) for figure in people.figures[:4]]
    assert values == pytest.approx([2, wins, (hard + easy) / 4, min(hard, easy)], abs=0.051)
    assert people.form.trend.plot.lines[0].values == [hard / 2, easy / 2]
    assert [people.form.breakdown.item(row, 1).text() for row in range(2)] == ["Easy", "Hard"]
    people.form.level.setCurrentText("Hard")
    assert [people.figures[n].value.text() for n in (0, 3)] == ["1", str(hard)]


def test_renaming(screen, context, settings, qtbot):
    settings.player_name = "Ann"
    screen.tabs.setCurrentIndex(1)
    click(screen.people.form.rename)
    dialog = shown(screen, RenameDialog)
    for bad in (" ", "x" * 25):
        dialog.form.name.setText(bad)
        assert not dialog.ok_button.isEnabled()
    dialog.form.name.setText("José")
    assert dialog.ok_button.text() == "Merge"
    click(dialog.ok_button)
    assert "have played each other" in dialog.form.note.text()
    dialog.form.name.setText(" O'Neil & Søn ")
    qtbot.keyClick(dialog.form.name, Qt.Key.Key_Return)
    assert settings.player_name == screen.people.form.person.currentText() == "O'Neil & Søn"
    assert screen.match_list.model.index(0, PLAYERS).data().startswith("O'Neil & Søn, José")


def test_damage_met_here_is_mended_and_the_notice_says_where_the_file_went(screen, context):
    context.store.write(lambda db: db.execute("DROP TABLE summaries"))
    screen.refresh()
    (notice,) = context.store.notices
    assert str(notice.path) in notice_text(notice)
    assert listed(screen) == ["secret", "easy", "hard"]


def test_each_kind_of_notice_has_words_of_its_own(qapp):
    texts = {notice_text(Notice(kind, Path("{a}", "b"), "2025-03-14T20:00")) for kind in NoticeKind}
    assert len(texts) == len(NoticeKind)
