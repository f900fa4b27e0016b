"""How long History takes with 10,000 matches: python -m benchmarks.history

Each run is a new process with the store open and a window showing, as when the player clicks
History. Opening counts the imports, the query, building the screen and painting it.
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
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.saving import fill
from mextrain.store import Store


def measure(folder: Path) -> dict[str, float]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QStackedWidget

    from mextrain.gui import look
    from mextrain.gui.look import widgets
    from mextrain.gui.services import Services
    from mextrain.gui.settings import Settings

    application = QApplication([])
    times = {}

    def timed(name: str, action: Callable[[], object]) -> None:
        start = time.perf_counter()
        action()
        application.processEvents()
        window.repaint()
        times[name] = 1000 * (time.perf_counter() - start)

    def open_history() -> None:
        from mextrain.gui.history.screen import HistoryScreen

        screen = HistoryScreen(services)
        screen.refresh()
        window.setCurrentIndex(window.addWidget(screen))

    services = Services(Settings(folder), Store.open(folder))
    look.use(services.settings)
    window = QStackedWidget()
    window.addWidget(widgets.Page("Mexican Train", window.close))
    window.resize(1280, 720)
    window.show()
    application.processEvents()

    timed("open, the first time", open_history)
    screen = window.currentWidget()
    form = screen.match_list.form
    assert form.table.isVisible() and form.table.model().rowCount() == len(services.store.matches())
    timed("open again", screen.refresh)
    timed("sort by players", lambda: form.table.sortByColumn(2, Qt.SortOrder.AscendingOrder))
    timed("search, first letter", lambda: form.search.setText("r"))
    timed("search, next letter", lambda: form.search.setText("ro"))
    timed("show the People tab", lambda: screen.tabs.setCurrentIndex(1))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(arguments.measure)))
        return
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store.open(folder)) as store:
            fill(store, arguments.matches)
        print(f"{arguments.matches} matches, {store.path.stat().st_size / 1e6:.0f} MB")
        command = [sys.executable, "-m", "benchmarks.history", "--measure", folder]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(arguments.runs)]
    for name in runs[0]:
        times = [run[name] for run in runs]
        print(f"{name:<22} median {statistics.median(times):4.0f} ms  worst {max(times):4.0f} ms")


if __name__ == "__main__":
    main()
