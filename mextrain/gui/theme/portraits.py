"""The portraits of the computer characters."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QImageReader, QPainter

from mextrain.paths import resource


def paint_portrait(painter: QPainter, name: str, box: QRectF) -> None:
    """Draw one of the cast, round, in a square `box`."""
    pixels = round(painter.deviceTransform().mapRect(box).width())
    painter.drawImage(box, _image(name, max(1, pixels)))


@lru_cache(maxsize=48)
def _image(name: str, pixels: int) -> QImage:
    reader = QImageReader(str(resource("portraits") / f"{name.lower()}.svg"))
    reader.setScaledSize(QSize(pixels, pixels))
    return reader.read()
