"""Background work: it runs on a pool of threads, and its results arrive on the GUI thread."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

# More threads than there are workers, so that a computer's move never waits behind a review.
_pool = ThreadPoolExecutor(8, "job")
# The job that each worker waits for. Only the GUI thread touches this.
_awaited: dict[Job, Worker] = {}


class Job:
    """What a piece of work is handed. The work must touch no widget and no store."""

    def __init__(self) -> None:
        self.cancel = threading.Event()

    def report(self, done: int, total: int) -> None:
        """Have the worker emit `progressed`."""
        _courier.posted.emit(self, lambda worker: worker.progressed.emit(done, total))


class Worker(QObject):
    """Runs one job at a time, until it ends, is cancelled or replaced, or the parent is deleted.

    Nothing more is heard of a cancelled job. A job that raises emits `failed`, and its exception
    is then raised on the GUI thread, where the application reports it.
    """

    progressed = Signal(int, int)
    answered = Signal(object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self.destroyed.connect(partial(_cancel, self._jobs))

    @property
    def is_busy(self) -> bool:
        return any(job in _awaited for job in self._jobs)

    def start(self, work: Callable[[Job], object]) -> None:
        self.cancel()
        job = Job()
        self._jobs.append(job)
        _awaited[job] = self
        _pool.submit(_run, work, job)

    def cancel(self) -> None:
        _cancel(self._jobs)


def cancel_all() -> None:
    """Stop every job, as Python waits for them before it exits."""
    _cancel(list(_awaited))


def _cancel(jobs: list[Job], *_: object) -> None:
    while jobs:
        job = jobs.pop()
        job.cancel.set()
        _awaited.pop(job, None)


def _run(work: Callable[[Job], object], job: Job) -> None:
    try:
        news = partial(_answer, work(job))
    except Exception as error:
        news = partial(_fail, error)
    _courier.posted.emit(job, news)


def _answer(answer: object, worker: Worker) -> None:
    worker.cancel()
    worker.answered.emit(answer)


def _fail(error: Exception, worker: Worker) -> None:
    worker.cancel()
    worker.failed.emit()
    raise error


class _Courier(QObject):
    """The one QObject that threads touch. It outlives them, which a worker may not."""

    posted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, job: Job, news: Callable[[Worker], None]) -> None:
        if worker := _awaited.get(job):
            news(worker)


_courier = _Courier()
