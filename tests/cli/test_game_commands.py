"""The commands that open the window, run as real processes."""

import os
import signal
import subprocess
import sys
import time

import pytest

from mextrain import Match, Rules
from mextrain.cli import main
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
        print(window.navigator.session.match.seed)
        window.close()
    QTimer.singleShot(0, open_file)

main_window.MainWindow.show = show_then_open
sys.exit(app.run())
"""

WARN_AND_QUIT = """
import logging, sys
from PySide6.QtCore import QTimer
from mextrain import cli
from mextrain.gui.app import application, main_window

def warn_and_quit(window):
    logging.getLogger("mextrain.store").warning("mind the gap")
    QTimer.singleShot(0, application.Application.quit)

main_window.MainWindow.show = warn_and_quit
sys.exit(cli.main([]))
"""

LIST_MODULES = """
import os, sys
from mextrain import cli
from mextrain.cli import system_libraries

def report(window):
    from PySide6.QtCore import QThread
    print(QThread.isMainThread(), *sys.modules, flush=True)
    os._exit(0)

def check(usual=system_libraries.check):
    usual()
    from PySide6.QtWidgets import QMainWindow
    QMainWindow.show = report

system_libraries.check = check
cli.main([])
"""

SIGNAL_WHEN_IDLE = """
import os, signal, sys, threading
from mextrain.gui.app import application, main_window, rolling_copies

# No timer is left that would run Python, and so take up the signal by chance.
application.SEND_QUEUED_AFTER_MS = rolling_copies.FIRST_AFTER_MS = 10**8
from mextrain.gui.core import context
context._LOOK_EVERY_MS = 10**8
timer = threading.Timer(2, os.kill, [os.getpid(), signal.SIGTERM])
main_window.MainWindow.show = lambda window: timer.start()
sys.exit(application.run())
"""

SIGNAL_WHILE_LOADING = """
import signal, sys
from mextrain import cli

def end_at_import(event, arguments):
    if event == "import" and arguments[0].startswith(sys.argv[1]):
        signal.raise_signal(int(sys.argv[2]))

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(end_at_import)
sys.exit(cli.main([]))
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


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command", [[], ["serve", "--port", "0"]], ids=["game", "board"])
def test_a_signal_leaves_the_database_whole_in_one_file(home, command, ending):
    with subprocess.Popen(
        [sys.executable, "-m", "mextrain", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        if command:
            process.stdout.readline()
        while process.poll() is None and not list(home.glob("*-wal")):
            time.sleep(0.05)
        process.send_signal(ending)
        complaints = process.communicate(timeout=60)[1]
    assert process.returncode == 128 + ending and b"Traceback" not in complaints
    assert list(home.glob("*.sqlite3")) and not list(home.glob("*-wal"))


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_a_signal_wakes_an_idle_window():
    assert python("-c", SIGNAL_WHEN_IDLE).returncode == 128 + signal.SIGTERM


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("module", ["sqlite3", "shibokensupport", "mextrain.gui.pages.daily"])
def test_a_signal_during_the_launch_ends_it_quietly(module, ending):
    done = python("-c", SIGNAL_WHILE_LOADING, module, str(ending.value))
    assert (done.returncode in (-ending, 128 + ending), done.stderr) == (True, "")


def test_the_start_screen_loads_only_what_it_needs():
    is_main_thread, *modules = python("-c", LIST_MODULES).stdout.split()
    assert is_main_thread == "True"  # though another thread loaded Qt's libraries
    assert "mextrain.gui.pages.start.page" in modules
    assert not {"hashlib", "socket", "mextrain.bots", "mextrain.host", "mextrain.pad"} & {*modules}


def test_warnings_reach_the_log(home):
    assert python("-c", WARN_AND_QUIT).returncode == 0
    assert "WARNING mextrain.store: mind the gap" in (home / "mextrain.log").read_text()


@pytest.mark.skipif(os.name == "nt", reason="Windows has another error for a closed pipe")
@pytest.mark.parametrize("command", [["--help"], ["sim", "--bots", "easy,easy", "--matches", "1"]])
def test_a_closed_pipe_gets_no_traceback(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "mextrain", *command], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.parametrize("name", ["x" * 300, "~nobody-of-this-name/a", "two\nlines"])
def test_a_bad_database_gets_one_line(name, capsys):
    assert main(["serve", "--db", name, "--release", "Jo"]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_importing_the_package_loads_no_qt():
    code = "import sys, mextrain; mextrain.daily.match_for; print('PySide6' in sys.modules)"
    assert python("-c", code).stdout.strip() == "False"
