"""The pad's score sheet, on which cells are chosen."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from mextrain.gui.widgets.score_sheet import ScoreSheetView
from mextrain.pad import PadSpot


class PadGrid(ScoreSheetView):
    """`typed` passes on a key that is meant for the entry."""

    chosen = Signal(PadSpot)
    typed = Signal(QKeyEvent)

    def __init__(self) -> None:
        super().__init__(is_detailed=False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_sign = event.text() and event.text().isprintable()
        if is_sign or event.matches(QKeySequence.StandardKey.Paste):
            self._choose(self.currentIndex())
            self.typed.emit(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(PadSpot(index.row() + 1, index.column()))
