"""How a train's tiles wind along its lane. No Qt.

Lengths are in pixels, and points are measured from the start of the lane.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mextrain.engine import Tile
from mextrain.gui.scene.table.sizes import TUNNEL, Sizes

BEND_STEPS = 9


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def about(cls, centre: complex, width: float, height: float) -> Box:
        return cls(centre.real - width / 2, centre.imag - height / 2, width, height)


class Lane(NamedTuple):
    """A train's room. Its first row starts at (x, y) and runs right (1) or left (-1).

    Each further row lies below the one before, and runs back the other way.
    """

    x: float
    y: float
    direction: int
    length: float
    rows: int = 1


class TilePlace(NamedTuple):
    """Where a tile lies. `inward` points from its centre to the half nearer the station."""

    centre: complex
    upright: bool
    inward: complex

    def box(self, unit: float) -> Box:
        return Box.about(self.centre, *((unit, 2 * unit) if self.upright else (2 * unit, unit)))

    def halves(self, inner: int, outer: int) -> tuple[int, int]:
        """The left and right numbers, or the top and bottom ones."""
        return (outer, inner) if self.inward.real > 0 else (inner, outer)


class Track(NamedTuple):
    """A train on its lane."""

    hidden: int  # how many of the oldest tiles are in the tunnel
    places: list[TilePlace]  # of the others
    end: complex  # the centre of the numeral at the open end
    rails: list[complex]  # what is still free, from the last tile on


@lru_cache(maxsize=32)  # a tile dragged over a train asks at every movement
def lay_track(tiles: tuple[Tile, ...], lane: Lane, sizes: Sizes) -> Track:
    """Each tile's place depends only on those before it, until the lane is full."""
    hidden = 0
    while not (track := _wind(tiles, hidden, lane, sizes)):
        hidden += 1  # with every tile hidden there is always a track
    if lane.direction > 0:
        return track
    places = [TilePlace(_mirror(p.centre), p.upright, _mirror(p.inward)) for p in track.places]
    return Track(hidden, places, _mirror(track.end), [_mirror(point) for point in track.rails])


def _mirror(point: complex) -> complex:
    return -point.conjugate()


def _wind(tiles: Sequence[Tile], hidden: int, lane: Lane, sizes: Sizes) -> Track | None:
    """As if the lane ran right. None if the tiles do not fit."""
    unit, gap = sizes.unit, sizes.gap
    x, row, heading, has_turned = TUNNEL * unit if hidden else 0.0, 0, 1, False
    places: list[TilePlace] = []
    for tile in tiles[hidden:]:
        y, is_last_row = row * sizes.pitch, row == lane.rows - 1
        # Straight after a corner the train is heading down, so a double lies flat across it.
        upright = tile.is_double and not has_turned
        # Under a double of the row above, it would seem to join that one, so it lies in line.
        upright = upright and not _meets(places, complex(x + heading * unit / 2, y), sizes)
        span = unit if upright else 2 * unit
        room = (lane.length - x if heading > 0 else x) - span - gap
        # A corner beside a double would touch it with both halves, so the double takes the corner.
        room -= (2 * unit + gap) * (upright and not is_last_row)
        if has_turned:
            x -= heading * unit / 2 * tile.is_double
        elif room < sizes.run_out(is_last_row):
            if is_last_row:
                return None
            places.append(
                TilePlace(complex(x + heading * unit / 2, y + unit / 2), True, -0.5j * unit)
            )
            x, row, heading, has_turned = x + heading * unit, row + 1, -heading, True
            continue
        inward = -0.5j * unit if upright else complex(-heading * unit / 2)
        places.append(TilePlace(complex(x + heading * span / 2, y), upright, inward))
        x, has_turned = x + heading * (span + gap), False

    y, half = row * sizes.pitch, sizes.numeral / 2
    if not has_turned:
        end = complex(x + heading * (sizes.end_gap + half), y)
        return Track(hidden, places, end, _rails(x, row, lane, sizes))
    if sizes.numeral + sizes.end_gap <= 1.5 * unit:
        end = complex(x + heading * unit / 2, y - unit / 2 + sizes.end_gap + half)
    else:  # too large to stand under the corner
        end = complex(x + heading * (unit + gap + half), y)
    bend = _quarter(complex(x + heading * unit, y - unit / 2), unit / 2, -heading, 0)
    return Track(hidden, places, end, [*bend[:-1], *_rails(bend[-1].real, row, lane, sizes)])


def _meets(places: list[TilePlace], centre: complex, sizes: Sizes) -> bool:
    """Whether an upright tile at `centre` would end where one of the row above does."""
    return any(
        place.centre.imag == centre.imag - sizes.pitch
        and place.upright
        and abs(place.centre.real - centre.real) < 1.25 * sizes.unit
        for place in places
    )


def _quarter(centre: complex, radius: float, side: int, first: int) -> list[complex]:
    """A quarter of a circle on its right (1) or left side, the upper (-1) or the lower one (0)."""
    angles = ((first + step / BEND_STEPS) * math.pi / 2 for step in range(BEND_STEPS + 1))
    return [centre + radius * complex(side * math.cos(a), math.sin(a)) for a in angles]


def _rails(x: float, first_row: int, lane: Lane, sizes: Sizes) -> list[complex]:
    points = [complex(x, first_row * sizes.pitch)]
    for row in range(first_row, lane.rows):
        y, heading = row * sizes.pitch, (-1) ** row
        edge = lane.length if heading > 0 else 0
        if row == lane.rows - 1:
            points.append(complex(edge - heading * 0.2 * sizes.unit, y))
            break
        turn = edge - heading * 0.6 * sizes.unit
        radius = min(sizes.pitch / 2, abs(turn - points[-1].real))
        for middle, quarter in ((y + radius, -1), (y + sizes.pitch - radius, 0)):
            points += _quarter(complex(turn - heading * radius, middle), radius, heading, quarter)
    return points
