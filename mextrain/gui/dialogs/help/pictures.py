"""Draws the pictures of the help with the table's own tiles."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from mextrain.gui import theme
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_felt, paint_locomotive, round_pen
from mextrain.gui.theme.tile_art import Face, paint_tile
from mextrain.words.blocks import Illustration

# Pictures are drawn at this size, and scaled to the page.
WIDTH, HEIGHT = 580, 116
_UNIT = 38
_EDGE = 14


def render(picture: Illustration, numerals: bool, zoom: float) -> QImage:
    colours = theme.colours()
    kind = QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(round(WIDTH * zoom), round(HEIGHT * zoom), kind)
    felt = QImage(image.size(), kind)
    with QPainter(felt) as painter:
        paint_felt(painter, QRectF(felt.rect()), colours)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(colours.border, 1))
        painter.setBrush(QBrush(felt))
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(1, 1, -1, -1), 12 * zoom, 12 * zoom)
        painter.scale(zoom, zoom)
        painter.translate(0, HEIGHT / 2)
        has_train = bool(picture.train) or picture.engine is not None
        if has_train:
            _paint_train(painter, picture, numerals)
        if picture.hand:
            _paint_hand(painter, picture, numerals, has_train)
    return image


def _paint_at(painter: QPainter, x: float, face: Face) -> None:
    painter.save()
    painter.translate(x, 0)
    paint_tile(painter, face, _UNIT, theme.colours())
    painter.restore()


def _paint_train(painter: QPainter, picture: Illustration, numerals: bool) -> None:
    colours = theme.colours()
    faces = [Face(a, b, upright=a == b, numerals=numerals) for a, b in picture.train]
    lengths = [_UNIT * (1 if face.upright else 2) + 2 for face in faces]
    x = _EDGE + (26 if picture.engine is None else 102)
    end = x + sum(lengths) + 8
    painter.setPen(round_pen(colours.tie, 5))
    for tie in range(_EDGE + 4, int(end), 12):
        painter.drawLine(QLineF(tie, -9, tie, 9))
    painter.setPen(round_pen(colours.rail, 2))
    painter.drawLine(QLineF(_EDGE, 0, end, 0))
    if picture.engine is not None:
        painter.setPen(round_pen(colours.brass, 3))
        painter.setBrush(QColor(colours.well))
        painter.drawEllipse(QPointF(_EDGE + 47, 0), 49, 49)
        _paint_at(painter, _EDGE + 47, Face(picture.engine, picture.engine, True, numerals))
    for face, length in zip(faces, lengths, strict=True):
        _paint_at(painter, x + length / 2, face)
        x += length
    plate = QRectF(end, -20, 40, 40)
    ink.plate(painter, plate, 9, colours.lit)
    painter.setPen(QColor(colours.on_lit))
    painter.setFont(theme.font(21, bold=True, scaled=False))
    number = picture.train[-1][1] if picture.train else picture.engine
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, str(number))
    if picture.marked:
        box = QRectF(end + 52, -28, 70, 50)
        paint_locomotive(painter, box, QColor(colours.lit), QColor(colours.on_lit))


def _paint_hand(painter: QPainter, picture: Illustration, numerals: bool, has_train: bool) -> None:
    colours, step = theme.colours(), 2 * _UNIT + 8
    width = step * len(picture.hand) + 16
    left = WIDTH - _EDGE - width if has_train else (WIDTH - width) / 2
    painter.setPen(round_pen(colours.brass, 1))
    painter.setBrush(QColor(colours.wood))
    painter.drawRoundedRect(QRectF(left, -33, width, 68), 10, 10)
    for index, (first, second) in enumerate(picture.hand):
        _paint_at(painter, left + 8 + step * (index + 0.5), Face(first, second, numerals=numerals))
