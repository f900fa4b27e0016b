"""The pad on screen. Each name keeps its total and its place in sight above the rounds."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScroller,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from mextrain.gui import theme
from mextrain.gui.pages.pad import ink
from mextrain.gui.pages.pad.grid_model import GridModel
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme.tile_art import Face, draw_tile
from mextrain.gui.widgets.score_model import Index
from mextrain.pad import Pad, PadSpot, Score

# Lengths in ems, as the page's text grows with its window.
_ROW, _TALLEST_ROW = 2.0, 3.0
_COLUMN = 4.2
_HEAD, _LOW_HEAD = 6.0, 4.2
_MARGIN = 6.0


class PadGrid(QTableView):
    """It only shows and chooses cells. `typed` passes on a key that is meant for the entry."""

    chosen = Signal(PadSpot)
    typed = Signal(QKeyEvent)

    def __init__(self, pad: Pad) -> None:
        super().__init__()
        self.cells = GridModel(pad, self)
        self.spot: PadSpot | None = None
        self.setAccessibleName(self.tr("Scores, round by round"))
        self.setHorizontalHeader(_People(self))
        self.setVerticalHeader(_Rounds(self))
        self.setModel(self.cells)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.clicked.connect(self._choose)

    @property
    def em(self) -> int:
        return self.font().pixelSize()

    def show_pad(self, pad: Pad, spot: PadSpot | None) -> None:
        self.spot = spot
        self.cells.set_pad(pad)
        self._fit()

    def full_height(self) -> int:
        """The least that shows every round."""
        return round(self.em * (_HEAD + _ROW * self.cells.rowCount() + 1.4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (event.text().isprintable() and event.text()) or event.matches(
            QKeySequence.StandardKey.Paste
        ):
            self._choose(self.currentIndex())
            self.typed.emit(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(PadSpot(index.row() + 1, index.column()))

    def _fit(self) -> None:
        """Sized without regard to the scroll bars that it causes, which would make it flicker."""
        em, people, rounds = self.em, self.horizontalHeader(), self.verticalHeader()
        bar = self.verticalScrollBar().sizeHint().width()
        people.setFixedHeight(round(em * (_HEAD if self.height() > 18 * em else _LOW_HEAD)))
        rounds.setFixedWidth(round(em * _MARGIN))
        width = self.contentsRect().width() - rounds.width()
        height = self.contentsRect().height() - people.height()
        columns, rows = self.cells.columnCount(), self.cells.rowCount()
        height -= bar * (columns * _COLUMN * em > width - bar)
        width -= bar * (rows * int(_ROW * em) > height)
        people.setDefaultSectionSize(int(max(_COLUMN * em, width / columns)))
        rounds.setDefaultSectionSize(int(min(_TALLEST_ROW * em, max(_ROW * em, height / rows))))
        self.updateGeometries()
        if self.spot:
            self.setCurrentIndex(self.cells.index(self.spot.round - 1, self.spot.seat))
            self.scrollTo(self.currentIndex())


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, grid: PadGrid) -> None:
        super().__init__(orientation, grid)
        self.grid = grid
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)


class _People(_Header):
    def __init__(self, grid: PadGrid) -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        seat, pad, colours = logicalIndex, self.grid.cells.pad, theme.colours()
        sheet, em = pad.so_far, rect.height() / _HEAD
        painter.fillRect(rect, QColor(colours.button))
        box = QRectF(rect).adjusted(2, 3, -2, -3)
        name, total, place = (ink.band(box, *at) for at in ((0, 0.32), (0.34, 0.73), (0.73, 1)))
        ink.plate(painter, name, em / 2, colours.fill(seat))
        ink.write(painter, name.adjusted(2, 0, -2, 0), pad.names[seat], 1.2 * em, colours.on_fill)
        colour = colours.text
        if seat in pad.placings.leaders:
            ink.plate(painter, total.united(place), em / 2, colours.accent)
            colour = colours.on_accent
        ink.write(painter, ink.column(total, 0.1, 0.9), str(sheet.totals[seat]), 2.1 * em, colour)
        ink.write(painter, place, PadWords(pad).place(seat), 1.1 * em, colour, bold=False)


class _Rounds(_Header):
    def __init__(self, grid: PadGrid) -> None:
        super().__init__(Qt.Orientation.Vertical, grid)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        number, grid, colours = logicalIndex + 1, self.grid, theme.colours()
        is_to_come, box = number > grid.cells.pad.round_number, QRectF(rect)
        painter.fillRect(rect, QColor(colours.button))
        colour = colours.muted if is_to_come else colours.text
        ink.write(painter, ink.column(box, 0, 0.36), str(number), grid.em, colour)
        if (engine := grid.cells.engine(number)) is not None:
            painter.setOpacity(0.6 if is_to_come else 1)
            centre, face = ink.column(box, 0.34, 0.98).center(), Face(engine, engine, numerals=True)
            draw_tile(painter, centre, face, 1.6 * grid.em, self.devicePixelRatioF())
            painter.setOpacity(1)


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: PadGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, colours = self._grid, theme.colours()
        spot, pad = PadSpot(index.row() + 1, index.column()), grid.cells.pad
        box, text = QRectF(option.rect).adjusted(2, 2, -2, -2), grid.cells.text(spot)
        cell = pad.cell(spot) if pad.can_enter(spot) else None
        colour = colours.text if isinstance(cell, Score) else colours.muted
        fill = ""
        if spot in grid.cells.doubted:
            fill, colour, text = colours.warning, colours.on_warning, f"{text} ?"
        elif isinstance(cell, Score) and cell.pips <= 0:
            text = f"★ {text}" if spot.seat in pad.so_far.rounds[spot.round - 1].went_out else text
        is_current = grid.currentIndex() == index if grid.hasFocus() else spot == grid.spot
        painter.save()
        if fill or is_current:
            edge = colours.focus if is_current else ""
            ink.plate(painter, box, grid.em / 2, fill or colours.button, edge)
        size = min(0.66 * option.rect.height(), 1.7 * grid.em)
        ink.write(painter, box, text, size, colour, bold=isinstance(cell, Score))
        painter.restore()
