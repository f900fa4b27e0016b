"""What a mouse or a finger does in the scene. Each press begins one Gesture."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt

from mextrain.engine import DRAW, Tile
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.gui.scene.table.geometry import STATION, Handle
from mextrain.gui.scene.table.scene import TableScene
from mextrain.gui.scene.table.sizes import STATION_RADIUS
from mextrain.gui.scene.table.sprites import padded
from mextrain.gui.scene.table.tile_item import TileItem
from mextrain.gui.scene.table.track_art import Light

# Generous, so that an unsteady click is still a click.
DRAG_THRESHOLD = 10
SLIP = 22  # a drag that never gets further than this is a click as well
GHOST_OPACITY = 0.25


class Gesture:
    """A press on the felt: a drag pans, and a click acts on whatever lies there."""

    def __init__(self, chooser: Chooser, start: QPointF) -> None:
        self.chooser = chooser
        self.scene = chooser.scene
        self.start = self.last = start
        self.is_dragging = False
        self.may_click = True
        self._furthest = 0.0

    def move(self, point: QPointF) -> None:
        self._furthest = max(self._furthest, QLineF(self.start, point).length())
        if not self.is_dragging and self._furthest > DRAG_THRESHOLD:
            self.is_dragging = True
            self.begin_drag()
        if self.is_dragging:
            self.drag(point)
            self.last = point

    def release(self, point: QPointF) -> None:
        self.move(point)
        if self._furthest > SLIP:
            self.end_drag(point)
            return
        self.cancel()
        if self.may_click:
            self.click()

    def is_stale(self) -> bool:
        """Whether the game has moved on in a way that ends this gesture."""
        return False

    def hold(self) -> None:
        """The pointer has stayed down and still."""

    def cancel(self) -> None:
        """End with no effect."""

    def begin_drag(self) -> None:
        pass

    def drag(self, point: QPointF) -> None:
        if self.scene.table_area.contains(self.start):
            self.scene.pan((point - self.last).x(), (point - self.last).y())

    def end_drag(self, point: QPointF) -> None:
        pass

    def click(self) -> None:
        scene, felt = self.scene, self.scene.felt
        train = train_at(scene, self.start)
        if train is not None and scene.chosen is None and _is_tunnel_at(scene, train, self.start):
            self.chooser.train_opened.emit(train)
        elif train is not None:
            self.chooser.pick_train(train)
        elif _is_card_at(scene, self.start):
            self.chooser.scores_opened.emit()
        elif _is_on_table(scene, felt.boneyard.sceneBoundingRect(), self.start):
            if scene.picture.view.legal:
                self.chooser.move_chosen.emit(DRAW)
        else:
            self.chooser.cancel()


class HandleGesture(Gesture):
    """A name plate or the station, dragged to another place. A train may take another's."""

    def __init__(self, chooser: Chooser, start: QPointF, handle: Handle) -> None:
        super().__init__(chooser, start)
        self._handle = handle

    def cancel(self) -> None:
        if self.is_dragging:
            self.scene.refresh()

    def drag(self, point: QPointF) -> None:
        felt, other = self.scene.felt, self._other_train(point)
        felt.carry(self._handle, self._shift(point))
        for train, item in felt.trains.items():
            item.show_band(Light.AIMED if train == other else Light.OFF)

    def end_drag(self, point: QPointF) -> None:
        layout, other = self.scene.felt.layout, self._other_train(point)
        if other is not None and isinstance(self._handle, int):
            self.scene.move_things(layout.swapped(self._handle, other))
        else:
            self.scene.move_things(layout.shifted(self._handle, self._shift(point)))
        self.chooser.table_moved.emit()

    def _shift(self, point: QPointF) -> complex:
        shift = (point - self.start) / self.scene.felt.camera.zoom
        return complex(shift.x(), shift.y())

    def _other_train(self, point: QPointF) -> int | None:
        return None if self._handle == STATION else train_at(self.scene, point, but=self._handle)


