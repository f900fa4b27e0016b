"""The QR code and the link that bring guests to a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import segno
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QWidget

from mextrain.gui import theme, widgets

if TYPE_CHECKING:
    from mextrain.gui.pages.together.listener import Listener

_QUIET_ZONE = 4
_COPIED_MS = 2500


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


class LineToCopy(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = QLineEdit(readOnly=True)
        self.field.setAccessibleName(name)
        self.button = widgets.button(self.tr("Copy"), self._copy)
        self._copied = QTimer(self, singleShot=True, interval=_COPIED_MS)
        self._copied.timeout.connect(lambda: self.button.setText(self.tr("Copy")))
        widgets.row((self.field, 1), self.button, on=self, margins=0)

    def show_text(self, text: str) -> None:
        self.field.setText(text)
        self.field.setCursorPosition(0)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.field.text())
        self.button.setMinimumWidth(self.button.width())
        self.button.setText(self.tr("Copied"))
        widgets.announce(self, self.button.text())
        self._copied.start()


class Invitation(QFrame):
    """For the link to `path` on the listener's server."""

    def __init__(self, listener: Listener, path: str, heading: str) -> None:
        super().__init__()
        self._listener, self._path = listener, path
        self.setProperty("role", "card")
        self.heading = widgets.label(heading, "heading", wrap=True)
        self.note = widgets.label(role="muted", wrap=True)
        self.code = QrCode()
        self.link = LineToCopy(self.tr("The link to the table"))
        self.origins = widgets.choice(self.tr("The address in the link"), 8)
        self.origins.activated.connect(lambda: listener.choose_origin(self.origins.currentData()))
        for label in (self.heading, self.note):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = (self.heading, self.note, (self.code, 1), self.link, self.origins)
        self.body = widgets.column(
            *parts, on=self, margins=theme.margin(14), spacing=theme.margin(8)
        )
        listener.changed.connect(self._show_link)
        self._show_link()

    def _show_link(self) -> None:
        listener = self._listener
        link = listener.link(self._path)
        self.code.set_text(link)
        self.link.show_text(link)
        self.origins.clear()
        public = len(listener.origins) - len(listener.adapters)
        names = [self.tr("From anywhere")] * public
        names += [self.tr("Nearby, by {adapter}").format(adapter=a.name) for a in listener.adapters]
        for name, origin in zip(names, listener.origins, strict=True):
            self.origins.addItem(f"{name}: {origin.partition('//')[2]}", origin)
        self.origins.setCurrentIndex(self.origins.findData(listener.origin))
        self.origins.setVisible(self.origins.count() > 1)
        if not link:
            note = self.tr("This computer is on no network. Connect it to your Wi-Fi.")
        elif public and listener.origin == listener.origins[0]:
            note = self.tr("Point a phone's camera at the code, or send the link to anyone.")
        else:
            note = self.tr("Point the camera at the code. The phone must be on the same Wi-Fi.")
        self.note.setText(note)
        widgets.set_role(self.note, "muted" if link else "warning")
        widgets.grey_out(self.link.button, "" if link else note)
