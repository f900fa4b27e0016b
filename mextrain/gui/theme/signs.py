"""Each seat's sign: a shape that tells it from the others without the help of colour."""

import cmath
import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mextrain.engine import MEXICAN
from mextrain.gui import theme
from mextrain.gui.theme.art import paint_locomotive, polygon


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


@cache
def sign_path(seat: int) -> QPainterPath:
    """The outline of a seat's sign, in a box of 100 by 100 about the origin."""
    star = (cmath.rect((52, 23)[n % 2], math.pi * (n / 5 - 0.5)) + 2j for n in range(10))
    arm = (15 - 44j, 15 - 15j, 44 - 15j, 44 + 15j)
    lobes = _disc(-21, -14, 24).united(_disc(21, -14, 24))
    leaves = _disc(0, -23, 22).united(_disc(-23, 9, 22)).united(_disc(23, 9, 22))
    return (
        polygon(star),
        _disc(0, 0, 40).subtracted(_disc(0, 0, 20)),  # circle
        lobes.united(polygon((-39 + 2j, -14j, 39 + 2j, 46j))),  # heart
        polygon((-50j, 36, 50j, -36)),  # diamond
        leaves.united(polygon((-20j, 13 + 46j, -13 + 46j))),  # clover
        _disc(0, 0, 44).subtracted(_disc(22, -12, 36)),  # moon
        polygon((-46j, 43 + 30j, -43 + 30j)),  # triangle
        polygon((-33 - 33j, 33 - 33j, 33 + 33j, -33 + 33j)),  # square
        polygon(point * 1j**turn for turn in range(4) for point in arm),  # cross
        polygon((16 - 52j, 7 - 11j, 35 - 11j, -16 + 52j, -7 + 11j, -35 + 11j)),  # bolt
    )[seat]


def paint_token(painter: QPainter, seat: int, box: QRectF) -> None:
    """A round counter in the seat's colour, with its sign on it, or the Mexican locomotive."""
    colours, inset = theme.colours(), 0.16 * box.width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(colours.fill(seat)))
    painter.setPen(QPen(QColor(colours.on_fill), max(1.0, box.width() / 18), Qt.PenStyle.SolidLine))
    painter.drawEllipse(box)
    inner, ink = box.adjusted(inset, inset, -inset, -inset), QColor(colours.on_fill)
    if seat == MEXICAN:
        paint_locomotive(painter, inner, ink, ink)
    else:
        size = min(inner.width(), inner.height()) / 100
        painter.translate(inner.center())
        painter.scale(size, size)
        painter.fillPath(sign_path(seat), ink)
    painter.restore()
