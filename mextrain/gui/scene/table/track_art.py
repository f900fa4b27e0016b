"""Drawings of the railway: rails, the station, a tunnel and the numeral at a train's end."""

from __future__ import annotations

import math
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from mextrain.gui import theme
from mextrain.gui.scene.table.geometry import Lane
from mextrain.gui.scene.table.sizes import END, STATION_RADIUS, TUNNEL
from mextrain.gui.scene.table.sprites import centred, padded
from mextrain.gui.scene.table.tile_item import paint_glow, paint_recent_bar
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.tile_art import BACK, paint_tile

CURVE_STEPS = 20
CENTRE = Qt.AlignmentFlag.AlignCenter


class Light(Enum):
    OFF = auto()
    LIT = auto()  # a tile in hand fits here
    TARGET = auto()  # the chosen tile fits here
    AIMED = auto()  # and would go here if let go


def approach(station: QPointF, lane: Lane, unit: float) -> list[complex]:
    """Points along the curve from the start of a lane to the rim of the station."""
    start, end = complex(lane.x, lane.y), complex(station.x(), station.y())
    reach = max(abs((start - end).real) * 0.62, 1.2 * unit)
    near, far = start - lane.direction * reach, end + (start - end) * 0.45
    points = [start]
    for step in range(1, CURVE_STEPS + 1):
        t = step / CURVE_STEPS
        s = 1 - t
        points.append(s**3 * start + 3 * s * t * (s * near + t * far) + t**3 * end)
        if abs(points[-1] - end) < 0.85 * STATION_RADIUS * unit:
            break
    return points


def track_bounds(points: list[complex], unit: float) -> QRectF:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return padded(QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys))), 0.32 * unit)


def paint_track(painter: QPainter, points: list[complex], unit: float, colour: str) -> None:
    """As separate lines, which Qt draws many times faster than a stroked path."""
    colours, pitch = theme.colours(), 0.34 * unit
    ties, rails = [], []
    to_tie, joint = pitch / 2, None
    for start, end in pairwise(points):
        length = abs(end - start)
        if not length:
            continue
        heading = (end - start) / length
        across = heading * 1j * unit
        while to_tie < length:
            middle = start + heading * to_tie
            ties.append(_line(middle - 0.23 * across, middle + 0.23 * across))
            to_tie += pitch
        to_tie -= length
        before, joint = joint or across, across
        rails += [_line(start + side * before, end + side * across) for side in (-0.15, 0.15)]
    steel = QColor(colour).darker(125) if colours.is_dark else QColor(colours.rail)
    for lines, ink, width in ((ties, QColor(colours.tie), 0.13), (rails, steel, 0.04)):
        painter.setPen(QPen(ink, max(1.1, width * unit), c=Qt.PenCapStyle.SquareCap))
        painter.drawLines(lines)


def _line(start: complex, end: complex) -> QLineF:
    return QLineF(start.real, start.imag, end.real, end.imag)


def paint_station(painter: QPainter, unit: float) -> None:
    """A turntable: a brass ring around a planked deck, with a pit for the engine."""
    colours, radius, origin = theme.colours(), STATION_RADIUS * unit, QPointF()
    painter.setBrush(QColor(0, 0, 0, 60))
    painter.drawEllipse(QPointF(0, 0.09 * unit), radius * 1.03, radius * 1.03)
    brass = QRadialGradient(QPointF(0, -radius), 2 * radius)
    brass.setColorAt(0, QColor(colours.brass).lighter(125))
    brass.setColorAt(1, QColor(colours.brass).darker(135))
    painter.setBrush(brass)
    painter.drawEllipse(origin, radius, radius)
    painter.setBrush(QColor(colours.brass).darker(190))
    for rivet in range(16):
        angle = math.tau * (rivet + 0.5) / 16
        place = QPointF(math.cos(angle), math.sin(angle)) * (radius - 0.085 * unit)
        painter.drawEllipse(place, 0.028 * unit, 0.028 * unit)
    deck = radius - 0.17 * unit
    wood = QRadialGradient(origin, deck)
    wood.setColorAt(0.5, QColor(colours.wood))
    wood.setColorAt(1, QColor(colours.wood_edge))
    painter.setBrush(wood)
    painter.drawEllipse(origin, deck, deck)
    painter.setPen(QPen(QColor(0, 0, 0, 45), max(1.0, 0.02 * unit)))
    for plank in range(-3, 4):
        y = plank * deck / 3.6
        half = math.sqrt(deck**2 - y**2)
        painter.drawLine(QPointF(-half, y), QPointF(half, y))
    painter.setBrush(QColor(colours.well))
    painter.drawRoundedRect(centred(1.14 * unit, 2.16 * unit), 0.2 * unit, 0.2 * unit)


