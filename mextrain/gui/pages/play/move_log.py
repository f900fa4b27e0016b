"""The round's moves in plain words."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from mextrain.gui import theme
from mextrain.host import SeatState
from mextrain.words.move_words import MoveWords


class MoveLog(QTextEdit):
    """A paragraph for each move. It is text, as a list view cuts lines that it has to wrap."""

    def __init__(self, words: MoveWords) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._words = words
        self._told: SeatState | None = None
        self.setAccessibleName(self.tr("Move log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumHeight(theme.px(90))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)

    def lines(self) -> list[str]:
        return self.toPlainText().splitlines()

    def follow(self, state: SeatState) -> None:
        told, self._told = self._told, state
        cursor = QTextCursor(self.document())
        if told and state.continues(told):
            cursor.movePosition(QTextCursor.MoveOperation.End)
            news = state.log[len(told.log) :]
        else:
            self.clear()
            paragraph = QTextBlockFormat()
            paragraph.setBottomMargin(theme.px(6))
            cursor.setBlockFormat(paragraph)
            cursor.insertText(self._words.round_start(state.view))
            news = state.log
        for events in news:
            cursor.insertText(f"\n{self._words.happened(events)}")

    def _scroll_to_end(self, _: int, end: int) -> None:
        self.verticalScrollBar().setValue(end)
