"""A table of names and figures: the standings, and the leaderboards."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mextrain.gui import theme
from mextrain.gui.text import isolated
from mextrain.gui.theme import ink
from mextrain.gui.widgets import tooltip
from mextrain.gui.widgets.item_views import NOTE_ROLE, PaddedCells

_ROW_HEIGHT, _NOTED_ROW_HEIGHT = 38, 44
_FEWEST_ROWS = 3
_TEXT_SIZE = 17
_WORDS_PADDING, _FIGURES_PADDING = 24, 12
_NARROWEST_NAME = 130


class Listing(NamedTuple):
    """Rows under headings. `words` are the columns of text, and the first of them has the names.

    `notes` go under the names, and `own` are the rows of the person at the screen.
    """

    headings: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    words: Sequence[int] = (0,)
    notes: Sequence[str] = ()
    own: Sequence[int] = ()


class FiguresTable(QTableWidget):
    """Read-only. Its columns are as wide as they need, and share what is left over."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.listing = Listing()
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
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumHeight(theme.px(_ROW_HEIGHT) * (_FEWEST_ROWS + 1))

    def show_table(self, table: Listing, strong_column: int | None = None) -> None:
        self.listing, self._needed, names = table, [], table.words[0]
        self.clear()
        self.ensurePolished()
        self.setRowCount(len(table.rows))
        self.setColumnCount(len(table.headings))
        height = _NOTED_ROW_HEIGHT if table.notes else _ROW_HEIGHT
        self.verticalHeader().setDefaultSectionSize(theme.px(height))
        for column, heading in enumerate(table.headings):
            is_words = column in table.words
            texts = [row[column] for row in table.rows]
            head, *items = (QTableWidgetItem(text) for text in (heading, *texts))
            for item in (head, *items):
                item.setTextAlignment(ink.LEFT if is_words else ink.CENTRE)
            self.setHorizontalHeaderItem(column, head)
            is_strong = column == strong_column or (
                column == names and not table.own and not table.notes
            )
            for row, item in enumerate(items):
                item.setFont(theme.font(_TEXT_SIZE, bold=is_strong or row in table.own))
                item.setToolTip(tooltip(table.rows[row][names]))
                if row in table.own:
                    item.setData(Qt.ItemDataRole.ForegroundRole, QColor(theme.colours().accent))
                if table.notes and column == names:
                    item.setData(NOTE_ROLE, table.notes[row])
                    spoken = f"{isolated(item.text())}, {table.notes[row]}"
                    item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
                self.setItem(row, column, item)
            metrics = QFontMetrics(theme.font(_TEXT_SIZE, bold=True))
            widest = max(map(metrics.horizontalAdvance, texts), default=0)
            widest += theme.px(_WORDS_PADDING if is_words else _FIGURES_PADDING)
            self._needed.append(max(widest, self.horizontalHeader().sectionSizeHint(column)))
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """Long names are cut short before the table scrolls sideways."""
        spare = self.viewport().width() - sum(self._needed)
        for column, width in enumerate(self._needed):
            share = max(0, spare) // (len(self._needed) - column)
            if column == self.listing.words[0] and spare < 0:
                width = min(width, max(theme.px(_NARROWEST_NAME), width + spare))
            self.setColumnWidth(column, width + share)
            spare -= share