class TileGesture(Gesture):
    """A tile picked up. It leaves a ghost where it was."""

    def __init__(self, chooser: Chooser, start: QPointF, tile: Tile, source: TileItem) -> None:
        super().__init__(chooser, start)
        self.tile = tile
        self.source = source
        self.held: TileItem | None = None
        self._grip = QPointF()

    def begin_drag(self) -> None:
        self.scene.motion.finish()
        pose = self.source.pose
        self._grip = pose.centre - self.start
        self.held = TileItem(self.scene.stage, None, pose.face, round(pose.unit * 1.08))
        self.held.setZValue(30)
        self.scene.addItem(self.held)
        self.source.setOpacity(GHOST_OPACITY)

    def drag(self, point: QPointF) -> None:
        if self.held:
            centre = point + self._grip
            self.held.setPos(self.scene.stage.snapped(centre.x(), centre.y()))

    def end_drag(self, point: QPointF) -> None:
        if not self.held:
            return
        scene, pose, body = self.scene, self.held.pose, self.held.scene_body
        self.cancel()
        scene.dropped = (self.tile, pose)
        try:
            self.put_down(point, body)
        finally:
            scene.dropped = None
        if self.tile in scene.rack.tiles:
            scene.fly_to_rack(self.tile, pose)

    def cancel(self) -> None:
        if self.held:
            self.scene.stage.delete(self.held)
            self.held = None
            if not self.is_stale():
                self.source.setOpacity(1)

    def put_down(self, point: QPointF, body: QRectF) -> None:
        raise NotImplementedError


class RackGesture(TileGesture):
    """A tile of the hand: played by a click or a drop on a train, else moved in the rack."""

    def __init__(self, chooser: Chooser, start: QPointF, tile: Tile) -> None:
        super().__init__(chooser, start, tile, chooser.scene.rack.tiles[tile])
        # A press made during another's turn must not play when one's own turn arrives.
        self._legal_at_press = self.scene.picture.view.legal
        self._choice_at_press = self.scene.chosen, self.scene.aimed, self.scene.asked

    def is_stale(self) -> bool:
        return self.scene.rack.tiles.get(self.tile) is not self.source

    def hold(self) -> None:
        if not self.is_dragging:
            self.may_click = False
            self.chooser.tile_flipped.emit(self.tile)

    def click(self) -> None:
        if self._legal_at_press == self.scene.picture.view.legal:
            if self.is_dragging:  # it slipped, which put aside what had been chosen
                self.scene.chosen, self.scene.aimed, self.scene.asked = self._choice_at_press
            self.chooser.pick_tile(self.tile)

    def drag(self, point: QPointF) -> None:
        point = self._within_reach(point)
        super().drag(point)
        scene, held = self.scene, self.held
        if not held:
            return
        over_rack = self._is_over_rack(point)
        train = None if over_rack else self._train_under(point, held.scene_body)
        aimed = train if train in scene.picture.trains_for(self.tile) else None
        if (scene.chosen, scene.aimed) != (self.tile, aimed):
            scene.choose(self.tile, aimed)
        face = self.source.face if aimed is None else scene.felt.trains[aimed].face_for(self.tile)
        held.turn_to(face, held.unit)
        scene.rack.show_caret(point if over_rack else None)
        if over_rack:
            scene.rack.scroll_toward(point)

    def cancel(self) -> None:
        if self.held:
            self.scene.rack.show_caret(None)
            self.chooser.cancel()
        super().cancel()

    def put_down(self, point: QPointF, body: QRectF) -> None:
        point = self._within_reach(point)
        if self._is_over_rack(point):
            row, index = self.scene.rack.slot_at(point)
            old_row, old_index = self.scene.rack.arrangement.place_of(self.tile)
            self.chooser.tile_moved.emit(
                self.tile, row, index - (row == old_row and old_index < index)
            )
        elif (train := self._train_under(point, body)) is not None:
            self.chooser.drop(self.tile, train)
        else:
            self.chooser.tile_refused.emit(self.tile)

    def _within_reach(self, point: QPointF) -> QPointF:
        """With no table above the rack, a tile that is carried up there joins the plan's end."""
        if self.scene.room.only_rack and not self._is_over_rack(point):
            return self.scene.rack.plan_end
        return point

    def _is_over_rack(self, point: QPointF) -> bool:
        return point.y() >= self.scene.rack_area.top()

    def _train_under(self, point: QPointF, body: QRectF) -> int | None:
        """A lit train under the pointer, or else the one most covered, with a lit one preferred."""
        fitting = self.scene.picture.trains_for(self.tile)
        if (pointed := train_at(self.scene, point)) in fitting:
            return pointed
        side = max(body.width(), body.height())
        # A square, so that the answer does not change when the tile turns crosswise.
        reach = padded(QRectF(body.center(), body.center()), 0.4 * side)
        weights = {}
        for train, item in self.scene.felt.trains.items():
            shared = item.drop_area.intersected(reach).intersected(self.scene.table_area)
            if not shared.isEmpty():
                weights[train] = shared.width() * shared.height() * (2 if train in fitting else 1)
        return max(weights, key=weights.__getitem__, default=None)


