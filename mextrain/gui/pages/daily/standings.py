"""The leaderboard's tables: the day's and the month's."""

from __future__ import annotations

from PySide6.QtCore import QItemSelectionModel, Qt

from mextrain.daily.days import RULES
from mextrain.daily.leaderboard import Entry, MonthRow, RankedEntry, Source
from mextrain.gui.text import score_words
from mextrain.gui.widgets.figures import FiguresTable, Listing

RANK, NAME, TOTAL, FIRST_ROUND = range(4)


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
