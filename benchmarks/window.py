"""Launch time, frame times, idle CPU, pace and memory of the real window.

Run it on a display of at least 1920x1080: `xvfb-run -s "-screen 0 1920x1080x24" python -m
benchmarks.window`. Memory is read from /proc, so that part needs Linux.
"""

from __future__ import annotations

import argparse
import compileall
import gc
import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import mextrain
from mextrain import Match, Rules, Seat, bots
from mextrain.gui.app import application
from mextrain.gui.app.trial_run import Robot, wait_until

# Both children stop once their first paint has been carried out.
_STOP_AT_FIRST_FRAME = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: (os.write(1, b"."), os._exit(0)))
        return False

show = QMainWindow.show
QMainWindow.show = lambda window: (window.installEventFilter(Watch(window)), show(window))
"""
BARE = _STOP_AT_FIRST_FRAME + (
    "a = QApplication([]); w = QMainWindow(); w.resize(1280, 800); w.show(); a.exec()"
)
# The watch is set where the game itself first loads Qt, so that all else runs in its true order.
GAME = f"""
from mextrain.cli import main, system_libraries
check = system_libraries.check
system_libraries.check = lambda: (check(), exec({_STOP_AT_FIRST_FRAME!r}, {{}}))
main([])
"""
SEATS = [Seat("You"), *(Seat(name, "normal") for name in ("Casey", "Pullman", "Zephyr"))]
FRAMES = 300
TILES = 80


def keep_to_loopback(home: str) -> None:
    Path(home, "settings.ini").write_text("[General]\nloopback_only=true\n", encoding="utf-8")


def launch(runs: int) -> None:
    def first_frame(code: str, home: str) -> float:
        start = time.perf_counter()
        command = [sys.executable, "-c", code]
        environment = {**os.environ, "MEXTRAIN_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
            assert child.stdout and child.stdout.read(1) == b"."
            return time.perf_counter() - start

    # An installed copy has its bytecode, as PySide6 has.
    compileall.compile_dir(Path(mextrain.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        keep_to_loopback(home)
        pairs = [(first_frame(BARE, home), first_frame(GAME, home)) for _ in range(runs + 1)][1:]
    bare, game = (1000 * statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"launch: bare {bare:.0f} ms, game {game:.0f} ms, ratio {game / bare:.2f}")


class FrameClock(QObject):
    """Times each repaint of a window, which includes sending the pixels to the display."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.times: list[float] = []
        self.is_on = True
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest or not self.is_on:
            return False
        start = time.perf_counter()
        watched.event(event)
        self.times.append(time.perf_counter() - start)
        return True


