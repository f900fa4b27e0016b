"""The small picture of tiles on an answer. `Answer` describes its notation."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.theme.art import paint_locomotive, round_pen
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile

# It is drawn with these lengths, and then scaled to the widget.
_UNIT = 26
_LINE = 34
_GAP = 4
_TRAINS = ("you", "partner", "others", "mexican")


class Sketch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[list[str]] = []
        self._font = theme.font(13, bold=True, scaled=False)

    def show_notation(self, notation: str) -> None:
        self._lines = [line.split() for line in notation.split(" / ")]
        self.setFixedHeight(theme.px(18 + 29 * len(self._lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, advance = theme.colours(), QFontMetricsF(self._font).horizontalAdvance
        indent = max(advance(self._caption(place)) for place, *_ in self._lines)
        indent += 2 * _GAP * bool(indent)
        width = indent + max(sum(map(self._width, things)) for _, *things in self._lines)
        height = _LINE * len(self._lines)
        zoom = min(self.width() / (width + 16), self.height() / (height + 6))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.felt_edge))
            painter.drawRoundedRect(self.rect(), theme.px(6), theme.px(6))
            painter.translate(QRectF(self.rect()).center())
            painter.scale(zoom, zoom)
            painter.translate(-width / 2, (_LINE - height) / 2)
            for place, *things in self._lines:
                painter.save()
                self._paint_line(painter, place, things, indent)
                painter.restore()
                painter.translate(0, _LINE)

    def _caption(self, place: str) -> str:
        return {
            "you": self.tr("Yours"),
            "others": self.tr("Others"),
            "partner": self.tr("Partner"),
            "mexican": self.tr("Mexican"),
            "hand": self.tr("Your hand"),
            "theirs": self.tr("Others"),
            "boneyard": self.tr("Boneyard"),
            "station": self.tr("Station"),
            "rounds": self.tr("Rounds"),
            "set": "",
        }[place]

    def _width(self, thing: str) -> float:
        if thing.startswith("="):
            return QFontMetricsF(self._font).horizontalAdvance(thing[1:]) + 14 + _GAP
        return {"yes": _UNIT, "no": _UNIT, "marker": 1.5 * _UNIT}.get(thing, 2 * _UNIT + 2) + _GAP

    def _paint_line(self, painter: QPainter, place: str, things: list[str], indent: float) -> None:
        colours = theme.colours()
        painter.setFont(self._font)
        painter.setPen(QColor(colours.on_sign))
        box = QRectF(0, -_LINE / 2, indent, _LINE)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self._caption(place))
        painter.translate(indent, 0)
        if place in _TRAINS:
            length = max(_UNIT, sum(map(self._width, things)) - _GAP)
            painter.setPen(round_pen(colours.rail, 1.5))
            painter.drawLines([QLineF(-_GAP, side, length, side) for side in (-4, 4)])
        for thing in things:
            painter.translate(self._width(thing) / 2, 0)
            self._paint_thing(painter, thing)
            painter.translate(self._width(thing) / 2, 0)

    def _paint_thing(self, painter: QPainter, thing: str) -> None:
        colours, width = theme.colours(), self._width(thing) - _GAP
        box = QRectF(-width / 2, -_UNIT / 2, width, _UNIT)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.lit))
        if thing in ("yes", "no"):
            _paint_verdict(painter, box, thing == "yes")
        elif thing == "marker":
            paint_locomotive(painter, box, QColor(colours.lit), QColor(colours.on_lit))
        elif thing.startswith("="):
            painter.drawRoundedRect(box.adjusted(0, 2, 0, -2), 7, 7)
            painter.setPen(QColor(colours.on_lit))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, thing[1:])
        else:
            if thing.startswith("+"):
                painter.drawRoundedRect(box.adjusted(-2.5, -3.5, 2.5, 4.5), 7, 7)
            paint_tile(painter, _face(thing.lstrip("+")), _UNIT, colours)


def _face(name: str) -> Face:
    if name == "?":
        return BACK
    first, second = map(int, name.split("-"))
    return Face(first, second, numerals=theme.uses_numerals(first))


def _paint_verdict(painter: QPainter, box: QRectF, is_allowed: bool) -> None:
    colours = theme.colours()
    painter.setBrush(QColor(colours.lit if is_allowed else colours.alert))
    painter.drawEllipse(box.adjusted(1, 1, -1, -1))
    painter.setPen(round_pen(colours.on_lit if is_allowed else colours.on_alert, 3))
    if is_allowed:
        painter.drawPolyline(QPolygonF([QPointF(-6, 0), QPointF(-2, 5), QPointF(6, -5)]))
    else:
        painter.drawLines([QLineF(-5, -5, 5, 5), QLineF(-5, 5, 5, -5)])
