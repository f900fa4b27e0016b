"""A window for a TV or a second screen."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets
from mextrain.gui.widgets.layouts import fit_to_screen


class TvWindow(QWidget):
    """Its button, F11 or a double click fills the screen. Escape leaves that, and then closes."""

    def __init__(self, title: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumSize(640, 360)
        text = self.tr("Drag this window to the TV, and then press here for full screen")
        self.full_screen_button = widgets.button(text, self._toggle_full_screen)
        self.full_screen_button.setMinimumWidth(1)
        self.column = widgets.column(self.full_screen_button, on=self, margins=0, spacing=0)
        QShortcut(Qt.Key.Key_F11, self, self._toggle_full_screen)
        QShortcut(Qt.Key.Key_Escape, self, self._escape)

    def show_beside(self, window: QWidget) -> None:
        """Fill another screen if there is one, and leave the keyboard with `window`."""
        fit_to_screen(self, 960, 580)
        if other := next((s for s in QGuiApplication.screens() if s != window.screen()), None):
            self.setScreen(other)
            self.move(other.availableGeometry().topLeft())
            self._toggle_full_screen()
            window.activateWindow()
        else:
            self.show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def _escape(self) -> None:
        if self.isFullScreen():
            self._toggle_full_screen()
        else:
            self.close()

    def _toggle_full_screen(self) -> None:
        self.full_screen_button.setVisible(self.isFullScreen())
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.setVisible(True)
