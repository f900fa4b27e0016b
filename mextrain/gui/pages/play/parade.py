"""The winners' locomotives roll in, under a shower of confetti if a person has won."""

from __future__ import annotations

import random
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.scene.table.motion import Motion
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT, paint_locomotive, round_pen

PARADE_MS = 2200
CONFETTI = 70


class Parade(QWidget):
    def __init__(self, winners: Sequence[int], has_confetti: bool, slowness: float) -> None:
        super().__init__()
        self._winners = winners
        self.has_confetti = has_confetti
        self._progress = 0.0
        self.setFixedHeight(48 + theme.px(16))
        self.motion = Motion(self)
        self.motion.slowness = slowness
        self.motion.run(self, "parade", PARADE_MS, self._step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.motion.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width, height = theme.colours(), self.width(), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.has_confetti:
                self._paint_confetti(painter)
            painter.setPen(round_pen(colours.border, 2))
            painter.drawLine(QLineF(0, height - 2, width, height - 2))
            tall = 0.85 * height
            pitch = tall * LOCOMOTIVE_ASPECT * 1.1
            row = pitch * len(self._winners)
            left = -row + (width + row) / 2 * self._progress
            for place, seat in enumerate(self._winners):
                box = QRectF(left + place * pitch, height - 2 - tall, pitch, tall)
                paint_locomotive(painter, box, QColor(colours.fill(seat)), QColor(colours.on_fill))

    def _paint_confetti(self, painter: QPainter) -> None:
        scatter, colours = random.Random(0), theme.colours().seat_fills
        for piece in range(CONFETTI):
            x, rest, lag = scatter.random(), scatter.uniform(0.1, 0.85), scatter.uniform(1, 3)
            painter.save()
            painter.translate(x * self.width(), (rest - lag * (1 - self._progress)) * self.height())
            painter.rotate(scatter.uniform(-900, 900) * self._progress)
            painter.fillRect(QRectF(-4, -2, 8, 4), QColor(colours[piece % len(colours)]))
            painter.restore()

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()
