import datetime
import shutil
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from mextrain.engine import Seat
from mextrain.gui.app.main_window import SMALLEST
from mextrain.gui.core import languages
from mextrain.gui.dialogs import printing
from mextrain.gui.pages.standings.page import (
    HEAD_TO_HEAD,
    RECORDS,
    STATISTICS,
    Report,
    StandingsPage,
)
from mextrain.gui.pages.standings.page import printout as on_paper
from mextrain.gui.pages.standings.people import RenameDialog
from mextrain.gui.text.record_words import announcement
from tests.daily.games import DAY
from tests.gui.dialogs.scores.test_score_sheet import csv_rows, texts
from tests.gui.fit import assert_fits
from tests.gui.pages.history.dialogs import choose_file, click, shown
from tests.gui.pdf import pdf_pages
from tests.gui.robot import Robot
from tests.store.playing import AWKWARD_NAMES, finished
from tests.store.test_pads import sheet
from tests.store.test_standings import keep_evenings


@pytest.fixture
def evenings(context):
    context.today = lambda: datetime.date(2024, 6, 1)
    return keep_evenings(context.store)


@pytest.fixture
def page(evenings, robot):
    robot.page.links["history"].menu().actions()[1].trigger()
    return robot.page


def column(page, number):
    return [row[number] for row in texts(page.grid.model())[1:]]


def test_the_start_screen_leads_to_this_years_table(page):
    assert page.filters.period.currentText() == "2024"
    assert texts(page.grid.model())[1:] == [
        ["1", "Ann", "3", "3", "1.00", "7.4", "5", "3 of 3"],
        ["2", "Bob", "3", "1", "2.00", "21.3", "3", "3 of 3"],
        ["3", "Cy", "2", "0", "2.00", "18.0", "1", "2 of 3"],
    ]
    assert page.summary.text().startswith("3 matches · 3 days of play · ")
    assert page.summary.text().endswith("1 ended early")


def test_a_heading_ranks_by_its_column_and_enter_shows_a_persons_rivals(page, qtbot):
    header = page.grid.horizontalHeader()
    place = header.rect().center()
    place.setX(header.sectionViewportPosition(5) + 30)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert (page.order.currentText(), column(page, 1)) == ("Pips a round", ["Ann", "Cy", "Bob"])
    page.grid.setFocus()
    page.grid.setCurrentCell(2, 0)
    qtbot.waitUntil(page.grid.hasFocus)
    qtbot.keyClick(page.grid, Qt.Key.Key_Return)
    assert (page.tabs.currentIndex(), page.person.currentText()) == (HEAD_TO_HEAD, "Bob")
    assert texts(page.grid.model())[1:] == [["Ann", "3", "0", "1", "2"], ["Cy", "2", "0", "1", "1"]]


def test_the_filters_choose_the_games_and_are_remembered(page, context, qtbot):
    filters = page.filters
    context.store.create(finished(names=("Di",)))
    page.refresh()
    filters.period.setCurrentText("All time")
    assert "Di" in column(page, 1)
    filters.venue.setCurrentText("On screen")
    assert column(page, 1) == ["Di"]
    click(filters.in_company)
    assert page.empty.isVisible() and not page.print_button.isEnabled()
    click(filters.in_company)
    filters.venue.setCurrentIndex(0)
    filters.rules.setCurrentText("Classic Easy, 2 seats, 2 rounds")
    assert column(page, 1) == ["Di"]
    filters.rules.setCurrentIndex(0)
    filters.period.setCurrentText("Other dates")
    for edit in (filters.first, filters.last):
        edit.lineEdit().selectAll()
        qtbot.keyClicks(edit, "2/5/2024")
    qtbot.addWidget(again := StandingsPage(context))
    again.refresh()
    assert column(page, 0) == column(again, 0) == ["1", "1"]


@pytest.mark.parametrize("people", [10, 11, 13, 18])
def test_the_notice_board_keeps_head_to_head_on_one_page(context, people):
    names = [f"Member {number}" for number in range(people)]
    for day in (1, 2):
        context.store.create_pad(sheet(names, *[tuple(range(people))] * 3), DAY.replace(day=day))
    printout = on_paper(Report(context.store.results()), "")
    last = pdf_pages(printing.pdf_bytes(printout))[-1]
    assert "Head to head" in last and last.count("2–0") == 28


def test_the_notice_board_breaks_no_word_of_a_heading(context):
    languages.use("es")
    names = ["Wilhelmina Featherst", *(f"Member {number}" for number in range(11))]
    context.store.create_pad(replace(sheet(names, tuple(range(12))), ended_early=True), DAY)
    report = Report(context.store.results())
    words = pdf_pages(printing.pdf_bytes(on_paper(report, "")))[0].split()
    assert set(" ".join(report.table().headings).split()) <= set(words)


