"""Zoom and pan over the table. No Qt."""

from __future__ import annotations

from dataclasses import dataclass

from mextrain.gui.scene.table.geometry import clamp

LEAST_ZOOM = 0.5
MOST_ZOOM = 3.0
Box = tuple[float, float, float, float]  # left, top, width, height


@dataclass
class Camera:
    """A table point p shows at `p * zoom + (x, y)`. The table cannot be pushed out of view."""

    room: tuple[float, float] = (1, 1)
    table: tuple[float, float] = (1, 1)
    zoom: float = 1.0
    chosen_zoom: float = 1.0  # the player's own, which `reveal` may undercut for a while
    x: float = 0.0
    y: float = 0.0

    @property
    def least_zoom(self) -> float:
        return min(LEAST_ZOOM, self.room[0] / self.table[0], self.room[1] / self.table[1])

    def fit(self, room: tuple[float, float], table: tuple[float, float]) -> None:
        """The middle of the table stays where it shows, also when the table's width changes."""
        shift = (self.table[0] - table[0]) / 2 * self.zoom * (room == self.room)
        self.room, self.table = (max(1, room[0]), max(1, room[1])), table
        self.pan(shift, 0)

    def reset(self) -> None:
        self.zoom = self.chosen_zoom = 1.0
        self.x, self.y = (self.room[0] - self.table[0]) / 2, (self.room[1] - self.table[1]) / 2

    def pan(self, dx: float, dy: float) -> None:
        self.x = _kept_in_view(self.x + dx, self.table[0] * self.zoom, self.room[0])
        self.y = _kept_in_view(self.y + dy, self.table[1] * self.zoom, self.room[1])

    def zoom_by(self, factor: float, x: float, y: float) -> None:
        """Zoom, keeping what shows at (x, y) where it is."""
        zoom = clamp(self.zoom * factor, self.least_zoom, MOST_ZOOM)
        zoom = 1.0 if abs(zoom - 1) < 1e-6 else zoom
        change = zoom / self.zoom
        self.zoom = self.chosen_zoom = zoom
        self.pan((self.x - x) * (change - 1), (self.y - y) * (change - 1))

    def reveal(self, box: Box) -> None:
        """Scroll as little as shows `box`, zooming out if it is too large to show whole."""
        left, top, width, height = box
        self.zoom = min(self.chosen_zoom, self.room[0] / width, self.room[1] / height)
        self.pan(
            _shift_into(left * self.zoom + self.x, width * self.zoom, self.room[0]),
            _shift_into(top * self.zoom + self.y, height * self.zoom, self.room[1]),
        )


def _kept_in_view(offset: float, size: float, room: float) -> float:
    return (room - size) / 2 if size <= room else clamp(offset, room - size, 0)


def _shift_into(start: float, size: float, room: float) -> float:
    return -start if start < 0 else min(0, room - start - size)
