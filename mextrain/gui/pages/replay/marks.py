"""Ticks and crosses on the tiles of a table, for the better move and the one that was made."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mextrain.engine import Move
from mextrain.gui import theme, widgets
from mextrain.gui.scene.table.widget import TableWidget


class Mark(Enum):
    """Each is the strokes of its sign, on a badge of radius 1, so colour is not the only cue."""

    GOOD = (((-0.5, 0.0), (-0.15, 0.4), (0.5, -0.4)),)
    BAD = (((-0.4, -0.4), (0.4, 0.4)), ((-0.4, 0.4), (0.4, -0.4)))


class Marks(QWidget):
    """Lies over the table. A lay's mark is on its train, or else on its tile in the rack."""

    def __init__(self, table: TableWidget) -> None:
        super().__init__(table)
        self._scene = table.table
        self.marks: Mapping[Move, Mark] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widgets.column(self, on=table, margins=0)
        self._scene.changed.connect(self._follow_scene)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (_, tile, train), mark in self.marks.items():
                laid = tile and scene.felt.trains[train].tiles.get(tile)
                if item := laid or (tile and scene.rack.tiles.get(tile)):
                    painter.setClipRect(scene.table_area if laid else scene.rack_area)
                    _paint_mark(painter, item.scene_body, mark)

    def _follow_scene(self) -> None:
        if self.marks:
            self.update()


def _paint_mark(painter: QPainter, tile: QRectF, mark: Mark) -> None:
    colours, side = theme.colours(), min(tile.width(), tile.height())
    is_good = mark is Mark.GOOD
    ground = QColor(colours.lit if is_good else colours.alert)
    line, radius = max(3, side / 9), max(9, side / 3.6)
    ring = tile.adjusted(-line / 2, -line / 2, line / 2, line / 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(ground, line))
    painter.drawRoundedRect(ring, side / 6, side / 6)
    centre = ring.topRight() + QPointF(-0.2, -0.2) * radius  # where it hides no pip
    painter.setBrush(ground)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(colours.on_fill if is_good else colours.on_alert), radius / 3))
    for stroke in mark.value:
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])
