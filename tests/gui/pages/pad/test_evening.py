import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt

from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.pages.history.model import RESULT
from tests.gui.dialogs.scores.test_score_sheet import csv_rows, texts
from tests.gui.pages.history.dialogs import choose_file
from tests.gui.pages.pad import evening
from tests.gui.pages.pad.keys import Key, enter, press, tab_to
from tests.gui.pdf import pdf_pages
from tests.gui.robot import Robot

TOTALS = ["136", "162", "205", "183", "141", "182"]


def test_an_evening_by_keys_alone_survives_a_kill(context, open_window, tmp_path):
    context.settings.sync()
    with subprocess.Popen(
        [sys.executable, "-m", evening.__name__],
        cwd=Path(__file__).parents[4],
        env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as first_half:
        said = first_half.stdout.readline()
        first_half.kill()
    assert said == "typed\n"

    robot = Robot(open_window(context))
    press(Key.Key_Return)  # the first under Continue
    pad = robot.page
    assert pad.banner.headline.text() == "Round 7 of 13"
    assert pad.banner.instructions.text().replace("\N{NON-BREAKING HYPHEN}", "-") == (
        "Take 12 tiles each. Whoever has the 6-6 goes first. If nobody does, Ann draws first."
    )
    assert pad.entry.field.accessibleName() == "Dee, round 7"
    assert pad.board.accessibleDescription() == "Bob 88, Fay 67, Ann 75, Dee 93, Eve 93, Cy 120"
    press(*[Key.Key_Up] * 3, Key.Key_Right)
    assert pad.entry.field.text() == "40"
    enter(4, *evening.TYPED[evening.BEFORE_THE_KILL :])
    assert pad.banner.headline.text() == "Winner: Ann, with 136 pips"

    press((Key.Key_H, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier))
    history = robot.page
    assert "Ann" in history.model.index(0, RESULT).data()
    (game,) = context.store.games()
    assert (list(map(str, game.totals)), game.places) == (TOTALS, [1, 3, 6, 5, 2, 4])

    press(Key.Key_Escape)
    tab_to(robot.page.links["history"])
    robot.page.links["history"].menu().actions()[1].trigger()
    # Rank, name, matches, wins, average place, pips a round, rounds gone out.
    assert [row[:7] for row in texts(robot.page.grid.model())[1:]] == [
        ["1", "Ann", "1", "1", "1.00", "10.5", "3"],
        ["2", "Eve", "1", "0", "2.00", "10.8", "2"],
        ["3", "Bob", "1", "0", "3.00", "12.5", "2"],
        ["4", "Fay", "1", "0", "4.00", "14.0", "2"],
        ["5", "Dee", "1", "0", "5.00", "14.1", "2"],
        ["6", "Cy", "1", "0", "6.00", "15.8", "2"],
    ]

    robot.navigator.resume(game.id)
    press(Key.Key_F2)
    sheet = robot.dialog(ScoreSheetDialog)
    for action, name in zip(sheet.save_menu.actions(), ("night.pdf", "night.csv"), strict=False):
        action.trigger()
        choose_file(sheet, tmp_path / name)
    rows = csv_rows((tmp_path / "night.csv").read_bytes())
    assert (len(rows), rows[-1][2:8]) == (15, TOTALS)
    assert rows[4] == [
        "4",
        "9",
        "25",
        "3",
        "11",
        "0",
        "4",
        "18",
        "Dee",
        "46",
        "46",
        "68",
        "36",
        "45",
        "65",
    ]
    assert rows[7][:9] == ["7", "6", "-10", "21", "19", "8", "7", "26", "Ann"]
    printed = pdf_pages((tmp_path / "night.pdf").read_bytes())[0]
    assert "Winner: Ann, with 136 pips" in printed
    assert "25 (46) 3 (46) 11 (68) 0 (36) 4 (45) 18 (65) Dee" in printed
    assert "0 (136) 17 (162) 23 (205) 12 (183) 29 (141) 7 (182) Ann" in printed
