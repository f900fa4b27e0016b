import csv
import io
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import QLocale, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QPushButton

from mextrain.engine import Seat
from mextrain.gui import theme
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.dialogs.scores.paper import csv_bytes
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.text import score_words
from mextrain.gui.widgets import chart
from mextrain.store import read_match_file
from tests.gui.pages.history.dialogs import choose_file, click, shown
from tests.store.playing import AWKWARD_NAMES, finished, new_match, played
from tests.store.test_pads import sheet
from tests.store.test_record import FIXTURES


@pytest.fixture
def match():
    return read_match_file(FIXTURES / "match-1.mextrain")


@pytest.fixture(scope="module")
def largest():
    return finished(names=AWKWARD_NAMES, computers=2, highest=18, rounds=19)


@pytest.fixture
def open_sheet(qtbot, context):
    dialogs = []

    def opener(match):
        dialog = ScoreSheetDialog(context, Scores.of(match))
        dialogs.append(dialog)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return opener


def texts(model):
    columns = range(model.columnCount())
    rows = [[model.index(row, c).data() for c in columns] for row in range(model.rowCount())]
    return [[model.headerData(c, Qt.Orientation.Horizontal) for c in columns], *rows]


def totals(view):
    return [f"{column.total} {column.place}" for column in view.cells.text.columns]


def csv_rows(content):
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_a_row_a_round_with_running_totals_and_the_leader(open_sheet, match, qtmodeltester):
    form = open_sheet(match).form
    assert texts(form.sheet.cells) == [
        ["O'Neil & Søn", "李", "Casey", "Went out"],
        ["0 (0)", "15 (15)", "21 (21)", "O'Neil & Søn"],
        ["55 (55)", "30 (45)", "0 (21)", "Casey"],
        ["", "", "", "In progress"],
    ]
    assert [line.engine for line in form.sheet.cells.text.lines] == [9, 8, 7]
    assert totals(form.sheet) == ["55 3rd", "45 2nd", "21 Leader"]
    assert [line.values for line in form.chart.plot.lines] == [[0, 0, 55], [0, 15, 45], [0, 21, 21]]
    qtmodeltester.check(form.sheet.cells)


def test_a_blocked_round_says_so(open_sheet):
    matches = (finished(str(seed), rounds=1, hand_size=16) for seed in range(500))
    blocked = next(match for match in matches if not match.round.went_out)
    assert texts(open_sheet(blocked).form.sheet.cells)[1][-1] == "Blocked"


def test_an_engine_still_to_be_dealt_is_not_guessed(open_sheet):
    assert open_sheet(new_match(engine="highest")).form.sheet.cells.text.lines[1].engine is None


def test_the_seed_shows_only_once_the_match_is_over(open_sheet, match):
    dialog = open_sheet(match)

    def everything():
        labels = "".join(label.text() for label in dialog.findChildren(QLabel))
        return [
            labels,
            paper.printout(match.sheet(), dialog.form.subtitle.text()).document.toPlainText(),
        ]

    assert not any(match.seed in text for text in everything())
    assert not dialog.form.copy_seed.isVisible()
    dialog.set_scores(Scores.of(played(match)))
    assert all(match.seed in text for text in everything())
    assert any(cell.endswith("Winner") for cell in totals(dialog.form.sheet))
    click(dialog.form.copy_seed)
    assert QGuiApplication.clipboard().text() == match.seed


def test_only_ended_rounds_are_replayed_and_reviewed(open_sheet, match, context, qtbot):
    fresh = open_sheet(new_match()).form
    assert not fresh.replay.isEnabled() and not fresh.review.isEnabled()
    dialog = open_sheet(match)
    rounds = dialog.form.sheet
    rounds.selectRow(2)
    rounds.doubleClicked.emit(rounds.currentIndex())
    click(dialog.form.replay)
    dialog.show()
    qtbot.keyClick(rounds, Qt.Key.Key_Up)
    qtbot.keyClick(rounds, Qt.Key.Key_Up)
    dialog.set_scores(Scores.of(match))
    click(dialog.form.replay)
    for action in dialog.review_menu.actions():
        action.trigger()
    assert context.navigator.of("show_replay") == [(match, 2, 0), (match, 1, 0)]
    assert context.navigator.of("show_review") == [(match, [1]), (match, [1, 2])]


