"""Drawings of the railway: rails, the station, tunnels, markers and the numerals at the ends."""

import math
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from mextrain.gui import theme
from mextrain.gui.scene.table.sizes import EDGE, STATION_RADIUS, TUNNEL
from mextrain.gui.scene.table.sprites import centred, padded, text_width
from mextrain.gui.scene.table.tile_item import paint_glow, paint_layer_token
from mextrain.gui.theme.art import paint_locomotive, round_pen
from mextrain.gui.theme.ink import plate, write
from mextrain.gui.theme.tile_art import BACK, paint_tile


class Light(Enum):
    OFF = auto()
    LIT = auto()  # a tile in hand fits here
    TARGET = auto()  # the chosen tile fits here
    AIMED = auto()  # and would go here if let go


def track_bounds(points: list[complex], unit: float) -> QRectF:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return padded(QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys))), 0.42 * unit)


def paint_track(
    painter: QPainter, points: list[complex], unit: float, colour: str, has_buffer: bool
) -> None:
    """As separate lines, which Qt draws many times faster than a stroked path."""
    colours, pitch = theme.colours(), 0.34 * unit
    ties, rails = [], []
    to_tie, joint = pitch / 2, None
    for start, end in pairwise(points):
        length = abs(end - start)
        if length < 0.01:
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
    steel = QColor(colour).darker(125 if colours.is_dark else 100)
    for lines, ink, width in ((ties, QColor(colours.tie), 0.13), (rails, steel, 0.04)):
        painter.setPen(QPen(ink, max(1.1, width * unit), c=Qt.PenCapStyle.SquareCap))
        painter.drawLines(lines)
    if has_buffer and joint:
        painter.setPen(round_pen(steel, 0.14 * unit))
        painter.drawLine(_line(points[-1] - 0.26 * joint, points[-1] + 0.26 * joint))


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


def paint_tunnel(
    painter: QPainter, unit: float, count: int, colour: str, layer: int | None
) -> None:
    colours = theme.colours()
    box = centred((TUNNEL - 0.16) * unit, 1.2 * unit)
    arch = QPainterPath(box.bottomLeft())
    arch.arcTo(QRectF(box.left(), box.top(), box.width(), box.width()), 180, -180)
    arch.lineTo(box.bottomRight())
    arch.closeSubpath()
    painter.setBrush(QColor(colours.sign))
    painter.setPen(round_pen(colour, max(1.5, 0.06 * unit)))
    painter.drawPath(arch)
    size = unit * (0.58 if count < 10 else 0.48)
    write(painter, padded(box, unit).translated(0, 0.07 * unit), f"+{count}", size, colour)
    if layer is not None:
        paint_layer_token(painter, layer, box, unit)


def paint_end(
    painter: QPainter, side: float, number: int, light: Light, is_double: bool, is_closed: bool
) -> None:
    """Lit, it is solid and bright with a glow; unlit, it is a dark sign, unlike any tile."""
    colours, corner, box = theme.colours(), 0.23 * side, centred(side, side)
    fill, ink, rim = colours.sign, colours.on_sign, colours.border
    if light is not Light.OFF:
        fill, ink, rim = colours.lit, colours.on_lit, colours.on_lit
        width = {Light.LIT: 0.035, Light.TARGET: 0.08, Light.AIMED: 0.13}[light]
        paint_glow(painter, box, corner, colours.alert if is_double else colours.lit, width * side)
    elif is_double:
        fill, ink, rim = colours.alert, colours.on_alert, colours.on_alert
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(rim), max(1.0, 0.03 * side)))
    painter.drawRoundedRect(box, corner, corner)
    size = (0.66 if number < 10 else 0.58) * side
    write(painter, box.translated(0, -0.1 * side * is_closed), str(number), size, ink)
    if is_closed:  # a level crossing's barrier
        for stripe, colour in enumerate([colours.alert, colours.on_alert] * 3 + [colours.alert]):
            bar = QRectF((stripe - 3.5) * side / 6, 0.22 * side, side / 6 + 0.5, 0.19 * side)
            painter.fillRect(bar, QColor(colour))


def paint_marker(painter: QPainter, box: QRectF, colour: str, facing: int) -> None:
    """The locomotive that marks an open train, with its shadow."""
    shadow = QColor(0, 0, 0, 90)
    paint_locomotive(painter, box.translated(1, 0.08 * box.height()), shadow, shadow, facing)
    paint_locomotive(painter, box, QColor(colour), QColor(theme.colours().on_fill), facing)


def paint_lamp(painter: QPainter, room: QRectF, colour: str, direction: int) -> None:
    """A pool of light over the lane of the seat whose turn it is."""
    room = room.adjusted(-2, 0, 2, 0)
    light, tint = QLinearGradient(room.topLeft(), room.topRight()), QColor(colour)
    for place, alpha in zip((0, 1), (95, 20)[::direction], strict=True):
        tint.setAlpha(alpha)
        light.setColorAt(place, tint)
    painter.setBrush(light)
    painter.drawRoundedRect(room, 16, 16)


def paint_tray(painter: QPainter, room: QRectF) -> None:
    colours = theme.colours()
    plate(painter, padded(room, 2).translated(0, EDGE - 2), 16, "#50000000")
    painter.setBrush(QColor(colours.felt))
    painter.setPen(QPen(QColor(colours.brass), 2))
    painter.drawRoundedRect(padded(room, 2), 14, 14)


def paint_band(painter: QPainter, room: QRectF, light: Light) -> None:
    colour = QColor(theme.colours().lit)
    painter.setPen(QPen(colour, 3 if light is Light.AIMED else 1.5))
    colour.setAlpha(100 if light is Light.AIMED else 36)
    painter.setBrush(colour)
    painter.drawRoundedRect(padded(room, -1), 14, 14)


def tag_box(text: str, height: float) -> QRectF:
    width = text_width(text, theme.font(height, bold=True, scaled=False))
    return centred(width + 1.1 * height, 1.5 * height)


def paint_tag(painter: QPainter, text: str, height: float, fill: str, ink: str) -> None:
    """A word or two on a pill, centred on the origin."""
    box = tag_box(text, height)
    plate(painter, box, box.height() / 2, fill)
    write(painter, box, text, height, ink)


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
    write(painter, top, str(count), 0.62 * unit, colours.pips[12] if count else colours.text)
