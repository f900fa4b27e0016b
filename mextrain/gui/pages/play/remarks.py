"""Shows what a computer character says, for a few seconds, in the place of the round's title."""

from __future__ import annotations

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from mextrain.bots.cast import remark_in
from mextrain.gui import theme, widgets
from mextrain.gui.text.cast_words import CastWords
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.portrait import Portrait
from mextrain.host import SeatState

SHOWN_MS = 7000


class Speech(FittedLabel):
    """Words on a pill in a seat's colour."""

    seat = 0

    def paint_ground(self, painter: QPainter, text_box: QRect) -> str:
        colours, pad = theme.colours(), theme.px(10)
        pill = text_box.adjusted(-pad, -pad, pad, pad) & self.rect()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.fill(self.seat)))
        painter.drawRoundedRect(pill, pad, pad)
        return colours.on_fill


class Remarks(QWidget):
    speaking = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._earlier: SeatState | None = None
        self._portrait = Portrait("", 30)
        self.speech = Speech(self, 16, theme.colours().text)
        self.speech.setContentsMargins(theme.px(10), 0, theme.px(10), 0)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self._fall_silent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(theme.px(4))
        layout.addWidget(self._portrait)
        layout.addWidget(self.speech, 1)
        self.hide()

    def follow(self, state: SeatState, may_speak: bool) -> None:
        """Speak if the round's remark falls among the moves since the last call."""
        earlier, self._earlier = self._earlier, state
        if not (may_speak and earlier and state.continues(earlier)):
            self._fall_silent()
            return
        has_news = len(state.log) > len(earlier.log)
        remark = remark_in(state.view, state.log, state.seats) if has_news else None
        if remark and remark.step >= len(earlier.log):
            name = state.seats[remark.seat].name
            self._portrait.name, self.speech.seat = name, remark.seat
            self.speech.setText(f"{name}: {CastWords().remark(remark, state.seats)}")
            widgets.announce(self.speech, self.speech.text())
            self.speaking.emit(True)
            self.show()
            self._timer.start()

    def _fall_silent(self) -> None:
        self.hide()
        self.speaking.emit(False)
