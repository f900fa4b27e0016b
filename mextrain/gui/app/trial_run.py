"""What `mextrain selftest` does in the window."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple, get_args

from mextrain.engine import Match, Rules, Seat
from mextrain.gui.app import application
from mextrain.gui.app.robot import Robot, RobotError
from mextrain.gui.core.navigator import PageName

SEATS = (Seat("You"), Seat("Casey", "easy"), Seat("Pullman", "hard"), Seat("Zephyr", "expert"))
SCREENSHOT_AFTER_DRAGS = 6


class TrialRun(NamedTuple):
    screenshot: str | None
    whole_match: bool
    sound: bool

    def run(self, folder: Path) -> str:
        """Plays with `folder` as the data folder. Says what it did, or raises `RobotError`."""
        qt = application.Application()
        # An exception in a slot does not reach the caller, and would go unnoticed.
        errors: list[BaseException] = []
        sys.excepthook = lambda kind, error, trace: errors.append(error)
        window = application.open_window(folder)
        robot = Robot(window)
        try:
            self._play(robot)
            size, room = window.frameSize(), window.screen().availableSize()
        finally:
            window.close_unasked()
            window.context.store.close()
            qt.processEvents()
            if errors:
                raise RobotError(repr(errors[0]))
        return (
            f"{robot.drags} tiles dragged, window {size.width()}x{size.height()} "
            f"on a screen of {room.width()}x{room.height()}"
        )

    def _play(self, robot: Robot) -> None:
        window = robot.window
        window.context.settings.pace = "instant"
        window.context.settings.loopback_only = True
        window.context.settings.muted = not self.sound
        for page in get_args(PageName):
            robot.show_page(page)
        window.context.navigator.start_match(Match(Rules.preset("family"), "selftest", SEATS))
        while robot.drags < SCREENSHOT_AFTER_DRAGS and robot.step():
            pass
        robot.wait_for_people()
        if self.screenshot and not window.grab().save(self.screenshot, "PNG"):
            raise RobotError(f"cannot write the screenshot {self.screenshot}")
        if self.whole_match:
            robot.play_match()
        else:
            robot.play_round()
