"""Where the station, lanes, boneyard and score card lie, and the zoom and pan over them. No Qt."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from mextrain.gui.scene.table.sizes import (
    APPROACH,
    EDGE,
    STATION_RADIUS,
    Sizes,
    Wants,
    best_sizes,
    share_rows,
    sides,
)
from mextrain.gui.scene.table.track import Box, Lane

STATION = "station"
_CARD = "card"
Handle = int | str  # a train, or STATION
CURVE_STEPS = 12
MOST_ZOOM = 3.0


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


@dataclass(frozen=True)
class Placement:
    """What the player has moved. Shifts are shares of the table, so they survive resizing."""

    shifts: Mapping[Handle, complex] = field(default_factory=dict)
    order: tuple[int, ...] = ()  # the trains down the left and then the right, if any have swapped

    def to_data(self) -> dict[str, list[float]]:
        data = {str(key): [round(z.real, 4), round(z.imag, 4)] for key, z in self.shifts.items()}
        return {**data, "order": list(self.order)} if self.order else data

    @classmethod
    def from_data(cls, data: Any, trains: Sequence[int]) -> Placement:
        """The inverse of `to_data`. What cannot be read has not been moved."""
        shifts: dict[Handle, complex] = {}
        order: tuple[int, ...] = ()
        handles: list[Handle] = [STATION, *trains]
        for handle in handles:
            with suppress(KeyError, TypeError, ValueError):
                x, y = data[str(handle)]
                shifts[handle] = complex(clamp(x, -1, 1), clamp(y, -1, 1))
        with suppress(KeyError, TypeError):
            if sorted(data["order"]) == sorted(trains):
                order = tuple(map(int, data["order"]))
        return cls(shifts, order)


@dataclass(frozen=True)
class TableLayout:
    """A table on which nothing hides anything else."""

    wants: Wants
    sizes: Sizes
    placement: Placement
    station: complex
    lanes: dict[int, Lane]  # in the order of `Placement.order`
    card: Box | None

    @property
    def unit(self) -> int:
        return self.sizes.unit

    @property
    def text(self) -> int:
        return self.sizes.text

    @property
    def boneyard(self) -> Box:
        """Below the station, or above it if the station has been moved down there."""
        height = self.sizes.boneyard_height
        top = self.wants.height - height
        if top < self.station.imag + STATION_RADIUS * self.unit:
            top = 0
        return Box(self.station.real - 1.2 * self.unit, top, 2.4 * self.unit, height)

    def territory(self, train: int) -> Box:
        """All of a train's room: its rows and its name plate."""
        lane, sizes = self.lanes[train], self.sizes
        width, height = lane.length + sizes.beside, sizes.lane_height(lane.rows)
        left = lane.x if lane.direction > 0 else lane.x - width
        return Box(left, lane.y - _first_row(sizes, lane.rows), width, height)

    def approach(self, train: int, station: complex) -> list[complex]:
        """The rails from a lane's start to the station. They only ever get nearer to it."""
        lane = self.lanes[train]
        start = complex(lane.x, lane.y)
        mouth = complex(self.station.real + lane.direction * APPROACH * self.unit, lane.y)
        steepness = min(1, abs(station.imag - lane.y) / (8 * self.unit))
        bend = mouth - lane.direction * (1.5 - 0.5 * steepness) * self.unit
        rim = bend + (station - bend) * (1 - 0.8 * STATION_RADIUS * self.unit / abs(station - bend))
        straight = bend + (rim - bend) * min(1, 1.8 * self.unit / max(1, abs(rim - bend)))
        shares = (step / CURVE_STEPS for step in range(CURVE_STEPS + 1))
        curve = [(1 - t) ** 2 * mouth + 2 * t * (1 - t) * bend + t * t * straight for t in shares]
        return [start, *curve, rim]

    def nearest_station(self, point: complex) -> complex:
        return _nearest_station(self.wants, self.sizes, point)

    def shifted(self, handle: Handle, shift: complex) -> Placement:
        """The placement after a drag from where `handle` lies now."""
        share = complex(shift.real / self.wants.width, shift.imag / self.wants.height)
        shifts = self.placement.shifts
        return Placement({**shifts, handle: shifts.get(handle, 0) + share}, self.placement.order)

    def swapped(self, one: int, other: int) -> Placement:
        swap: dict[Any, int] = {one: other, other: one}
        shifts = {swap.get(handle, handle): z for handle, z in self.placement.shifts.items()}
        return Placement(shifts, tuple(swap.get(train, train) for train in self.lanes))


