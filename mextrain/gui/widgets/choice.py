"""A large button with a picture, a title and a line of detail, and the pictures for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.theme.art import paint_locomotive
from mextrain.gui.theme.tile_art import Face, paint_tile


class Choice(QPushButton):
    """With `stacked`, the picture stands above the words, else beside them. The words wrap."""

    def __init__(
        self,
        title: str,
        detail: str,
        on_click: Callable[[], object],
        picture: QWidget | None = None,
        stacked: bool = False,
    ) -> None:
        super().__init__()
        self.title = widgets.label(title, "heading" if picture else "strong", wrap=True)
        self.detail = widgets.label(detail, "muted", wrap=True)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        words = widgets.column(spacing=0)
        words.addStretch()
        for line in (self.title, self.detail):
            words.addWidget(line)
            if not stacked:
                line.setMinimumWidth(1)  # else one long name would widen the page
            if stacked:
                line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        words.addStretch()
        way = QBoxLayout.Direction
        self._layout = QBoxLayout(way.TopToBottom if stacked else way.LeftToRight, self)
        self._layout.setContentsMargins(theme.px(12), theme.px(7), theme.px(12), theme.px(7))
        self._layout.setSpacing(theme.px(2 if stacked else 12))
        if picture:
            self._layout.addWidget(picture, 3 if stacked else 0)
        self._layout.addLayout(words, 1)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class TileFan(QWidget):
    """Upright tiles in a fan, scaled to the widget."""

    def __init__(self, tiles: Sequence[tuple[int, int]]) -> None:
        super().__init__()
        self._tiles = tiles
        self.setMinimumSize(theme.px(68), theme.px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._tiles)
        # Room for three is left in any case, so that neighbouring fans are of one size.
        unit = min(self.height() / 2.45, self.width() / 3.5)
        with QPainter(self) as painter:
            for index, (first, second) in enumerate(self._tiles):
                painter.resetTransform()
                painter.translate(self.width() / 2, self.height() / 2 + 2.9 * unit)
                painter.rotate(17 * (index - (count - 1) / 2))
                painter.translate(0, -3 * unit)
                face = Face(first, second, upright=True, numerals=theme.uses_numerals(first))
                paint_tile(painter, face, unit, theme.colours())


class TileRun(QWidget):
    """Tiles that join these numbers end to end. An ornament, left out where there is no room."""

    def __init__(self, numbers: Sequence[int]) -> None:
        super().__init__()
        self._faces = [Face(first, second) for first, second in pairwise(numbers)]

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.height() / 1.4, self.width() / (2.2 * len(self._faces)))
        if unit < 20:
            return
        with QPainter(self) as painter:
            painter.translate(self.rect().center())
            painter.translate(-1.03 * unit * (len(self._faces) - 1), 0)
            for face in self._faces:
                paint_tile(painter, face, unit, theme.colours())
                painter.translate(2.06 * unit, 0)


class Locomotives(QWidget):
    """The markers of these seats, each a little behind the one before."""

    def __init__(self, seats: Sequence[int], height: int) -> None:
        super().__init__()
        self.seats = seats
        self.setFixedWidth(theme.px(height * 1.4))
        self.setMinimumHeight(theme.px(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, behind = theme.colours(), len(self.seats) - 1
        width = self.width() / (1 + 0.22 * behind)
        with QPainter(self) as painter:
            for place, seat in reversed(list(enumerate(self.seats))):
                box = QRectF(0, 0, width, self.height()).adjusted(1, 1, -1, -1)
                box.translate(0.22 * width * place, 0.2 * width * (behind / 2 - place))
                paint_locomotive(painter, box, QColor(colours.fill(seat)), QColor(colours.on_fill))
