"""Announcements over the table: a short one by the station, and a grand one for going out."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mextrain.gui import theme
from mextrain.gui.scene.table.geometry import TableLayout
from mextrain.gui.scene.table.sizes import APPROACH, STATION_RADIUS
from mextrain.gui.scene.table.sprites import Sprite, Stage, centred, fitted, padded
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT, paint_locomotive, round_pen


class Headline(Sprite):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, z=15)
        self.words = ("", "")
        self.hide()

    def announce(self, headline: str, detail: str, layout: TableLayout) -> None:
        """Between the lanes, where it covers no tile and no open end."""
        self.words = (headline, detail)
        colours, text = theme.colours(), layout.text
        box = centred((2 * APPROACH - 0.3) * layout.unit, (4.1 if detail else 2.8) * text)
        self.draw(self.words, padded(box, 2), lambda p: self._paint_sign(p, box, colours.lit))
        y, station = box.height() / 2 + 8, layout.station
        if station.imag - STATION_RADIUS * layout.unit < box.height():
            y = station.imag + STATION_RADIUS * layout.unit + box.height() / 2
        self.setPos(self.stage.snapped(station.real, y))
        self.show()
        self.stage.motion.run(self, "appear", 220, lambda t: self.setScale(0.6 + 0.4 * t))

    def steam_in(self, headline: str, detail: str, seat: int, area: QRectF) -> None:
        """The seat's locomotive pulls the news to the middle of the table."""
        self.words = (headline, detail)
        colours, tall = theme.colours(), min(area.height() / 3.4, area.width() / 8)
        fill, ink = QColor(colours.fill(seat)), QColor(colours.on_fill)
        wagon = QRectF(-2.3 * tall, -0.55 * tall, 3 * tall, 0.92 * tall)
        engine = QRectF(0.85 * tall, -0.5 * tall, 1.1 * LOCOMOTIVE_ASPECT * tall, 1.1 * tall)

        def paint(painter: QPainter) -> None:
            for puff in range(5):
                painter.setBrush(QColor(255, 255, 255, 235 - 35 * puff))
                centre = QPointF(1.95 - 0.34 * puff, -0.63 - 0.17 * puff**0.7) * tall
                painter.drawEllipse(centre, *[(0.11 + 0.035 * puff) * tall] * 2)
            painter.setPen(round_pen(ink, 0.06 * tall))
            painter.drawLine(QPointF(0.6, 0.27) * tall, QPointF(1, 0.27) * tall)
            paint_locomotive(painter, engine, fill, ink)
            painter.setPen(QPen(ink, 0.04 * tall))
            painter.setBrush(fill)
            for x in (-1.9, -1.5, -0.1, 0.3):
                painter.drawEllipse(QPointF(x, 0.42) * tall, 0.16 * tall, 0.16 * tall)
            self._paint_sign(painter, wagon, colours.fill(seat))

        self.draw(
            (self.words, seat), QRectF(-2.4 * tall, -1.4 * tall, 4.9 * tall, 2.1 * tall), paint
        )
        start, stop = -2.5 * tall, area.center().x()
        self.setPos(start, round(area.center().y()))
        self.setScale(1)
        self.show()
        self.stage.motion.run(
            self, "appear", 1000, lambda t: self.setX(round(start + (stop - start) * t))
        )

    def _paint_sign(self, painter: QPainter, box: QRectF, fill: str) -> None:
        headline, detail = self.words
        text = box.height() / (4.1 if detail else 2.8)
        painter.setBrush(QColor(fill))
        painter.setPen(QPen(QColor(theme.colours().on_fill), max(2, text / 7)))
        painter.drawRoundedRect(box, 0.8 * text, 0.8 * text)
        top = QRectF(box.left(), box.top(), box.width(), 2.8 * text)
        bottom = QRectF(box.left(), box.top() + 2.3 * text, box.width(), 1.4 * text)
        for words, height, line in ((headline, 1.7 * text, top), (detail, text, bottom)):
            words, font = fitted(words, height, box.width() - text, True, least=0.4)
            painter.setFont(font)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
