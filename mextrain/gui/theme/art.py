"""The drawings of the locomotive, the felt and the computers' portraits."""

import random
from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from mextrain.gui.theme.themes import Theme
from mextrain.paths import resource

LOCOMOTIVE_ASPECT = 1.4
WHEELS = ((30, 76, 22), (72, 83, 15), (104, 83, 15))


def polygon(points: Iterable[complex]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    path.closeSubpath()
    return path


@cache
def locomotive_body() -> QPainterPath:
    """Facing right, in a box of 140 by 100."""

    def box(x: float, y: float, width: float, height: float, corner: float) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(x, y, width, height, corner, corner)
        return path

    body = box(6, 12, 46, 60, 3)
    for part in (
        box(0, 6, 58, 10, 4),  # roof
        box(40, 36, 86, 36, 13),  # boiler
        box(66, 24, 16, 20, 7),  # dome
        polygon((99 + 40j, 99 + 22j, 91 + 8j, 93 + 2j, 119 + 2j, 121 + 8j, 113 + 22j, 113 + 40j)),
        polygon((6 + 64j, 124 + 64j, 140 + 92j, 122 + 92j, 116 + 76j, 6 + 76j)),  # frame and pilot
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
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def paint_portrait(painter: QPainter, name: str, box: QRectF) -> None:
    """Draw one of the cast, round, in a square `box`."""
    pixels = round(painter.deviceTransform().mapRect(box).width())
    painter.drawImage(box, _image(name, max(1, pixels)))


@lru_cache(maxsize=48)
def _image(name: str, pixels: int) -> QImage:
    reader = QImageReader(str(resource("portraits") / f"{name.lower()}.svg"))
    reader.setScaledSize(QSize(pixels, pixels))
    return reader.read()
