"""A match's scores as a table: a row for each round, played or not, and last the totals."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from mextrain.engine import ScoreSheet, Seat
from mextrain.gui.text import score_words
from mextrain.gui.text.score_words import Missed
from mextrain.gui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

ROUND, ENGINE, FIRST_SEAT = range(3)
# A seat's cell in two parts: pips and the running total, or the total and the place.
PARTS_ROLE = Qt.ItemDataRole.UserRole


class ScoreModel(QAbstractTableModel):
    """The texts of a score sheet's cells."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.seats: tuple[Seat, ...] = ()
        self.leaders: tuple[int, ...] = ()
        self._cells: list[list[tuple[str, str]]] = []
        self._ended = 0
        # The longest texts of the two parts of a score.
        self.widest = ("", "")

    def set_sheet(
        self, sheet: ScoreSheet, engine_in_play: int | None = None, missed: Missed = frozenset()
    ) -> None:
        """`engine_in_play` is that of the round under way, if there is one."""
        cells = self._cells_of(sheet, engine_in_play, missed)
        if (cells, sheet.seats) != (self._cells, self.seats):
            self.beginResetModel()
            self._cells, self.seats, self.leaders = cells, sheet.seats, sheet.leaders
            self._ended = len(sheet.rounds)
            pips = _longest(each for row in sheet.rows() for each in score_words.pips(row, missed))
            self.widest = (pips, f"({_longest(chain(*sheet.running_totals))})")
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

    def _cells_of(
        self, sheet: ScoreSheet, in_play: int | None, missed: Missed
    ) -> list[list[tuple[str, str]]]:
        blank = ("", "")
        rows = [
            [
                (str(row.number), ""),
                (f"{row.engine}-{row.engine}", ""),
                *(
                    (p, f"({t})")
                    for p, t in zip(score_words.pips(row, missed), row.totals, strict=True)
                ),
                (score_words.went_out(sheet, row), ""),
            ]
            for row in sheet.rows()
        ]
        coming = len(rows) + 1
        last = 0 if sheet.is_over else sheet.rules.last_round or coming
        for number in range(coming, last + 1):
            is_in_play = number == coming and in_play is not None
            # Under `highest` an engine is not known before its round is dealt.
            known = in_play if is_in_play else sheet.rules.engine_of(number)
            engine = "" if known is None else f"{known}-{known}"
            state = self.tr("In play") if is_in_play else ""
            scores = [blank] * len(sheet.seats)
            rows.append([(str(number), ""), (engine, ""), *scores, (state, "")])
        totals = [
            (str(total), score_words.place(sheet, seat)) for seat, total in enumerate(sheet.totals)
        ]
        return [*rows, [(score_words.total_heading(), ""), blank, *totals, blank]]


def _longest(numbers: Iterable[int | str]) -> str:
    return max(["10", *map(str, numbers)], key=len)
