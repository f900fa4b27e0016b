"""A train's name plate: who owns it, their tiles and total, and their marker."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from mextrain.gui import theme
from mextrain.gui.scene.table.sizes import PLATE_HEIGHT
from mextrain.gui.scene.table.sprites import Sprite, Stage, centred, padded
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT, paint_locomotive


class PlateText(NamedTuple):
    name: str
    details: str
    colour: str
    is_marked: bool
    is_to_move: bool
    has_last_tile: bool

    @property
    def details_style(self) -> tuple[bool, str]:
        """Whether the details are bold, and their colour."""
        return (
            self.has_last_tile,
            theme.colours().danger if self.has_last_tile else theme.colours().text,
        )


class _Run(NamedTuple):
    """A piece of text and its box."""

    text: str
    font: QFont
    colour: str
    box: QRectF


def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text) + 1


def fitted(
    text: str, height: float, room: float, bold: bool, least: float = 0.8
) -> tuple[str, QFont]:
    """Text a little smaller if that makes it fit, and else cut short."""
    font = theme.font(height, bold, scaled=False)
    while _width(text, font) > room and font.pixelSize() > max(11, least * height):
        font.setPixelSize(font.pixelSize() - 1)
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room), font


class Plate(Sprite):
    """Its position is its top left corner. It is also the handle that moves its train."""

    def __init__(self, stage: Stage, parent: QGraphicsItem) -> None:
        super().__init__(stage, parent, z=3)
        self.box = QRectF()
        self.content: PlateText | None = None
        self.locomotive = Sprite(stage, self)
        self._shown: object = None

    def show_text(
        self, content: PlateText, height: int, room: float, stacked: bool, facing: int
    ) -> None:
        shown = (content, height, room, stacked, self.stage.ratio)
        if shown == self._shown:
            return
        self._shown, self.content = shown, content
        lay_out = self._stack if stacked else self._line
        runs, marker = lay_out(content, height, room)
        self.draw(shown, padded(self.box, 4), lambda p: self._paint(p, content, runs, height))
        self.locomotive.setVisible(content.is_marked)
        self.locomotive.setPos(self.stage.snapped(marker.center().x(), marker.center().y()))
        art = centred(marker.width(), marker.height())
        colour, outline = QColor(content.colour), QColor(theme.colours().surface)
        self.locomotive.draw(
            facing, padded(art, 2), lambda p: paint_locomotive(p, art, colour, outline, facing)
        )

    def _line(self, content: PlateText, height: int, room: float) -> tuple[list[_Run], QRectF]:
        tall, gap = PLATE_HEIGHT * height, 0.55 * height
        x = gap + (0.9 * height if content.is_to_move else 0)
        marker = QRectF(x + 0.1 * height, -0.3 * height, 0, 1.8 * height)
        marker.setWidth(marker.height() * LOCOMOTIVE_ASPECT)
        pieces = [(content.details, *content.details_style)] if content.details else []
        if content.is_marked:
            x = marker.right() + gap / 2
            pieces.append((self._open_to_all(), True, content.colour))
        pieces.insert(0, (content.name, True, content.colour))
        room -= x + gap * len(pieces)
        # All shrinks a little to fit. Then the name gives way, but keeps enough to be known.
        for size in range(height, max(10, round(0.78 * height)) - 1, -1):
            widths = [
                _width(text, theme.font(size, bold, scaled=False)) for text, bold, _ in pieces
            ]
            if sum(widths[1:]) + min(widths[0], 6 * size) <= room:
                break
        widths[0] = min(widths[0], max(room - sum(widths[1:]), 2.5 * size))
        runs = []
        for (text, bold, colour), width in zip(pieces, widths, strict=True):
            text, font = fitted(text, size, width, bold, least=1)
            runs.append(_Run(text, font, colour, QRectF(x, 0, _width(text, font), tall)))
            x = runs[-1].box.right() + gap
        self.box = QRectF(0, 0, x, tall)
        return runs, marker

    def _stack(self, content: PlateText, height: int, room: float) -> tuple[list[_Run], QRectF]:
        line, pad = 1.3 * height, 0.5 * height
        marker = QRectF(pad, 0.15 * height + 2 * line, line * LOCOMOTIVE_ASPECT, line)
        lines = [(content.name, True, content.colour, 0.9 * height * content.is_to_move)]
        if content.details:
            lines.append((content.details, *content.details_style, 0))
        if content.is_marked:
            lines.append((self._open_to_all(), True, content.colour, marker.width() + pad / 2))
        runs = []
        for index, (text, bold, colour, indent) in enumerate(lines):
            width = room - 2 * pad - indent
            text, font = fitted(text, height, width, bold)
            box = QRectF(pad + indent, 0.15 * height + index * line, width, line)
            runs.append(_Run(text, font, colour, box))
        self.box = QRectF(0, 0, room, len(lines) * line + 0.35 * height)
        return runs, marker

    def _paint(self, painter: QPainter, content: PlateText, runs: list[_Run], height: int) -> None:
        colours, corner = theme.colours(), 0.55 * height
        painter.setBrush(QColor(colours.surface))
        if content.is_to_move:
            painter.setPen(QPen(QColor(content.colour), max(2.0, height / 7)))
        elif colours.surface == colours.felt:
            painter.setPen(QPen(QColor(colours.border), 1))
        painter.drawRoundedRect(self.box, corner, corner)
        if content.is_to_move:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(content.colour))
            tip = QPointF(1.15 * height, runs[0].box.center().y())
            corners = ((0, 0), (-0.6, -0.38), (-0.6, 0.38))
            painter.drawPolygon(QPolygonF([tip + QPointF(x, y) * height for x, y in corners]))
        for run in runs:
            painter.setFont(run.font)
            painter.setPen(QColor(run.colour))
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.drawText(run.box, flags, run.text)

    @staticmethod
    def _open_to_all() -> str:
        return QCoreApplication.translate("Table", "open to all")
