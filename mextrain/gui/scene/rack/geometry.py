"""Where the rack's tiles go: a pure function of the window and the hand. No Qt."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from mextrain.gui.scene.rack.arrangement import Row
from mextrain.gui.scene.table.sizes import SCROLL_BAR, grown, least_grown

SMALLEST_UNIT = 26
PITCH_ACROSS = 2.2  # from one tile to the next, in units
PITCH_DOWN = 1.28
PAD = 8  # around and between the wells
WELL_PAD = 5
FEWEST_IN_LINE = 5


@dataclass(frozen=True)
class RackFrame:
    """Room that the rack's widgets take: the line of words, and a column at each side."""

    top: float = 36
    left: float = 110
    right: float = 120
    least_row: float = 46  # a well is at least as tall as its caption and button
    least_rows: float = 104


@dataclass(frozen=True)
class RackLayout:
    """Tile positions are measured from the top left of the wells, before scrolling."""

    unit: int
    frame: RackFrame
    wells_width: float
    wells_height: float  # as much as shows at once
    scrolls: bool = False

    @property
    def height(self) -> int:
        return math.ceil(self.frame.top + self.wells_height + PAD)

    @property
    def per_line(self) -> int:
        return max(1, int((self.wells_width - 2 * WELL_PAD) / (PITCH_ACROSS * self.unit)))

    def lines(self, count: int) -> int:
        return max(1, math.ceil(count / self.per_line))

    def well_height(self, count: int) -> float:
        if not count and self.scrolls:
            return 0.55 * self.frame.least_row  # just a strip, as the tiles need the room
        return max(self.frame.least_row, self.lines(count) * PITCH_DOWN * self.unit + WELL_PAD)

    def room_for(self, count: int) -> float:
        """The height that holds `count` tiles however they are shared between the rows."""
        return self.well_height(1) + PAD / 2 + self.well_height(count)

    def content_height(self, plan_count: int, spare_count: int) -> float:
        return max(
            self.wells_height, self.well_top("spare", plan_count) + self.well_height(spare_count)
        )

    def well_top(self, row: Row, plan_count: int) -> float:
        return 0 if row == "plan" else self.well_height(plan_count) + PAD / 2

    def centre(self, row: Row, index: int, plan_count: int) -> tuple[float, float]:
        line, column = divmod(index, self.per_line)
        top = self.well_top(row, plan_count)
        return (
            WELL_PAD + (column + 0.5) * PITCH_ACROSS * self.unit,
            top + WELL_PAD / 2 + (line + 0.52) * PITCH_DOWN * self.unit,
        )

    def slot_at(self, x: float, y: float, plan_count: int, spare_count: int) -> tuple[Row, int]:
        """The gap nearest to a point, as a row and the index of the tile after it."""
        in_plan = y < self.well_top("spare", plan_count) - PAD / 4
        row: Row = "plan" if in_plan else "spare"
        line = max(0, int((y - self.well_top(row, plan_count)) / (PITCH_DOWN * self.unit)))
        column = round((x - WELL_PAD) / (PITCH_ACROSS * self.unit))
        count = plan_count if in_plan else spare_count
        if in_plan:
            line = min(line, self.lines(count) - 1)
        return row, min(count, line * self.per_line + max(0, min(self.per_line, column)))


def rack_layout(
    width: float, height: float, count: int, frame: RackFrame, size: float = 1.0
) -> RackLayout:
    """The largest tiles that let a hand of `count` show at once; past that, the rack scrolls.

    With a count of 0, as when only computers play, there is just the line of words.
    """
    if not count:
        return RackLayout(SMALLEST_UNIT, frame, 0, -PAD)
    plain = RackFrame() if size > 1 else frame
    largest = max(SMALLEST_UNIT, int(min(width / 27.5, height / 14)))
    for unit in range(largest, SMALLEST_UNIT - 1, -1):
        layout = RackLayout(unit, plain, width - plain.left - plain.right, 0)
        if plain.top + layout.room_for(count) + PAD <= 0.42 * height:
            break
    wells = width - frame.left - frame.right
    # However large the setting, a line holds enough tiles to plan with.
    widest = int((wells - 2 * WELL_PAD - SCROLL_BAR * size) / (FEWEST_IN_LINE * PITCH_ACROSS))
    wanted = max(unit, min(grown(unit, size), widest))
    least = least_grown(unit, size)
    most = (0.42 + 0.16 * min(size - 1, 0.5)) * height - frame.top - PAD
    for unit in range(wanted, min(least, wanted) - 1, -1):
        layout = RackLayout(unit, frame, wells, 0)
        if layout.room_for(count) <= max(most, layout.room_for(1)):
            return replace(layout, wells_height=max(frame.least_rows, layout.room_for(count)))
    shown = max(frame.least_rows, most, layout.room_for(1))
    layout = RackLayout(unit, frame, wells - SCROLL_BAR * size, shown, scrolls=True)
    filling = (layout.wells_width - 2 * WELL_PAD) / (layout.per_line * PITCH_ACROSS)
    return replace(layout, unit=max(unit, min(wanted, int(filling))))
