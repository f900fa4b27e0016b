"""The commands that open the window, run as real processes."""

import subprocess
import sys

from mextrain import Match, Rules
from mextrain.store import write_match_file

OPEN_FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from mextrain.gui.app import application as app, main_window

show = main_window.MainWindow.show

def show_then_open(window):
    show(window)
    application = app.Application.instance()
    def open_file():
        application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
        print(window.game.controller.match.seed)
        window.close()
    QTimer.singleShot(0, open_file)

main_window.MainWindow.show = show_then_open
sys.exit(app.run())
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=200)


def test_selftest_plays_a_round_and_leaves_the_players_folder_alone(tmp_path, home):
    done = python("-m", "mextrain", "selftest", "--screenshot", tmp_path / "table.png")
    assert done.returncode == 0, done.stderr
    assert "selftest passed" in done.stdout
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
    assert not home.exists()


def test_a_bad_file_gets_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    done = python("-m", "mextrain", tmp_path / "notes.txt")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "not a Mexican Train match" in done.stderr


def test_a_file_opened_from_finder_reaches_the_window(tmp_path):
    write_match_file(Match(Rules.preset("family"), "from finder"), tmp_path / "a.mextrain")
    done = python("-c", OPEN_FROM_FINDER, tmp_path / "a.mextrain")
    assert (done.returncode, done.stdout.strip()) == (0, "from finder"), done.stderr


def test_importing_the_package_loads_no_qt():
    code = "import sys, mextrain; mextrain.daily.match_for; print('PySide6' in sys.modules)"
    assert python("-c", code).stdout.strip() == "False"