def test_records_are_listed_and_announced(page, context, evenings):
    page.tabs.setCurrentIndex(RECORDS)
    assert column(page, 2) == ["3.0 pips a round", "2 rounds", "by 61 pips", "3 matches"]
    assert announcement(context.store, evenings[0].id) == ""
    news = announcement(context.store, evenings[2].id)
    assert news.startswith("3 new records! Best match: Ann, 3.0 pips a round. Clearest win: Ann")


def test_the_card_at_a_matchs_end_announces_a_record(robot, context):
    match = finished(names=("Ann",), rounds=3)
    context.store.create_pad(
        replace(sheet(["Al", "Di"], *[(900, 900)] * 3), rules=match.rules), DAY
    )
    robot.navigator.start_match(match)
    robot.wait_for_people()
    news = robot.game.round_end.news
    assert news.isVisible() and "Best match: Ann" in news.text()
    assert_fits(robot.window)


def test_the_csv_holds_numbers_and_dates(page, tmp_path):
    page.save_button.menu().actions()[1].trigger()
    choose_file(page, tmp_path / "2024")
    head, ann, *_ = csv_rows((tmp_path / "2024.csv").read_bytes())
    assert (head[1], head[-1], len(head)) == ("Name", "Last day", len(ann))
    figures = [cell.replace(",", ".") for cell in ann]
    assert figures == [
        "1",
        "Ann",
        "3",
        "3",
        "1.0",
        "7.38",
        "5",
        "3",
        "1",
        "2024-01-01",
        "2024-12-31",
    ]


def test_the_notice_board_page_shows_names_as_typed(page, context, tmp_path):
    context.store.create_pad(sheet(AWKWARD_NAMES[:3], (0, 5, 9)), datetime.date(2024, 4, 1))
    page.refresh()
    printed = on_paper(page.report, page.filters.description()).document.toPlainText()
    assert all(each in printed for each in (*AWKWARD_NAMES[:3], "2024 · All rules", "by 61", "2–0"))
    page.save_button.menu().actions()[0].trigger()
    choose_file(page, tmp_path / "board")
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", tmp_path / "board.pdf", "-"])
        assert b"21.3" in text and text.count(b"\f") == 1


@pytest.mark.parametrize("size", [100, 200])
def test_every_tab_fits_the_smallest_window(size, typeface, evenings, context, open_window):
    context.settings.size = size
    context.settings.language = "de" if typeface == "DejaVu Sans" else "es"
    languages.use(context.settings.language)
    page = Robot(window := open_window(context, SMALLEST.toTuple())).show_page("standings")
    page.filters.period.setCurrentIndex(page.filters.period.count() - 1)
    for tab in range(page.tabs.count()):
        page.tabs.setCurrentIndex(tab)
        assert_fits(window)
    assert window.size() == SMALLEST


def test_a_persons_statistics_follow_their_filters(page, context):
    hard, easy = finished("hard", ("José",)), finished("easy", ("José", "<b>Jo</b>"))
    hard.set_seat(1, Seat("Casey", "hard"))
    context.store.save_house_rules("Cabin", replace(easy.rules, players=2))
    for match in (hard, easy):
        context.store.import_match(match)
    page.refresh()
    page.tabs.setCurrentIndex(STATISTICS)
    people = page.people
    people.form.person.setCurrentText("José")
    first, second = hard.totals()[0], easy.totals()[0]
    wins = sum(0 in match.winners() for match in (hard, easy))
    values = [float(figure.value.text()) for figure in people.figures[:4]]
    assert values == pytest.approx([2, wins, (first + second) / 4, min(first, second)], abs=0.051)
    assert people.form.trend.plot.lines[0].values == [first / 2, second / 2]
    groups = [row[:2] for row in texts(people.breakdown.model())[1:]]
    assert groups == [["Cabin", "Easy"], ["Cabin", "Hard"]]
    people.form.level.setCurrentText("Hard")
    assert [people.figures[n].value.text() for n in (0, 3)] == ["1", str(first)]


def test_renaming(page, settings, qtbot):
    settings.player_name = "ann"
    page.tabs.setCurrentIndex(STATISTICS)
    click(page.people.form.rename)
    dialog = shown(page, RenameDialog)
    for bad in (" ", "x" * 25):
        dialog.edit.setText(bad)
        assert not dialog.ok_button.isEnabled()
    dialog.edit.setText("ANN")
    assert dialog.ok_button.text() == "Rename"
    dialog.edit.setText("bob")
    assert dialog.ok_button.text() == "Merge"
    click(dialog.ok_button)
    assert "have played each other" in dialog.note.text()
    dialog.edit.setText(" O'Neil & Søn ")
    qtbot.keyClick(dialog.edit, Qt.Key.Key_Return)
    assert settings.player_name == page.people.form.person.currentText() == "O'Neil & Søn"
    page.tabs.setCurrentIndex(0)
    assert column(page, 1)[0] == "O'Neil & Søn"
