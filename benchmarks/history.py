"""History and the standings with 10,000 matches of 50 people: python -m benchmarks.history

Each run is a new process showing the game's start screen, as when the player clicks History or
Standings. Opening counts the imports, the query, building the screen and painting it.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt

from benchmarks.many_matches import PEOPLE, fill
from mextrain.gui.app.application import Application, open_window
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.store import Store

# Milliseconds on the clock, and of CPU, for each step.
_times: dict[str, tuple[float, float]] = {}


@contextmanager
def timed(name: str) -> Iterator[None]:
    start, cpu_start = time.perf_counter(), time.process_time()
    yield
    QCoreApplication.processEvents()
    _times[name] = 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu_start)


def launch(folder: Path) -> None:
    with timed(f"start screen, {folder.name} folder"):
        window = open_window(folder)
    assert window.isVisible()


def sized_window(folder: Path) -> MainWindow:
    window = MainWindow(Context(Settings(folder), Store.open(folder)), QSize(1280, 720))
    window.show()
    return window


def history(folder: Path) -> None:
    window = sized_window(folder)
    QCoreApplication.processEvents()
    with timed("History, the first time"):
        window.navigator.show_page("history")
    form = window.navigator.page.form
    assert form.table.isVisible()
    window.navigator.show_page("start")
    QCoreApplication.processEvents()
    with timed("History again"):
        window.navigator.show_page("history")
    with timed("scroll past the newest"):
        form.table.scrollToBottom()
    assert form.table.model().rowCount() == window.context.store.game_count()
    with timed("sort by players"):
        form.table.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    with timed("search, first letter"):
        form.search.setText("r")
    with timed("search, next letter"):
        form.search.setText("ro")


def standings(folder: Path) -> None:
    window = sized_window(folder)
    window.context.settings.remember("standings/filters", {"period": "all"})
    QCoreApplication.processEvents()
    with timed("all-time standings, the first time"):
        window.navigator.show_page("standings")
    page = window.navigator.page
    assert page.grid.rowCount() == len(PEOPLE)
    assert len(page.report.games) == window.context.store.game_count()
    window.navigator.show_page("start")
    QCoreApplication.processEvents()
    with timed("all-time standings again"):
        window.navigator.show_page("standings")
    for tab, name in enumerate(("head to head", "records", "statistics"), start=1):
        with timed(name):
            page.tabs.setCurrentIndex(tab)
    page.tabs.setCurrentIndex(0)
    with timed("one season"):
        page.filters.period.setCurrentIndex(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if arguments.measure:
        application, (step, folder) = Application(), arguments.measure
        {"launch": launch, "history": history, "standings": standings}[step](Path(folder))
        print(json.dumps(_times))
        application.quit()
        return
    with tempfile.TemporaryDirectory() as scratch:
        full, empty = fill(Path(scratch, "full"), arguments.matches), Path(scratch, "empty")
        for folder in (full, empty):
            Store.open(folder).close()
            settings = Settings(folder)
            settings.tutorial_offered = True
            settings.sync()
        # An installed game has its modules compiled. A first run, not counted, compiles them.
        cached = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": scratch}
        steps = [("launch", empty), ("launch", full), ("history", full), ("standings", full)]
        command = [sys.executable, "-m", "benchmarks.history", "--measure"]
        runs: list[dict[str, list[float]]] = [{} for _ in range(arguments.runs + 1)]
        for run in runs:
            for step in steps:
                run.update(json.loads(subprocess.check_output([*command, *step], env=cached)))
    for name in runs[0]:
        times, cpu_times = zip(*(run[name] for run in runs[1:]), strict=True)
        print(
            f"{name:<36} median {statistics.median(times):4.0f} ms  worst {max(times):4.0f} ms  "
            f"median CPU {statistics.median(cpu_times):4.0f} ms"
        )


if __name__ == "__main__":
    main()
