"""The month's table on screen."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mextrain.daily.leaderboard import MonthRow
from mextrain.gui import theme, widgets
from mextrain.gui.text import score_words

_NAME = 1
_ROW_HEIGHT = 36
_NARROWEST_NAME = 130


class MonthTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[MonthRow] = []
        self._person = ""
        titles = [self.tr("Rank"), self.tr("Name"), self.tr("Points"), self.tr("Days")]
        titles += [self.tr("Days won"), self.tr("Average"), self.tr("Best")]
        self.setColumnCount(len(titles))
        self.setHorizontalHeaderLabels(titles)
        self.setAccessibleName(self.tr("The month’s table"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(theme.px(_ROW_HEIGHT) * 5)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW_HEIGHT))
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def show_rows(self, rows: list[MonthRow], person: str) -> None:
        if (rows, person) == (self.rows, self._person):
            return
        self.rows, self._person = rows, person
        self.setRowCount(len(rows))
        for number, row in enumerate(rows):
            average = score_words.decimal(row.average)
            values = (row.rank, row.name, row.points, row.days, row.wins, average, row.best)
            for column, value in enumerate(values):
                item = QTableWidgetItem(str(value))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setToolTip(widgets.tooltip(row.name))
                if row.is_here and row.name == person:
                    item.setFont(theme.font(bold=True))
                    item.setForeground(QColor(theme.colours().accent))
                self.setItem(number, column, item)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.resizeColumnsToContents()
        numbers = self.horizontalHeader().length() - self.columnWidth(_NAME)
        self.setColumnWidth(
            _NAME, max(theme.px(_NARROWEST_NAME), self.viewport().width() - numbers)
        )
