"""A computer character's portrait."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.theme.art import paint_portrait


class Portrait(QWidget):
    """A computer character's portrait. It fills its widget, and is at least `side` at 100%."""

    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self.name = name
        self.setMinimumSize(theme.px(side), theme.px(side))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        box = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            paint_portrait(painter, self.name, box)
