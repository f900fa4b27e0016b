"""The score sheet on screen. Names, totals and places stay in sight above the rounds."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScroller,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from mextrain.gui import theme
from mextrain.gui.text import isolated
from mextrain.gui.text.sheet_text import SheetCell, SheetText
from mextrain.gui.theme import ink
from mextrain.gui.theme.tile_art import Face, draw_tile
from mextrain.gui.widgets import tooltip
from mextrain.gui.widgets.item_views import ROOT, Index
from mextrain.words.phrases import tr

Role = Qt.ItemDataRole
# Lengths are in text heights, so that the sheet grows with its font.
_ROW, _TALLEST_ROW = 2.0, 3.0
_COLUMN, _DETAILED_COLUMN, _ROOMY_COLUMN = 4.2, 5.6, 7.8
_HEAD, _LOW_HEAD = 6.0, 4.2
_MARGIN = 6.0


class SheetModel(QAbstractTableModel):
    """A sheet's text for the view and for screen readers. `is_detailed` adds "Went out"."""

    def __init__(self, is_detailed: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.is_detailed = SheetText(), is_detailed

    def set_text(self, text: SheetText) -> None:
        """The selection stays unless the number of rounds or columns changes."""
        if (len(text.lines), len(text.columns)) != (self.rowCount(), len(self.text.columns)):
            self.beginResetModel()
            self.text = text
            self.endResetModel()
        elif text != self.text:
            self.text = text
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last.column())
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, last.row())

    def cell(self, index: Index) -> SheetCell:
        line = self.text.lines[index.row()]
        return (*line.cells, SheetCell(line.note))[index.column()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.text.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.text.columns) + self.is_detailed

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        cell = self.cell(index)
        text = f"{cell.pips} {cell.total}".rstrip()
        if role == Role.AccessibleTextRole:
            name = isolated(self.headerData(index.column(), Qt.Orientation.Horizontal))
            spot = self.tr("{name}, round {number}").format(name=name, number=index.row() + 1)
            absence = self.tr("sits out") if cell.is_missed else ""
            return f"{spot}: {text or self.tr('blank')} {absence}".rstrip()
        if role == Role.ToolTipRole and text and index.column() == len(self.text.columns):
            return tooltip(text)
        return text if role == Role.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            parts = [str(section + 1)]
        elif 0 <= section < len(self.text.columns):
            column = self.text.columns[section]
            parts = [column.name, column.level, str(column.total), column.place.strip("…")]
        else:
            parts = [tr("Went out")]
        if role == Role.AccessibleTextRole:
            return ", ".join(filter(None, parts))
        return {Role.DisplayRole: parts[0], Role.ToolTipRole: tooltip(parts[0])}.get(Role(role))


