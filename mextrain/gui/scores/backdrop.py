"""What lies behind a table cell's text."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate

from mextrain.gui import look
from mextrain.gui.scores.model import Index


class CellDelegate(QStyledItemDelegate):
    """For cells that draw their own text."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view

    def paint_backdrop(self, painter: QPainter, cell: QRect, index: Index) -> bool:
        """Draw the selection and the keyboard's place, and say whether the cell is selected."""
        theme = look.theme()
        is_selected = self._view.selectionModel().isSelected(index)
        if is_selected:
            painter.fillRect(cell, QColor(theme.accent))
        if self._view.hasFocus() and self._view.currentIndex() == index:
            painter.save()
            painter.setPen(QPen(QColor(theme.on_accent if is_selected else theme.focus), 1))
            painter.drawRect(cell.adjusted(2, 2, -3, -3))
            painter.restore()
        return is_selected
