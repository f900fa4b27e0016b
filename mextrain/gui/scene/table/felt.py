"""The part of the scene that zooms and pans: the station, the trains and what lies by them."""

from itertools import accumulate
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import DRAW, ScoreSheet
from mextrain.gui import theme
from mextrain.gui.scene.table import track_art
from mextrain.gui.scene.table.geometry import Camera, Handle, Placement, TableLayout
from mextrain.gui.scene.table.motion import Motion
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.sizes import CARD_COLUMN, CARD_LINE, CARD_ROUNDS, EDGE, STATION_RADIUS
from mextrain.gui.scene.table.sprites import Group, Sprite, Stage, centred, padded
from mextrain.gui.scene.table.tile_item import TileItem
from mextrain.gui.scene.table.track import Box
from mextrain.gui.scene.table.train_item import TrainItem
from mextrain.gui.text.sheet_text import SheetText
from mextrain.gui.theme import ink
from mextrain.gui.theme.tile_art import Face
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
        width = min(room.width - 2 * EDGE, 2 * CARD_COLUMN * text * (len(sheet.seats) + 1))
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
        # A pair's column is as wide as two people's.
        edges = list(accumulate([0, 1, *(len(column.seats) for column in columns)]))
        wide = inner.width() / edges[-1]
        for down, row in enumerate(rows):
            top = inner.top() + down * high
            if down > 1:
                painter.setPen(QColor(INK if down == 2 else RULING))
                painter.drawLine(QLineF(inner.left(), top, inner.right(), top))
            for across, (cell, column) in enumerate(zip(row, (None, *columns), strict=True)):
                left, right = (wide * edge for edge in edges[across : across + 2])
                box = padded(QRectF(inner.left() + left, top, right - left, high), -1)
                if column and down == 0:
                    ink.plate(painter, box, 0.3 * text, theme.colours().fill(column.seats[0]))
                elif column and down == 1 and column.is_leading:
                    ink.plate(painter, box, 0.3 * text, HIGHLIGHT)
                size = text if column and down else 0.87 * text
                ink.write(painter, box, cell, size, INK, bold=down < 2)


class Felt(Group):
    def __init__(self, motion: Motion, picture: Picture, layout: TableLayout) -> None:
        super().__init__()
        self.stage = stage = Stage(motion, numerals=theme.uses_numerals(picture.view.rules.highest))
        self.camera = Camera()
        self.is_smooth = True
        self.picture = picture
        self.layout = layout
        self.moved = Placement()
        self.trains = {
            train: TrainItem(stage, self, train, picture, layout)
            for train in picture.view.train_ids
        }
        self.card = ScoreCard(stage, self)
        self.station = Sprite(stage, self, z=0.8)
        self.engine = TileItem(stage, self.station, Face(0, 0), layout.unit)
        self.boneyard = Sprite(stage, self, z=0.5)

    def show_table(self, picture: Picture, layout: TableLayout, ratio: float, glide: bool) -> None:
        self.picture, self.layout = picture, layout
        self.stage.ratio = ratio * self.camera.zoom
        self.set_smooth(True)
        self._show_station()
        self._show_boneyard()
        self.card.setVisible(layout.card is not None)
        if layout.card and picture.sheet:
            self.card.show_scores(
                picture.sheet, layout.card, layout.text, not layout.sizes.card_side
            )
        for item in self.trains.values():
            item.approach.setPos(0, 0)
            item.setZValue(1)
            item.show_train(picture, layout, glide)

    def set_smooth(self, is_smooth: bool) -> None:
        """Smooth stretching looks better, but is too slow for every frame of a zoom."""
        if is_smooth == self.is_smooth:
            return
        self.is_smooth = is_smooth
        modes = Qt.TransformationMode
        items = self.childItems()
        for item in items:
            items += item.childItems()
            if isinstance(item, Sprite):
                item.setTransformationMode(
                    modes.SmoothTransformation if is_smooth else modes.FastTransformation
                )

    def follow_camera(self, ms: float = 0) -> None:
        camera, origin, zoom = self.camera, self.pos(), self.scale()
        to, to_zoom = QPointF(round(camera.x), round(camera.y)), camera.zoom

        def step(t: float) -> None:
            self.setPos(origin + (to - origin) * t)
            self.setScale(zoom + (to_zoom - zoom) * t)

        self.stage.motion.run(self, "camera", ms if (origin, zoom) != (to, to_zoom) else 0, step)

    def end_area(self, trains: list[int]) -> QRectF:
        """The part of the table that holds the open ends of `trains`."""
        area = QRectF()
        for train in trains:
            item = self.trains[train]
            area = area.united(item.mapRectToParent(padded(item.end_box, 0.2 * item.unit)))
        return area

    def shown_end(self, train: int) -> QRectF:
        """Where a train's open end shows in the scene once the camera has arrived."""
        area, camera = self.end_area([train]), self.camera
        corner = area.topLeft() * camera.zoom + QPointF(camera.x, camera.y)
        return QRectF(corner, area.size() * camera.zoom)

    def carry(self, handle: Handle, shift: complex) -> None:
        """Show a handle away from its place, until the table is next laid out."""
        layout = self.layout
        if isinstance(handle, int):
            item = self.trains[handle]
            item.lift()
            item.setPos(self.stage.snapped(item.lane.x + shift.real, item.lane.y + shift.imag))
            return
        station = layout.nearest_station(layout.station + shift)
        across = station.real - layout.station.real
        self.station.setPos(self.stage.snapped(station.real, station.imag))
        self.boneyard.setX(station.real)
        for item in self.trains.values():
            item.setX(item.lane.x + across)
            item.approach.setX(across)
            item.show_approach(station - across)

    def placement(self) -> dict[str, list[float]]:
        """What has been moved where, as JSON."""
        return self.moved.to_data()

    def restore_placement(self, placement: Any) -> None:
        self.moved = Placement.from_data(placement, list(self.trains))

    def _show_station(self) -> None:
        unit, number = self.layout.unit, self.picture.view.engine
        side = (2 * STATION_RADIUS + 0.4) * unit
        self.station.draw(unit, centred(side, side), lambda p: track_art.paint_station(p, unit))
        self.station.setPos(self.stage.snapped(self.layout.station.real, self.layout.station.imag))
        self.engine.show_face(Face(number, number, True, self.stage.numerals), unit)
        self.engine.setVisible(self.picture.engine_placed)

    def _show_boneyard(self) -> None:
        view, colours = self.picture.view, theme.colours()
        unit, room = self.layout.unit, self.layout.boneyard
        height = min(0.87 * self.layout.text, 0.45 * unit)
        name = tr("Boneyard")
        below = 0.72 * unit + 0.8 * height

        def paint(painter: QPainter) -> None:
            track_art.paint_boneyard(painter, unit, view.boneyard_count, DRAW in view.legal)
            painter.translate(0, below)
            track_art.paint_tag(painter, name, height, colours.surface, colours.text)

        tag = track_art.tag_box(name, height).translated(0, below)
        bounds = centred(2.7 * unit, 1.7 * unit).united(padded(tag, 2))
        self.boneyard.draw((view.boneyard_count, DRAW in view.legal), bounds, paint)
        self.boneyard.setPos(self.stage.snapped(room.left + room.width / 2, room.top + 0.65 * unit))