def paint_tunnel(painter: QPainter, unit: float, count: int, colour: str, has_recent: bool) -> None:
    colours = theme.colours()
    box = centred((TUNNEL - 0.1) * unit, 1.2 * unit)
    arch = QPainterPath(box.bottomLeft())
    arch.arcTo(QRectF(box.left(), box.top(), box.width(), box.width()), 180, -180)
    arch.lineTo(box.bottomRight())
    arch.closeSubpath()
    painter.setBrush(QColor(colours.sign))
    painter.setPen(round_pen(colour if colours.is_dark else colours.on_sign, max(1.5, 0.06 * unit)))
    painter.drawPath(arch)
    painter.setFont(theme.font(unit * (0.46 if count < 10 else 0.38), bold=True, scaled=False))
    painter.drawText(box.translated(0, 0.07 * unit), CENTRE, f"+{count}")
    if has_recent:
        painter.setPen(Qt.PenStyle.NoPen)
        paint_recent_bar(painter, box, unit)


def paint_end(painter: QPainter, unit: float, number: int, light: Light, is_double: bool) -> None:
    """Lit, it is solid and bright with a glow; unlit, it is a dark sign, unlike any tile."""
    colours, corner = theme.colours(), 0.26 * unit
    box = centred(END * unit, END * unit)
    fill, ink, rim = colours.sign, colours.on_sign, colours.border
    if light is not Light.OFF:
        fill, ink, rim = colours.lit, colours.on_lit, colours.on_lit
        width = {Light.LIT: 0.04, Light.TARGET: 0.1, Light.AIMED: 0.16}[light]
        paint_glow(painter, box, corner, colours.alert if is_double else colours.lit, width * unit)
    elif is_double:
        fill, ink, rim = colours.alert, colours.on_alert, colours.on_alert
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(rim), max(1.0, 0.035 * unit)))
    painter.drawRoundedRect(box, corner, corner)
    painter.setPen(QColor(ink))
    painter.setFont(theme.font(0.64 * unit, bold=True, scaled=False))
    painter.drawText(box, CENTRE, str(number))


def tag_box(text: str, height: float) -> QRectF:
    width = QFontMetricsF(theme.font(height, bold=True, scaled=False)).horizontalAdvance(text)
    return centred(width + 1.1 * height, 1.5 * height)


def paint_tag(painter: QPainter, text: str, height: float, fill: str, ink: str) -> None:
    """A word or two on a pill, centred on the origin."""
    box = tag_box(text, height)
    painter.setBrush(QColor(fill))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setPen(QColor(ink))
    painter.setFont(theme.font(height, bold=True, scaled=False))
    painter.drawText(padded(box, height), CENTRE, text)


def paint_boneyard(painter: QPainter, unit: float, count: int, is_lit: bool) -> None:
    colours = theme.colours()
    top = centred(2 * unit, unit)
    if is_lit:
        paint_glow(
            painter, top.adjusted(0, 0, 0, 0.2 * unit), 0.15 * unit, colours.lit, 0.09 * unit
        )
    if not count:
        painter.setBrush(QColor(colours.surface))
        painter.setPen(QPen(QColor(colours.border), 1.5, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(top, 0.15 * unit, 0.15 * unit)
    for layer in reversed(range(min(3, count))):
        painter.save()
        painter.translate(0, 0.08 * unit * layer)
        painter.rotate((0, -3, 3)[layer])
        paint_tile(painter, BACK, unit, colours)
        painter.restore()
    painter.setPen(QColor(colours.on_lit if count else colours.text))
    painter.setFont(theme.font(0.56 * unit, bold=True, scaled=False))
    painter.drawText(top, CENTRE, str(count))
