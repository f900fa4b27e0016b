"""Painting text and tiles to fit a box, and the plates under them."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mextrain.engine import Tile
from mextrain.gui import theme
from mextrain.gui.theme.tile_art import Face, draw_tile

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_SMALLEST_TEXT = 11
_FEWEST_ACROSS = 4


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    bold: bool = True,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line, `size` pixels high. To fit it shrinks by up to half, then is cut short."""
    needed = QFontMetricsF(theme.font(size, bold, scaled=False)).horizontalAdvance(text)
    if needed > box.width():
        size = int(max(min(size, _SMALLEST_TEXT), size * max(0.5, box.width() / needed - 0.03)))
    font = theme.font(size, bold, scaled=False)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align.value | Qt.TextFlag.TextDontClip.value, shown)


def line(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    *,
    bold: bool = True,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line, as high as `box`."""
    write(painter, box, text, 0.74 * box.height(), colour, bold=bold, align=align)


def tiles(painter: QPainter, box: QRectF, hand: Sequence[Tile], highest: int) -> None:
    """In as many rows as makes them largest. A tile that is there twice is ringed."""

    def unit_for(across: int) -> float:
        return min(box.width() / across / 2.2, box.height() / math.ceil(len(hand) / across) / 1.2)

    across = max(range(_FEWEST_ACROSS, len(hand) + _FEWEST_ACROSS), key=unit_for)
    unit, ratio = int(unit_for(across)), painter.device().devicePixelRatioF()
    top = box.center().y() - 0.6 * unit * math.ceil(len(hand) / across)
    for index, tile in enumerate(hand):
        down, along = divmod(index, across)
        place = QRectF(
            box.left() + 2.2 * unit * along, top + 1.2 * unit * down, 2.2 * unit, 1.2 * unit
        )
        if hand.count(tile) > 1:
            plate(painter, place, unit / 5, theme.colours().alert)
        face = Face(*tile, numerals=theme.uses_numerals(highest))
        draw_tile(painter, place.center(), face, unit, ratio)


def plate(painter: QPainter, box: QRectF, corner: float, fill: str, edge: str = "") -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), max(2, corner / 3)) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, corner, corner)


def band(box: QRectF, top: float, bottom: float) -> QRectF:
    """The part of `box` between two shares of its height."""
    return box.adjusted(0, top * box.height(), 0, (bottom - 1) * box.height())


def column(box: QRectF, left: float, right: float) -> QRectF:
    """The part of `box` between two shares of its width."""
    return box.adjusted(left * box.width(), 0, (right - 1) * box.width(), 0)
