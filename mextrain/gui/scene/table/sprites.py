"""The scene's base items: groups, and pixmaps that are painted once."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem

from mextrain.gui import theme
from mextrain.gui.scene.table.motion import Motion


@dataclass
class Stage:
    """What the items of one layer share."""

    motion: Motion
    ratio: float = 1.0  # device pixels to a unit length, zoom included
    numerals: bool = False

    def snapped(self, x: float, y: float) -> QPointF:
        """The nearest whole device pixel, where a pixmap is drawn without blur."""
        return QPointF(round(x * self.ratio) / self.ratio, round(y * self.ratio) / self.ratio)

    def delete(self, item: QGraphicsItem) -> None:
        # At once, since the garbage collector might otherwise do it on a computer's thread.
        self.motion.forget(item)
        shiboken6.delete(item)


class Group(QGraphicsRectItem):
    """Holds other items and draws nothing."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)


class Sprite(QGraphicsPixmapItem):
    """Vector art drawn once at the screen's resolution, so that a frame runs no Python."""

    def __init__(self, stage: Stage, parent: QGraphicsItem | None = None, z: float = 0) -> None:
        super().__init__(parent)
        self.stage = stage
        self._drawn: object = None
        self.setZValue(z)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    def draw(self, content: object, bounds: QRectF, paint: Callable[[QPainter], None]) -> None:
        """Paint again only if `content`, the bounds or the resolution differ from last time."""
        ratio = self.stage.ratio
        drawn = (content, ratio, bounds.getRect())
        if drawn == self._drawn:
            return
        self._drawn = drawn
        corner = self.stage.snapped(bounds.left(), bounds.top())
        pixmap = QPixmap(math.ceil(bounds.width() * ratio), math.ceil(bounds.height() * ratio))
        if not pixmap.isNull():
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.translate(-corner)
                paint(painter)
        self.setPixmap(pixmap)
        self.setOffset(corner)

    def blink(self) -> None:
        self.stage.motion.run(
            self, "blink", 1200, lambda t: self.setOpacity(1 - 0.7 * math.sin(3 * math.pi * t) ** 2)
        )

    def pop(self) -> None:
        """Swell and settle, to catch the eye."""
        self.stage.motion.run(self, "pop", 480, lambda t: self.setScale(1 + 2.4 * t * (1 - t)))


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text) + 1


def fitted(
    text: str, height: float, room: float, bold: bool, least: float = 0.8
) -> tuple[str, QFont]:
    """Text a little smaller if that makes it fit, and else cut short."""
    font = theme.font(height, bold, scaled=False)
    while text_width(text, font) > room and font.pixelSize() > max(11, least * height):
        font.setPixelSize(font.pixelSize() - 1)
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room), font


def padded(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def centred(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)