def rest(ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def crowded_round() -> Match:
    """The first seeded round in which the person can lay a tile with enough already laid."""
    for number in itertools.count():
        match = Match(Rules.preset("family"), f"late round {number}", SEATS)
        round_ = match.round
        while not round_.is_over:
            view = round_.view(round_.turn)
            laid = sum(len(train.tiles) for train in view.trains)
            if laid >= TILES and view.seat == 0 and view.legal[0].tile:
                return match
            round_.play(bots.create("normal").choose(view))
    raise AssertionError("count() has no end")


def late_round(robot: Robot) -> None:
    match = crowded_round()
    robot.navigator.start_match(match)
    rest(500)


def report(name: str, seconds: list[float]) -> None:
    ms = sorted(1000 * each for each in seconds)
    print(
        f"{name}: {len(ms)} frames, median {statistics.median(ms):.1f} ms, "
        f"95% under {ms[math.ceil(0.95 * len(ms)) - 1]:.1f} ms, worst {ms[-1]:.1f} ms"
    )


def frames(robot: Robot) -> None:
    late_round(robot)
    table, viewport = robot.game.table, robot.game.table_widget.canvas.viewport()
    clock = FrameClock(robot.window)
    print(f"{sum(len(train.tiles) for train in table.felt.trains.values())} tiles showing")

    def timed(name: str, act: Callable[[int], None]) -> None:
        """A frame is the handling of one input and the repaint that follows."""
        times = []
        for frame in range(FRAMES):
            clock.times.clear()
            start = time.perf_counter()
            act(frame)
            handling = time.perf_counter() - start
            rest(12)
            if clock.times:
                times.append(handling + max(clock.times))
        report(name, times)

    def drag(name: str, grip: QPointF, centre: QPointF, reach: QPointF) -> None:
        def sweep(frame: int) -> None:
            turn = QPointF(reach.x() * math.cos(frame / 25), reach.y() * math.sin(frame / 25))
            QTest.mouseMove(viewport, (centre + turn).toPoint())

        robot.pick_up(grip, centre)
        timed(name, sweep)
        robot.let_go(grip)

    def zoom(frame: int) -> None:
        point, turn = QPointF(1200, 400), QPoint(0, 12 if frame % 100 < 50 else -12)
        keys, phase = Qt.KeyboardModifier.ControlModifier, Qt.ScrollPhase.NoScrollPhase
        wheel = QWheelEvent(
            point, point, QPoint(), turn, Qt.MouseButton.NoButton, keys, phase, False
        )
        QApplication.sendEvent(viewport, wheel)

    middle, plate = table.table_area.center(), table.felt.trains[1].plate_area.center()
    drag(
        "dragging a tile", robot.tile_point(min(table.picture.playable)), middle, QPointF(700, 300)
    )
    drag("dragging a train", plate, plate, QPointF(120, 120))
    drag("dragging the station", table.felt.station.scenePos(), middle, QPointF(120, 120))
    timed("zooming", zoom)
    robot.commands.tidy.trigger()
    rest(500)
    clock.times.clear()
    while len(clock.times) < 3 * FRAMES:
        if not robot.step():
            clock.is_on = False
            late_round(robot)
            clock.is_on = True
    report("animating", clock.times)
    robot.window.removeEventFilter(clock)


def idle(robot: Robot) -> None:
    late_round(robot)
    rest(3000)
    before = time.process_time()
    rest(10_000)
    print(f"waiting for a person: {1000 * (time.process_time() - before):.1f} ms of CPU in 10 s")


def pace(robot: Robot) -> None:
    """The robot answers at once, so a person's thinking is added to what the clock shows."""
    for preset in ("classic-medium", "family"):
        match = Match(Rules.preset(preset, rounds=5), "pace", SEATS)
        robot.navigator.start_match(match)
        seconds = []
        while True:
            start = time.perf_counter()
            robot.play_round()
            seconds.append(time.perf_counter() - start)
            if match.is_over:
                break
            robot.click(robot.game.round_end.onward_button)
        own = statistics.mean(sum(step.seat == 0 for step in r.history) for r in match.rounds)
        print(
            f"a round of {preset}: {statistics.mean(seconds):.0f} s "
            f"({min(seconds):.0f} to {max(seconds):.0f}), and {own:.0f} moves of one's own"
        )


def resident_mb() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(robot: Robot, matches: int) -> None:
    robot.window.context.settings.pace = "instant"
    readings = []
    for number in range(matches):
        robot.navigator.start_match(Match(Rules.preset("family-quick"), f"{number}", SEATS))
        robot.play_match()
        robot.show_page("start")
        wait_until(lambda: True, "deletions")
        gc.collect()
        readings.append(resident_mb())
    every_tenth = ", ".join(f"{each:.0f}" for each in readings[9::10])
    print(
        f"resident MB after every 10 of {matches} matches: {every_tenth}; most {max(readings):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("launch", "frames", "idle", "pace", "memory"))
    parser.add_argument("--matches", type=int, default=60)
    arguments = parser.parse_args()
    if arguments.only in (None, "launch"):
        launch(runs=31)
    qt = application.Application()
    with tempfile.TemporaryDirectory() as home:
        keep_to_loopback(home)
        window = application.open_window(Path(home))
        window.resize(1920, 1080)
        rest(300)
        print(f"window {window.width()}x{window.height()} on {qt.platformName()}")
        parts = {
            "frames": frames,
            "idle": idle,
            "pace": pace,
            "memory": lambda r: memory(r, arguments.matches),
        }
        for name, part in parts.items():
            if arguments.only in (None, name):
                part(Robot(window))
        window.close()
        window.context.store.close()


if __name__ == "__main__":
    main()
