"""How long History takes with 10,000 matches: python -m benchmarks.history

Each run is a new process showing the game's start screen, as when the player clicks History.
Opening counts the imports, the query, building the screen and painting it.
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
from pathlib import Path

from benchmarks.many_matches import fill
from mextrain.store import Store


def measure(folder: Path) -> dict[str, tuple[float, float]]:
    """Milliseconds on the clock, and of CPU, for each step."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import Qt

    from mextrain.gui.app.application import Application, open_window

    application = Application()
    times = {}

    def timed(name: str, action: Callable[[], object]) -> None:
        start, cpu_start = time.perf_counter(), time.process_time()
        action()
        application.processEvents()
        times[name] = 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu_start)

    window = open_window(folder)
    window.resize(1280, 720)
    application.processEvents()

    timed("open, the first time", lambda: window.navigator.show_page("history"))
    screen = window.navigator.page
    form = screen.match_list.form
    assert form.table.isVisible() and screen.match_list.model.rows
    window.navigator.show_page("start")
    application.processEvents()
    timed("open again", lambda: window.navigator.show_page("history"))
    timed("scroll past the newest", form.table.scrollToBottom)
    assert form.table.model().rowCount() == window.context.store.match_count()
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
        store = Store.open(fill(folder, arguments.matches))
        store.close()
        print(f"{arguments.matches} matches, {store.path.stat().st_size / 1e6:.0f} MB")
        command = [sys.executable, "-m", "benchmarks.history", "--measure", folder]
        # An installed game has its modules compiled. A first run, not counted, compiles them.
        cached = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        _, *runs = [
            json.loads(subprocess.check_output(command, env=cached))
            for _ in range(arguments.runs + 1)
        ]
    for name in runs[0]:
        times, cpu_times = zip(*(run[name] for run in runs), strict=True)
        print(
            f"{name:<24} median {statistics.median(times):4.0f} ms  worst {max(times):4.0f} ms  "
            f"median CPU {statistics.median(cpu_times):4.0f} ms"
        )


if __name__ == "__main__":
    main()
