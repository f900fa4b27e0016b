"""The strip that tells the table how the round begins, and in the end who has won."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.pages.pad import ink
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme.art import paint_locomotive
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.pad import Pad, briefing


class RoundBanner(QWidget):
    """Its picture and its words are as large as its height allows."""

    def __init__(self, pad: Pad) -> None:
        super().__init__()
        colours = theme.colours()
        self.headline = FittedLabel(self, 30, colours.text, bold=True)
        self.instructions = FittedLabel(self, 24, colours.text)
        self.show_pad(pad)

    def show_pad(self, pad: Pad) -> None:
        self._pad, words = pad, PadWords(pad)
        self.headline.setText(words.headline())
        self.instructions.setText(words.instructions())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        words = QRectF(self.rect()).adjusted(1.85 * self.height(), 2, -10, -2)
        for label, share in ((self.headline, (0, 0.5)), (self.instructions, (0.48, 1))):
            label.growth = self.height() / theme.px(84)
            label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            label.setGeometry(ink.band(words, *share).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, height, pad = theme.colours(), self.height(), self._pad
        with QPainter(self) as painter:
            ink.plate(painter, QRectF(self.rect()), height / 6, colours.surface)
            if pad.is_over:
                box = QRectF(0.2 * height, 0.08 * height, 1.45 * height, 0.84 * height)
                fill = QColor(colours.fill(pad.sheet.winners[0]))
                paint_locomotive(painter, box, fill, QColor(colours.on_fill))
                return
            engine, numerals = briefing(pad).engine, theme.uses_numerals(pad.rules.highest)
            painter.translate(QPointF(0.92 * height, height / 2))
            face = BACK if engine is None else Face(engine, engine, numerals=numerals)
            paint_tile(painter, face, 0.72 * height, colours)
