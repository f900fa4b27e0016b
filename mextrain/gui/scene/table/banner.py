"""A short announcement above the station, where it covers no tile and no open end."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mextrain.gui import theme
from mextrain.gui.scene.table.geometry import TableLayout
from mextrain.gui.scene.table.plate import fitted
from mextrain.gui.scene.table.sizes import APPROACH
from mextrain.gui.scene.table.sprites import Sprite, Stage, centred, padded


class Banner(Sprite):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, z=15)
        self.words = ("", "")
        self.hide()

    def announce(self, headline: str, detail: str, layout: TableLayout, middle: float) -> None:
        self.words = (headline, detail)
        colours, text = theme.colours(), layout.text
        box = centred((2 * APPROACH - 0.3) * layout.unit, (4.1 if detail else 2.8) * text)

        def paint(painter: QPainter) -> None:
            painter.setBrush(QColor(colours.lit))
            painter.setPen(QPen(QColor(colours.on_lit), 2))
            painter.drawRoundedRect(box, 0.8 * text, 0.8 * text)
            top = QRectF(box.left(), box.top(), box.width(), 2.8 * text)
            bottom = QRectF(box.left(), box.top() + 2.3 * text, box.width(), 1.4 * text)
            for words, height, line in ((headline, 1.7 * text, top), (detail, text, bottom)):
                words, font = fitted(words, height, box.width() - text, True, least=0.5)
                painter.setFont(font)
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)

        self.draw(self.words, padded(box, 2), paint)
        self.setPos(self.stage.snapped(middle, box.height() / 2 + 8))
        self.show()
        self.stage.motion.run(self, "appear", 220, lambda t: self.setScale(0.6 + 0.4 * t))
