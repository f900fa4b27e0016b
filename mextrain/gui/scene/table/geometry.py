"""Where the station and the trains go: a pure function of the trains and the window. No Qt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mextrain.engine import MEXICAN, Tile
from mextrain.gui.scene.table.sizes import (
    APPROACH,
    EDGE,
    END,
    END_GAP,
    GAP,
    PLATE_HEIGHT,
    STATION_RADIUS,
    TUNNEL,
    Sizes,
    best_fit,
    enlarged,
    scroll_bar,
)


@dataclass(frozen=True)
class Lane:
    """The straight of a track. It starts at (x, y) and runs right (1) or left (-1)."""

    x: float
    y: float
    direction: int
    length: float


@dataclass(frozen=True)
class TableLayout:
    """A tidy table. It is larger than the room it was given only where it has to scroll."""

    width: float
    height: float
    sizes: Sizes
    lanes: dict[int, Lane]

    @property
    def unit(self) -> int:
        return self.sizes.unit

    @property
    def text(self) -> int:
        return self.sizes.text

    @property
    def station(self) -> tuple[float, float]:
        """In the middle, or as much higher as clears the boneyard."""
        lowest = self.boneyard[1] - (STATION_RADIUS + 0.65) * self.unit
        return self.width / 2, min(self.height / 2 + self.drop, lowest)

    @property
    def drop(self) -> float:
        """How far below the middle of its share of the table a track runs, to clear its plate."""
        return 0 if self.sizes.side_plates else PLATE_HEIGHT * self.text / 2

    @property
    def boneyard(self) -> tuple[float, float]:
        return self.width / 2, self.height - 1.7 * self.text - 0.65 * self.unit - 4

    def widened(self, width: float) -> TableLayout:
        """The same table with longer lanes, for a view that is zoomed out."""
        more = int(max(0, width - self.width) / 2)
        lanes = {
            train: replace(lane, x=lane.x + more, length=lane.length + more)
            for train, lane in self.lanes.items()
        }
        return replace(self, width=self.width + 2 * more, lanes=lanes)

    def moved_lane(self, train: int, dx: float, dy: float) -> Lane:
        """A lane dragged by (dx, dy). It stays on the table, and still runs to the edge."""
        lane = self.lanes[train]
        if not dx and not dy:
            return lane
        least = min(lane.length, self.sizes.least_lane)
        outward = min(dx * lane.direction, lane.length - least)
        x = clamp(lane.x + outward * lane.direction, EDGE, self.width - EDGE)
        lowest = max(each.y for each in self.lanes.values())
        highest = min(each.y for each in self.lanes.values())
        above = self.unit * 1.1 + 2 * self.drop
        y = clamp(lane.y + dy, min(highest, above), max(lowest, self.height - 1.1 * self.unit))
        return replace(lane, x=x, y=y, length=lane.length - (x - lane.x) * lane.direction)

    def moved_station(self, dx: float, dy: float) -> tuple[float, float]:
        radius = STATION_RADIUS * self.unit
        x, y = self.station
        return clamp(x + dx, radius, self.width - radius), clamp(
            y + dy, radius, self.height - radius
        )


class Wagons(NamedTuple):
    """A train along its lane, as distances from the lane's start."""

    folded: int  # how many of the oldest tiles are in the tunnel
    centres: list[float]  # of each tile that shows
    end: float  # the centre of the numeral at the open end


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def sides(players: int, home_seat: int) -> tuple[list[int], list[int]]:
    """The left and right trains from the top. Play goes clockwise from `home_seat`, at the
    bottom right, with the Mexican train just above it."""
    others = [(home_seat + step) % players for step in range(1, players)]
    on_left = (players + 1) // 2
    return others[:on_left][::-1], [*others[on_left:], MEXICAN, home_seat]


def table_layout(
    width: float,
    height: float,
    players: int,
    home_seat: int = 0,
    size: float = 1.0,
    plain_height: float | None = None,
) -> TableLayout:
    """`plain_height` is the height that the table would have at a size setting of 100%."""
    left, right = sides(players, home_seat)
    rows = len(right)
    sizes = best_fit(width, plain_height or height, rows)
    if size > 1:
        sizes = enlarged(width, height, rows, sizes.unit, size)
    if sizes.least_height(rows) > height:
        width -= scroll_bar(size)
    full_width, full_height = max(width, sizes.least_width), max(height, sizes.least_height(rows))
    layout = TableLayout(full_width, full_height, sizes, {})
    length = full_width / 2 - APPROACH * sizes.unit - EDGE - sizes.plate_room
    for direction, trains in ((-1, left), (1, right)):
        for index, train in enumerate(trains):
            y = full_height * (index + 0.5) / len(trains) + layout.drop
            x = full_width / 2 + direction * APPROACH * sizes.unit
            layout.lanes[train] = Lane(round(x), round(y), direction, length)
    return layout


def wagons(tiles: Sequence[Tile], length: float, unit: float, end_unit: float) -> Wagons:
    """Tiles keep their size as a train grows: the oldest fold into the tunnel."""
    spans = [((1 if tile.is_double else 2) + GAP) * unit for tile in tiles]
    room = length - END_GAP * unit - END * end_unit
    folded, start = 0, 0.0
    if sum(spans) > room:
        start = (TUNNEL + GAP) * unit
        while folded < len(tiles) - 1 and start + sum(spans[folded:]) > room:
            folded += 1
    centres = []
    for span in spans[folded:]:
        centres.append(start + span / 2)
        start += span
    return Wagons(folded, centres, start + END_GAP * unit + END * end_unit / 2)
