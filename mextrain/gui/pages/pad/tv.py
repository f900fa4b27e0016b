"""A window with nothing but the round and the scoreboard, for a TV or a second screen."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mextrain.gui import theme
from mextrain.gui.pages.pad.banner import RoundBanner
from mextrain.gui.pages.pad.scoreboard import Scoreboard
from mextrain.gui.theme.art import paint_felt
from mextrain.pad import Pad


class PadTv(QWidget):
    """A double click or F11 fills the screen. Escape leaves that, and then closes the window."""

    def __init__(self, pad: Pad, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Scoreboard: double-click to fill the screen"))
        self.banner, self.board = RoundBanner(pad), Scoreboard(pad)
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(self.banner, 1)
        self._layout.addWidget(self.board, 5)
        self.resize(window.size() * 0.75)

    def show_pad(self, pad: Pad) -> None:
        self.banner.show_pad(pad)
        self.board.show_pad(pad)

    def present(self, beside: QWidget) -> None:
        """Fill another screen if there is one, and leave the keyboard with the pad."""
        others = [each for each in QGuiApplication.screens() if each is not beside.screen()]
        if others and not self.isVisible():
            self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self.show()
            self.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Wide margins, as many a TV crops the edges of its picture.
        self._layout.setContentsMargins(*[self.height() // 26] * 4)
        self._layout.setSpacing(self.height() // 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_escape = event.key() == Qt.Key.Key_Escape
        if is_escape and not self.isFullScreen():
            self.close()
        elif (
            is_escape
            or event.key() == Qt.Key.Key_F11
            or event.matches(QKeySequence.StandardKey.FullScreen)
        ):
            self._toggle_full_screen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