class ScoreSheetView(QTableView):
    """It fills the room that it is given. `marked` is a cell to ring, by row and column."""

    def __init__(self, parent: QWidget | None = None, is_detailed: bool = True) -> None:
        super().__init__(parent)
        self.cells = SheetModel(is_detailed, self)
        self.marked: tuple[int, int] | None = None
        self.setAccessibleName(self.tr("Score sheet"))
        self.setHorizontalHeader(_ColumnHeads(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_RoundHeads(Qt.Orientation.Vertical, self))
        self.verticalHeader().setSectionsClickable(True)
        self.setModel(self.cells)
        self.setItemDelegate(_SheetCells(self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    @property
    def em(self) -> int:
        self.ensurePolished()
        return self.fontInfo().pixelSize()

    def show_text(self, text: SheetText, marked: tuple[int, int] | None = None) -> None:
        """Unless a round is selected, the keyboard goes to `marked` or the latest round."""
        self.marked = marked
        self.cells.set_text(text)
        selection = self.selectionModel()
        if not selection.hasSelection():
            index = self.cells.index(*(marked or (max(0, text.ended - 1), 0)))
            selection.setCurrentIndex(index, selection.SelectionFlag.NoUpdate)
        self._fit()

    def full_size(self) -> QSize:
        """The size that shows every round with room to spare."""
        width = _MARGIN + _ROOMY_COLUMN * self.cells.columnCount()
        return QSize(round(width), round(_HEAD + _ROW * self.cells.rowCount() + 1)) * self.em

    def least_height(self) -> int:
        """That of the heads and two rounds."""
        return round(self.em * (_LOW_HEAD + 2 * _ROW + 1))

    def sizeHint(self) -> QSize:
        # A scroll area would sooner scroll than give less than this.
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Sized without regard to the scroll bars that it causes, which would make it flicker."""
        em, heads, rounds = self.em, self.horizontalHeader(), self.verticalHeader()
        bar = self.verticalScrollBar().sizeHint().width()
        is_roomy = self.height() >= min(18 * em, self.full_size().height())
        heads.setFixedHeight(round(em * (_HEAD if is_roomy else _LOW_HEAD)))
        rounds.setFixedWidth(round(em * _MARGIN))
        width = self.contentsRect().width() - rounds.width()
        height = self.contentsRect().height() - heads.height()
        columns, rows = max(1, self.cells.columnCount()), max(1, self.cells.rowCount())
        narrowest = em * (_DETAILED_COLUMN if self.cells.is_detailed else _COLUMN)
        height -= bar * (columns * narrowest > width - bar)
        width -= bar * (rows * int(_ROW * em) > height)
        heads.setDefaultSectionSize(int(max(narrowest, width / columns)))
        rounds.setDefaultSectionSize(int(min(_TALLEST_ROW * em, max(_ROW * em, height / rows))))
        self.updateGeometries()
        self.scrollTo(self.currentIndex())


class _SheetHeads(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, view: ScoreSheetView) -> None:
        super().__init__(orientation, view)
        self.view = view
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)


class _ColumnHeads(_SheetHeads):
    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        columns, colours, em = self.view.cells.text.columns, theme.colours(), rect.height() / _HEAD
        painter.fillRect(rect, QColor(colours.button))
        box = QRectF(rect).adjusted(2, 3, -2, -3)
        if logicalIndex >= len(columns):
            ink.write(painter, box, tr("Went out"), self.view.em, colours.text)
            return
        column, split = columns[logicalIndex], 0.42 if any(c.level for c in columns) else 0.32
        name, below = ink.band(box, 0, split), ink.band(box, split + 0.02, 1)
        ink.plate(painter, name, em / 2, colours.fill(column.seats[0]))
        name.adjust(2, 0, -2, 0)
        if column.level:
            name, level = ink.band(name, 0, 0.62), ink.band(name, 0.55, 1)
            ink.write(painter, level, column.level, 0.95 * em, colours.on_fill, bold=False)
        ink.write(painter, name, column.name, 1.2 * em, colours.on_fill)
        if column.is_leading:
            ink.plate(painter, below, em / 2, colours.accent)
        colour = colours.on_accent if column.is_leading else colours.text
        total, place = ink.column(ink.band(below, 0, 0.6), 0.1, 0.9), ink.band(below, 0.6, 1)
        ink.write(painter, total, str(column.total), 0.95 * total.height(), colour)
        ink.write(painter, place, column.place, 0.75 * place.height(), colour, bold=False)


class _RoundHeads(_SheetHeads):
    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        text, em, colours = self.view.cells.text, self.view.em, theme.colours()
        line, is_to_come, box = text.lines[logicalIndex], logicalIndex > text.ended, QRectF(rect)
        painter.fillRect(rect, QColor(colours.button))
        colour = colours.muted if is_to_come else colours.text
        ink.write(painter, ink.column(box, 0, 0.36), str(line.number), em, colour)
        if line.engine is not None:
            painter.setOpacity(0.6 if is_to_come else 1)
            centre = ink.column(box, 0.34, 0.98).center()
            face = Face(line.engine, line.engine, numerals=True)
            draw_tile(painter, centre, face, 1.6 * em, self.devicePixelRatioF())
            painter.setOpacity(1)


class _SheetCells(QStyledItemDelegate):
    def __init__(self, view: ScoreSheetView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, cell = self._view, theme.colours(), self._view.cells.cell(index)
        box, text = QRectF(option.rect).adjusted(2, 2, -2, -2), "★ " * cell.is_out + cell.pips
        fill, strong, faint = "", colours.muted if cell.is_missed else colours.text, colours.muted
        if cell.is_doubted:
            fill, strong, text = colours.warning, colours.on_warning, f"{cell.pips} ?"
        elif view.selectionModel().isSelected(index):
            fill, strong, faint = colours.accent, colours.on_accent, colours.on_accent
        is_marked = (index.row(), index.column()) == view.marked
        is_ringed = view.currentIndex() == index if view.hasFocus() else is_marked
        painter.save()
        if fill or is_ringed:
            edge = colours.focus if is_ringed else ""
            ink.plate(painter, box, view.em / 2, fill or colours.button, edge)
        size = min(0.66 * option.rect.height(), 1.7 * view.em)
        if index.column() == len(view.cells.text.columns):
            ink.write(painter, box, text, view.em, strong, bold=False)
        elif cell.total:
            pips, total = ink.column(box, 0, 0.44), ink.column(box, 0.48, 1)
            ink.write(painter, pips, text, 0.85 * size, strong, align=ink.RIGHT)
            ink.write(painter, total, cell.total, 0.64 * size, faint, bold=False, align=ink.LEFT)
        else:
            ink.write(painter, box, text, size, strong, bold=not cell.is_missed)
        painter.restore()
