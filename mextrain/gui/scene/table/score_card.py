"""The paper card on the table, with each round's scores."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from mextrain.gui import theme
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.sizes import CARD_LINE, EDGE
from mextrain.gui.scene.table.sprites import Sprite, Stage, fitted, padded, text_width
from mextrain.gui.scene.table.track import Box
from mextrain.gui.theme import ink
from mextrain.gui.theme.signs import paint_token

# Paper is paper in every theme.
PAPER, INK, RULING, HIGHLIGHT = "#fbf5e1", "#231f16", "#cfc5a6", "#ffe58a"
# Widths in text heights.
PAD, TOKEN, ROUND, TOTAL = 0.6, 1.4, 2.4, 4.2


class CardText(NamedTuple):
    title: str
    names: tuple[str, ...]
    rounds: dict[int, tuple[int, ...]]  # by number; one that is yet to end has no scores
    totals: tuple[int, ...]


class ScoreCard(Sprite):
    def __init__(self, stage: Stage, parent: QGraphicsItem) -> None:
        super().__init__(stage, parent, z=0.5)
        self.box = QRectF()
        self.content = CardText("", (), {}, ())

    def show_scores(self, picture: Picture, room: Box | None, text: int, is_left: bool) -> None:
        """As many of the latest rounds as fit, at the table's edge."""
        self.setVisible(room is not None)
        if room is None:
            return
        view, names = picture.view, tuple(seat.name for seat in picture.seats)
        title = QCoreApplication.translate("Table", "Scores")
        if view.rules.target:
            title = QCoreApplication.translate("Table", "Up to {target}")
            title = title.format(target=view.rules.target)
        font = theme.font(text, bold=True, scaled=False)
        widest = max(text_width(name, font) for name in (title, *names))
        name_width = min(widest + 0.4 * text, 0.35 * room.width)
        fixed = name_width + (2 * PAD + TOKEN + TOTAL) * text
        columns = max(0, int((room.width - 2 * EDGE - fixed) / (ROUND * text)))
        scores = picture.round_scores
        last = min(view.last_round or view.round_number, max(view.round_number, columns))
        numbers = range(max(1, last - columns + 1), last + 1)
        rounds = {number: scores[number - 1] if number <= len(scores) else () for number in numbers}
        self.content = CardText(title, names, rounds, picture.totals)
        self.box = QRectF(0, 0, fixed + len(rounds) * ROUND * text, room.height - EDGE)
        left = room.left + (EDGE if is_left else room.width - self.box.width() - EDGE)
        self.setPos(self.stage.snapped(left, room.top + EDGE / 2))
        self.draw(self.content, padded(self.box, 5), lambda p: self._paint(p, text, name_width))

    def _paint(self, painter: QPainter, text: int, name_width: float) -> None:
        card, line = self.content, CARD_LINE * text
        for shift, colour in ((3, QColor(0, 0, 0, 60)), (0, QColor(PAPER))):
            painter.setBrush(colour)
            painter.drawRoundedRect(self.box.translated(0, shift), 0.3 * text, 0.3 * text)
        total = QCoreApplication.translate("Table", "Total")
        rows = [[card.title, *map(str, card.rounds), total]]
        for seat, name in enumerate(card.names):
            scores = [str(each[seat]) if each else "" for each in card.rounds.values()]
            rows.append([name, *scores, str(card.totals[seat])])
        widths = [name_width, *[ROUND * text] * len(card.rounds), TOTAL * text]
        for index, row in enumerate(rows):
            box = QRectF(
                PAD * text, 0.3 * text + index * line, self.box.width() - 2 * PAD * text, line
            )
            if index:
                if any(card.totals) and card.totals[index - 1] == min(card.totals):
                    painter.fillRect(box, QColor(HIGHLIGHT))
                painter.setPen(QPen(QColor(INK if index == 1 else RULING), 1))
                painter.drawLine(QLineF(box.topLeft(), box.topRight()))
                paint_token(painter, index - 1, padded(QRectF(box.x(), box.y(), line, line), -2))
            painter.setPen(QColor(INK))
            box.translate(TOKEN * text, 0)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
                box.setWidth(width)
                is_bold = not index or column == len(row) - 1
                cell, font = fitted(cell, text * (1 if index else 0.87), width - 2, is_bold)
                painter.setFont(font)
                painter.drawText(box, ink.RIGHT if column else ink.LEFT, cell)
                box.translate(width, 0)
