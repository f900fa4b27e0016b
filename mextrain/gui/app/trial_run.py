"""What `mextrain selftest` does in the window, and the robot that plays it by mouse events."""

import re
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QWidget

from mextrain import bots
from mextrain.engine import DRAW, PASS, Match, Move, Rules, Seat, Tile
from mextrain.gui.app import application
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.app.shared_session import HostedSession
from mextrain.gui.core.context import PageName
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.widgets.controls import SteadyButton

SEATS = (Seat("You"), Seat("Casey", "easy"), Seat("Pullman", "hard"), Seat("Zephyr", "expert"))
SCREENSHOT_AFTER_DRAGS = 6
PATIENCE_SECONDS = 60
LEFT = Qt.MouseButton.LeftButton


class RobotError(Exception):
    """The window did not do what a player would expect."""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        if time.monotonic() > deadline:
            raise RobotError(f"waited in vain for {what}")
        time.sleep(0.001)  # lets a computer's thread run


class Robot:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.navigator = window.navigator
        self.commands = window.commands
        self.drags = 0

    @property
    def page(self) -> Any:
        """Whatever fills the window."""
        return self.navigator.page

    @property
    def is_at_table(self) -> bool:
        session = self.navigator.session
        return bool(session and session.controller and not self.navigator.replay_page)

    def show_page(self, name: PageName) -> Any:
        self.navigator.show_page(name)
        QCoreApplication.processEvents()  # a layout shows new widgets only then
        return self.page

    @property
    def game(self) -> PlayPage:
        if not isinstance(self.page, PlayPage):
            raise RobotError("no match is on the screen")
        return self.page

    def tile_point(self, tile: Tile) -> QPointF:
        rack = self.game.table.rack
        rack.reveal(tile)
        return rack.slot_box(tile).center()

    def end_point(self, train: int) -> QPointF:
        return self.game.table.felt.shown_end(train).center()

    def click(self, target: QWidget | QPointF) -> None:
        if isinstance(target, QPointF):
            QTest.mouseClick(self.game.table_widget.canvas.viewport(), LEFT, pos=target.toPoint())
        elif target.isVisible() and target.isEnabled():
            SteadyButton.latest_press = 0.0, QPoint()  # it means each click, however quick
            QTest.mouseClick(target, LEFT, pos=QPoint(target.width() // 2, target.height() // 2))
        else:
            raise RobotError("a button that is needed is hidden or disabled")

    def pick_up(self, start: QPointF, end: QPointF) -> None:
        viewport = self.game.table_widget.canvas.viewport()
        QTest.mousePress(viewport, LEFT, pos=start.toPoint())
        for share in (0.3, 0.7, 1.0):
            QTest.mouseMove(viewport, (start + (end - start) * share).toPoint())

    def let_go(self, point: QPointF) -> None:
        QTest.mouseRelease(self.game.table_widget.canvas.viewport(), LEFT, pos=point.toPoint())

    def drag(self, start: QPointF, end: QPointF) -> None:
        self.pick_up(start, end)
        self.let_go(end)
        self.drags += 1

    def play(self, move: Move) -> None:
        """Make a move as a person would, and check that it was made."""
        controller, controls = self.game.controller, self.game.controls
        before = controller.state
        if move.tile:
            self.game.table.motion.finish()  # a tile still gliding may lie over another's slot
            self.drag(self.tile_point(move.tile), self.end_point(move.train))
        else:
            self.click({DRAW: controls.draw, PASS: controls.pass_}.get(move, controls.done))
        if not controller.computers:
            wait_until(lambda: controller.state.version != before.version, "the host's answer")
        seat = before.view.seat
        count = sum(step.seat == seat for step in before.view.history)
        made = [step.move for step in controller.link.state(seat).view.history if step.seat == seat]
        if made[count : count + 1] != [move]:
            raise RobotError(f"the mouse did not make the move {move}")

    def wait_for_people(self) -> Phase:
        """Until it is a person's turn to play, to take the computer, or to go on."""
        game = self.game
        wait_until(
            lambda: game.controller.phase in (Phase.PERSON, Phase.HAND_OFF) or game.round_end,
            "a person's turn",
        )
        return game.controller.phase

    def step(self) -> bool:
        """Do the next thing that a person must. False once the round is over."""
        phase = self.wait_for_people()
        if phase is Phase.HAND_OFF:
            self.game.hand_off.end_pause()
            self.click(self.game.hand_off.button)
        elif phase is Phase.PERSON:
            self.play(bots.create("normal").choose(self.game.controller.view()))
        return phase is not Phase.ROUND_OVER

    def play_round(self) -> None:
        while self.step():
            pass

    def play_match(self) -> None:
        self.play_round()
        while self.game.round_end and not self.game.controller.state.is_over:
            self.click(self.game.round_end.onward_button)
            self.play_round()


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
