"""The players' locomotives, waiting in playing order. An ornament for the room that is left."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT, paint_locomotive


class Lineup(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._names: Sequence[str] = ()

    def set_names(self, names: Sequence[str]) -> None:
        self._names = names
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, caption = theme.colours(), theme.px(36)
        berth = min(self.width() / max(1, len(self._names)), theme.px(220))
        height = min(self.height() - caption - 24, 0.75 * berth / LOCOMOTIVE_ASPECT)
        if height < theme.px(32):
            return
        rail = (self.height() + height - caption) / 2
        first = (self.width() - berth * len(self._names)) / 2
        with QPainter(self) as painter:
            for x in range(4, self.width() - 12, 22):
                painter.fillRect(QRectF(x, rail + 3, 13, 5), QColor(colours.button))
            painter.fillRect(QRectF(0, rail, self.width(), 3), QColor(colours.border))
            painter.setFont(theme.font(bold=True))
            for seat, name in enumerate(self._names):
                colour, left = QColor(colours.seat(seat)), first + seat * berth
                box = QRectF(left, rail - height, berth, height)
                fill, outline = QColor(colours.fill(seat)), QColor(colours.on_fill)
                paint_locomotive(painter, box, fill, outline, -1)
                elide = Qt.TextElideMode.ElideRight
                shown = painter.fontMetrics().elidedText(name, elide, int(berth) - 8)
                painter.setPen(colour)
                box = QRectF(left, rail + 8, berth, caption - 8)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)
