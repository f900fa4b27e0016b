"""The scores that this computer holds for a day's leaderboard: people's and the computers'."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QObject, Signal

from mextrain.daily import rivals
from mextrain.daily.leaderboard import Entry, Source
from mextrain.gui.core.jobs import Worker
from mextrain.store import Store
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords


def ranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """The ranked games that were played here, and friends' results."""
    records, sent = DailyRecords(store), BoardRecords(store).sent(day)
    sent_as = {person: each.board_name for person, each in sent.items()}
    here = [
        Entry(each.person, each.rounds, Source.HERE, sent_as.get(each.person))
        for each in records.attempts_on(day)
        if each.state is AttemptState.DONE
    ]
    return here + [Entry(each.name, each.rounds, Source.FRIEND) for each in records.friends(day)]


def unranked_entries(store: Store, day: datetime.date) -> list[Entry]:
    """Each person's best unranked game."""
    worst_first = sorted(DailyRecords(store).practice(day), key=lambda each: -sum(each.rounds))
    best = {each.person: each.rounds for each in worst_first if each.state is AttemptState.DONE}
    return [Entry(person, rounds, Source.PRACTICE) for person, rounds in best.items()]


class RivalScores(QObject):
    """Works out the computers' scores in the player's seat, off the GUI thread, and keeps them."""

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
