"""How large the table's tiles, numerals and names can be in the room that there is. No Qt."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

# Lengths in units, a unit being a tile's short side.
STATION_RADIUS = 1.5
APPROACH = 3.0  # from the station's centre to the start of a lane
TUNNEL = 1.2
END = 1.15
GAP = 0.06
END_GAP = 0.24
PLATE_OVERHANG = 1.7  # how far a long plate may reach in toward the station
FOLDED = TUNNEL + 2 + 2 * GAP + END_GAP + 0.1  # a train folded to its last tile, less its numeral
LANE_DEPTH = 2.26  # a crosswise double, with a little air

# Lengths in text heights.
PLATE_HEIGHT = 1.65
PLATE_LEAST_WIDTH = 22
SIDE_PLATE_WIDTH = 12
SIDE_PLATE_HEIGHT = 4.3

EDGE = 10
SCROLL_BAR = 12
SMALLEST_UNIT = 20
READABLE_UNIT = 40


class Sizes(NamedTuple):
    unit: int
    end_unit: int  # for the numeral at an open end, which stays large where tiles cannot
    text: int
    side_plates: bool  # crowded lanes have their name plates beyond the end, not above

    @property
    def plate_room(self) -> float:
        """What a side plate takes from the far end of its lane."""
        return SIDE_PLATE_WIDTH * self.text + 6 if self.side_plates else 0

    @property
    def least_lane(self) -> float:
        folded = FOLDED * self.unit + END * self.end_unit
        plate = PLATE_LEAST_WIDTH * self.text - PLATE_OVERHANG * self.unit
        return folded if self.side_plates else max(folded, plate)

    @property
    def least_width(self) -> int:
        return math.ceil(2 * (APPROACH * self.unit + self.least_lane + self.plate_room + EDGE))

    def least_height(self, rows: int) -> int:
        if self.side_plates:
            lane = max(LANE_DEPTH * self.unit, SIDE_PLATE_HEIGHT * self.text + 3)
        else:
            lane = LANE_DEPTH * self.unit + PLATE_HEIGHT * self.text + 3
        station_and_boneyard = 4.5 * self.unit + 2.2 * self.text + 8
        return math.ceil(max(rows * lane, station_and_boneyard))

    def fits(self, width: float, height: float, rows: int) -> bool:
        return self.least_width <= width and self.least_height(rows) <= height


def grown(length: float, size: float, usual: float = 44) -> int:
    """A length under the size setting. What a large window has added is not multiplied again."""
    return int(length + (size - 1) * min(length, usual))


def least_grown(unit: int, size: float) -> int:
    """What a tile settles for under the size setting, if that saves scrolling."""
    return max(unit, math.ceil(0.75 * size * min(unit, READABLE_UNIT)))


def best_fit(width: float, height: float, rows: int) -> Sizes:
    def largest(side_plates: bool) -> Sizes:
        # No larger than lets a folded train show four tiles.
        for unit in range(int(min(max(width / 28.3, 38), height / 7.2)), SMALLEST_UNIT, -1):
            if (sizes := _plain(unit, side_plates)).fits(width, height, rows):
                return sizes
        return _plain(SMALLEST_UNIT, side_plates)

    above, beside = largest(False), largest(True)
    return beside if above.unit < READABLE_UNIT and beside.unit > 1.15 * above.unit else above


@lru_cache(maxsize=8)
def enlarged(width: float, height: float, rows: int, plain: int, size: float) -> Sizes:
    """Under a size setting, where `plain` is the unit at 100%.

    Up to 150% the whole table matters most, and only the numerals need grow. Above that the tiles
    must grow too, and the table may scroll down, but never across.
    """
    plain_text = _plain(plain).text
    unit, text = grown(plain, size), grown(plain_text, size, 15)
    least = least_grown(plain, size)
    choices = [
        Sizes(each, min(unit, int(1.5 * each)) if beside else each, letters, beside)
        for each in range(unit, max(SMALLEST_UNIT, int(0.68 * plain)) - 1, -1)
        for letters in range(text, max(plain_text, round(text * min(0.85, each / unit))) - 1, -1)
        for beside in (False, True)
    ]
    whole = [sizes for sizes in choices if sizes.fits(width, height, rows)]
    if size <= 1.5 and (kept := [sizes for sizes in whole if sizes.end_unit >= plain]):
        return next((sizes for sizes in kept if sizes.end_unit >= least), kept[0])
    if whole and whole[0].unit >= least:
        return whole[0]

    def numeral_with_all_lit(sizes: Sizes) -> float:
        """The view zooms out as far as shows every lit end."""
        span = sizes.least_height(rows) * (rows - 1) / rows + 1.6 * sizes.end_unit
        return sizes.end_unit * min(1, height / span)

    narrow = [sizes for sizes in choices if sizes.least_width <= width - scroll_bar(size)]
    readable = (sizes for sizes in narrow if numeral_with_all_lit(sizes) >= 0.9 * plain)
    return next(readable, None) or max(narrow, key=numeral_with_all_lit, default=choices[-2])


def scroll_bar(size: float) -> int:
    return round(SCROLL_BAR * size)


def _plain(unit: int, side_plates: bool = False) -> Sizes:
    return Sizes(unit, unit, max(13, round(unit * 0.32)), side_plates)
