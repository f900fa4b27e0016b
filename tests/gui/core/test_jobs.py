import threading

import pytest
from PySide6.QtCore import QObject

from mextrain.gui.core import jobs

PATIENCE = 60_000


@pytest.fixture
def owner(qapp):
    return QObject()


def test_work_runs_elsewhere_and_its_news_arrives_in_order_on_the_gui_thread(qtbot, owner):
    worker, heard = jobs.Worker(owner), []
    worker.progressed.connect(lambda *progress: heard.append(progress))
    worker.answered.connect(lambda there: heard.extend([there, threading.get_ident()]))
    worker.start(lambda job: job.report(1, 2) or str(threading.get_ident()))
    assert worker.is_busy
    qtbot.waitUntil(lambda: not worker.is_busy, timeout=PATIENCE)
    progress, there, here = heard
    assert (progress, here) == ((1, 2), threading.get_ident())
    assert there != str(here)


def test_a_replaced_job_is_cancelled_and_not_heard_of_again(qtbot, owner):
    worker, heard, stopped = jobs.Worker(owner), [], threading.Event()
    worker.answered.connect(heard.append)
    worker.start(lambda job: job.cancel.wait(PATIENCE / 1000) and (stopped.set() or 1 / 0))
    worker.start(lambda job: stopped.wait(PATIENCE / 1000))
    qtbot.waitUntil(lambda: not worker.is_busy, timeout=PATIENCE)
    assert heard == [True]


@pytest.mark.parametrize("end", [QObject.deleteLater, lambda owner: jobs.cancel_all()])
def test_deleting_the_owner_or_quitting_stops_the_work(qtbot, owner, end):
    stopped = threading.Event()
    jobs.Worker(owner).start(lambda job: job.cancel.wait(PATIENCE / 1000) and stopped.set())
    end(owner)
    qtbot.waitUntil(stopped.is_set, timeout=PATIENCE)


def test_a_failure_is_reported_and_ends_the_wait(qtbot, owner):
    worker = jobs.Worker(owner)
    with qtbot.captureExceptions() as raised, qtbot.waitSignal(worker.failed, timeout=PATIENCE):
        worker.start(lambda job: 1 / 0)
    assert (raised[0][0], worker.is_busy) == (ZeroDivisionError, False)
