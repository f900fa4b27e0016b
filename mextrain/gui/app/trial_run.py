"""What `mextrain selftest` does in the window."""

from __future__ import annotations

import re
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import NamedTuple, get_args

from PySide6.QtWidgets import QMessageBox

from mextrain.engine import Match, Rules, Seat
from mextrain.gui.app import application
from mextrain.gui.app.robot import PATIENCE_SECONDS, Robot, RobotError, wait_until
from mextrain.gui.app.shared_session import HostedSession
from mextrain.gui.core.context import PageName
from mextrain.gui.pages.play.controller import Phase

SEATS = (Seat("You"), Seat("Casey", "easy"), Seat("Pullman", "hard"), Seat("Zephyr", "expert"))
SCREENSHOT_AFTER_DRAGS = 6


class TrialRun(NamedTuple):
    screenshot: str | None
    whole_match: bool
    sound: bool
    together: bool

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
            hosted = f", {_host(robot)}" if self.together else ""
            size, room = window.frameSize(), window.screen().availableSize()
        finally:
            window.close_unasked()
            window.context.store.close()
            qt.processEvents()
            sys.excepthook = sys.__excepthook__
            if errors:
                raise RobotError(repr(errors[0]))
        return (
            f"{robot.drags} tiles dragged, window {size.width()}x{size.height()} "
            f"on a screen of {room.width()}x{room.height()}{hosted}"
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


def _host(robot: Robot) -> str:
    """Hosts a round on loopback, with a second window as the guest."""
    rules = Rules(highest=6, hand_size=5, rounds=1, players=2)
    robot.navigator.host_table(rules, [Seat("You"), Seat("Guest")], {1: ""}, None)
    if not isinstance(session := robot.navigator.session, HostedSession):
        raise RobotError(robot.window.findChildren(QMessageBox)[-1].text())
    link = session.hosting.link
    files = _fetch_page(link)
    with tempfile.TemporaryDirectory(prefix="mextrain-", ignore_cleanup_errors=True) as folder:
        guest = Robot(application.open_window(Path(folder)))
        settings = guest.window.context.settings
        settings.pace, settings.muted, settings.loopback_only = "instant", True, True
        try:
            page = guest.show_page("join")
            page.name.setText("Guest")
            page.link.setText(link)
            guest.click(page.join_button)
            wait_until(lambda: robot.page.start_button.isEnabled(), "the guest")
            robot.click(robot.page.start_button)
            wait_until(lambda: robot.is_at_table and guest.is_at_table, "the deal")
            wait_until(lambda: _step_both(robot, guest), "the end of the hosted round")
        finally:
            guest.window.close_unasked()
            guest.window.context.store.close()
    return f"hosted a guest and served {files} files"


def _step_both(*robots: Robot) -> bool:
    for robot in robots:
        if robot.game.controller.phase is Phase.PERSON:
            robot.step()
    return all(robot.game.controller.state.is_over for robot in robots)


def _fetch_page(link: str) -> int:
    """The guests' page, all that it names, and its words. Gives their number."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path: str) -> str:
        try:
            with direct.open(link + path, timeout=PATIENCE_SECONDS) as answer:
                return str(answer.read().decode(errors="replace"))
        except OSError as error:
            raise RobotError(f"the guests' page did not serve {path!r}: {error}") from None

    paths = re.findall(r'"(page/[^"]+)"', fetch(""))
    if not paths:
        raise RobotError("the guests' page names no script")
    for path in [*paths, f"{paths[0].rpartition('/')[0]}/words"]:
        fetch(path)
    return len(paths) + 2
