"""The reviewed decisions as a table model."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QFont

from mextrain.bots.coach.review import Verdict
from mextrain.gui import theme
from mextrain.gui.widgets.item_views import ROOT, Index
from mextrain.words.coach_words import CoachWords

ROUND, PLAYED, COST = range(3)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Decisions(QAbstractTableModel):
    def __init__(self, words: CoachWords, parent: QObject) -> None:
        super().__init__(parent)
        self._words = words
        self.verdicts: Sequence[Verdict] = ()

    def show(self, verdicts: Sequence[Verdict]) -> None:
        self.beginResetModel()
        self.verdicts = verdicts
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.verdicts)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _LEFT
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return (self.tr("Round"), self.tr("You played"), self.tr("Cost"))[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        verdict = self.verdicts[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells(verdict)[index.column()]
        if role == Qt.ItemDataRole.FontRole and verdict.is_flagged and index.column() == COST:
            return QFont(theme.font(bold=True))
        return None

    def _cells(self, verdict: Verdict) -> tuple[str, str, str]:
        view, played = verdict.decision
        words = self._words
        return (str(view.round_number), words.name_of(view, played), words.loss(verdict))
