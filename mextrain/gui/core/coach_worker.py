"""Runs the coach away from the GUI thread."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

_POLL_MS = 20


class Job:
    """All that the thread touches. It holds nothing of Qt's, so it may outlive any widget."""

    def __init__(self) -> None:
        self.cancel = threading.Event()
        self.progress = (0, 0)
        self.answer: Future[object] = Future()

    def report(self, done: int, total: int) -> None:
        self.progress = (done, total)

    def run(self, work: Callable[[Job], object]) -> None:
        try:
            self.answer.set_result(work(self))
        except Exception as error:
            self.answer.set_exception(error)


def _drop(jobs: list[Job], *_: object) -> None:
    while jobs:
        jobs.pop().cancel.set()


class Worker(QObject):
    """One job at a time. The answer to a job that was cancelled or replaced is dropped."""

    progressed = Signal(int, int)
    answered = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self.destroyed.connect(partial(_drop, self._jobs))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def start(self, work: Callable[[Job], object]) -> None:
        self.cancel()
        job = Job()
        self._jobs.append(job)
        threading.Thread(target=job.run, args=(work,), name="coach", daemon=True).start()
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        _drop(self._jobs)

    def _look(self) -> None:
        job = self._jobs[0]
        if not job.answer.done():
            self.progressed.emit(*job.progress)
            return
        self.cancel()
        if job.answer.exception():
            self.failed.emit()
        # A failure is raised here, where the application reports it.
        self.answered.emit(job.answer.result())
