"""Works out the computers' scores in the player's seat, off the GUI thread, and keeps them."""

from __future__ import annotations

import datetime
import logging
import threading
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.daily import rivals
from mextrain.store.daily import DailyRecords

_COLLECT_MS = 50
_log = logging.getLogger(__name__)


class _Job(threading.Thread):
    """Touches nothing of Qt's or the store's, so the window can close at any moment."""

    def __init__(self, day: datetime.date, levels: list[str]) -> None:
        super().__init__(name="daily rivals", daemon=True)
        self.day = day
        self.cancel = threading.Event()
        self.scores: SimpleQueue[tuple[str, tuple[int, ...]]] = SimpleQueue()
        self._levels = levels

    def run(self) -> None:
        try:
            for level in self._levels:
                self.scores.put((level, rivals.rounds_of(level, self.day, self.cancel)))
        except rivals.Cancelled:
            pass
        except Exception:
            _log.exception("The computers' scores for %s could not be worked out", self.day)


class RivalScores(QObject):
    changed = Signal()

    def __init__(self, records: DailyRecords, parent: QObject) -> None:
        super().__init__(parent)
        self._records = records
        self._job: _Job | None = None
        self._collector = QTimer(self, interval=_COLLECT_MS)
        self._collector.timeout.connect(self._collect)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def known(self, day: datetime.date) -> dict[str, tuple[int, ...]]:
        return self._records.rivals(day, rivals.edition())

    def want(self, day: datetime.date) -> None:
        if self._job is not None and self._job.day == day:
            return
        self.stop()
        known = self.known(day)
        if missing := [level for level in rivals.LEVELS if level not in known]:
            self._job = _Job(day, missing)
            self._job.start()
            self._collector.start()

    def stop(self) -> None:
        self._collector.stop()
        if self._job is not None:
            self._job.cancel.set()
            self._job = None

    def _collect(self) -> None:
        job = self._job
        assert job is not None
        has_ended = not job.is_alive()
        has_news = has_ended or not job.scores.empty()
        while not job.scores.empty():
            level, rounds = job.scores.get()
            self._records.keep_rival(job.day, level, rivals.edition(), rounds)
        if has_ended:
            self.stop()
        if has_news:
            self.changed.emit()
