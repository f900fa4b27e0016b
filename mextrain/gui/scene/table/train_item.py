"""One train in the scene: its track, plate, tunnel, tiles and open end."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import MEXICAN, Tile
from mextrain.engine.tiles import chained
from mextrain.gui import theme
from mextrain.gui.scene.table import geometry, track_art
from mextrain.gui.scene.table.geometry import Lane, TableLayout
from mextrain.gui.scene.table.motion import GLIDE_MS
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.plate import Plate, PlateText
from mextrain.gui.scene.table.sizes import END, PLATE_OVERHANG, TUNNEL
from mextrain.gui.scene.table.sprites import Group, Sprite, Stage, centred, padded
from mextrain.gui.scene.table.tile_item import Halo, TileItem
from mextrain.gui.scene.table.track_art import Light
from mextrain.gui.text import isolated
from mextrain.gui.theme.tile_art import Face


class TrainItem(Group):
    """Its position is the start of its lane."""

    def __init__(self, stage: Stage, parent: QGraphicsItem, train: int) -> None:
        super().__init__(parent)
        self.stage = stage
        self.train = train
        self.setZValue(1)
        self.lane = Lane(0, 0, 1, 1)
        self.unit = self.end_unit = 1
        self.light = Light.OFF
        self.folded = 0
        self.number = 0
        self.has_open_double = False
        self.tiles: dict[Tile, TileItem] = {}
        self.end_centre = QPointF()
        self._colour = theme.colours().seat(train)
        self._curve = Sprite(stage, parent)
        self._straight = Sprite(stage, parent)  # all track lies under all tiles
        self._band = Sprite(stage, self, z=-1)
        self.tunnel = Sprite(stage, self, z=4)
        self.end = Sprite(stage, self, z=3)
        self.plate = Plate(stage, self)
        self._tag = Sprite(stage, self.end)
        self._tag_width = 0.0
        self._previewed: Tile | None = None
        self.preview: TileItem | None = None

    @property
    def drop_area(self) -> QRectF:
        """The whole lane takes a tile, not only its end."""
        return self.mapRectToScene(self._lane_box())

    @property
    def plate_area(self) -> QRectF:
        return self.plate.mapRectToScene(self.plate.box)

    @property
    def end_box(self) -> QRectF:
        """Where the numeral is, or is gliding to, in this item's coordinates."""
        side = END * self.end_unit
        return centred(side, side).translated(self.end_centre)

    def face_for(self, tile: Tile, inner: int) -> Face:
        """How `tile` lies here with the number `inner` toward the station."""
        left, right = (inner, tile.other(inner))[:: self.lane.direction]
        return Face(left, right, tile.is_double, self.stage.numerals)

    def show_train(
        self, picture: Picture, layout: TableLayout, lane: Lane, station: QPointF, glide: bool
    ) -> None:
        view = picture.view
        ms = GLIDE_MS if glide and (layout.unit, lane) == (self.unit, self.lane) else 0
        self.lane, self.unit, self.end_unit = lane, layout.unit, layout.sizes.end_unit
        self.number = view.trains[self.train].end
        self.has_open_double = self.train in view.open_doubles
        self.setPos(self.stage.snapped(lane.x, lane.y))
        self.show_approach(station)
        self._straight.setPos(self.pos())
        self._draw_track(self._straight, [0j, complex(lane.length * lane.direction)])
        self._tag_width = self._draw_tag(layout.text)
        if self._previewed not in picture.playable:
            self._previewed = None
        self._show_tiles(picture, ms)
        self._show_plate(picture, layout)
        self._place_tag()
        self.show_light(self.light)

    def show_approach(self, station: QPointF) -> None:
        self._draw_track(self._curve, track_art.approach(station, self.lane, self.unit))

    def show_light(self, light: Light) -> None:
        self.light = light
        state = (self.end_unit, self.number, light, self.has_open_double)
        bounds = centred(2.2 * self.end_unit, 2.2 * self.end_unit)
        self.end.draw(state, bounds, lambda painter: track_art.paint_end(painter, *state))
        self._band.setVisible(light in (Light.TARGET, Light.AIMED))
        if self._band.isVisible():
            self._band.draw(light, padded(self._lane_box(), 2), self._paint_band)

    def show_preview(self, tile: Tile | None, picture: Picture) -> None:
        """Show where `tile` would lie: a glowing copy takes the place of the numeral."""
        if tile != self._previewed:
            self._previewed = tile
            self._show_tiles(picture, 120)

    def _place_preview(self, centre: float) -> None:
        tile = self._previewed
        self.end.setVisible(tile is None)
        if tile is not None:
            face = self.face_for(tile, self.number)
            self.preview = self.preview or TileItem(self.stage, self, face, self.unit)
            self.preview.show_face(face, self.unit)
            self.preview.show_halo(Halo.CHOSEN)
            self.preview.setPos(self._along(centre))
        elif self.preview:
            self.stage.delete(self.preview)
            self.preview = None

    def _lane_box(self) -> QRectF:
        reach = self.lane.length * self.lane.direction
        return QRectF(0, -0.78 * self.unit, reach, 1.56 * self.unit).normalized()

    def _along(self, distance: float) -> QPointF:
        return self.stage.snapped(distance * self.lane.direction, 0)

    def _draw_track(self, sprite: Sprite, points: list[complex]) -> None:
        sprite.draw(
            (points, self.unit),
            track_art.track_bounds(points, self.unit),
            lambda painter: track_art.paint_track(painter, points, self.unit, self._colour),
        )

    def _show_tiles(self, picture: Picture, ms: float) -> None:
        tiles, unit, motion = picture.view.trains[self.train].tiles, self.unit, self.stage.motion
        room = self.lane.length - max(0, self._tag_width - END * self.end_unit)
        wagons = geometry.wagons(tiles, room, unit, self.end_unit)
        self.end_centre = self._along(wagons.end)
        if self._previewed:
            wagons = geometry.wagons((*tiles, self._previewed), self.lane.length, unit, 0)
        self._place_preview(wagons.centres[-1] if wagons.centres else 0)
        self.folded = wagons.folded
        shown = tiles[wagons.folded :]
        for tile in [tile for tile in self.tiles if tile not in shown]:
            self.stage.delete(self.tiles.pop(tile))
        lying = chained(tiles, picture.view.engine)[wagons.folded :]
        recent = picture.recent
        for tile, (inner, _), centre in zip(shown, lying, wagons.centres, strict=False):
            face = self.face_for(tile, inner)
            if tile not in self.tiles:
                self.tiles[tile] = TileItem(self.stage, self, face, unit)
                self.tiles[tile].setPos(self._along(centre))
            item = self.tiles[tile]
            item.show_face(face, unit)
            is_open = self.has_open_double and tile == tiles[-1]
            item.show_halo(
                Halo.OPEN_DOUBLE if is_open else Halo.RECENT if tile in recent else Halo.NONE
            )
            item.setZValue(2.5 if is_open else 2)
            motion.glide(item, self._along(centre), ms)
        motion.glide(self.end, self.end_centre, ms)
        self.tunnel.setPos(self._along(TUNNEL * unit / 2))
        self.tunnel.setVisible(wagons.folded > 0)
        if wagons.folded:
            state = (unit, self.folded, self._colour, tiles[self.folded - 1] in recent)
            bounds = centred(1.3 * unit, 1.8 * unit)
            self.tunnel.draw(state, bounds, lambda p: track_art.paint_tunnel(p, *state))

    def _show_plate(self, picture: Picture, layout: TableLayout) -> None:
        view, seat, lane = picture.view, self.train, self.lane
        if seat == MEXICAN:
            name, details = QCoreApplication.translate("Table", "Mexican train"), ""
        else:
            name, count = picture.seats[seat].name, view.hand_counts[seat]
            if picture.seats[seat].away:
                name = QCoreApplication.translate("Table", "{name} (away)").format(
                    name=isolated(name)
                )
            details = QCoreApplication.translate("Table", "%n tile(s) · total {total}", "", count)
            details = details.format(total=picture.totals[seat])
        is_to_move = view.turn == seat and picture.engine_placed
        is_marked = view.trains[seat].marked
        has_last_tile = seat != MEXICAN and view.hand_counts[seat] == 1
        content = PlateText(name, details, self._colour, is_marked, is_to_move, has_last_tile)
        room = (
            layout.sizes.plate_room - 6
            if layout.sizes.side_plates
            else lane.length + PLATE_OVERHANG * self.unit
        )
        self.plate.show_text(content, layout.text, room, layout.sizes.side_plates, lane.direction)
        box = self.plate.box
        if layout.sizes.side_plates:
            near, top = lane.length + 6, -box.height() / 2
        else:
            near, top = min(0, lane.length - box.width()), -1.1 * self.unit - box.height()
        left = near if lane.direction > 0 else -near - box.width()
        self.plate.setPos(self.stage.snapped(left, top))

    def _draw_tag(self, text_height: int) -> float:
        """The words under an open double's numeral. Returns their width."""
        self._tag.setVisible(self.has_open_double)
        if not self.has_open_double:
            return 0
        colours, height = theme.colours(), max(11, 0.85 * text_height)
        text = QCoreApplication.translate("Table", "open double")
        box = track_art.tag_box(text, height)
        self._tag.draw(
            text,
            padded(box, 1),
            lambda painter: track_art.paint_tag(
                painter, text, height, colours.alert, colours.on_alert
            ),
        )
        return box.width()

    def _place_tag(self) -> None:
        """Clear of the double, unless that would push it off the table."""
        size, half = self._tag.boundingRect().size(), END * self.end_unit / 2
        room = self.lane.length - abs(self.end_centre.x())
        x = min(size.width() / 2 - half, room - size.width() / 2) * self.lane.direction
        self._tag.setPos(self.stage.snapped(x, half + 0.45 * size.height()))

    def _paint_band(self, painter: QPainter) -> None:
        colour = QColor(theme.colours().lit)
        painter.setPen(colour)
        colour.setAlpha(110 if self.light is Light.AIMED else 50)
        painter.setBrush(colour)
        painter.drawRoundedRect(self._lane_box(), 0.4 * self.unit, 0.4 * self.unit)
