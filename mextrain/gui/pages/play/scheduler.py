"""The window's clock and threads, as a table's computers use them."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from mextrain.bots import Cancel
from mextrain.engine import Move
from mextrain.gui.core import pace
from mextrain.gui.core.jobs import Worker
from mextrain.gui.core.settings import Settings


class QtScheduler(QObject):
    """A `mextrain.host.Scheduler` that waits at the pace of the settings."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._waited: Callable[[], None] = lambda: None
        self._thought: Callable[[Move | None], None] = lambda move: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end_wait)
        self._worker = Worker(self)
        self._worker.answered.connect(self._end_thought)
        self._worker.failed.connect(self._end_thought)

    def wait(self, ms: float, then: Callable[[], None], at_least: int = 0) -> None:
        self._waited = then
        self._timer.start(max(at_least, pace.wait(self._settings, ms)))

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        self._thought = then
        self._worker.start(lambda job: work(job.cancel))

    def cancel(self) -> None:
        self._timer.stop()
        self._worker.cancel()

    def _end_wait(self) -> None:
        self._waited()

    def _end_thought(self, move: Move | None = None) -> None:
        self._thought(move)
