"""Draws the puzzle's train on a strip of felt."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QWidget

from mextrain.daily.puzzle import GRADES, HIGHEST
from mextrain.engine import Tile
from mextrain.engine.tiles import chained
from mextrain.gui import theme
from mextrain.gui.scene.table import track_art
from mextrain.gui.scene.table.sizes import EDGE, STATION_RADIUS, Sizes
from mextrain.gui.scene.table.track import Lane, lay_track
from mextrain.gui.theme.art import paint_felt
from mextrain.gui.theme.tile_art import Face, draw_tile

LARGEST_UNIT = 72
# In units: the station and its rails, and the length that holds any hand in one row or in two.
_STATION = 2 * STATION_RADIUS + 0.8
_LENGTHS = {1: 2.1 * GRADES[-1].tiles + 2, 2: 1.05 * GRADES[-1].tiles + 5}


class Siding(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.engine = 0
        self.train: Sequence[Tile] = ()
        self._is_best = False
        self.setAccessibleName(self.tr("Your train"))

    def show_train(self, engine: int, train: Sequence[Tile], is_best: bool) -> None:
        self.engine, self.train, self._is_best = engine, train, is_best
        self.setAccessibleDescription(", ".join(f"{a}-{b}" for a, b in chained(train, engine)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = max(_LENGTHS, key=self._unit)
        unit, ratio, colours = self._unit(rows), self.devicePixelRatioF(), theme.colours()
        sizes, numerals = Sizes(unit, text=unit // 3), theme.uses_numerals(HIGHEST)
        start = EDGE + _STATION * unit
        lane = Lane(start, self.height() // 2, 1, self.width() - start - EDGE, rows)
        origin = complex(lane.x, lane.y - (rows - 1) * 0.75 * unit)
        track, lying = lay_track(self.train, lane, sizes), chained(self.train, self.engine)
        station = complex(EDGE + STATION_RADIUS * unit, origin.imag)
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), colours)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for rails, is_last in (
                ([station, origin], False),
                ([origin + z for z in track.rails], True),
            ):
                track_art.paint_track(painter, rails, unit, colours.fill(0), is_last)
            for numbers, place in zip(lying, track.places, strict=True):
                face = Face(*place.halves(*numbers), place.upright, numerals)
                draw_tile(painter, _point(origin + place.centre), face, unit, ratio)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(_point(station))
            track_art.paint_station(painter, unit)
            draw_tile(
                painter, QPointF(), Face(self.engine, self.engine, True, numerals), unit, ratio
            )
            painter.translate(_point(origin + track.end - station))
            light = track_art.Light.AIMED if self._is_best else track_art.Light.OFF
            end = lying[-1][1] if lying else self.engine
            track_art.paint_end(painter, sizes.numeral, end, light, False, False)

    def _unit(self, rows: int) -> int:
        across = (self.width() - 2 * EDGE) / (_STATION + _LENGTHS[rows])
        return max(4, int(min(LARGEST_UNIT, across, self.height() / (1.4 + 2 * rows))))


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)
