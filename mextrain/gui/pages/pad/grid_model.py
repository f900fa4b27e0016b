"""A pad as a table: a row for each round, played or not, and a column for each person."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from mextrain.gui.text import score_words
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.widgets import tooltip
from mextrain.gui.widgets.score_model import ROOT, Index
from mextrain.pad import Pad, PadSpot, Score, Share, doubts

Role = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    def __init__(self, pad: Pad, parent: QObject) -> None:
        super().__init__(parent)
        self._take(pad)

    def set_pad(self, pad: Pad) -> None:
        if (_rounds(pad), len(pad.names)) != (self.rowCount(), self.columnCount()):
            self.beginResetModel()
            self._take(pad)
            self.endResetModel()
        else:
            self._take(pad)
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last.column())
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, last.row())

    def engine(self, number: int) -> int | None:
        """None while the deal has yet to decide it."""
        pad = self.pad
        return pad.engine_of(number) if number <= pad.round_number else pad.rules.engine_of(number)

    def text(self, spot: PadSpot) -> str:
        """What stands for a missed round is in brackets."""
        pad = self.pad
        cell = pad.cell(spot) if spot.round <= pad.round_number else pad.away[spot.seat]
        if isinstance(cell, Share):
            is_known = spot.round < pad.round_number
            return f"({pad.sheet.rounds[spot.round - 1].scores[spot.seat]})" if is_known else "–"
        return str(cell.pips) if isinstance(cell, Score) else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else _rounds(self.pad)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.pad.names)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        spot, words = PadSpot(index.row() + 1, index.column()), PadWords(self.pad)
        if index.isValid() and role == Role.DisplayRole:
            return self.text(spot)
        if index.isValid() and role == Role.AccessibleTextRole:
            return f"{words.spot(spot)}: {words.value(spot)}"
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if role in (Role.DisplayRole, Role.AccessibleTextRole) else None
        if not 0 <= section < self.columnCount():
            return None
        sheet, name = self.pad.so_far, self.pad.names[section]
        if role == Role.AccessibleTextRole:
            place = score_words.place(self.pad.placings, section)
            return ", ".join(filter(None, (name, str(sheet.totals[section]), place)))
        return {Role.DisplayRole: name, Role.ToolTipRole: tooltip(name)}.get(Role(role))

    def _take(self, pad: Pad) -> None:
        self.pad = pad
        self.doubted = {doubt.spot for doubt in doubts(pad)}


def _rounds(pad: Pad) -> int:
    return len(pad.sheet.rounds) if pad.is_over else pad.rules.last_round or pad.round_number
