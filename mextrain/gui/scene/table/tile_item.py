"""A tile in the scene."""

from __future__ import annotations

import math
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from mextrain.gui import theme
from mextrain.gui.scene.table.sprites import Sprite, Stage, padded
from mextrain.gui.theme.tile_art import CORNER, Face, face_rect, tile_pixmap


class Halo(Enum):
    NONE = auto()
    PLAYABLE = auto()
    CHOSEN = auto()
    RECENT = auto()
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


def paint_recent_bar(painter: QPainter, body: QRectF, unit: float) -> None:
    """Beneath `body`, so that it cannot be taken for the glow of a playable tile."""
    painter.setBrush(QColor(theme.colours().recent))
    bar = QRectF(body.left() + 0.12 * unit, body.bottom() + 0.07 * unit, 0, 0.11 * unit)
    bar.setRight(body.right() - 0.12 * unit)
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)


class TileItem(Sprite):
    """Its position is its centre."""

    def __init__(self, stage: Stage, parent: QGraphicsItem | None, face: Face, unit: float) -> None:
        super().__init__(stage, parent, z=2)
        self.face = face
        self.unit = unit
        self.halo = Halo.NONE
        self._halo_sprite: Sprite | None = None
        self.show_face(face, unit)

    @property
    def pose(self) -> Pose:
        return Pose(self.scenePos(), self.unit * self._magnification(), self.face)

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
        if self._halo_sprite is None:
            if halo is Halo.NONE:
                return
            self._halo_sprite = Sprite(self.stage, self)
            self._halo_sprite.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self._halo_sprite.setVisible(halo is not Halo.NONE)
        if halo is not Halo.NONE:
            body = face_rect(self.face, self.unit).adjusted(0, 0, 0, 0.05 * self.unit)
            bounds = padded(body, 0.4 * self.unit)
            self._halo_sprite.draw(halo, bounds, lambda painter: self._paint_halo(painter, body))

    def _paint_halo(self, painter: QPainter, body: QRectF) -> None:
        colours, unit = theme.colours(), self.unit
        if self.halo is Halo.RECENT:
            paint_recent_bar(painter, body, unit)
            return
        colour, width = {
            Halo.PLAYABLE: (colours.lit, 0.065),
            Halo.CHOSEN: (colours.lit, 0.12),
            Halo.OPEN_DOUBLE: (colours.alert, 0.12),
        }[self.halo]
        paint_glow(painter, body, CORNER * unit, colour, width * unit)

    def _swing(self, degrees: float, ms: float) -> None:
        start = self.rotation() + degrees
        self.stage.motion.run(self, "swing", ms, lambda t: self.setRotation(start * (1 - t)))

    def _magnification(self) -> float:
        return math.sqrt(abs(self.sceneTransform().determinant()))