class TakeBackGesture(TileGesture):
    """A tile of one's own opening: a click, or a drag to the rack, takes it back."""

    def is_stale(self) -> bool:
        trains = self.scene.felt.trains.values()
        return all(train.tiles.get(self.tile) is not self.source for train in trains)

    def click(self) -> None:
        self.chooser.tile_taken_back.emit(self.tile)

    def put_down(self, point: QPointF, body: QRectF) -> None:
        if point.y() >= self.scene.rack_area.top():
            self.click()


def gesture_at(chooser: Chooser, point: QPointF) -> Gesture:
    scene = chooser.scene
    if (tile := scene.rack.tile_at(point)) is not None:
        return RackGesture(chooser, point, tile)
    if scene.chosen is None and (found := _returnable_at(scene, point)):
        return TakeBackGesture(chooser, point, *found)
    if not chooser.is_locked and (handle := _handle_at(scene, point)) is not None:
        return HandleGesture(chooser, point, handle)
    return Gesture(chooser, point)


def cursor_at(chooser: Chooser, point: QPointF) -> Qt.CursorShape:
    scene = chooser.scene
    if scene.rack.tile_at(point) is not None or _returnable_at(scene, point):
        return Qt.CursorShape.OpenHandCursor
    if _is_card_at(scene, point) or _is_clickable_train_at(scene, point):
        return Qt.CursorShape.PointingHandCursor
    if not chooser.is_locked and _handle_at(scene, point) is not None:
        return Qt.CursorShape.SizeAllCursor
    return Qt.CursorShape.ArrowCursor


def _is_clickable_train_at(scene: TableScene, point: QPointF) -> bool:
    if (train := train_at(scene, point)) is None:
        return False
    is_lit = scene.felt.trains[train].light is not Light.OFF
    is_lit_end = is_lit and scene.felt.shown_end(train).contains(point)
    return scene.chosen is not None or is_lit_end or _is_tunnel_at(scene, train, point)


def train_at(scene: TableScene, point: QPointF, but: Handle | None = None) -> int | None:
    for train, item in scene.felt.trains.items():
        if train != but and _is_on_table(scene, item.drop_area, point):
            return train
    return None


def _is_card_at(scene: TableScene, point: QPointF) -> bool:
    card = scene.felt.card
    return card.isVisible() and _is_on_table(scene, card.mapRectToScene(card.box), point)


def _is_on_table(scene: TableScene, box: QRectF, point: QPointF) -> bool:
    """What has scrolled under the rack or the side panel cannot be hit."""
    return box.contains(point) and scene.table_area.contains(point)


def _is_tunnel_at(scene: TableScene, train: int, point: QPointF) -> bool:
    tunnel = scene.felt.trains[train].tunnel
    return tunnel.isVisible() and tunnel.sceneBoundingRect().contains(point)


def _returnable_at(scene: TableScene, point: QPointF) -> tuple[Tile, TileItem] | None:
    for train in scene.felt.trains.values():
        for tile in scene.picture.returnable:
            if tile in train.tiles and _is_on_table(scene, train.tiles[tile].scene_body, point):
                return tile, train.tiles[tile]
    return None


def _handle_at(scene: TableScene, point: QPointF) -> Handle | None:
    felt = scene.felt
    from_station = felt.station.mapFromScene(point)
    radius = STATION_RADIUS * felt.layout.unit
    if QPointF.dotProduct(from_station, from_station) <= radius**2:
        return STATION if scene.table_area.contains(point) else None
    plates = felt.trains.items()
    return next((t for t, item in plates if _is_on_table(scene, item.plate_area, point)), None)
