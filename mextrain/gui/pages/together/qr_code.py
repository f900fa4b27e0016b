"""A link as a picture for a phone's camera."""

from __future__ import annotations

import segno
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.gui import theme

_QUIET_ZONE = 4


class QrCode(QWidget):
    """Black on white in every theme, and as large as it has room for."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._modules = QImage()
        self.setAccessibleName(self.tr("QR code of the link"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_text(self, text: str) -> None:
        if text == self.text:
            return
        self.text = text
        rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE))
        shades = bytes(0 if is_dark else 255 for row in rows for is_dark in row)
        side = len(rows)
        self._modules = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.margin(170), theme.margin(170))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text:
            return
        # A whole number of the screen's pixels for each module keeps the edges sharp.
        ratio, count = self.devicePixelRatioF(), self._modules.width()
        side = max(1, int(min(self.width(), self.height()) * ratio // count)) * count
        picture = self._modules.scaled(side, side, mode=Qt.TransformationMode.FastTransformation)
        picture.setDevicePixelRatio(ratio)
        corner = QRectF(self.rect()).center() - QPointF(side, side) / ratio / 2
        with QPainter(self) as painter:
            painter.drawImage(corner.toPoint(), picture)
