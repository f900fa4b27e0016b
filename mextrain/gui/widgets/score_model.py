"""A match's scores as a table: a row for each round, played or not, and last the totals."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from mextrain.engine import Match, Seat
from mextrain.gui.text import score_words
from mextrain.gui.widgets import tooltip
from mextrain.store.sheet import sheet_rows

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

ROUND, ENGINE, FIRST_SEAT = range(3)
# A seat's cell in two parts: pips and the running total, or the total and "Leader".
PARTS_ROLE = Qt.ItemDataRole.UserRole


class ScoreModel(QAbstractTableModel):
    """Holds the texts as they were at `set_match`, as the match itself goes on changing."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.seats: tuple[Seat, ...] = ()
        self._cells: list[list[tuple[str, str]]] = []
        self._ended = 0
        # The longest texts of the two parts of a score.
        self.widest = ("", "")

    def set_match(self, match: Match) -> None:
        cells = self._cells_of(match)
        if (cells, match.seats) != (self._cells, self.seats):
            self.beginResetModel()
            self._cells, self.seats = cells, match.seats
            self._ended = len(match.ended_rounds())
            pips = max([10, *(score for row in match.round_scores() for score in row)])
            self.widest = (str(pips), f"({max(10, *match.totals())})")
            self.endResetModel()

    @property
    def total_row(self) -> int:
        return len(self._cells) - 1

    def has_ended(self, row: int) -> bool:
        return 0 <= row < self._ended

    def seat_at(self, column: int) -> int | None:
        return column - FIRST_SEAT if 0 <= column - FIRST_SEAT < len(self.seats) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._cells)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or not self._cells else len(self._cells[0])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        names = [seat.name for seat in self.seats]
        titles = [
            score_words.round_heading(),
            score_words.engine_heading(),
            *names,
            score_words.went_out_heading(),
        ]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return titles[section]
        return tooltip(titles[section]) if role == Qt.ItemDataRole.ToolTipRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        first, second = parts = self._cells[index.row()][index.column()]
        text = f"{first} {second}".rstrip() if second else first
        if role == Qt.ItemDataRole.DisplayRole:
            return text
        if role == PARTS_ROLE:
            return parts
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Qt.ItemDataRole.ToolTipRole and text and index.column() > len(self.seats) + 1:
            return tooltip(text)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{self.headerData(index.column(), Qt.Orientation.Horizontal)}: {text}"
        return None

    def _cells_of(self, match: Match) -> list[list[tuple[str, str]]]:
        blank = ("", "")
        rows = [
            [
                (str(row.number), ""),
                (f"{row.engine}-{row.engine}", ""),
                *((str(p), f"({t})") for p, t in zip(row.pips, row.totals, strict=True)),
                (score_words.went_out(match, row), ""),
            ]
            for row in sheet_rows(match)
        ]
        for number in range(len(rows) + 1, match.rules.rounds + 1):
            engine = _coming_engine(match, number)
            state = self.tr("In play") if number == match.round.number else ""
            scores = [blank] * match.rules.players
            rows.append([(str(number), ""), (engine, ""), *scores, (state, "")])
        leaders = match.leaders()
        totals = [
            (str(total), score_words.place(match) if seat in leaders else "")
            for seat, total in enumerate(match.totals())
        ]
        return [*rows, [(score_words.total_heading(), ""), blank, *totals, blank]]


def _coming_engine(match: Match, number: int) -> str:
    """Under `highest` an engine is not known before its round is dealt."""
    if number == match.round.number:
        return f"{match.round.engine}-{match.round.engine}"
    engine = match.rules.highest - number + 1
    return "" if match.rules.engine == "highest" else f"{engine}-{engine}"
