"""Table cells whose text lines up with the padded headings above them."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from mextrain.gui import theme
from mextrain.gui.widgets.item_views import CellDelegate, Index

_PADDING = 10


class PaddedCells(CellDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(theme.px(2 * _PADDING), 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        is_selected = self.paint_backdrop(painter, option.rect, index)
        box = option.rect.adjusted(theme.px(_PADDING), 0, -theme.px(4), 0)
        painter.save()
        painter.setFont(index.data(Qt.ItemDataRole.FontRole) or option.font)
        painter.setPen(theme.colours().on_accent if is_selected else theme.colours().text)
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, box.width()
        )
        alignment = index.data(Qt.ItemDataRole.TextAlignmentRole) or Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box, alignment, text)
        painter.restore()
