"""What a pad shows to the room: the round's banner, the scoreboard, and both on a TV."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_felt, paint_locomotive
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import Scoreboard, ranking
from mextrain.gui.widgets.tv_window import TvWindow
from mextrain.pad import Pad, briefing


class RoundBanner(QWidget):
    """How the round begins, or who has won, as large as its height allows."""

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


class PadBoard(Scoreboard):
    """In mid-round it keeps its order and shows no places, as the totals do not compare."""

    def show_pad(self, pad: Pad) -> None:
        sheet, rows = pad.so_far, []
        for row in ranking(pad.sheet):
            latest = f"{sheet.rounds[-1].scores[row.seat]:+}" if sheet.rounds else ""
            is_awaited = pad.is_mid_round and set(sheet.sides[row.seat]) - {*pad.lines[-1].scores()}
            place, note = row.place if pad.placings.rounds else None, "…" if is_awaited else latest
            rows.append(row._replace(total=sheet.totals[row.seat], place=place, note=note))
        self.show_rows(rows, charted=pad.sheet)


class PadTv(TvWindow):
    def __init__(self, pad: Pad, window: QWidget) -> None:
        super().__init__(self.tr("Scoreboard"), window)
        self.banner, self.board = RoundBanner(pad), PadBoard()
        self._parts = widgets.column((self.banner, 1), (self.board, 5))
        self.column.addLayout(self._parts, 1)
        self.show_pad(pad)

    def show_pad(self, pad: Pad) -> None:
        self.banner.show_pad(pad)
        self.board.show_pad(pad)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Wide margins, as many a TV crops the edges of its picture.
        self._parts.setContentsMargins(*[self.height() // 26] * 4)
        self._parts.setSpacing(self.height() // 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), theme.colours())