def test_enter_replays_the_round_that_the_keyboard_is_on(open_sheet, match, context, qtbot):
    dialog = open_sheet(match)
    rounds = dialog.form.sheet
    dialog.activateWindow()
    qtbot.waitUntil(rounds.hasFocus)
    assert rounds.currentIndex().row() == 1
    rounds.selectRow(0)
    rounds.clearSelection()
    qtbot.keyClick(rounds, Qt.Key.Key_Return)
    assert context.navigator.of("show_replay").pop()[1:] == (1, 0)


@pytest.mark.parametrize("size", [100, 200])
def test_the_largest_sheet_keeps_totals_chart_and_buttons_in_reach(
    size, open_sheet, largest, settings, qtbot
):
    settings.size = size
    theme.use(settings)
    dialog = open_sheet(largest)
    dialog.resize(1024, 640)
    form = dialog.form

    def is_in_view(widget, window=dialog):
        return window.rect().contains(QRect(widget.mapTo(window, QPoint()), widget.size()))

    qtbot.waitUntil(lambda: all(map(is_in_view, dialog.findChildren(QPushButton))))
    assert (dialog.width(), dialog.height()) == (1024, 640)
    if size == 100:
        qtbot.waitUntil(lambda: is_in_view(form.sheet, form.scroller.viewport()))
    rounds, page = form.sheet, form.scroller.viewport()
    qtbot.keyClick(rounds, Qt.Key.Key_Up)
    row = rounds.visualRect(rounds.currentIndex()).center()
    assert page.rect().contains(rounds.viewport().mapTo(page, row))
    assert form.tabs.height() > 0 and not form.chart.isVisible()
    qtbot.mouseClick(form.tabs, Qt.MouseButton.LeftButton, pos=form.tabs.tabRect(1).center())
    assert form.chart.isVisible()
    picture = form.chart.grab().toImage()
    points = (
        (x, y)
        for x in range(picture.width() // 2, picture.width())
        for y in range(picture.height())
    )
    colours = {picture.pixel(x, y) for x, y in points}
    assert {QColor(colour).rgb() for colour in theme.colours().seats[:8]} <= colours


@pytest.mark.parametrize(("size", "players"), [(100, 8), (200, 4)])
def test_every_players_scores_fit_across_a_small_screen(size, players, open_sheet, settings, qtbot):
    settings.size = size
    theme.use(settings)
    names = (*AWKWARD_NAMES, "W" * 24, "Ann")[:players]
    dialog = open_sheet(finished(names=names, computers=0, highest=12, rounds=4))
    dialog.resize(1008, 592)
    rounds = dialog.form.sheet
    qtbot.waitUntil(lambda: 900 < rounds.width() < 1008)
    assert rounds.columnViewportPosition(players) <= rounds.viewport().width()
    needed = rounds.fontMetrics().horizontalAdvance("99 (999)")
    assert all(rounds.columnWidth(seat) > needed for seat in range(players))


def test_names_stay_text_on_screen_and_on_paper(open_sheet, largest):
    dialog = open_sheet(largest)
    assert {label.textFormat() for label in dialog.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    page = paper.printout(largest.sheet(), "").document.toPlainText()
    for column, name in enumerate(AWKWARD_NAMES):
        tip = dialog.form.sheet.cells.headerData(
            column, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole
        )
        assert QTextDocumentFragment.fromHtml(tip).toPlainText() == name
        assert name in page
    assert score_words.names([Seat("%2"), Seat("{0}"), Seat("%1")], range(3)) == "%2, {0} and %1"


def test_csv_holds_the_sheet_as_numbers(open_sheet, match, tmp_path):
    dialog = open_sheet(match)
    dialog.save_menu.actions()[1].trigger()
    choose_file(dialog, tmp_path / "scores")
    head, *rows = csv_rows((tmp_path / "scores.csv").read_bytes())
    assert head[:7] == [
        "Round",
        "Engine",
        "O'Neil & Søn",
        "李",
        "Casey",
        "Went out",
        "O'Neil & Søn (total)",
    ]
    assert rows == [
        ["1", "9", "0", "15", "21", "O'Neil & Søn", "0", "15", "21"],
        ["2", "8", "55", "30", "0", "Casey", "55", "45", "21"],
        ["Total", "", "55", "45", "21", "", "55", "45", "21"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "＝1", '=A1,"x";=1'])
def test_no_name_is_a_formula_in_csv(name, qapp):
    match = finished(names=(name, name), computers=0)
    cells = [cell for row in csv_rows(csv_bytes(match.sheet())) for cell in row if name in cell]
    assert len(cells) >= 5
    assert all(cell.startswith(f"'{name}") for cell in cells)


def test_csv_spells_a_right_to_left_name_in_every_cell_as_it_was_typed(qapp):
    names = ("שרה", "علي")
    head, *rounds, _ = csv_rows(csv_bytes(finished(names=names, computers=0).sheet()))
    went_out = {row[head.index("Went out")] for row in rounds} - {"Blocked"}
    assert tuple(head[2:4]) == names and went_out and went_out <= set(names)


@pytest.mark.parametrize("way", ["export", "print"])
def test_the_pdf_and_the_printout_show_names_as_typed(way, open_sheet, tmp_path):
    names = AWKWARD_NAMES[:3]
    dialog = open_sheet(finished(names=names))
    path = tmp_path / "sheet.pdf"
    if way == "export":
        dialog.save_menu.actions()[0].trigger()
        choose_file(dialog, path)
    else:
        if sys.platform != "linux":
            pytest.skip("the system's own print dialog cannot be driven")
        from PySide6.QtPrintSupport import QPrintDialog

        def print_to_file():
            panel = shown(dialog, QPrintDialog)
            panel.printer().setOutputFileName(str(path))
            panel.done(1)

        QTimer.singleShot(0, print_to_file)
        click(dialog.form.print_button)
    assert path.read_bytes().startswith(b"%PDF")
    if not shutil.which("pdftotext"):
        pytest.skip("reading the PDF's text needs pdftotext")
    text = subprocess.check_output(["pdftotext", "-enc", "UTF-8", path, "-"], encoding="utf-8")
    assert all(name in text for name in names)


def test_a_pad_of_eighteen_with_a_bonus_has_a_sheet_a_chart_and_a_page(context, qtbot):
    evening = sheet([f"Player {seat}" for seat in range(18)], (-40, *range(1, 18)), is_over=False)
    qtbot.addWidget(dialog := ScoreSheetDialog(context, Scores(evening)))
    dialog.show()
    assert totals(dialog.form.sheet)[::17] == ["-40 Leader", "17 18th"]
    assert "18th" in paper.printout(evening, "").document.toPlainText()
    assert csv_rows(csv_bytes(evening))[1][2] == "-40"
    picture = dialog.form.chart.grab().toImage()
    leader = QColor(theme.colours().seat(0)).rgb()
    column = range(picture.height() * 2 // 3, picture.height())
    assert leader in {picture.pixel(x, y) for x in range(picture.width()) for y in column}


def test_names_on_the_chart_never_overlap():
    placed = chart.spread([100, 3, 100, 99, 0], 10, 0, 100)
    assert placed == [90, 10, 100, 80, 0]
    assert all(b - a >= 10 for a, b in pairwise(sorted(placed)))
    assert [chart.grid_step(top, 5) for top in (1, 11, 100, 101, 1261)] == [1, 5, 20, 50, 500]


def test_the_sheet_its_key_and_the_chart_lie_under_each_other(open_sheet, match, qtbot):
    dialog = open_sheet(match)
    dialog.resize(900, 760)
    parts = (dialog.form.sheet, dialog.form.key, dialog.form.chart)
    qtbot.waitUntil(lambda: all(a.geometry().bottom() < b.y() for a, b in pairwise(parts)))
    assert dialog.form.chart.isVisible() and dialog.form.sheet.verticalScrollBar().maximum() == 0
