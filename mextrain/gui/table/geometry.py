"""Where the station and the trains go: a pure function of the trains and the window. No Qt."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mextrain.engine import MEXICAN, Tile

# Lengths in units, a unit being a tile's short side.
STATION_RADIUS = 1.5
APPROACH = 3.0  # from the station's centre to the start of a lane
TUNNEL = 1.2
END = 1.15
GAP = 0.06
END_GAP = 0.24
PLATE_OVERHANG = 1.7  # how far a long plate may reach in toward the station
FOLDED = TUNNEL + 2 + 2 * GAP + END_GAP + END + 0.1  # a train folded down to its last tile
LANE_DEPTH = 2.26  # a crosswise double, with a little air

# Lengths in text heights.
PLATE_HEIGHT = 1.65
PLATE_LEAST_WIDTH = 22
SIDE_PLATE_WIDTH = 10.5
SIDE_PLATE_HEIGHT = 4.3

EDGE = 10
SMALLEST_UNIT = 20


def grown(length: float, size: float, usual: float = 44) -> int:
    """A length under the size setting. What a large window has added is not multiplied again."""
    return int(length + (size - 1) * min(length, usual))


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
    unit: int
    text: int
    side_plates: bool  # crowded lanes have their name plates beyond the end, not above
    lanes: dict[int, Lane]

    @property
    def station(self) -> tuple[float, float]:
        return self.width / 2, self.height / 2 + self.drop

    @property
    def drop(self) -> float:
        """How far below the middle of its share of the table a track runs, to clear its plate."""
        return 0 if self.side_plates else PLATE_HEIGHT * self.text / 2

    @property
    def boneyard(self) -> tuple[float, float]:
        return self.width / 2, self.height - 1.7 * self.text - 0.65 * self.unit - 4

    @property
    def plate_room(self) -> float:
        """What a side plate takes from the far end of its lane."""
        return SIDE_PLATE_WIDTH * self.text + 6 if self.side_plates else 0

    def moved_lane(self, train: int, dx: float, dy: float) -> Lane:
        """A lane dragged by (dx, dy). It stays on the table, and shortens at the edge."""
        lane = self.lanes[train]
        if not dx and not dy:
            return lane
        least = _lane_needs(self.unit, self.text, self.side_plates)[1] - self.plate_room
        least = min(lane.length, least)
        outward = min(dx * lane.direction, lane.length - least)
        x = clamp(lane.x + outward * lane.direction, EDGE, self.width - EDGE)
        lowest = max(each.y for each in self.lanes.values())
        highest = min(each.y for each in self.lanes.values())
        above = self.unit * 1.1 + (0 if self.side_plates else PLATE_HEIGHT * self.text)
        y = clamp(lane.y + dy, min(highest, above), max(lowest, self.height - 1.1 * self.unit))
        return replace(lane, x=x, y=y, length=lane.length - max(0, outward))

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
    fit, text, side_plates = _best_fit(width, plain_height or height, rows)
    unit, text = grown(fit, size), grown(text, size, 15)
    lane_height, lane_length = _lane_needs(unit, text, side_plates)
    full_width = max(width, math.ceil(2 * (APPROACH * unit + lane_length + EDGE)))
    full_height = max(height, math.ceil(rows * lane_height), math.ceil(5.8 * unit + 4 * text))
    layout = TableLayout(full_width, full_height, unit, text, side_plates, {})
    length = full_width / 2 - APPROACH * unit - EDGE - layout.plate_room
    for direction, trains in ((-1, left), (1, right)):
        for index, train in enumerate(trains):
            y = full_height * (index + 0.5) / len(trains) + layout.drop
            x = full_width / 2 + direction * APPROACH * unit
            layout.lanes[train] = Lane(round(x), round(y), direction, length)
    return layout


def _lane_needs(unit: int, text: int, side_plates: bool) -> tuple[float, float]:
    """The least height and length of a lane with its plate."""
    if side_plates:
        height = max(LANE_DEPTH * unit, SIDE_PLATE_HEIGHT * text + 3)
        return height, FOLDED * unit + SIDE_PLATE_WIDTH * text + 6
    return LANE_DEPTH * unit + PLATE_HEIGHT * text + 3, max(
        FOLDED * unit, PLATE_LEAST_WIDTH * text - PLATE_OVERHANG * unit
    )


def _best_fit(width: float, height: float, rows: int) -> tuple[int, int, bool]:
    """The largest unit that fits, its text height, and whether the plates go at the side."""

    def text_for(unit: int) -> int:
        return max(13, round(unit * 0.32))

    def largest(side_plates: bool) -> int:
        for unit in range(int(min(max(width / 27, 38), height / 7.2)), SMALLEST_UNIT, -1):
            lane_height, lane_length = _lane_needs(unit, text_for(unit), side_plates)
            if rows * lane_height <= height and APPROACH * unit + lane_length + EDGE <= width / 2:
                return unit
        return SMALLEST_UNIT

    above, beside = largest(False), largest(True)
    side_plates = above < 40 and beside > 1.15 * above
    unit = beside if side_plates else above
    return unit, text_for(unit), side_plates


def wagons(tiles: Sequence[Tile], length: float, unit: float) -> Wagons:
    """Tiles keep their size as a train grows: the oldest fold into the tunnel."""
    spans = [((1 if tile.is_double else 2) + GAP) * unit for tile in tiles]
    room = length - (END_GAP + END) * unit
    folded, start = 0, 0.0
    if sum(spans) > room:
        start = (TUNNEL + GAP) * unit
        while folded < len(tiles) - 1 and start + sum(spans[folded:]) > room:
            folded += 1
    centres = []
    for span in spans[folded:]:
        centres.append(start + span / 2)
        start += span
    return Wagons(folded, centres, start + (END_GAP + END / 2) * unit)
