"""How a person has laid out their tiles: a plan row and a spare row. No Qt."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from mextrain.engine import Move, Tile, View
from mextrain.engine.tiles import chained

Row = Literal["plan", "spare"]
Lying = tuple[int, int]  # a tile's left and right numbers
ROWS: tuple[Row, Row] = ("plan", "spare")


def tile_of(lying: Lying) -> Tile:
    return Tile.of(*lying)


@dataclass(frozen=True)
class Arrangement:
    """Keeps the places of tiles that have been laid too, so that undo puts them back."""

    plan: tuple[Lying, ...] = ()
    spare: tuple[Lying, ...] = ()

    def row(self, row: Row) -> tuple[Lying, ...]:
        return self.plan if row == "plan" else self.spare

    def tiles(self) -> list[Tile]:
        return [tile_of(lying) for lying in self.plan + self.spare]

    def place_of(self, tile: Tile) -> tuple[Row, int]:
        index = self.tiles().index(tile)
        return ("plan", index) if index < len(self.plan) else ("spare", index - len(self.plan))

    def including(self, hand: Iterable[Tile]) -> Arrangement:
        """With each new tile at the end of the spares."""
        known = set(self.tiles())
        new = tuple((tile.high, tile.low) for tile in hand if tile not in known)
        return Arrangement(self.plan, self.spare + new)

    def only(self, tiles: Collection[Tile]) -> Arrangement:
        plan, spare = (tuple(x for x in self.row(row) if tile_of(x) in tiles) for row in ROWS)
        return Arrangement(plan, spare)

    def flipped(self, tile: Tile) -> Arrangement:
        plan, spare = (
            tuple((b, a) if Tile.of(a, b) == tile else (a, b) for a, b in self.row(row))
            for row in ROWS
        )
        return Arrangement(plan, spare)

    def moved(self, tile: Tile, row: Row, index: int, view: View) -> Arrangement:
        """`tile` put at `index` among the other tiles that `row` shows of the view's hand.

        The plan's tiles then turn round wherever that joins them up.
        """
        left, right = (self.plan + self.spare)[self.tiles().index(tile)]
        rest = self.only(set(self.tiles()) - {tile})
        shown = rest.only(view.hand).row(row)
        tiles = list(rest.row(row))
        tiles.insert(tiles.index(shown[index]) if index < len(shown) else len(tiles), (left, right))
        if row == "plan":
            return Arrangement(tuple(tiles), rest.spare).joined(view)
        return Arrangement(rest.plan, tuple(tiles)).joined(view)

    def joined(self, view: View) -> Arrangement:
        """With the fewest breaks in the plan, by the fewest turns."""
        # For each number that the plan so far could end in: its breaks, and the tiles turned.
        ways: dict[int, tuple[int, tuple[Lying, ...]]] = {own_end(view): (0, ())}
        for lying in self.only(view.hand).plan:
            ways = {
                right: min(
                    (
                        (breaks + (left != end), turned + turn)
                        for end, (breaks, turned) in ways.items()
                    ),
                    key=_cost,
                )
                for (left, right), turn in ((lying[::-1], (lying,)), (lying, ()))
            }
        turned = min(ways.values(), key=_cost)[1]
        plan = tuple((b, a) if (a, b) in turned else (a, b) for a, b in self.plan)
        return Arrangement(plan, self.spare)

    def with_plan(self, train: Sequence[Tile], view: View) -> Arrangement:
        """`train` as the plan. What leaves the plan joins the spares, which keep their order."""
        laid = tuple(lying for lying in self.plan if tile_of(lying) not in view.hand)
        left_over = self.only(set(view.hand) - set(train)).plan
        spare = tuple(lying for lying in self.spare if tile_of(lying) not in train)
        return Arrangement(laid + tuple(chained(train, own_end(view))), spare + left_over)

    def with_spares_sorted(self, by: Literal["number", "pips"]) -> Arrangement:
        tiles = sorted(map(tile_of, self.spare), reverse=True)
        if by == "pips":
            tiles.sort(key=lambda tile: -tile.pips)
        return Arrangement(self.plan, tuple((tile.high, tile.low) for tile in tiles))

    def breaks(self, start: int) -> list[int]:
        """The plan's tiles that do not join what is before them, by index."""
        ends = [start, *(right for _, right in self.plan)]
        return [index for index, (left, _) in enumerate(self.plan) if left != ends[index]]

    def to_data(self) -> dict[str, list[list[int]]]:
        return {row: [list(lying) for lying in self.row(row)] for row in ROWS}

    @classmethod
    def from_data(cls, data: Any) -> Arrangement:
        """The inverse of `to_data`. Anything else is an empty arrangement."""
        try:
            plan, spare = (tuple((int(a), int(b)) for a, b in data[row]) for row in ROWS)
        except (KeyError, TypeError, ValueError):
            return cls()
        read = cls(plan, spare)
        return read if len(set(read.tiles())) == len(plan + spare) else cls()


def _cost(way: tuple[int, tuple[Lying, ...]]) -> tuple[int, int]:
    return way[0], len(way[1])


def own_end(view: View) -> int:
    """The number that a plan starts from."""
    return view.engine if view.seat is None else view.trains[view.seat].end


def planned_opening(shown: Arrangement, view: View) -> list[Move]:
    """The moves that Lay my plan makes. None, unless the first of them is legal."""
    if view.seat is None or not view.in_opening:
        return []
    tiles = layable(shown, own_end(view), view.bare_doubles())
    moves = [Move.lay(tile, view.seat) for tile in tiles]
    return moves if moves and moves[0] in view.legal else []


def layable(shown: Arrangement, start: int, bare_doubles: Collection[Tile]) -> list[Tile]:
    """The plan up to its first break, less a last double that needs a cover and has none.

    The guests' page does the same, and tests/plan_cases.json holds both to it.
    """
    tiles = shown.tiles()
    count = min(shown.breaks(start), default=len(shown.plan))
    chain, rest = tiles[:count], tiles[count:]
    needs_cover = chain and rest and chain[-1].is_double and chain[-1] not in bare_doubles
    if needs_cover and not any(chain[-1].high in tile for tile in rest):
        chain.pop()
    return chain
