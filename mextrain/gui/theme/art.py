"""The game's other drawings: the locomotive and the felt."""

from __future__ import annotations

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from mextrain.gui.theme.themes import Theme

LOCOMOTIVE_ASPECT = 1.4
WHEELS = ((30, 76, 22), (72, 83, 15), (104, 83, 15))


@cache
def locomotive_body() -> QPainterPath:
    """Facing right, in a box of 140 by 100."""

    def polygon(*points: tuple[float, float]) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
        path.closeSubpath()
        return path

    def box(x: float, y: float, width: float, height: float, corner: float) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(x, y, width, height, corner, corner)
        return path

    body = box(6, 12, 46, 60, 3)
    for part in (
        box(0, 6, 58, 10, 4),  # roof
        box(40, 36, 86, 36, 13),  # boiler
        box(66, 24, 16, 20, 7),  # dome
        polygon((99, 40), (99, 22), (91, 8), (93, 2), (119, 2), (121, 8), (113, 22), (113, 40)),
        polygon((6, 64), (124, 64), (140, 92), (122, 92), (116, 76), (6, 76)),  # frame and pilot
    ):
        body = body.united(part)
    return body.subtracted(box(17, 23, 24, 21, 4))


def paint_locomotive(
    painter: QPainter, box: QRectF, colour: QColor, outline: QColor, facing: int = 1
) -> None:
    """Fit a locomotive in `box`, facing right (1) or left (-1)."""
    size = min(box.height() / 100, box.width() / 140)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(size * facing, size)
    painter.translate(-70, -50)
    painter.setBrush(colour)
    painter.setPen(QPen(outline, 4))
    painter.drawPath(locomotive_body())
    for x, y, radius in WHEELS:
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(x, y), radius, radius)
        painter.setBrush(outline)
        painter.drawEllipse(QPointF(x, y), radius / 5, radius / 5)
    painter.restore()


@cache
def _nap() -> QImage:
    """A square of faint specks that tiles into the nap of the cloth."""
    side = 128
    specks = random.Random(0).randbytes(side * side)
    image = QImage(specks, side, side, side, QImage.Format.Format_Indexed8)
    white = [QColor(255, 255, 255, i // 20).rgba() for i in range(128)]
    black = [QColor(0, 0, 0, i // 10).rgba() for i in range(128)]
    image.setColorTable(white + black)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_felt(painter: QPainter, area: QRectF, theme: Theme) -> None:
    """Cloth lit from above. Too slow to paint whole in every frame of an animation."""
    if theme.felt == theme.felt_edge:
        painter.fillRect(area, QColor(theme.felt))
        return
    light = QRadialGradient(QPointF(0.5, 0.5), 0.78)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    painter.fillRect(area, light)
    painter.fillRect(area, QBrush(_nap()))


def round_pen(colour: str | QColor, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen
