"""A row of widgets that wraps onto further lines when it is too wide, and the cards it is on."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QSizePolicy, QWidget

from mextrain.gui import theme, widgets

_RELAYOUT = (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show)
_CHANGES = (*_RELAYOUT, QEvent.Type.ChildAdded, QEvent.Type.ChildRemoved, QEvent.Type.StyleChange)


class ButtonRow(QWidget):
    """Lays out its children in the order they were made. With `fills` they share each line."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fills = False
        self._heights: dict[int, int] = {}  # by width, as layouts ask for the same many times
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._heights = {}
        if event.type() in _RELAYOUT:
            for child, place in self._places(self.width()):
                child.setGeometry(place)
            self.setMinimumHeight(self.heightForWidth(self.width()) if self.isVisible() else 0)
            if event.type() == QEvent.Type.LayoutRequest:
                self.updateGeometry()
        return super().event(event)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = (place.bottom() + 1 for _, place in self._places(width))
            self._heights[width] = max(bottoms, default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        bounds = QRect()
        for _, place in self._places(None):
            bounds |= place
        return bounds.size()

    def _places(self, width: int | None) -> list[tuple[QWidget, QRect]]:
        children = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        shown = [child for child in children if child.isVisibleTo(self) and not child.isWindow()]
        if not shown:
            return []
        gap = theme.px(8)
        hints = [child.sizeHint() for child in shown]
        height = max(hint.height() for hint in hints)
        widths = [hint.width() for hint in hints]
        if self.fills and width is not None:
            fitting = max(1, (width + gap) // (max(widths) + gap))
            per_line = -(-len(shown) // -(-len(shown) // fitting))
            spare = width + gap - sum(widths) - gap * len(shown)
            if per_line < len(shown) and spare >= 0:  # one line, though not in equal shares
                widths = [each + spare // len(shown) for each in widths]
            else:
                widths = [(width + gap) // per_line - gap] * len(shown)
        places = []
        corner = QPoint()
        for child, wanted in zip(shown, widths, strict=True):
            if width is not None and corner.x() and corner.x() + wanted > width:
                corner = QPoint(0, corner.y() + height + gap)
            places.append((child, QRect(corner, QSize(min(wanted, width or wanted), height))))
            corner = corner + QPoint(wanted + gap, 0)
        return places


def card_layout(frame: QFrame, heading: str) -> QBoxLayout:
    """Make `frame` a card under a heading."""
    frame.setProperty("role", "card")
    title = widgets.label(heading, "heading", wrap=True)
    return widgets.column(title, on=frame, margins=theme.px(14), spacing=theme.px(7))


def button_row(*buttons: QWidget, fills: bool = False) -> ButtonRow:
    row = ButtonRow()
    row.fills = fills
    for button in buttons:
        button.setParent(row)
    return row


def reveal(field: QWidget, card: QWidget | None = None) -> None:
    """Focus `field`, and scroll to it or its `card` once that has been laid out."""
    field.setFocus(Qt.FocusReason.TabFocusReason)
    for area in field.window().findChildren(QScrollArea):
        if area.isAncestorOf(field):
            QTimer.singleShot(1, field, partial(area.ensureWidgetVisible, card or field))
