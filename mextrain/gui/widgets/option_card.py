"""A tick box or radio button drawn as a card, around a picture and words of its own."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QVBoxLayout

from mextrain.gui import theme
from mextrain.gui.theme.art import round_pen


class OptionCard(QAbstractButton):
    """Fill its `body`. Exclusive cards with one parent act as radio buttons."""

    def __init__(self, is_exclusive: bool) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(is_exclusive)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(*[theme.px(6)] * 4)
        self.body.setSpacing(theme.px(3))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        edge = colours.focus if self.hasFocus() else colours.accent
        is_marked = self.isChecked() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(colours.button if self.isChecked() else colours.surface))
            painter.setPen(round_pen(edge, 3) if is_marked else round_pen(colours.border, 1))
            box = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            painter.drawRoundedRect(box, theme.px(10), theme.px(10))


def ticked(words: str, is_chosen: bool) -> str:
    """So that a choice is not told by colour alone."""
    return f"✓\N{NO-BREAK SPACE}{words}" if is_chosen else words
