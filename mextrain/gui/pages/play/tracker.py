"""How many tiles of each number the viewer has not seen."""

from __future__ import annotations

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.engine import View
from mextrain.gui import theme


class Tracker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counts: list[int] = []

    def show_view(self, view: View) -> None:
        unseen = view.unseen()
        numbers = range(view.rules.highest + 1)
        self.counts = [sum(number in tile for tile in unseen) for number in numbers]
        self.setAccessibleName(
            ", ".join(
                self.tr("%n tile(s) with the number {number}", "", count).format(number=number)
                for number, count in enumerate(self.counts)
            )
        )
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(
            math.ceil(len(self.counts) / self._columns(self.width())) * theme.px(28)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, columns, side = theme.colours(), self._columns(self.width()), theme.px(24)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, count in enumerate(self.counts):
                row, column = divmod(number, columns)
                chip = QRectF(
                    column * self.width() / columns + 1, row * theme.px(28) + 1, side, side
                )
                painter.setPen(QColor(colours.tile_edge))
                painter.setBrush(QColor(colours.tile_face))
                painter.drawRoundedRect(chip, side / 5, side / 5)
                painter.setPen(QColor(colours.pips[number]))
                painter.setFont(theme.font(14, bold=True))
                painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, str(number))
                painter.setPen(QColor(colours.text if count else colours.muted))
                painter.setFont(theme.font(14))
                beside = chip.adjusted(side + 3, 0, 2 * side, 0)
                painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, f"×{count}")

    @staticmethod
    def _columns(width: int) -> int:
        return max(1, width // theme.px(66))
