"""A tile in the scene, and its flight from one place to another."""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from mextrain.gui import theme
from mextrain.gui.scene.table.sprites import Sprite, Stage, padded
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.theme.tile_art import CORNER, Face, face_rect, tile_pixmap

FLIGHT_MS = 400


class Halo(Enum):
    NONE = auto()
    PLAYABLE = auto()
    CHOSEN = auto()
    OPEN_DOUBLE = auto()


class Pose(NamedTuple):
    """Where and how a tile shows on screen."""

    centre: QPointF
    unit: float
    face: Face


def paint_glow(painter: QPainter, body: QRectF, corner: float, colour: str, width: float) -> None:
    """A solid rim of `width` around `body`, fading out over twice as much again."""
    glow = QColor(colour)
    painter.setPen(Qt.PenStyle.NoPen)
    for reach, alpha in ((3.0, 26), (2.3, 34), (1.6, 56), (1.0, 255)):
        glow.setAlpha(alpha)
        painter.setBrush(glow)
        grow = width * reach
        painter.drawRoundedRect(padded(body, grow), corner + grow, corner + grow)


def paint_layer_token(painter: QPainter, seat: int, body: QRectF, unit: float) -> None:
    """On the edge of `body`, clear of the pips."""
    side = max(13, 0.5 * unit)
    token = QRectF(0, 0, side, side)
    is_flat = body.width() > 1.5 * body.height()
    token.moveCenter(QPointF(0 if is_flat else body.right(), body.bottom() + 0.14 * unit * is_flat))
    paint_token(painter, seat, token)


class TileItem(Sprite):
    """Its position is its centre."""

    def __init__(self, stage: Stage, parent: QGraphicsItem | None, face: Face, unit: float) -> None:
        super().__init__(stage, parent, z=2)
        self.halo = Halo.NONE
        self._halo_sprite: Sprite | None = None
        self.layer: int | None = None
        self._mark: Sprite | None = None
        self.show_face(face, unit)

    @property
    def pose(self) -> Pose:
        magnification = math.sqrt(abs(self.sceneTransform().determinant()))
        return Pose(self.scenePos(), self.unit * magnification, self.face)

    @property
    def scene_body(self) -> QRectF:
        """The tile itself, without shadow or halo."""
        return face_rect(self.face, self.pose.unit).translated(self.scenePos())

    def show_face(self, face: Face, unit: float) -> None:
        self.face, self.unit = face, unit
        ratio = self.stage.ratio
        if self._drawn != (face, unit, ratio):
            self._drawn = (face, unit, ratio)
            pixmap = tile_pixmap(face, unit, ratio)
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / ratio / 2, -pixmap.height() / ratio / 2)

    def turn_to(self, face: Face, unit: float, ms: float = 200) -> None:
        """Show `face`, swinging round to it from the way the tile lies now."""
        old = self.face
        self.show_face(face, unit)
        if old.upright != face.upright:
            self._swing(90 if old.upright else -90, ms)
        elif old.first != face.first and not old.hidden:
            self._swing(-180, ms)

    def show_halo(self, halo: Halo) -> None:
        self.halo = halo
        if self._halo_sprite:
            self._halo_sprite.setVisible(halo is not Halo.NONE)
        if halo is not Halo.NONE:
            self._halo_sprite = self._halo_sprite or Sprite(self.stage, self)
            self._halo_sprite.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
            body = face_rect(self.face, self.unit).adjusted(0, 0, 0, 0.05 * self.unit)
            bounds = padded(body, 0.4 * self.unit)
            self._halo_sprite.draw(halo, bounds, lambda painter: self._paint_halo(painter, body))

    def show_layer(self, seat: int | None) -> None:
        """Frame the tile in the colour of the seat that has just laid it, with its sign."""
        self.layer = seat
        if seat is None:
            if self._mark:
                self._mark.hide()
            return
        unit, body = self.unit, face_rect(self.face, self.unit)

        def paint(painter: QPainter) -> None:
            colours, width = theme.colours(), max(2.0, 0.08 * unit)
            painter.setPen(QPen(QColor(colours.fill(seat)), width))
            frame = padded(body, 0.25 * width).adjusted(0, 0, 0, 0.04 * unit)
            painter.drawRoundedRect(frame, CORNER * unit, CORNER * unit)
            paint_layer_token(painter, seat, body, unit)

        self._mark = self._mark or Sprite(self.stage, self)
        self._mark.draw(seat, padded(body, 0.45 * unit + 4), paint)
        self._mark.show()

    def _paint_halo(self, painter: QPainter, body: QRectF) -> None:
        colours, unit = theme.colours(), self.unit
        colour, width = {
            Halo.PLAYABLE: (colours.lit, 0.065),
            Halo.CHOSEN: (colours.lit, 0.12),
            Halo.OPEN_DOUBLE: (colours.alert, 0.12),
        }[self.halo]
        paint_glow(painter, body, CORNER * unit, colour, width * unit)

    def _swing(self, degrees: float, ms: float) -> None:
        start = self.rotation() + degrees
        self.stage.motion.run(self, "swing", ms, lambda t: self.setRotation(start * (1 - t)))


def pose_at(item: QGraphicsItem, unit: float, face: Face) -> Pose:
    """A tile over the middle of any item."""
    return Pose(item.sceneBoundingRect().center(), unit, face)


def fly(
    scene: QGraphicsScene,
    stage: Stage,
    origin: Pose,
    target: QGraphicsItem,
    ms: float = FLIGHT_MS,
    delay: float = 0,
    landed: Callable[[], None] | None = None,
) -> None:
    """Carry a tile from `origin` to `target`, which may move meanwhile.

    A target that is a tile stays hidden until the flight lands on it; any other swallows it.
    """
    if not stage.motion.slowness:
        if landed:
            landed()
        return

    def destination() -> Pose:
        if isinstance(target, TileItem):
            return target.pose
        return pose_at(target, origin.unit * 0.6, origin.face)

    goal = destination()
    unit = round(max(origin.unit, goal.unit))
    flyer = TileItem(stage, None, origin.face, unit)
    flyer.setZValue(20)
    flyer.setPos(origin.centre)
    flyer.setScale(origin.unit / unit)
    flyer.setVisible(not origin.face.hidden and delay < FLIGHT_MS)
    scene.addItem(flyer)
    if isinstance(target, TileItem):
        target.setOpacity(0)

    def step(t: float) -> None:
        nonlocal goal
        if shiboken6.isValid(target):
            goal = destination()
        flyer.show()
        if not origin.face.hidden:
            flyer.turn_to(goal.face, unit, 0.8 * ms)
        rise = 1 + 0.5 * t * (1 - t)
        flyer.setPos(origin.centre + (goal.centre - origin.centre) * t)
        flyer.setScale((origin.unit + (goal.unit - origin.unit) * t) / unit * rise)

    def land() -> None:
        stage.delete(flyer)
        if shiboken6.isValid(target):
            target.setOpacity(1)
        if landed:
            landed()

    stage.motion.run(flyer, "flight", ms, step, land, delay)
