"""What the score sheet's and History's tables share."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPen, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate

from mextrain.gui import theme

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


def on_open(view: QAbstractItemView, slot: Callable[[], None]) -> None:
    """A double click or Enter. `activated` means a single click on KDE, and not Enter on macOS."""
    view.doubleClicked.connect(slot)
    shortcut = QShortcut(view)
    shortcut.setKeys([QKeySequence(Qt.Key.Key_Return), QKeySequence(Qt.Key.Key_Enter)])
    shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(slot)


class CellDelegate(QStyledItemDelegate):
    """For cells that draw their own text."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view

    def paint_backdrop(self, painter: QPainter, cell: QRect, index: Index) -> bool:
        """Draw the selection and the keyboard's place, and say whether the cell is selected."""
        colours = theme.colours()
        is_selected = self._view.selectionModel().isSelected(index)
        if is_selected:
            painter.fillRect(cell, QColor(colours.accent))
        if self._view.hasFocus() and self._view.currentIndex() == index:
            painter.save()
            painter.setPen(QPen(QColor(colours.on_accent if is_selected else colours.focus), 1))
            painter.drawRect(cell.adjusted(2, 2, -3, -3))
            painter.restore()
        return is_selected
