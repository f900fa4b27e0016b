"""Layouts that suit a small window at 200% as well as a large one at 100%."""

from itertools import pairwise
from typing import cast

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QLineEdit, QScrollArea, QWidget

from mextrain.gui import theme

# How far each arrow key leads in a grid: rows down, and columns across.
ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Reflow(QObject):
    """Turns rows into columns while `page` is narrower than they need."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._rows: list[tuple[QBoxLayout, int]] = []
        page.installEventFilter(self)

    def add(self, row: QBoxLayout, page_width: int) -> None:
        """`page_width` is the least that `row` needs side by side, at 100%."""
        self._rows.append((row, page_width))

    def eventFilter(self, page: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(page, QWidget):
            way = QBoxLayout.Direction
            for row, needed in self._rows:
                fits = page.width() >= theme.px(needed)
                row.setDirection(way.LeftToRight if fits else way.TopToBottom)
        return False


def fit_to_screen(dialog: QWidget, width: int, height: int) -> None:
    """Give a dialog this size at 100%, or as much of it as the screen has."""
    room = dialog.screen().availableGeometry().adjusted(8, 40, -8, -8)
    dialog.resize(QSize(theme.px(width), theme.px(height)).boundedTo(room.size()))
    if dialog.isVisible():
        dialog.move(
            max(room.left(), min(dialog.x(), room.right() - dialog.width())),
            max(room.top() - 32, min(dialog.y(), room.bottom() - 32 - dialog.height())),
        )
    # A scroll bar that comes with the first showing leaves the content laid out beneath it.
    for area in dialog.findChildren(QScrollArea):
        if (content := area.widget()) and (layout := content.layout()):
            QTimer.singleShot(0, layout, layout.invalidate)


class WheelGuard(QObject):
    """In a scrolling form the wheel scrolls, and never changes the field that passes under it."""

    def watch(self, *fields: QWidget) -> None:
        for field in fields:
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


class FocusInView(QObject):
    """Qt scrolls to the focused field only if Tab came from inside the same scroll area."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if not (old and new and old.isVisible() and old.window() is new.window()):
            return
        if new.visibleRegion().isEmpty():
            for area in new.window().findChildren(QScrollArea):
                if area.isAncestorOf(new):
                    area.ensureWidgetVisible(new)


def focus_twin(old: QWidget, page: QWidget) -> None:
    """On a `page` that was built again, focus what has the name of `old`."""
    key = "accessibleName" if old.accessibleName() else "text"
    for field in page.findChildren(type(old)):
        if (name := old.property(key)) and field.isVisible() and field.property(key) == name:
            field.setFocus()
            if isinstance(field, QLineEdit):
                field.end(False)


def chain_tabs(widgets: list[QWidget]) -> None:
    for earlier, later in pairwise(widgets):
        QWidget.setTabOrder(earlier, later)
