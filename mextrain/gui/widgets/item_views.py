"""What all tables share."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPen, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem

from mextrain.gui import theme
from mextrain.gui.theme import ink

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# Smaller text under a cell's own.
NOTE_ROLE = Qt.ItemDataRole.UserRole + 100
_PADDING = 10


def on_open(view: QAbstractItemView, slot: Callable[[], None]) -> None:
    """A double click or Enter. `activated` means a single click on KDE, and not Enter on macOS."""
    view.doubleClicked.connect(slot)
    shortcut = QShortcut(view)
    shortcut.setKeys([QKeySequence(Qt.Key.Key_Return), QKeySequence(Qt.Key.Key_Enter)])
    shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(slot)


class PaddedCells(QStyledItemDelegate):
    """Cells whose text lines up with the padded headings above them."""

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(theme.px(2 * _PADDING), 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, roles = theme.colours(), Qt.ItemDataRole
        is_selected = self._view.selectionModel().isSelected(index)
        painter.save()
        if is_selected:
            painter.fillRect(option.rect, QColor(colours.accent))
        if self._view.hasFocus() and self._view.currentIndex() == index:
            painter.setPen(QPen(QColor(colours.on_accent if is_selected else colours.focus), 1))
            painter.drawRect(option.rect.adjusted(2, 2, -3, -3))
        align = Qt.AlignmentFlag(index.data(roles.TextAlignmentRole) or ink.LEFT)
        box = QRectF(option.rect)
        if not align & Qt.AlignmentFlag.AlignHCenter:
            box.adjust(theme.px(_PADDING), 0, -theme.px(4), 0)
        if note := index.data(NOTE_ROLE):
            faint = colours.on_accent if is_selected else colours.muted
            ink.line(painter, ink.band(box, 0.53, 0.93), note, faint, bold=False, align=align)
            box = ink.band(box, 0.05, 0.55)
        painter.setFont(index.data(roles.FontRole) or option.font)
        own = index.data(roles.ForegroundRole) or colours.text
        painter.setPen(QColor(colours.on_accent if is_selected else own))
        metrics, width = painter.fontMetrics(), round(box.width())
        painter.drawText(
            box, align, metrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, width)
        )
        painter.restore()
