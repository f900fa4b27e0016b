"""`mextrain selftest`: plays a round in the real window, on a temporary data folder."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from mextrain import bots
from mextrain.cli import CommandError, system_libraries
from mextrain.engine import Match, Rules, Seat
from mextrain.store import Store

if TYPE_CHECKING:
    from mextrain.gui.app.main_window import MainWindow

SEATS = (Seat("You"), Seat("Casey", "easy"), Seat("Pullman", "hard"), Seat("Zephyr", "expert"))
SCREENSHOT_AFTER_DRAGS = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshot", metavar="PNG", help="save a picture of the table in play")


def run(arguments: argparse.Namespace) -> int:
    system_libraries.check()
    from mextrain.gui.app import application
    from mextrain.gui.app.robot import RobotError

    qt = application.Application()
    # An exception in a slot does not reach the caller, and would go unnoticed.
    errors: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    with tempfile.TemporaryDirectory(prefix="mextrain-", ignore_cleanup_errors=True) as folder:
        window = application.open_window(Path(folder))
        try:
            drags = _play_round(window, arguments.screenshot)
        except RobotError as error:
            errors.append(error)
        finally:
            window.close()
            window.context.store.close()
            qt.processEvents()
        if errors:
            raise CommandError(f"failed: {errors[0]!r}")
        scores = _saved_scores(Path(folder))
    kernel = "kernel compiled" if bots.kernel_is_compiled() else "kernel not compiled"
    print(f"selftest passed: {drags} tiles dragged, round scored {scores}, {kernel}")
    return 0


def _play_round(window: MainWindow, screenshot: str | None) -> int:
    from mextrain.gui.app.robot import Robot

    window.context.settings.pace = "instant"
    window.context.settings.muted = True
    for page in ("family", "custom", "history", "daily", "start"):
        window.show_page(page)
    match = Match(Rules.preset("family"), "selftest", SEATS)
    window.context.start_match(match)
    robot = Robot(window)
    while robot.drags < SCREENSHOT_AFTER_DRAGS and robot.step():
        pass
    robot.wait_for_people()
    if screenshot and not window.grab().save(screenshot, "PNG"):
        raise CommandError(f"cannot write the screenshot {screenshot}")
    robot.play_round()
    return robot.drags


def _saved_scores(folder: Path) -> list[int]:
    """The round's scores as a later launch would find them."""
    store = Store.open(folder)
    try:
        scores = [
            row for each in store.matches() for row in store.load(each.id).match.round_scores()
        ]
    finally:
        store.close()
    if not scores:
        raise CommandError("failed: the round was not scored and saved")
    return scores[0]
