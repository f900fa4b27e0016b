"""Importing scores in the window, and games with totals alone."""

import datetime
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from mextrain.engine import Rules, ScoreSheet, Seat, SheetRound
from mextrain.gui.core import languages
from mextrain.gui.dialogs.importing import ImportDialog
from mextrain.gui.dialogs.scores import paper
from mextrain.pad import Pad, PadSpot, Scorer
from mextrain.pad.importing import read_games
from mextrain.store import feats, standings
from mextrain.words.languages import NAMES
from tests.gui.fit import assert_fits_smallest_screen
from tests.gui.pages.history.dialogs import answer, choose_file, click
from tests.gui.pages.pad.keys import enter
from tests.gui.pages.pad.test_page import choose, open_pad
from tests.store.playing import finished

SEASON = "Date,ann,Bill,Cy\n2025-03-14,140,95,\n2025-03-21,80,120,101\n"


def drop(robot, path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    robot.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, *keys))


def test_a_dropped_season_is_shown_added_once_and_undone(robot, context, tmp_path):
    store, path = context.store, tmp_path / "club.csv"
    open_pad(robot, ("Ann", "William"))
    path.write_text(SEASON)
    drop(robot, path)
    dialog = robot.dialog(ImportDialog)
    assert dialog.summary.text() == "2 matches to add." and store.game_count() == 1
    assert [each.currentData() for each in dialog.people.values()] == ["Ann", "Bill", "Cy"]
    assert not dialog.day.isVisible()
    assert_fits_smallest_screen(dialog)
    bill = dialog.people["Bill"]
    bill.setCurrentIndex(bill.findData("Ann"))
    assert "same person" in dialog.summary.text() and not dialog.ok_button.isEnabled()
    bill.setCurrentIndex(bill.findData("William"))
    click(dialog.ok_button)
    wins = {line.name: (line.matches, line.wins) for line in standings.table(store.results())}
    assert wins == {"Ann": (2, 1), "William": (2, 1), "Cy": (1, 0)}

    history = robot.page
    actions = {action.text(): action for action in history.files_menu.actions()}
    actions["Import scores…"].trigger()
    choose_file(history, path)
    dialog = robot.dialog(ImportDialog)
    assert "History has 2" in dialog.summary.text() and not dialog.ok_button.isEnabled()
    assert dialog.ok_button.accessibleDescription() == dialog.summary.text()
    dialog.reject()
    corrected = Scorer(store, store.results()[0].id)
    corrected.change(corrected.pad.entered(PadSpot(1, 0), 141))
    actions["Undo the last import…"].trigger()
    assert "1 match" in answer(history, "Delete")
    assert [game.totals for game in store.games(is_over=True)] == [[141, 95]]


def test_a_fault_is_told_and_a_missing_date_is_asked_for(robot, context, tmp_path):
    path = tmp_path / "evening.csv"
    path.write_text("Round,Ann,Bo\n1,5,0\n2,0,9\nTotal,5,8\n")
    drop(robot, path)
    assert "Cell C4 holds “8”" in answer(robot.window) and not context.store.game_count()
    path.write_text("Round,Ann,Bo\n1,5,0\n2,0,9\n")
    drop(robot, path)
    dialog = robot.dialog(ImportDialog)
    dialog.day.setEditText("some day")
    assert dialog.day.isVisible() and not dialog.ok_button.isEnabled()
    dialog.day.setEditText("2025-03-14")
    click(dialog.ok_button)
    (game,) = context.store.games()
    assert (str(game.updated.date()), game.totals, game.went_out) == ("2025-03-14", [5, 9], [1, 1])


@pytest.mark.parametrize("language", NAMES)
def test_the_games_own_export_is_read(language, settings, tmp_path):
    day, path = datetime.date(2025, 3, 14), tmp_path / "sheet.csv"
    sheet = finished("export").sheet()
    pad = Pad.blank(sheet.rules, ["Ronda", "=Bo", "Player 3"], day)
    for seat, pips in enumerate((0, -10, 7)):
        pad = pad.entered(PadSpot(1, seat), pips)
    rounds = (SheetRound(12, (1, 0, 1, 0), ()), SheetRound(11, (-10, 9, -10, 9), ()))
    seats = tuple(map(Seat, ("Ann", "Bob", "Cy", "Di")))
    pairs = Pad.from_sheet(ScoreSheet(Rules(partners=True), seats, rounds, False), day)
    assert pairs.sheet.totals == (-9, 9, -9, 9)
    languages.use(language)
    path.write_bytes(paper.csv_bytes(replace(pad, totals_only=True).sheet))
    assert [(each.totals_only, each.totals) for each in read_games(path)] == [(True, [0, -10, 7])]
    for exported in (sheet, pad.sheet, pairs.sheet):
        path.write_bytes(paper.csv_bytes(exported))
        (game,) = read_games(path, day)
        read = game.pad().sheet
        assert (read.names, read.sides) == (exported.names, exported.sides)
        assert [each[:2] for each in read.rounds] == [each[:2] for each in exported.rounds]


def test_typed_totals_count_for_wins_and_not_for_pips_or_records(robot, context):
    store = context.store
    open_pad(robot, rounds=3)
    enter(*[10, 0, 20] * 3)
    records = feats.bests(store.results())
    page = open_pad(robot, ("Ann", "Bob", "Di"))
    choose(page, "totals")
    enter(95, 600, 240)
    lines = {line.name: line for line in standings.table(store.results())}
    assert (lines["Ann"].matches, lines["Ann"].wins, lines["Ann"].pips_a_round) == (2, 1, 10)
    assert lines["Di"].average_place == 2 and feats.bests(store.results()) == records
    robot.navigator.show_page("standings")
    shown = {row[1]: row[5] for row in robot.page.report.table().rows}
    assert shown == {"Ann": "10.0", "Bob": "0.0", "Cy": "20.0", "Di": "–"}
