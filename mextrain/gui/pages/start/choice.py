"""A large button with a picture, a title and a line of detail."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.pages.start.emblems import Drawing, Emblem


class Choice(QPushButton):
    """With `stacked`, the picture stands above the words, else beside them. The words wrap."""

    def __init__(self, parent: QWidget, drawing: Drawing, stacked: bool = False) -> None:
        super().__init__(parent)
        self.title = widgets.label(role="heading", wrap=True)
        self.detail = widgets.label(role="muted", wrap=True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = widgets.column(self.title, self.detail, spacing=0)
        words.insertStretch(0)
        words.addStretch()
        if stacked:
            self.title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            self.detail.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._layout = (widgets.column if stacked else widgets.row)(
            (Emblem(drawing), int(stacked)),
            (words, int(not stacked)),
            on=self,
            margins=map(theme.px, (10, 8, 10, 8)),
            spacing=theme.px(4 if stacked else 10),
        )

    def set_words(self, title: str, detail: str) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
