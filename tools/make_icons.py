"""Render resources/icons/mextrain.svg as mextrain-N.png: python tools/make_icons.py"""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "icons"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)


def render(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(FOLDER / "mextrain.svg")).render(painter)
    return image


def main() -> None:
    for size in SIZES:
        if not render(size).save(str(FOLDER / f"mextrain-{size}.png")):
            raise SystemExit(f"cannot write to {FOLDER}")


if __name__ == "__main__":
    main()
