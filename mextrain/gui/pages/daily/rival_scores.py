"""Works out the computers' scores in the player's seat, off the GUI thread, and keeps them."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QObject, Signal

from mextrain.daily import rivals
from mextrain.gui.core.jobs import Worker
from mextrain.store.daily import DailyRecords


class RivalScores(QObject):
    changed = Signal()

    def __init__(self, records: DailyRecords, parent: QObject) -> None:
        super().__init__(parent)
        self._records = records
        self._day = datetime.date.min
        self._levels: list[str] = []  # still to be worked out; the first is under way
        self._worker = Worker(self)
        self._worker.answered.connect(self._keep)
        self._worker.failed.connect(self.changed)

    @property
    def is_working(self) -> bool:
        return self._worker.is_busy

    def known(self, day: datetime.date) -> dict[str, tuple[int, ...]]:
        return self._records.rivals(day, rivals.edition())

    def want(self, day: datetime.date) -> None:
        if self.is_working and self._day == day:
            return
        self.stop()
        known = self.known(day)
        self._day, self._levels = day, [level for level in rivals.LEVELS if level not in known]
        self._work_on()

    def stop(self) -> None:
        self._worker.cancel()

    def _work_on(self) -> None:
        if self._levels:
            level, day = self._levels[0], self._day
            self._worker.start(lambda job: rivals.rounds_of(level, day, job.cancel))

    def _keep(self, rounds: tuple[int, ...]) -> None:
        self._records.keep_rival(self._day, self._levels.pop(0), rivals.edition(), rounds)
        self._work_on()
        self.changed.emit()
