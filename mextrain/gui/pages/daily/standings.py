"""The scores that this computer holds for a day, and the leaderboard's two tables."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QItemSelectionModel, QObject, Qt, Signal

from mextrain.daily import rivals
from mextrain.daily.days import RULES
from mextrain.daily.leaderboard import Entry, MonthRow, RankedEntry, Source
from mextrain.gui.core.jobs import Worker
from mextrain.gui.text import score_words
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.store import Store
from mextrain.store.daily import AttemptState, DailyRecords
from mextrain.store.daily_board import BoardRecords

RANK, NAME, TOTAL, FIRST_ROUND = range(4)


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


class DayTable(FiguresTable):
    def __init__(self) -> None:
        super().__init__(self.tr("Leaderboard"))
        self.entries: list[Entry] = []

    def show_rows(self, rows: list[RankedEntry], person: str) -> None:
        """Keeps the selection, and brings the person's own row into view when it has moved."""
        entries, rounds = [row.entry for row in rows], range(1, RULES.rounds + 1)
        own = [n for n, e in enumerate(entries) if e.source is Source.HERE and e.name == person]
        listing = Listing(
            [self.tr("Place"), self.tr("Name"), self.tr("Total"), *map(str, rounds)],
            [[*map(str, (rank or "–", e.name, e.total, *e.rounds))] for rank, e in rows],
            [NAME],
            [self.tr("You") if n in own else self._origin(e) for n, e in enumerate(entries)],
            own,
        )
        if listing == self.listing:
            return
        selected, has_moved = self.selected(), own != self.listing.own
        self.show_table(listing, TOTAL)
        self.entries = entries
        for column, number in enumerate(rounds, FIRST_ROUND):
            title = self.tr("Pips in round {number}").format(number=number)
            for role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
                self.model().setHeaderData(column, Qt.Orientation.Horizontal, title, role)
        if selected in entries:
            self.selectRow(entries.index(selected))
        elif own:  # the keyboard starts there
            self.setAutoScroll(False)
            self.setCurrentCell(own[0], RANK, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.setAutoScroll(True)
        if own and has_moved:
            self.scrollTo(self.model().index(own[0], RANK))

    def selected(self) -> Entry | None:
        indexes = self.selectionModel().selectedRows()
        return self.entries[indexes[0].row()] if indexes else None

    def _origin(self, entry: Entry) -> str:
        return {
            Source.HERE: self.tr("Played here"),
            Source.FRIEND: self.tr("Friend"),
            Source.BOARD: self.tr("Shared board"),
            Source.COMPUTER: self.tr("Computer"),
            Source.PRACTICE: self.tr("Unranked"),
        }[entry.source]


class MonthTable(FiguresTable):
    def __init__(self) -> None:
        super().__init__(self.tr("The month"))

    def show_rows(self, rows: list[MonthRow], person: str) -> None:
        titles = [self.tr("Place"), self.tr("Name"), self.tr("Points"), self.tr("Days")]
        titles += [self.tr("Days won"), self.tr("Average"), self.tr("Best")]
        figures = (
            (r.rank, r.name, r.points, r.days, r.wins, score_words.decimal(r.average), r.best)
            for r in rows
        )
        own = [number for number, row in enumerate(rows) if row.is_here and row.name == person]
        listing = Listing(titles, [[*map(str, each)] for each in figures], [NAME], own=own)
        if listing != self.listing:
            self.show_table(listing)
