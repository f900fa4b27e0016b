"""The table and the rack in one scene, drawn from a Picture."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from mextrain.engine import Event, EventKind, Tile, tile_set
from mextrain.gui import theme
from mextrain.gui.scene.rack import geometry
from mextrain.gui.scene.rack.rack_item import RackItem
from mextrain.gui.scene.table.felt import Felt
from mextrain.gui.scene.table.geometry import Placement, TableLayout, table_layout
from mextrain.gui.scene.table.motion import GLIDE_MS, Motion
from mextrain.gui.scene.table.notice import Headline
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.sizes import Wants
from mextrain.gui.scene.table.sprites import Group, Stage
from mextrain.gui.scene.table.tile_item import FLIGHT_MS, Pose, fly, pose_at
from mextrain.gui.scene.table.track import Box
from mextrain.gui.scene.table.track_art import Light
from mextrain.gui.theme.art import paint_felt
from mextrain.gui.theme.tile_art import BACK, Face
from mextrain.words.move_words import MoveWords

LEAST_SIDE = 100
TV_HEIGHT = 640  # on a TV any higher, everything is larger in proportion
NOTICE_MS = 2600
SETTLE_MS = 160
STAGGER_MS = 130
RECAP_STEP_MS = 550


class Room(NamedTuple):
    """The space that the scene has. Without a `frame` there is no rack."""

    width: int = 1024
    height: int = 600
    ratio: float = 1.0
    frame: geometry.RackFrame | None = None
    side_width: int = 0  # kept free at the right of the table
    close_up: bool = False
    only_rack: bool = False
    is_tv: bool = False


class TableScene(QGraphicsScene):
    laid_out = Signal()  # something moved that widgets are placed by
    panned = Signal()  # only the camera moved, by a pan or a zoom
    sounded = Signal(str)

    def __init__(self, picture: Picture, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.picture = picture
        theme.colour_by_side(len(picture.seats), picture.view.rules.partners)
        self.room = Room()
        self.chosen: Tile | None = None
        self.aimed: int | None = None
        self.asked: int | None = None  # the train whose fitting tiles are the only ones raised
        self.dropped: tuple[Tile, Pose] | None = None  # where a dragged tile was let go
        self._rack_count = picture.rack_count
        self._is_rack_low = False
        self.motion = Motion(self)
        self.stage = Stage(self.motion)
        rack, table = self._layouts(Placement())
        self.felt = Felt(self.motion, picture, table)
        self.rack = RackItem(self.motion, picture.view.rules.highest, rack)
        self.notice = Headline(self.stage)
        self._cloth = QGraphicsPixmapItem()
        self._cloth.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._cloth.setZValue(-1)
        self._cloth_for: object = None
        # Without this, a zoomed table would be drawn under the rack, and the rack again over it.
        self._frame = Group()
        self._frame.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.felt.setParentItem(self._frame)
        for item in (self._cloth, self._frame, self.rack, self.notice):
            self.addItem(item)
        self._notice_timer = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.hide)
        # While zooming the art is stretched; once the zoom rests it is laid out and drawn again.
        self._settle_timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle_timer.timeout.connect(self.refresh)

    @property
    def table_area(self) -> QRectF:
        return QRectF(0, 0, *self.felt.camera.room)

    @property
    def rack_area(self) -> QRectF:
        top = self.table_area.bottom()
        return QRectF(0, top, self.room.width, self.room.height - top)

    def set_room(self, room: Room) -> None:
        if room != self.room or self._cloth_for is None:
            old, self.room = self.room, room
            self.setSceneRect(0, 0, room.width, room.height)
            if (old.width, old.frame) != (room.width, room.frame):  # a hint alters only the height
                self._choose_rack_height(self._is_rack_low)
            self.refresh(glide=False)
            self.reveal_lit(0)

    def show_picture(self, picture: Picture, events: Sequence[Event] = ()) -> None:
        """Show the new state at once, then let tiles fly to where they already are."""
        old, self.picture = self.picture, picture
        in_rack = {tile: item.pose for tile, item in self.rack.tiles.items()}
        on_table = {
            tile: item.pose
            for train in self.felt.trains.values()
            for tile, item in train.tiles.items()
        }
        if self.dropped:
            in_rack[self.dropped[0]] = self.dropped[1]
        same_viewer = old.view.seat == picture.view.seat
        if not same_viewer or len(picture.view.history) < len(old.view.history):
            self.motion.finish()
        # The rack changes only between turns, so that nothing moves from under the pointer.
        is_mid_turn = bool(old.view.legal and picture.view.legal)
        self._rack_count = max(picture.rack_count, self._rack_count * is_mid_turn)
        if not is_mid_turn:
            self._choose_rack_height(self._is_rack_low and bool(picture.view.history))
        if old.view.legal != picture.view.legal or self.chosen not in picture.view.hand:
            self.chosen = self.aimed = None
        if old.view.legal != picture.view.legal:
            self.asked = None
        self.refresh(glide=same_viewer)
        self._animate(events, in_rack)
        if any(event.kind is EventKind.DREW for event in events):
            self.notice.hide()  # "Last tile!" may no longer be true
        for tile in self.rack.tiles.keys() & on_table.keys():
            self.fly_to_rack(tile, on_table[tile])
        if picture.engine_placed and not old.engine_placed:
            self._fly_engine()
        if old.view.legal != picture.view.legal:
            self.reveal_lit()

    def refresh(self, glide: bool = True) -> None:
        room = self.room
        rack, table = self._layouts(self.felt.moved)
        rack_height = rack.height if room.frame else 0
        self.stage.ratio = self.rack.stage.ratio = room.ratio
        self._show_cloth(room.height - rack_height)
        self.felt.camera.fit((table.wants.width, room.height - rack_height))
        self._frame.setVisible(not room.only_rack)
        self._frame.setRect(self.table_area)
        self.felt.show_table(self.picture, table, room.ratio, glide)
        self.felt.follow_camera(GLIDE_MS if glide else 0)
        self.rack.setVisible(room.frame is not None)
        self.rack.setPos(0, room.height - rack_height)
        self.rack.show_hand(self.picture, rack, room.width, self.chosen, self.asked, glide)
        self._show_lights()
        self.update()  # Qt can leave a sliver of an item that changed shape and place at once
        self.laid_out.emit()

    def choose(self, tile: Tile | None, aimed: int | None = None) -> None:
        """Raise `tile` and light its trains, the `aimed` one brightest."""
        is_new = tile != self.chosen or self.asked is not None
        self.chosen, self.aimed, self.asked = tile, aimed, None
        if is_new:
            self.refresh()
            self.reveal_lit()
        else:
            self._show_lights()

    def ask(self, train: int) -> None:
        """Raise only the tiles that `train` takes."""
        self.chosen, self.aimed, self.asked = None, None, train
        self.refresh()
        self.reveal_lit()

    def move_things(self, placement: Placement) -> None:
        """Let everything come to rest as near as it can to where `placement` has it."""
        self.felt.moved = self._layouts(placement)[1].placement
        self.refresh()

    def recap(self, events: Sequence[Event]) -> None:
        """Let the tiles of past moves fly once more, one after another."""
        self.motion.finish()
        moves = [event for event in events if event.kind in (EventKind.LAID, EventKind.DREW)]
        pause = min(RECAP_STEP_MS, 8 * RECAP_STEP_MS // (len(moves) or 1))
        for index, event in enumerate(moves):
            if event.tile:
                self._fly_lay(event, event.tile, None, index * pause)
            else:
                plate = self.felt.trains[event.seat].plate
                fly(self, self.stage, self._boneyard_pose(), plate, delay=index * pause)

    def fly_to_rack(self, tile: Tile, origin: Pose) -> None:
        fly(self, self.stage, origin, self.rack.tiles[tile], 280)

    def animate_deal(self) -> None:
        tiles = list(self.rack.tiles.values())
        for index, item in enumerate(tiles):
            fly(self, self.stage, self._boneyard_pose(), item, 330, 700 * index / len(tiles))
        for seat in range(len(self.picture.seats)):
            if seat != self.picture.view.seat:
                for wave in range(3):
                    plate = self.felt.trains[seat].plate
                    fly(self, self.stage, self._boneyard_pose(), plate, 330, 250 * wave + 30 * seat)

    def announce(self, headline: str, detail: str = "") -> None:
        self.notice.announce(headline, detail, self.felt.layout)
        self._notice_timer.start()

    def show_headlines(self, events: Sequence[Event], words: MoveWords) -> None:
        for event in events:
            if (headline := words.headline(event)) and event.kind is EventKind.WENT_OUT:
                self.notice.steam_in(*headline, event.seat, self.table_area)
                self.felt.trains[event.seat].cheer()
                self.sounded.emit("domino")
                self._notice_timer.start()
            elif headline:
                self.announce(*headline)

    def zoom_by(self, factor: float, x: float, y: float) -> None:
        self.felt.camera.zoom_by(factor, x, y)
        self.felt.set_smooth(False)
        self.pan(0, 0)
        self._settle_timer.start()

    def pan(self, dx: float, dy: float) -> None:
        self.felt.camera.pan(dx, dy)
        self.felt.follow_camera()
        # Qt stretches pictures quickly only within one rectangle, not a patchwork of outlines.
        self.update(self.table_area)
        self.panned.emit()

    def tidy(self) -> None:
        self.felt.restore_placement({})
        self.felt.camera.reset()
        self.refresh()
        self.reveal_lit()

    def reveal_lit(self, ms: float = GLIDE_MS) -> None:
        raised = self.picture.tiles_for(self.asked)
        playable = [tile for tile in self.rack.arrangement.tiles() if tile in raised]
        if playable and self.chosen is None and self.rack.most_scroll:
            self.rack.reveal(playable[0])
            self.laid_out.emit()
        self.reveal(self.picture.trains_for(self.chosen), ms)

    def reveal(self, trains: list[int], ms: float = GLIDE_MS) -> None:
        """Scroll so that the ends of `trains` show."""
        if not trains:
            return
        camera, area = self.felt.camera, self.felt.end_area(trains)
        before, bar = replace(camera), theme.px(geometry.SCROLL_BAR) * (camera.zoom > 1)
        camera.reveal(Box(area.x(), area.y(), area.width() + bar, area.height() + bar))
        if camera.zoom != before.zoom:
            self.refresh()
        elif camera != before:
            self.felt.follow_camera(ms)
            self.laid_out.emit()

    def _rack_layout(self, is_low: bool) -> geometry.RackLayout:
        room, frame = self.room, self.room.frame or geometry.RackFrame()
        return geometry.rack_layout(
            room.width, room.height, self._rack_count, frame, theme.scale(), is_low
        )

    def _choose_rack_height(self, was_low: bool) -> None:
        self._is_rack_low = geometry.can_be_low(self._rack_layout(is_low=True), was_low)

    def _layouts(self, placement: Placement) -> tuple[geometry.RackLayout, TableLayout]:
        room, picture, rack = self.room, self.picture, self._rack_layout(self._is_rack_low)
        if room.only_rack:
            rack = geometry.filling_rack(room.width, room.height, self._rack_count)
        wants = Wants(
            width=max(LEAST_SIDE, room.width - room.side_width),
            height=max(LEAST_SIDE, room.height - (rack.height if room.frame else 0)),
            players=len(picture.seats),
            size=theme.scale(),
            close_up=room.close_up and not picture.view.is_over,
            set_size=len(tile_set(picture.view.rules.highest)),
            has_card=picture.sheet is not None and not room.is_tv,
        )
        if room.is_tv:
            laid = tuple(len(train.tiles) for train in picture.view.trains)
            wants = wants._replace(size=max(wants.size, room.height / TV_HEIGHT), laid=laid)
        return rack, table_layout(wants, picture.home_seat, placement)

    def _show_cloth(self, height: int) -> None:
        room = self.room
        if self._cloth_for == (room.width, height, room.ratio):
            return
        self._cloth_for = (room.width, height, room.ratio)
        cloth = QPixmap(round(room.width * room.ratio), max(1, round(height * room.ratio) + 1))
        cloth.setDevicePixelRatio(room.ratio)
        cloth.fill(Qt.GlobalColor.black)
        with QPainter(cloth) as painter:
            paint_felt(painter, QRectF(0, 0, room.width, height + 1), theme.colours())
        self._cloth.setPixmap(cloth)

    def _show_lights(self) -> None:
        lit = self.picture.trains_for(self.chosen)
        for train, item in self.felt.trains.items():
            is_aimed = train == self.aimed and train in lit
            item.show_preview(self.chosen if is_aimed else None)
            if train not in lit:
                item.show_light(Light.OFF)
            elif self.chosen is None:
                item.show_light(Light.AIMED if train == self.asked else Light.LIT)
            else:
                item.show_light(Light.AIMED if train == self.aimed else Light.TARGET)

    def _boneyard_pose(self) -> Pose:
        return Pose(self.felt.boneyard.scenePos(), self.felt.layout.unit, BACK)

    def _animate(self, events: Sequence[Event], in_rack: dict[Tile, Pose]) -> None:
        delays: Counter[int] = Counter()  # by seat, so that openings run out side by side
        for event in events:
            train = self.felt.trains[event.train]
            if event.kind is EventKind.LAID and event.tile:
                self._fly_lay(event, event.tile, in_rack.get(event.tile), delays[event.seat])
                delays[event.seat] += STAGGER_MS
            elif event.kind is EventKind.DREW:
                self._fly_draw(event.seat)
            elif event.kind is EventKind.MARKER_ON:
                train.marker.pop()
                self.sounded.emit("marker")
            elif event.kind is EventKind.LAST_TILE:
                self.felt.trains[event.seat].plate.blink()
        if not self.picture.view.legal:
            self.reveal([event.train for event in events if event.kind is EventKind.LAID][-1:])

    def _fly_lay(self, event: Event, tile: Tile, origin: Pose | None, delay: int) -> None:
        train = self.felt.trains[event.train]
        face = Face(*tile, numerals=self.felt.stage.numerals)
        origin = origin or pose_at(self.felt.trains[event.seat].plate, 0.7 * train.unit, face)
        target = train.tiles.get(tile, train.tunnel)
        ms = 170 if self.dropped else FLIGHT_MS
        fly(self, self.stage, origin, target, ms, delay, lambda: self.sounded.emit("lay"))

    def _fly_draw(self, seat: int) -> None:
        view, origin = self.picture.view, self._boneyard_pose()
        self.sounded.emit("draw")
        if seat == view.seat and view.hand and view.hand[-1] in self.rack.tiles:
            self.rack.reveal(view.hand[-1])
            fly(self, self.stage, origin, self.rack.tiles[view.hand[-1]])
        else:
            fly(self, self.stage, origin, self.felt.trains[seat].plate)

    def _fly_engine(self) -> None:
        view, engine = self.picture.view, self.felt.engine
        if view.rules.engine != "placed":
            holder = view.engine_holder
            source = self.felt.boneyard if holder is None else self.felt.trains[holder].plate
            origin = pose_at(source, engine.unit, engine.face)
            fly(self, self.stage, origin, engine, landed=lambda: self.sounded.emit("lay"))
