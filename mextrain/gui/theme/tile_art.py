"""Draws a tile at any size. `unit` is always the length of its short side."""

import math
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QPixmapCache

from mextrain.gui import theme
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.themes import Theme

CORNER = 0.15
# Room around a tile's pixmap for its edge and shadow, in units.
MARGIN = 0.14

_DICE = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
}
# fmt: off
_ROWS = {
    6: (3, 0, 3), 7: (3, 1, 3), 8: (3, 2, 3), 9: (3, 3, 3), 10: (4, 2, 4), 11: (4, 3, 4),
    12: (4, 4, 4), 13: (3, 2, 3, 2, 3), 14: (5, 4, 5), 15: (5, 5, 5), 16: (4, 4, 4, 4),
    17: (3, 4, 3, 4, 3), 18: (4, 3, 4, 3, 4),
}
# fmt: on


class Face(NamedTuple):
    """How a tile lies: `first` is the left half, or the top half of an upright tile."""

    first: int
    second: int
    upright: bool = False
    numerals: bool = False
    hidden: bool = False


BACK = Face(0, 0, hidden=True)


def face_rect(face: Face, unit: float) -> QRectF:
    """The tile's outline about its centre."""
    width, height = (unit, 2 * unit) if face.upright else (2 * unit, unit)
    return QRectF(-width / 2, -height / 2, width, height)


@cache
def pip_layout(number: int) -> tuple[float, tuple[tuple[float, float], ...]]:
    """The radius and the centres of a number's pips on a half of side 1 about the origin."""
    if number < 6:
        return 0.1, tuple((x * 0.25, y * 0.25) for x, y in _DICE.get(number, ()))
    rows = _ROWS[number]
    densest = max(len(rows), *rows)
    radius, reach = {3: (0.09, 0.275), 4: (0.072, 0.325), 5: (0.058, 0.34)}[densest]

    def spread(count: int, span: float) -> list[float]:
        return [span * (2 * i / (count - 1) - 1) if count > 1 else 0 for i in range(count)]

    def row_span(count: int) -> float:
        # Five-row numbers nest their short rows between the long ones.
        return reach * (count - 1) / (max(rows) - 1) if len(rows) == 5 else reach

    heights = spread(len(rows), reach)
    return radius, tuple(
        (x, y)
        for y, count in zip(heights, rows, strict=True)
        for x in spread(count, row_span(count))
    )


def paint_tile(painter: QPainter, face: Face, unit: float, colours: Theme) -> None:
    """Draw a tile centred on the painter's origin."""
    body = face_rect(face, unit)
    corner = CORNER * unit
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for spread, alpha in ((0.05, 22), (0.025, 38)):
        grow = spread * unit
        painter.setBrush(QColor(0, 0, 0, alpha))
        shadow = body.adjusted(-grow, 0, grow, grow).translated(0, 0.08 * unit)
        painter.drawRoundedRect(shadow, corner + grow, corner + grow)
    painter.setBrush(QColor(colours.tile_edge))
    painter.drawRoundedRect(body.translated(0, 0.055 * unit), corner, corner)
    sheen = QLinearGradient(body.topLeft(), body.bottomLeft())
    sheen.setColorAt(0, QColor(colours.tile_shade if face.hidden else colours.tile_face))
    sheen.setColorAt(1, QColor(colours.tile_back if face.hidden else colours.tile_shade))
    painter.setBrush(sheen)
    painter.setPen(QPen(QColor(colours.tile_edge), max(0.7, unit * 0.018)))
    painter.drawRoundedRect(body, corner, corner)
    if face.hidden:
        inset = 0.14 * unit
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(body.adjusted(inset, inset, -inset, -inset), corner / 2, corner / 2)
    else:
        _paint_halves(painter, face, unit, colours)
    painter.restore()


def _paint_halves(painter: QPainter, face: Face, unit: float, colours: Theme) -> None:
    along = QPointF(0, unit) if face.upright else QPointF(unit, 0)
    across = QPointF(along.y(), along.x())
    painter.setPen(round_pen(colours.tile_edge, max(1.0, unit * 0.035)))
    painter.drawLine(QLineF(across * -0.38, across * 0.38))
    for number, centre in ((face.first, along * -0.5), (face.second, along * 0.5)):
        colour = QColor(colours.pips[number])
        if face.numerals:
            painter.setPen(colour)
            size = unit * (0.72 if number < 10 else 0.56)
            painter.setFont(theme.font(size, bold=True, scaled=False))
            half = QRectF(centre.x() - unit, centre.y() - unit, 2 * unit, 2 * unit)
            painter.drawText(half, Qt.AlignmentFlag.AlignCenter, str(number))
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        radius, pips = pip_layout(number)
        for x, y in pips:
            painter.drawEllipse(centre + along * x + across * y, radius * unit, radius * unit)


def tile_pixmap(face: Face, unit: float, ratio: float) -> QPixmap:
    """A tile for a screen of `ratio` device pixels to a unit length, centred in its pixmap."""
    colours = theme.colours()
    pixels = round(unit * ratio * 2) / 2
    key = f"tile/{colours.name}/{colours.tile_set}/{pixels}/{ratio}/{tuple(face)}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        body = face_rect(face, pixels)
        width = 2 * math.ceil(body.width() / 2 + MARGIN * pixels)
        height = 2 * math.ceil(body.height() / 2 + MARGIN * pixels)
        pixmap = QPixmap(width, height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.translate(width / 2, height / 2)
            paint_tile(painter, face, pixels, colours)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def draw_tile(painter: QPainter, centre: QPointF, face: Face, unit: float, ratio: float) -> None:
    """Draw a tile from the cache, on whole device pixels so that it stays sharp."""
    pixmap = tile_pixmap(face, unit, ratio)
    width, height = pixmap.width() / ratio, pixmap.height() / ratio
    left = round((centre.x() - width / 2) * ratio) / ratio
    top = round((centre.y() - height / 2) * ratio) / ratio
    painter.drawPixmap(QPointF(left, top), pixmap)
