"""The paper card on the table: the head of the score sheet, and its latest rounds."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import ScoreSheet
from mextrain.gui import theme
from mextrain.gui.scene.table.sizes import CARD_COLUMN, CARD_LINE, CARD_ROUNDS, EDGE
from mextrain.gui.scene.table.sprites import Sprite, Stage, padded
from mextrain.gui.scene.table.track import Box
from mextrain.gui.text.sheet_text import SheetText
from mextrain.gui.theme import ink
from mextrain.words.phrases import tr

# Paper is paper in every theme.
PAPER, INK, RULING, HIGHLIGHT = "#fbf5e1", "#231f16", "#cfc5a6", "#ffe58a"


class ScoreCard(Sprite):
    def __init__(self, stage: Stage, parent: QGraphicsItem) -> None:
        super().__init__(stage, parent, z=0.5)
        self.box = QRectF()
        self.content = SheetText()
        self._sheet: ScoreSheet | None = None

    def show_scores(self, sheet: ScoreSheet, room: Box, text: int, is_left: bool) -> None:
        """At the table's edge."""
        if sheet != self._sheet:
            self._sheet, self.content = sheet, SheetText.of(sheet)
        corner = tr("Up to {target}") * bool(sheet.rules.target)
        corner = corner.format(target=sheet.rules.target)
        width = min(room.width - 2 * EDGE, 2 * CARD_COLUMN * text * (len(self.content.columns) + 1))
        self.box = QRectF(0, 0, width, room.height - EDGE)
        left = room.left + (EDGE if is_left else room.width - width - EDGE)
        self.setPos(self.stage.snapped(left, room.top + EDGE / 2))
        self.draw(self.content, padded(self.box, 5), lambda p: self._paint(p, text, corner))

    def _paint(self, painter: QPainter, text: int, corner: str) -> None:
        columns, lines, ended = self.content
        lines = lines[max(0, ended - CARD_ROUNDS) :][:CARD_ROUNDS]
        rows = [
            [corner, *(column.name for column in columns)],
            [tr("Total"), *(str(each.total) for each in columns)],
            *([str(line.number), *(cell.pips for cell in line.cells)] for line in lines),
        ]
        ink.plate(painter, self.box.translated(0, 3), 0.3 * text, "#3c000000")
        ink.plate(painter, self.box, 0.3 * text, PAPER)
        inner, high = padded(self.box, -0.3 * text), CARD_LINE * text
        wide = inner.width() / (len(columns) + 1)
        for down, row in enumerate(rows):
            top = inner.top() + down * high
            if down > 1:
                painter.setPen(QColor(INK if down == 2 else RULING))
                painter.drawLine(QLineF(inner.left(), top, inner.right(), top))
            for across, (cell, column) in enumerate(zip(row, (None, *columns), strict=True)):
                box = padded(QRectF(inner.left() + across * wide, top, wide, high), -1)
                if column and down == 0:
                    ink.plate(painter, box, 0.3 * text, theme.colours().fill(column.seats[0]))
                elif column and down == 1 and column.is_leading:
                    ink.plate(painter, box, 0.3 * text, HIGHLIGHT)
                size = text if column and down else 0.87 * text
                ink.write(painter, box, cell, size, INK, bold=down < 2)
