"""A strip of tiles, with rings round those that the coach's verdict names."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from mextrain.bots.coach.costs import Cost, Grade
from mextrain.bots.coach.review import Verdict
from mextrain.engine import Tile
from mextrain.gui import theme, widgets
from mextrain.words.coach_words import tiles_of


class Mark(Enum):
    """Each is the strokes of its sign, on a badge of radius 1, so colour is not the only cue."""

    GOOD = (((-0.5, 0.0), (-0.15, 0.4), (0.5, -0.4)),)
    DOUBTFUL = (((-0.45, 0.0), (0.45, 0.0)),)
    BAD = (((-0.4, -0.4), (0.4, 0.4)), ((-0.4, 0.4), (0.4, -0.4)))


def marks_for(verdict: Verdict) -> dict[Tile, Mark]:
    played = dict.fromkeys(tiles_of(verdict.decision.played), _mark_for(verdict.cost))
    return played | dict.fromkeys(tiles_of(verdict.best), Mark.GOOD)


def _mark_for(cost: Cost | None) -> Mark:
    if cost is None or cost.grade is Grade.AS_GOOD:
        return Mark.GOOD
    return Mark.BAD if cost.is_worse else Mark.DOUBTFUL


class MarkedStrip(widgets.TileStrip):
    marks: Mapping[Tile, Mark] = {}

    def set_marks(self, marks: Mapping[Tile, Mark]) -> None:
        self.marks = marks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        cell = self._cell()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, pair in enumerate(self.tiles):
                if mark := self.marks.get(Tile.of(*pair)):
                    row, column = divmod(index, self._per_row(self.width()))
                    corner = QPointF(column * cell.width(), row * cell.height())
                    _paint_mark(painter, QRectF(corner, cell), mark)


def _paint_mark(painter: QPainter, cell: QRectF, mark: Mark) -> None:
    colours = theme.colours()
    ground, ink = {
        Mark.GOOD: (colours.accent, colours.on_accent),
        Mark.DOUBTFUL: (colours.muted, colours.surface),
        Mark.BAD: (colours.alert, colours.on_alert),
    }[mark]
    line, radius = cell.height() / 13, cell.height() / 6.5
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(ground), line))
    ring = cell.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    painter.drawRoundedRect(ring, radius, radius)
    # On the line between the halves, where it hides no pip.
    centre = QPointF(cell.center().x(), cell.top() + radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(ink), radius / 3.5))
    for stroke in mark.value:
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])
