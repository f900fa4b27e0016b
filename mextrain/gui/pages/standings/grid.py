"""A table of the standings on screen."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mextrain.gui import theme
from mextrain.gui.pages.standings.report import Listing
from mextrain.gui.widgets.padded_cells import PaddedCells

_ROW_HEIGHT = 38
_FEWEST_ROWS = 3
_TEXT_SIZE = 17
_PADDING = 24


class FiguresTable(QTableWidget):
    """Read-only. Its columns are as wide as they need, and share what is left over."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._needed: list[int] = []
        self.setAccessibleName(name)
        self.setItemDelegate(PaddedCells(self))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW_HEIGHT))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumHeight(theme.px(_ROW_HEIGHT) * (_FEWEST_ROWS + 1))

    def show_table(self, table: Listing, strong_column: int | None = None) -> None:
        self.clear()
        self.ensurePolished()
        self.setRowCount(len(table.rows))
        self.setColumnCount(len(table.headings))
        self._needed = []
        for column, heading in enumerate(table.headings):
            is_words = column in table.words
            across = Qt.AlignmentFlag.AlignLeft if is_words else Qt.AlignmentFlag.AlignHCenter
            alignment = across | Qt.AlignmentFlag.AlignVCenter
            texts = [row[column] for row in table.rows]
            items = [QTableWidgetItem(text) for text in (heading, *texts)]
            font = theme.font(_TEXT_SIZE, bold=column in (table.words[0], strong_column))
            for item in items:
                item.setTextAlignment(alignment)
            self.setHorizontalHeaderItem(column, items[0])
            for row, item in enumerate(items[1:]):
                item.setFont(font)
                self.setItem(row, column, item)
            widest = max(map(QFontMetrics(font).horizontalAdvance, texts), default=0)
            title = self.horizontalHeader().sectionSizeHint(column)
            self._needed.append(max(widest + theme.px(_PADDING), title))
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        spare = max(0, self.viewport().width() - sum(self._needed))
        for column, width in enumerate(self._needed):
            share = spare // (len(self._needed) - column)
            self.setColumnWidth(column, width + share)
            spare -= share
