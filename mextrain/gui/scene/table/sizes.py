"""How large the table's tiles, numerals and names are, and how many rows each train gets. No Qt.

Only on a TV does any of it depend on the state of play.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from mextrain.engine import MEXICAN

# Lengths in units, a unit being a tile's short side.
STATION_RADIUS = 1.5
APPROACH = 3.0  # from the station's centre to the start of a lane
TUNNEL = 1.3
AVERAGE_TILE = 1.96  # along its row, with doubles and what is lost at corners

# Lengths in text heights.
PLATE_HEIGHT = 1.7
SIDE_PLATE_WIDTH = 14
NARROW_PLATE_WIDTH = 10
SIDE_PLATE_HEIGHT = 3.0
NARROW_PLATE_HEIGHT = 4.2
CARD_LINE = 1.3
CARD_COLUMN = 3.0  # at the least

CARD_ROUNDS = 2
EDGE = 6
SMALLEST_UNIT = 8
SMALLEST_TEXT = 6
READABLE_TEXT = 11
USUAL_TEXT = 15
READABLE_UNIT = 30
_TV_STEP = 0.88

# Of a set, about this much is on the table at a round's end, and this much of that is Mexican.
LAID_SHARE = 0.78
MEXICAN_SHARE = 0.36
# A train's length as a multiple of its average, in five equally likely rounds.
_LENGTHS = (0.5, 0.8, 1.0, 1.2, 1.55)
# The share of laid tiles that must be in view for a unit to be chosen. Where tiles would be hard
# to read, it is better to see fewer.
_SHARE_FOR_UNIT = ((22, 0), (28, 0.6), (30, 0.8), (32, 0.89), (36, 0.94), (42, 0.98))


class Wants(NamedTuple):
    """What a table is laid out for."""

    width: int
    height: int
    players: int
    size: float = 1.0  # the size setting
    close_up: bool = False
    set_size: int = 91
    has_card: bool = True
    laid: tuple[int, ...] = ()  # on a TV, the length of each seat's train and then the Mexican


class Sizes(NamedTuple):
    unit: int
    text: int
    side_plates: bool = False  # crowded lanes have their name plates beyond the end, not above
    card_side: int | None = None  # the score card lies on the left (0), the right (1) or nowhere
    narrow_plates: bool = False  # those beyond the end take a row more, and leave the lane longer

    @property
    def numeral(self) -> int:
        """The side of the sign at an open end. It follows the text, as far as a row allows."""
        return int(min(1.9 * self.unit, max(1.2 * self.unit, 2.75 * self.text)))

    @property
    def gap(self) -> int:
        return max(1, round(0.04 * self.unit))

    @property
    def end_gap(self) -> int:
        return round(0.12 * self.unit)

    @property
    def pitch(self) -> int:
        """From one row to the next: the length of the tile that turns the corner."""
        return 2 * self.unit + self.gap

    @property
    def above(self) -> int:
        """What a name plate takes above its lane."""
        return 0 if self.side_plates else round(PLATE_HEIGHT * self.text) + 2

    @property
    def beside(self) -> int:
        """What a name plate takes beyond the far end of its lane."""
        width = NARROW_PLATE_WIDTH if self.narrow_plates else SIDE_PLATE_WIDTH
        return width * self.text + EDGE if self.side_plates else 0

    @property
    def least_lane(self) -> float:
        """Room for a tunnel, two tiles and the numeral."""
        return (TUNNEL + 4) * self.unit + 2 * self.gap + self.run_out(True) + 1

    @property
    def boneyard_height(self) -> float:
        return 1.4 * self.unit + 1.5 * self.text + EDGE

    def run_out(self, is_last_row: bool) -> float:
        """What a row keeps free for the numeral, or for a corner with a double under it."""
        return max(self.numeral + self.end_gap, 0 if is_last_row else 1.5 * self.unit)

    def lane_length(self, width: float) -> float:
        return width / 2 - APPROACH * self.unit - EDGE - self.beside

    def lane_height(self, rows: int) -> float:
        plate = NARROW_PLATE_HEIGHT if self.narrow_plates else SIDE_PLATE_HEIGHT
        least = plate * self.text * self.side_plates
        return max(least, self.above + rows * self.pitch) + 2

    @property
    def card_height(self) -> float:
        return (CARD_LINE * (2 + CARD_ROUNDS) + 0.6) * self.text + EDGE


def sides(players: int, home_seat: int) -> tuple[list[int], list[int]]:
    """The left and right trains from the top. Play goes clockwise from `home_seat`, at the
    bottom right. The Mexican train, which needs the most room, is just above it, or with two
    seats has a side to itself."""
    others = [(home_seat + step) % players for step in range(1, players)]
    if players == 2:
        return [MEXICAN], [*others, home_seat]
    on_left = players // 2 + 1
    return others[:on_left][::-1], [*others[on_left:], MEXICAN, home_seat]


@lru_cache(maxsize=256)
def best_sizes(wants: Wants) -> Sizes:
    """Names as large as the size setting asks, unless that would leave the tiles far smaller."""
    if wants.laid:
        return _for_tiles_laid(wants)
    wanted = round(max(math.sqrt(wants.width * wants.height) / 54, USUAL_TEXT * wants.size))
    for text in range(max(wanted, READABLE_TEXT), SMALLEST_TEXT - 1, -1):
        plain = Sizes(SMALLEST_UNIT, text)
        above = _largest(wants, plain)
        beside = _largest(wants, plain._replace(side_plates=True))
        if wants.close_up:
            narrow = _largest(wants, beside._replace(narrow_plates=True))
            beside = max(beside, narrow, key=lambda sizes: sizes.unit)
        best = beside if beside.unit > 1.2 * above.unit else above
        least_unit = 1.85 * text / math.sqrt(max(1, wants.size)) if text > READABLE_TEXT else text
        if best.unit >= least_unit and _fits(wants, best):
            break
    if not wants.has_card:
        return best
    cards = [_largest(wants, best._replace(card_side=side)) for side in (1, 0)]
    with_card = max(cards, key=lambda sizes: sizes.unit)
    is_cheap = with_card.unit >= max(0.86 * best.unit, min(best.unit, READABLE_UNIT))
    card_width = CARD_COLUMN * best.text * (wants.players + 1)
    has_room = card_width <= with_card.lane_length(wants.width) + with_card.beside
    return with_card if is_cheap and has_room and _fits(wants, with_card) else best


@lru_cache(maxsize=256)  # every move asks again
def share_rows(wants: Wants, sizes: Sizes, side: int, *trains: int) -> Mapping[int, int]:
    """The rows of each train on one side. A player's tiles count double, and all get the same."""
    room = _room(wants, sizes, side)
    if wants.laid:
        return _rows_needed(wants, sizes, trains, room)
    most = 1 if wants.close_up else int(room // sizes.pitch)
    choices = [
        {train: mexican if train == MEXICAN else own for train in trains}
        for own in range(1, most + 1)
        for mexican in range(own, most + 1)
    ]

    def worth(rows: dict[int, int]) -> float:
        return sum(
            _in_view(wants, sizes, *each) * (1 + (each[0] != MEXICAN)) for each in rows.items()
        )

    fitting = (rows for rows in choices if sum(map(sizes.lane_height, rows.values())) <= room)
    return max(fitting, key=worth, default=dict.fromkeys(trains, 1))


def _for_tiles_laid(wants: Wants) -> Sizes:
    """Tiles shrink in steps as the trains grow, down to those of a table that keeps its size."""
    least = best_sizes(wants._replace(laid=()))
    units = (2 * int(wants.width / 44 * _TV_STEP**step) for step in count())
    for unit in takewhile(lambda unit: unit > least.unit, units):
        sizes = least._replace(unit=unit)
        if _fits(wants, sizes) and all(
            _lacking(wants, sizes, train, rows) <= 0
            for side, trains in enumerate(sides(wants.players, 0))
            for train, rows in share_rows(wants, sizes, side, *trains).items()
        ):
            return sizes
    return least


def _rows_needed(wants: Wants, sizes: Sizes, trains: Sequence[int], room: float) -> dict[int, int]:
    """A row at a time goes to the train that has most tiles out of view."""
    rows = dict.fromkeys(trains, 1)
    while True:
        short = {train: _lacking(wants, sizes, train, rows[train]) for train in trains}
        train = max(trains, key=short.__getitem__)
        more = rows | {train: rows[train] + 1}
        if short[train] <= 0 or sum(map(sizes.lane_height, more.values())) > room:
            return rows
        rows = more


def _lacking(wants: Wants, sizes: Sizes, train: int, rows: int) -> float:
    """How many of the tiles laid may be out of view. Each corner can cost a tile's room."""
    return wants.laid[train] + rows - 1 - _holds(wants, sizes, rows)


def _largest(wants: Wants, like: Sizes) -> Sizes:
    # No larger than lets one row show four tiles. Even, so that halves fall on whole pixels.
    most = min(max(wants.width / 28, 38) * max(1, wants.size), wants.height / 6)
    for unit in range(int(most) // 2 * 2, SMALLEST_UNIT, -2):
        sizes = like._replace(unit=unit)
        if _fits(wants, sizes) and (wants.close_up or _shows_enough(wants, sizes)):
            return sizes
    return like._replace(unit=SMALLEST_UNIT)


def _fits(wants: Wants, sizes: Sizes) -> bool:
    return (
        sizes.lane_length(wants.width) >= sizes.least_lane
        and 2 * STATION_RADIUS * sizes.unit + EDGE + sizes.boneyard_height < wants.height
        and all(
            len(trains) * sizes.lane_height(1) <= _room(wants, sizes, side)
            for side, trains in enumerate(sides(wants.players, 0))
        )
    )


def _shows_enough(wants: Wants, sizes: Sizes) -> bool:
    """Of all the tiles, and nearly as much of each player's own train."""
    in_view = {}
    for side, trains in enumerate(sides(wants.players, 0)):
        for train, rows in share_rows(wants, sizes, side, *trains).items():
            in_view[train] = _in_view(wants, sizes, train, rows)
    unit, needed = sizes.unit / max(1, wants.size), _SHARE_FOR_UNIT[-1][1]
    for (low, least), (high, most) in pairwise(_SHARE_FOR_UNIT):
        if unit <= high:
            needed = least + (most - least) * (unit - low) / (high - low)
            break
    worst = min(in_view[seat] for seat in range(wants.players)) / _average_length(wants, 0)
    total = sum(in_view.values()) / (LAID_SHARE * wants.set_size)
    return total >= needed and worst >= needed - 0.04


def _room(wants: Wants, sizes: Sizes, side: int) -> float:
    return wants.height - EDGE - sizes.card_height * (sizes.card_side == side)


def _average_length(wants: Wants, train: int) -> float:
    share = MEXICAN_SHARE if train == MEXICAN else (1 - MEXICAN_SHARE) / wants.players
    return share * LAID_SHARE * wants.set_size


def _holds(wants: Wants, sizes: Sizes, rows: int) -> float:
    """About how many tiles a lane shows."""
    row = (sizes.lane_length(wants.width) - sizes.run_out(False)) / (AVERAGE_TILE * sizes.unit)
    return rows * (row - 0.5) + 0.6 * (rows - 1)


def _in_view(wants: Wants, sizes: Sizes, train: int, rows: int) -> float:
    """How many of a train's tiles show at the end of an average round."""
    holds, average = _holds(wants, sizes, rows), _average_length(wants, train)
    return sum(min(average * share, holds) for share in _LENGTHS) / len(_LENGTHS)
