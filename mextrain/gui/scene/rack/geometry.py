"""Where the rack's tiles go: a pure function of the window and the hand. No Qt."""

import math
from dataclasses import dataclass, replace

from mextrain.gui.scene.rack.arrangement import Row

SCROLL_BAR = 12
SMALLEST_UNIT = 22
USUAL_UNIT = 40
LARGEST_UNIT = 72
PITCH_ACROSS = 2.2  # from one tile to the next, in units
PITCH_DOWN = 1.28
PAD = 8  # around and between the wells
WELL_PAD = 5
FEWEST_IN_LINE = 5
# How small, as a share of their usual size, tiles may be for the rack to become low and to stay so.
_SHARE_TO_LOWER, _SHARE_TO_STAY_LOW = 0.9, 0.7


@dataclass(frozen=True)
class RackFrame:
    """Room that the rack's widgets take: the status line, and a column at each side."""

    top: float = 36
    left: float = 110
    right: float = 120
    buttons: float = 104  # the height of a column


@dataclass(frozen=True)
class RackLayout:
    """Tile positions are measured from the top left of the wells, before scrolling."""

    unit: int
    frame: RackFrame
    wells_width: float
    wells_height: float  # as much as shows at once
    scrolls: bool = False
    air: float = 0  # spare height that each well has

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
            return 0.6 * self.unit  # just a strip, as the tiles need the room
        return self.lines(count) * PITCH_DOWN * self.unit + WELL_PAD + self.air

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
            top + (WELL_PAD + self.air) / 2 + (line + 0.52) * PITCH_DOWN * self.unit,
        )

    def slot_at(self, x: float, y: float, plan_count: int, spare_count: int) -> tuple[Row, int]:
        """The gap nearest to a point, as a row and the index of the tile after it."""
        in_plan = y < self.well_top("spare", plan_count) - PAD / 4
        row: Row = "plan" if in_plan else "spare"
        line = max(
            0, int((y - self.well_top(row, plan_count) - self.air / 2) / (PITCH_DOWN * self.unit))
        )
        column = round((x - WELL_PAD) / (PITCH_ACROSS * self.unit))
        count = plan_count if in_plan else spare_count
        if in_plan:
            line = min(line, self.lines(count) - 1)
        return row, min(count, line * self.per_line + max(0, min(self.per_line, column)))


def filling_rack(width: float, height: float, count: int) -> RackLayout:
    """A rack with no table above it and no buttons on it."""
    frame = RackFrame(top=PAD + 2, left=PAD, right=PAD, buttons=0)
    wells, tall = width - 2 * PAD, height - frame.top - PAD
    layouts = (
        RackLayout(unit, frame, wells, tall) for unit in range(LARGEST_UNIT, SMALLEST_UNIT - 1, -1)
    )
    layout = next((each for each in layouts if each.room_for(count) <= tall), None)
    if layout is None:
        return RackLayout(SMALLEST_UNIT, frame, wells - SCROLL_BAR, tall, scrolls=True)
    return replace(layout, air=(tall - layout.room_for(count)) / 2)


def can_be_low(low: RackLayout, was_low: bool) -> bool:
    """Whether a low rack shows its hand well. It is slow to rise again, so it seldom changes."""
    share = _SHARE_TO_STAY_LOW if was_low else _SHARE_TO_LOWER
    return not low.scrolls and share * low.wells_height <= replace(low, air=0).room_for(1)


def rack_layout(
    width: float,
    height: float,
    count: int,
    frame: RackFrame,
    size: float = 1.0,
    is_low: bool = False,
) -> RackLayout:
    """The largest tiles that let a hand of `count` show at once; past that, the rack scrolls.

    It has two heights, and `is_low` picks one. With a count of 0, as when nobody here holds tiles,
    there is just the status line.
    """
    if not count:
        return RackLayout(SMALLEST_UNIT, frame, 0, -PAD)
    # Three lines of tiles high, or two. A large window gives its gain to the table.
    usual = min(width / 32, height / 16)
    usual = min(usual, USUAL_UNIT + 0.35 * max(0, usual - 44))
    tall = RackLayout(round(usual), frame, 0, 0).room_for(2) * (1 + 0.8 * max(0, size - 1)) + 1
    tall = int(max(frame.buttons, min(tall, 0.47 * height - frame.top - PAD)))
    if is_low:
        tall = int(max(frame.buttons, (2 * tall + WELL_PAD + PAD) / 3))
    wells, bar = width - frame.left - frame.right, SCROLL_BAR * size
    # However large the setting, a line holds enough tiles to plan with.
    widest = (wells - 2 * WELL_PAD - bar) / (FEWEST_IN_LINE * PITCH_ACROSS)
    largest = int(min(1.3 * usual * max(1, size), widest))
    least = max(SMALLEST_UNIT, int(0.85 * usual * size) if size > 1 else int(0.65 * usual))
    least = min(least, largest)
    wholes = (RackLayout(unit, frame, wells, tall) for unit in range(largest, 0, -1))
    whole = next((each for each in wholes if each.room_for(count) <= tall), None)
    # An empty plan can shrink to a strip. Rather than scroll, large tiles give way a little.
    units = range(least, min(least, int(1.1 * usual)) - 1, -1)
    strips = [RackLayout(unit, frame, wells - bar, tall, scrolls=True) for unit in units]
    crowded = next((each for each in strips if each.content_height(0, count) <= tall), strips[0])
    if whole and whole.unit >= min(least, max(SMALLEST_UNIT, 0.9 * crowded.unit)):
        return replace(whole, air=(tall - whole.room_for(count)) / 2)
    return crowded
