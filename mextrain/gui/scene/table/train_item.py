"""One train in the scene: its plate, rails, tunnel, tiles, marker and open end."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import MEXICAN, Tile
from mextrain.engine.tiles import chained
from mextrain.gui import theme
from mextrain.gui.scene.table import track_art
from mextrain.gui.scene.table.geometry import TableLayout
from mextrain.gui.scene.table.motion import GLIDE_MS
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.plate import Plate, PlateText
from mextrain.gui.scene.table.sizes import EDGE, TUNNEL
from mextrain.gui.scene.table.sprites import Group, Sprite, Stage, centred, padded
from mextrain.gui.scene.table.tile_item import Halo, TileItem
from mextrain.gui.scene.table.track import TilePlace, Track, lay_track
from mextrain.gui.scene.table.track_art import Light
from mextrain.gui.theme.art import LOCOMOTIVE_ASPECT
from mextrain.gui.theme.tile_art import Face

MARKER_HEIGHT = 1.0  # in units


class TrainItem(Group):
    """Its position is the start of its lane."""

    def __init__(
        self, stage: Stage, parent: QGraphicsItem, train: int, picture: Picture, layout: TableLayout
    ) -> None:
        super().__init__(parent)
        self.stage = stage
        self.train = train
        self._picture, self._layout = picture, layout
        self.lane = layout.lanes[train]
        self.light = Light.OFF
        self.hidden = 0  # tiles in the tunnel
        self.tiles: dict[Tile, TileItem] = {}
        self._end_centre = QPointF()
        self._room = QRectF()
        self.approach = Sprite(stage, parent)  # under the station, so not a child
        self._tray = Sprite(stage, self, z=-4)
        self.lamp = Sprite(stage, self, z=-3)
        self._rails = Sprite(stage, self, z=-1)
        self._band = Sprite(stage, self, z=-2)
        self.tunnel = Sprite(stage, self, z=3)
        self.end = Sprite(stage, self, z=1.5)
        self.marker = Sprite(stage, self, z=4)
        self.plate = Plate(stage, self)
        self._shown: object = None
        self._previewed: Tile | None = None
        self.preview: TileItem | None = None

    @property
    def unit(self) -> int:
        return self._layout.unit

    @property
    def number(self) -> int:
        return self._picture.view.trains[self.train].end

    @property
    def has_open_double(self) -> bool:
        return self.train in self._picture.view.open_doubles

    @property
    def drop_area(self) -> QRectF:
        """All of the train's room takes a tile: its rows and its plate."""
        return self.mapRectToScene(self._room)

    @property
    def plate_area(self) -> QRectF:
        return self.plate.mapRectToScene(self.plate.box)

    @property
    def end_box(self) -> QRectF:
        """Where the numeral is, or is gliding to, in this item's coordinates."""
        side = self._layout.sizes.numeral
        return centred(side, side).translated(self._end_centre)

    def face_for(self, tile: Tile) -> Face:
        """How `tile` would lie if it were laid here."""
        return self._face(self._track(tile).places[-1], self.number, tile.other(self.number))

    def show_train(self, picture: Picture, layout: TableLayout, glide: bool) -> None:
        old, self.lane = self.lane, layout.lanes[self.train]
        ms = GLIDE_MS if glide and layout.sizes == self._layout.sizes else 0
        self._picture, self._layout = picture, layout
        self.stage.motion.glide(self, self.stage.snapped(self.lane.x, self.lane.y), ms)
        self._room = QRectF(*layout.territory(self.train)).translated(-self.lane.x, -self.lane.y)
        if self._previewed not in picture.playable:
            self._previewed = None
        self._tray.hide()
        self.show_approach(layout.station)
        self._show_tiles(ms * (old.direction == self.lane.direction))
        self._show_marker()
        self._show_plate()

    def show_approach(self, station: complex) -> None:
        self._draw_rails(self.approach, self._layout.approach(self.train, station))
        self.approach.show()

    def lift(self) -> None:
        """Off its rails and onto a tray, so that it does not mingle with the trains below."""
        room = self._room
        self.setZValue(1.5)
        self.approach.hide()
        self._tray.draw(room, padded(room, EDGE), lambda p: track_art.paint_tray(p, room))
        self._tray.show()

    def show_light(self, light: Light) -> None:
        self.light, side = light, self._layout.sizes.numeral
        is_closed = self.train == MEXICAN and not self._picture.view.mexican_is_open
        state = (side, self.number, light, self.has_open_double, is_closed)
        self.end.draw(state, centred(2 * side, 2 * side), lambda p: track_art.paint_end(p, *state))
        self.show_band(light)

    def show_band(self, light: Light) -> None:
        """Outline the whole of the train's room as a place to drop something."""
        self._band.setVisible(light in (Light.TARGET, Light.AIMED))
        if self._band.isVisible():
            room = self._room
            self._band.draw(light, padded(room, 2), lambda p: track_art.paint_band(p, room, light))

    def show_preview(self, tile: Tile | None) -> None:
        """Show where `tile` would lie: a glowing copy takes the place of the numeral."""
        if tile != self._previewed:
            self._previewed = tile
            self._show_tiles(120)

    def cheer(self) -> None:
        """A wave runs down the train."""
        for index, item in enumerate(self.tiles.values()):

            def swell(t: float, item: TileItem = item) -> None:
                item.setScale(1 + 0.3 * math.sin(math.pi * t))

            self.stage.motion.run(item, "cheer", 420, swell, delay=900 * index / len(self.tiles))

    def _track(self, extra: Tile | None = None) -> Track:
        tiles = self._picture.view.trains[self.train].tiles
        return lay_track((*tiles, extra) if extra else tiles, self.lane, self._layout.sizes)

    def _face(self, place: TilePlace, inner: int, outer: int) -> Face:
        return Face(*place.halves(inner, outer), place.upright, self.stage.numerals)

    def _at(self, point: complex) -> QPointF:
        return self.stage.snapped(point.real, point.imag)

    def _draw_rails(self, sprite: Sprite, points: list[complex], has_buffer: bool = False) -> None:
        state = (points, self.unit, theme.colours().fill(self.train), has_buffer)
        bounds = track_art.track_bounds(points, self.unit)
        sprite.draw(state, bounds, lambda painter: track_art.paint_track(painter, *state))

    def _show_tiles(self, ms: float) -> None:
        picture, unit, motion = self._picture, self.unit, self.stage.motion
        tiles = picture.view.trains[self.train].tiles
        layers, room = [*map(picture.newly_laid.get, tiles)], (self.lane, self._layout.sizes)
        state = tiles, layers, room, self.number, self.has_open_double, self._previewed
        before, self._shown = self._shown, (state, self.stage.ratio)
        if before == self._shown:  # a move changes one train, but all are shown again
            return
        track = self._track()
        self._end_centre = self._at(track.end)
        motion.glide(self.end, self._end_centre, ms)
        if self._previewed:
            track = self._track(self._previewed)
        self._draw_rails(self._rails, track.rails, has_buffer=True)
        self._show_preview(track)
        self.hidden, shown = track.hidden, tiles[track.hidden :]
        for tile in [tile for tile in self.tiles if tile not in shown]:
            self.stage.delete(self.tiles.pop(tile))
        lying = chained(tiles, picture.view.engine)[track.hidden :]
        for tile, numbers, place in zip(shown, lying, track.places, strict=False):
            face, centre = self._face(place, *numbers), self._at(place.centre)
            if tile not in self.tiles:
                self.tiles[tile] = TileItem(self.stage, self, face, unit)
                self.tiles[tile].setPos(centre)
            item, layer = self.tiles[tile], picture.newly_laid.get(tile)
            item.turn_to(face, unit, ms)
            is_open = self.has_open_double and tile == tiles[-1]
            item.show_halo(Halo.OPEN_DOUBLE if is_open else Halo.NONE)
            item.show_layer(layer)
            # A corner's sign reaches over the next tile, so the older of two new ones lies on top.
            depth = tiles.index(tile) / 1e4
            item.setZValue(2.5 if is_open else 2 + depth if layer is None else 2.2 - depth)
            motion.glide(item, centre, ms)
        self._show_tunnel(tiles[: track.hidden])

    def _show_preview(self, track: Track) -> None:
        tile = self._previewed
        self.end.setVisible(tile is None)
        if tile is not None:
            face = self.face_for(tile)
            self.preview = self.preview or TileItem(self.stage, self, face, self.unit)
            self.preview.show_face(face, self.unit)
            self.preview.show_halo(Halo.CHOSEN)
            self.preview.setPos(self._at(track.places[-1].centre))
        elif self.preview:
            self.stage.delete(self.preview)
            self.preview = None

    def _show_tunnel(self, inside: tuple[Tile, ...]) -> None:
        self.tunnel.setVisible(bool(inside))
        self.tunnel.setPos(self._at(complex(self.lane.direction * TUNNEL * self.unit / 2)))
        if inside:
            layer = self._picture.newly_laid.get(inside[-1])
            state = (self.unit, len(inside), theme.colours().fill(self.train), layer)
            bounds = centred(1.9 * self.unit, 1.9 * self.unit)
            self.tunnel.draw(state, bounds, lambda p: track_art.paint_tunnel(p, *state))

    def _show_marker(self) -> None:
        """At the head of the train, on the rails to the station, where it hides no pips."""
        self.marker.setVisible(self._picture.view.trains[self.train].marked)
        unit, facing = self.unit, -self.lane.direction
        box = centred(MARKER_HEIGHT * LOCOMOTIVE_ASPECT * unit, MARKER_HEIGHT * unit)
        state = (box, theme.colours().fill(self.train), facing)
        if self.marker.isVisible():
            bounds = padded(box, 0.2 * unit)
            self.marker.draw(state, bounds, lambda p: track_art.paint_marker(p, *state))
            across = facing * (box.width() / 2 + 0.06 * unit)
            self.marker.setPos(self._at(complex(across, -0.15 * unit)))

    def _show_plate(self) -> None:
        layout, lane, room, plate = self._layout, self.lane, self._room, self.plate
        content = PlateText.of(self._picture, self.train, with_points=layout.card is None)
        if layout.sizes.side_plates:
            plate.show_beside(content, layout.text, layout.sizes.beside - EDGE, room.height() - 2)
            near, top = lane.length + EDGE, room.center().y() - plate.box.height() / 2
        else:
            plate.show_above(content, layout.text, lane.length, lane.direction)
            near, top = 0, room.top() + 1
        left = near if lane.direction > 0 else -near - plate.box.width()
        plate.setPos(self.stage.snapped(left, top))
        self.lamp.setVisible(content.is_to_move)
        if content.is_to_move:
            state = (room, theme.colours().fill(self.train), lane.direction)
            self.lamp.draw(state, padded(room, EDGE), lambda p: track_art.paint_lamp(p, *state))