def table_layout(
    wants: Wants, home_seat: int = 0, placement: Placement | None = None
) -> TableLayout:
    """Each thing lies as near to where it was put as it can, and `placement` says where that is."""
    placement, sizes = placement or Placement(), best_sizes(wants)
    width, height = wants.width, wants.height
    wished = {key: complex(z.real * width, z.imag * height) for key, z in placement.shifts.items()}
    middle = complex(width // 2, height // 2)
    station = _nearest_station(wants, sizes, middle + wished.get(STATION, 0))
    granted: dict[Handle, complex] = {STATION: station - middle}
    left, right = sides(wants.players, home_seat)
    if placement.order:
        left, right = list(placement.order[: len(left)]), list(placement.order[len(left) :])

    lanes, card = {}, None
    for side, (direction, trains) in enumerate(((-1, left), (1, right))):
        rows = share_rows(wants, sizes, side, *trains)
        heights: dict[Handle, float] = {_CARD: sizes.card_height} if sizes.card_side == side else {}
        heights.update((train, sizes.lane_height(rows[train])) for train in trains)
        tidy = _spread(heights, height)
        tops = _settle({k: y + wished.get(k, 0).imag for k, y in tidy.items()}, heights, height)
        x = station.real + direction * APPROACH * sizes.unit
        reach = (width - x if direction > 0 else x) - EDGE
        for train in trains:
            length = reach - sizes.beside
            spare = max(0, length - _least_moved_lane(wants, sizes))
            outward = round(clamp(wished.get(train, 0).real * direction, 0, spare))
            y = round(tops[train] + _first_row(sizes, rows[train]))
            lanes[train] = Lane(
                x + direction * outward, y, direction, length - outward, rows[train]
            )
            granted[train] = complex(direction * outward, tops[train] - tidy[train])
        if _CARD in tops:
            card = Box(x if direction > 0 else EDGE, tops[_CARD], reach, heights[_CARD])
    shifts = {
        key: complex(z.real / width, z.imag / height) for key, z in granted.items() if abs(z) > 0.5
    }
    return TableLayout(wants, sizes, Placement(shifts, placement.order), station, lanes, card)


def _first_row(sizes: Sizes, rows: int) -> float:
    """From the top of a train's room to the middle of its first row."""
    return (sizes.lane_height(rows) + sizes.above - (rows - 1) * sizes.pitch) / 2


def _least_moved_lane(wants: Wants, sizes: Sizes) -> float:
    return max(sizes.least_lane, 0.6 * sizes.lane_length(wants.width))


def _nearest_station(wants: Wants, sizes: Sizes, point: complex) -> complex:
    """The lanes follow the station sideways, for as long as they stay long enough."""
    spare = max(0, int(sizes.lane_length(wants.width) - _least_moved_lane(wants, sizes)))
    radius, middle = STATION_RADIUS * sizes.unit + EDGE, wants.width // 2
    x = clamp(point.real, middle - spare, middle + spare)
    y = clamp(point.imag, radius, wants.height - radius)
    # On a low table, the station leaves the middle so that the boneyard fits on one side of it.
    clear = math.ceil(STATION_RADIUS * sizes.unit + sizes.boneyard_height)
    if wants.height - clear < y < clear:
        y = wants.height - clear if y <= wants.height / 2 else clear
    return complex(round(x), round(y))


def _spread(heights: Mapping[Handle, float], room: float) -> dict[Handle, float]:
    """The tops of things that share a column evenly."""
    space = (room - EDGE - sum(heights.values())) / len(heights)
    tops, y = {}, (EDGE + space) / 2
    for key, height in heights.items():
        tops[key], y = y, y + height + space
    return tops


def _settle(
    wished: Mapping[Handle, float], heights: Mapping[Handle, float], room: float
) -> dict[Handle, float]:
    """The tops of things in a column, each pushed along until it is clear of the others."""
    order = sorted(wished, key=lambda key: wished[key] + heights[key] / 2)
    tops, floor, ceiling = {}, EDGE / 2, room - EDGE / 2
    for key in order:
        tops[key] = max(wished[key], floor)
        floor = tops[key] + heights[key]
    for key in reversed(order):
        ceiling = tops[key] = min(tops[key], ceiling - heights[key])
    return tops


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
        self.x = clamp(self.x, -left * self.zoom, self.room[0] - (left + width) * self.zoom)
        self.y = clamp(self.y, -top * self.zoom, self.room[1] - (top + height) * self.zoom)
        self.pan(0, 0)
