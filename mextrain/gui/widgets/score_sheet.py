"""The score sheet on screen. The names stay above the rounds and the totals below them."""

from __future__ import annotations

import sys

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from mextrain.engine import ScoreSheet
from mextrain.gui import theme, widgets
from mextrain.gui.text import score_words
from mextrain.gui.text.score_words import Missed
from mextrain.gui.widgets.item_views import on_open
from mextrain.gui.widgets.score_cells import NameHeader, ScoreCells, score_widths
from mextrain.gui.widgets.score_model import ENGINE, ROUND, ScoreModel

_ROW_HEIGHT = 30
_TOTAL_HEIGHT = 48
_SEAT_WIDTH = 72
_ROOMY_SEAT_WIDTH = 124
_WENT_OUT_WIDTH = 80
_FEWEST_ROWS = 3
_SPACING = 3


class ScoreSheetView(QWidget):
    """`round_activated` gives the number of an ended round on a double click or Enter."""

    round_activated = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = ScoreModel(self)
        self._key = widgets.label(score_words.key(), "muted", wrap=True)
        self._full_size = QSize()
        self._most_height = sys.maxsize
        self.rounds = self._table(self.tr("Scores, round by round"))
        self._header = NameHeader(self.model, self.rounds)
        self.rounds.setHorizontalHeader(self._header)
        self.rounds.setAlternatingRowColors(True)
        self.rounds.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.rounds.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        on_open(self.rounds, self._activate)
        self.rounds.viewport().installEventFilter(self)
        self.totals = self._table(self.tr("Totals"))
        self.totals.horizontalHeader().hide()
        self.totals.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.totals.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.totals.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        upper, lower = self.rounds.horizontalScrollBar(), self.totals.horizontalScrollBar()
        upper.valueChanged.connect(lower.setValue)
        lower.valueChanged.connect(upper.setValue)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(_SPACING)
        layout.addWidget(self.rounds, 1)
        layout.addWidget(self.totals)
        layout.addWidget(self._key)
        layout.addStretch()
        self.model.modelReset.connect(self._show_rows)
        theme.changes.changed.connect(self._fit)

    def set_sheet(
        self, sheet: ScoreSheet, engine_in_play: int | None = None, missed: Missed = frozenset()
    ) -> None:
        self._key.setText(score_words.key(bool(missed)))
        selected = self.rounds.selectionModel().selectedRows()
        self.model.set_sheet(sheet, engine_in_play, missed)
        if selected and not self.rounds.selectionModel().hasSelection():
            self.rounds.selectRow(min(selected[0].row(), self.model.total_row - 1))

    def full_size(self) -> QSize:
        """The size that shows every round with room to spare."""
        self.ensurePolished()
        self._fit()
        return self._full_size

    def limit_height(self, height: int) -> None:
        """Inside a scroll area, ask for no more than this, so that the totals stay in view."""
        self._most_height = height
        self._fit()

    def selected_round(self) -> int | None:
        """The number of the selected round, if it has ended."""
        rows = [index.row() for index in self.rounds.selectionModel().selectedRows()]
        return rows[0] + 1 if rows and self.model.has_ended(rows[0]) else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        elif event.type() == QEvent.Type.Show:
            self._scroll_to_latest()
        return False

    def _table(self, name: str) -> _Table:
        table = _Table(self)
        table.setAccessibleName(name)
        table.setModel(self.model)
        table.setItemDelegate(ScoreCells(self.model, table))
        table.verticalHeader().hide()
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        return table

    def _activate(self) -> None:
        row = self.rounds.currentIndex().row()
        if self.model.has_ended(row):
            self.round_activated.emit(row + 1)

    def _show_rows(self) -> None:
        for row in range(self.model.rowCount()):
            self.rounds.setRowHidden(row, row == self.model.total_row)
            self.totals.setRowHidden(row, row != self.model.total_row)
        self._fit()
        self._scroll_to_latest()

    def _scroll_to_latest(self) -> None:
        latest = sum(map(self.model.has_ended, range(self.model.rowCount()))) - 1
        index = self.model.index(max(latest, 0), ROUND)
        selection = self.rounds.selectionModel()
        if not selection.hasSelection():
            selection.setCurrentIndex(index, selection.SelectionFlag.NoUpdate)
        self.rounds.scrollTo(index, QTableView.ScrollHint.PositionAtBottom)

    def _fit(self) -> None:
        seats = len(self.model.seats)
        if not seats:
            return
        bold = QFontMetrics(theme.font(bold=True))
        narrow = [
            max(map(bold.horizontalAdvance, texts)) + theme.px(16)
            for texts in (
                (score_words.round_heading(), score_words.total_heading()),
                (score_words.engine_heading(),),
            )
        ]
        unbroken = [self._header.width_for(seat.name) for seat in self.model.seats]
        digits = max(theme.px(_SEAT_WIDTH), sum(score_widths(self.model)) + theme.px(8))
        last = max(
            theme.px(_WENT_OUT_WIDTH), self._header.width_for(score_words.went_out_heading())
        )
        room = self.rounds.viewport().width() - sum(narrow)
        # With large text, the engines give way to the scores.
        hides_engines = room < digits * seats
        room += narrow[ENGINE] if hides_engines else 0
        least = [max(digits, min(width, theme.px(_ROOMY_SEAT_WIDTH))) for width in unbroken]
        wide = _shared_out(room, [*_squeezed(least, digits, room - last), last])
        widths = [*narrow, *wide]
        for table, height in ((self.rounds, _ROW_HEIGHT), (self.totals, _TOTAL_HEIGHT)):
            table.verticalHeader().setMinimumSectionSize(1)
            table.verticalHeader().setDefaultSectionSize(theme.px(height))
            table.setColumnHidden(ENGINE, hides_engines)
            for column, width in enumerate(widths):
                table.setColumnWidth(column, width)
        self._header.setFixedHeight(self._header.height_for(wide[:-1]))

        frame = 2 * self.rounds.frameWidth()
        rounds, row = self.model.total_row, theme.px(_ROW_HEIGHT)
        full = self._header.height() + rounds * row + frame
        roomy = sum(narrow) + theme.px(_ROOMY_SEAT_WIDTH) * (seats + 1) + frame
        self.rounds.setMinimumHeight(full - max(0, rounds - _FEWEST_ROWS) * row)
        self.rounds.setMaximumHeight(full)

        scrolls = self._header.length() > self.rounds.viewport().width()
        policy = Qt.ScrollBarPolicy
        self.totals.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        bar = self.totals.horizontalScrollBar().sizeHint().height() if scrolls else 0
        self.totals.setFixedHeight(theme.px(_TOTAL_HEIGHT) + frame + bar)
        key = self._key.heightForWidth(self.width() if self.isVisible() else roomy)
        below = self.totals.height() + key + 2 * _SPACING
        self._full_size = QSize(roomy, full + below)
        # Where even the fewest rows leave no room, the page scrolls, and the rounds need not too.
        height = self._most_height - below
        is_limited = self.rounds.minimumHeight() <= height < full
        self.rounds.prefer(QSize(roomy, height if is_limited else full))
        # Both tables must scroll equally far, though only one has a bar at its side.
        beside = self.rounds.width() - frame - self.rounds.viewport().width()
        self.totals.setColumnWidth(len(widths) - 1, widths[-1] + max(0, beside))


def _squeezed(widths: list[int], narrowest: int, room: int) -> list[int]:
    """Breaking the longest names is better than scrolling a player's scores out of sight."""
    caps = range(max(widths), narrowest - 1, -1)
    capped = ([min(width, cap) for width in widths] for cap in caps)
    return next((fitting for fitting in capped if sum(fitting) <= room), widths)


def _shared_out(room: int, least: list[int]) -> list[int]:
    """Widths that fill `room` as evenly as their `least` values allow."""
    widths = list(least)
    for place, column in enumerate(sorted(range(len(least)), key=least.__getitem__, reverse=True)):
        widths[column] = max(least[column], room // (len(least) - place))
        room -= widths[column]
    return widths


class _Table(QTableView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferred = QSize()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def prefer(self, size: QSize) -> None:
        if size != self._preferred:
            self._preferred = size
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._preferred
