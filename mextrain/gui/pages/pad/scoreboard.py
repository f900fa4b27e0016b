"""Places, totals and the chart, as large as the window allows, to be read across a room."""

from __future__ import annotations

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.gui import theme
from mextrain.gui.pages.pad import ink
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.widgets import chart
from mextrain.pad import Pad

_MOST_IN_A_COLUMN = 9
_FEWEST_ROWS = 4


class Scoreboard(QWidget):
    def __init__(self, pad: Pad) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Scoreboard"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_pad(pad)

    def show_pad(self, pad: Pad) -> None:
        self._pad = pad
        self.setAccessibleDescription(PadWords(pad).standings())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet, area = self._pad.so_far, QRectF(self.rect())
        count = len(sheet.seats)
        columns = math.ceil(count / _MOST_IN_A_COLUMN)
        rows = math.ceil(count / columns)
        share = 0.68 if columns > 1 else 0.52
        has_chart = bool(self._pad.sheet.rounds) and area.width() * (1 - share) > theme.px(280)
        names = ink.column(area, 0, share) if has_chart else area
        width = names.width() / columns
        height = min(area.height() / max(rows, _FEWEST_ROWS), width / 5)
        with QPainter(self) as painter:
            for index, seat in enumerate(self._pad.ranked):
                column, row = divmod(index, rows)
                box = QRectF(column * width, row * height, width, height)
                gap = height / 10
                self._paint_row(painter, box.adjusted(0, 0, -gap, -gap), seat)
            if has_chart:
                self._paint_chart(painter, ink.column(area, share, 1).adjusted(0, 0, 0, -gap))

    def _paint_row(self, painter: QPainter, box: QRectF, seat: int) -> None:
        colours, sheet, high = theme.colours(), self._pad.so_far, box.height()
        placings = self._pad.placings
        is_leading = seat in placings.leaders
        colour = colours.on_accent if is_leading else colours.text
        ink.plate(painter, box, high / 5, colours.accent if is_leading else colours.surface)
        token = QRectF(box.left(), box.top(), high, high)
        token.adjust(high / 9, high / 9, -high / 9, -high / 9)
        ink.plate(painter, token, token.height() / 2, colours.fill(seat))
        if placings.rounds:
            ink.write(painter, token, str(placings.places[seat]), 0.5 * high, colours.on_fill)
        rest = box.adjusted(1.1 * high, 0, -high / 4, 0)
        name, latest, total = (ink.column(rest, *at) for at in ((0, 0.54), (0.54, 0.7), (0.7, 1)))
        ink.write(painter, name, sheet.names[seat], 0.52 * high, colour, align=ink.LEFT)
        faint = colour if is_leading else colours.muted
        ink.write(painter, latest, self._latest(seat), 0.32 * high, faint, align=ink.RIGHT)
        ink.write(painter, total, str(sheet.totals[seat]), 0.66 * high, colour, align=ink.RIGHT)

    def _latest(self, seat: int) -> str:
        """What the latest round added, or dots while their score is awaited."""
        pad, rounds = self._pad, self._pad.so_far.rounds
        if pad.is_mid_round and seat not in pad.lines[-1].scores():
            return "…"
        return f"{rounds[-1].scores[seat]:+}" if rounds else ""

    def _paint_chart(self, painter: QPainter, box: QRectF) -> None:
        colours, sheet = theme.colours(), self._pad.sheet
        em = min(box.width() / 28, box.height() / (6 + 1.4 * len(sheet.seats)))
        ink.plate(painter, box, em, colours.surface)
        font, inner = theme.font(em, scaled=False), box.adjusted(em / 2, em / 2, -em / 2, 0)
        plot = chart.running_totals(sheet)
        # Rounds to come would take the room that the lines need to be told apart from afar.
        plot = plot._replace(steps=plot.steps[: len(sheet.rounds) + 1])
        chart.paint_chart(painter, inner, plot, colours, font)
