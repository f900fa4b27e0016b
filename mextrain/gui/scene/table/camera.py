"""Zoom and pan over the table. No Qt."""

from __future__ import annotations

from dataclasses import dataclass

from mextrain.gui.scene.table.geometry import clamp
from mextrain.gui.scene.table.track import Box

MOST_ZOOM = 3.0


@dataclass
class Camera:
    """At a zoom of 1 the table just fills the room.

    A table point p shows at `p * zoom + (x, y)`. The table cannot be pushed out of view.
    """

    room: tuple[float, float] = (1, 1)
    zoom: float = 1.0
    chosen_zoom: float = 1.0  # the player's own, which `reveal` may undercut for a while
    x: float = 0.0
    y: float = 0.0

    def fit(self, room: tuple[float, float]) -> None:
        self.room = (max(1, room[0]), max(1, room[1]))
        self.pan(0, 0)

    def reset(self) -> None:
        self.zoom = self.chosen_zoom = 1.0
        self.x, self.y = 0, 0

    def pan(self, dx: float, dy: float) -> None:
        self.x = clamp(self.x + dx, self.room[0] * (1 - self.zoom), 0)
        self.y = clamp(self.y + dy, self.room[1] * (1 - self.zoom), 0)

    def zoom_by(self, factor: float, x: float, y: float) -> None:
        """Zoom, keeping what shows at (x, y) where it is."""
        zoom = clamp(self.zoom * factor, 1, MOST_ZOOM)
        zoom = 1.0 if abs(zoom - 1) < 1e-6 else zoom
        change = zoom / self.zoom
        self.zoom = self.chosen_zoom = zoom
        self.pan((self.x - x) * (change - 1), (self.y - y) * (change - 1))

    def reveal(self, box: Box) -> None:
        """Scroll as little as shows `box`, zooming out if it is too large to show whole."""
        left, top, width, height = box
        self.zoom = clamp(min(self.room[0] / width, self.room[1] / height), 1, self.chosen_zoom)
        self.pan(
            _shift_into(left * self.zoom + self.x, width * self.zoom, self.room[0]),
            _shift_into(top * self.zoom + self.y, height * self.zoom, self.room[1]),
        )


def _shift_into(start: float, size: float, room: float) -> float:
    return -start if start < 0 else min(0, room - start - size)
