"""Tiles in the air, above both the table and the rack."""

from __future__ import annotations

from collections.abc import Callable

import shiboken6
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from mextrain.gui.scene.table.sprites import Stage
from mextrain.gui.scene.table.tile_item import Pose, TileItem
from mextrain.gui.theme.tile_art import Face

FLIGHT_MS = 400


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
