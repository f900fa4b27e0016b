"""A tick box or radio button drawn as a card, around a picture and words of its own."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.theme.art import round_pen


class _Tick(QWidget):
    """The tick on a chosen card, so that colour is not the only cue."""

    def __init__(self, card: QWidget) -> None:
        super().__init__(card)
        self.setFixedSize(theme.px(22), theme.px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / 22, self.height() / 22)
            painter.setPen(round_pen(colours.on_accent, 1.5))
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QRectF(1, 1, 20, 20))
            painter.setPen(round_pen(colours.on_accent, 2.5))
            painter.drawPolyline([QPointF(6, 11), QPointF(10, 15), QPointF(16, 7)])


class OptionCard(QAbstractButton):
    """Fill its `body`. Exclusive cards with one parent act as radio buttons."""

    def __init__(self, is_exclusive: bool) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(is_exclusive)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.body = widgets.column(on=self, margins=theme.px(6), spacing=theme.px(3))
        self._tick = _Tick(self)
        self._tick.hide()
        self.toggled.connect(self._tick.setVisible)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._tick.move(self.width() - self._tick.width() - 2, 2)
        self._tick.raise_()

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
