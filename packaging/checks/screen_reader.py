"""Check what Orca speaks while a round is played and a pad's round is entered, by keyboard.

xvfb-run -a .venv/bin/python packaging/checks/screen_reader.py [--transcript]
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from commands import expect

from mextrain import Match, Rules, Seat
from mextrain.engine import DRAW, PASS, ScoreSheet
from mextrain.gui.app.application import Application, open_window
from mextrain.gui.app.trial_run import Robot, wait_until
from mextrain.gui.core.settings import Settings

# Orca's --debug-file is buffered, so it could not be read as it grows.
CUSTOMIZATIONS = """
import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
"""
QUIET_SECONDS = 0.4


class Orca:
    """The real reader, with no voice. What it would say is read from its log."""

    def __init__(self, folder: Path) -> None:
        self._log, self._heard = folder / "orca.log", 0
        self._log.touch()
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS.format(log=str(self._log)))
        self.process = subprocess.Popen(["orca", "--user-prefs", folder, "--disable", "braille"])

    def spoken(self) -> list[str]:
        return re.findall(r"(?s)SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)", self._log.read_text())

    def says(self, words: str, what: str) -> None:
        """Wait until it has caught up, and check what it said since the last call."""
        deadline, size = time.monotonic() + 30, -1
        while time.monotonic() < deadline:
            said = " ".join(self.spoken()[self._heard :]).replace("\n", " ")
            if re.search(words, said) and size == self._log.stat().st_size:
                break
            size = self._log.stat().st_size
            rest(QUIET_SECONDS)
        self._heard = len(self.spoken())
        if "--transcript" in sys.argv:
            print(f"    {said}")
        expect(re.search(words, said), what, said)


def press(*keys: str) -> None:
    """Through the X server, as Orca follows the keys too."""
    subprocess.run(["xdotool", "key", *keys], check=True)
    rest(0.15)


def rest(seconds: float) -> None:
    rested = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > rested, "a pause")


def play_a_round(robot: Robot, orca: Orca) -> None:
    rules = Rules(highest=6, players=2, hand_size=5, rounds=2, opening="single")
    robot.navigator.start_match(Match(rules, "orca", [Seat("Ann"), Seat("Robin", "normal")]))
    robot.wait_for_people()
    orca.says("Your turn.*N finds", "the turn and the keys are told")
    press("t")
    orca.says(r"Your train, needs \d", "a train says what it needs")
    press("t")
    while legal := robot.game.controller.view().legal:
        before = robot.game.controller.state.version
        if legal[0] in (DRAW, PASS):
            press("d" if legal[0] == DRAW else "p")
        else:
            press("n")
            press("Return")
            if robot.game.table.chosen:
                orca.says("you can lay here", "a choice of trains is offered")
                press("Return")
        wait_until(lambda old=before: robot.game.controller.state.version != old, "the move")
        robot.wait_for_people()
        if not robot.game.round_end:
            orca.says("You (laid|drew|passed).*Your turn", "a move and what followed are told")
    orca.says(r"went out.*Ann \d+.*Next round|Next round.*went out.*Ann \d+", "the result is told")


def enter_a_pads_round(robot: Robot, orca: Orca) -> None:
    sheet = ScoreSheet(Rules(players=2), (Seat("Ann"), Seat("Bo")))
    context = robot.window.context
    robot.navigator.show_pad(context.store.create_pad(sheet, context.today()).id)
    orca.says("Ann, round 1", "the pad says whose pips it wants")
    for pips, words in (("23", "Bo, round 1"), ("0", "Bo 0.*Ann 23.*Round 2")):
        press(*pips, "Return")
        orca.says(words, f"the pad goes on after {pips}")


def check(folder: Path) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that Orca is ended too
    orca = Orca(folder)
    try:
        orca.says("Screen reader on", "Orca starts")
        application, settings = Application(), Settings(folder)
        settings.pace, settings.language = "instant", "en"
        settings.muted = settings.loopback_only = settings.tutorial_offered = True
        settings.sync()
        window = open_window(folder)
        window.activateWindow()
        orca.says("Mexican Train.*button", "it finds the window")
        play_a_round(Robot(window), orca)
        enter_a_pads_round(Robot(window), orca)
        window.close_unasked()
        application.quit()
    finally:
        orca.process.kill()
        orca.process.wait()


if __name__ == "__main__":
    if "ORCA_CHECK_HOME" in os.environ:
        check(Path(os.environ["ORCA_CHECK_HOME"]))
    else:  # again, on a session bus of its own and with nothing of the user's desktop
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            private = dict.fromkeys(("ORCA_CHECK_HOME", "HOME", "XDG_RUNTIME_DIR"), home)
            private |= {
                "LANG": "C.UTF-8",
                "GSETTINGS_BACKEND": "memory",
                "SPEECHD_CMD": "/bin/false",
            }
            private |= {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
            kept = {
                name: os.environ[name]
                for name in ("PATH", "DISPLAY", "XAUTHORITY", "PYTHONPATH")
                if name in os.environ
            }
            command = ["dbus-run-session", sys.executable, *sys.argv]
            sys.exit(subprocess.run(command, env=kept | private).returncode)
