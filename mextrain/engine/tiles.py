"""Tiles and sets of tiles."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

HIGHEST_NUMBER = 18
_TILE_TEXT = re.compile(r"\s*([0-9]{1,2})-([0-9]{1,2})\s*")


class Tile(NamedTuple):
    """A domino, high end first. `Tile.of` and `Tile.parse` take the ends either way round."""

    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> Tile:
        return cls(one, other) if one >= other else cls(other, one)

    @classmethod
    def parse(cls, tile: Tile | str) -> Tile:
        """The tile that a text such as `12-5` or `5-12` names."""
        if isinstance(tile, Tile):
            return cls.of(*tile)
        found = _TILE_TEXT.fullmatch(tile) if isinstance(tile, str) else None
        if not found or max(int(found[1]), int(found[2])) > HIGHEST_NUMBER:
            raise ValueError(
                f"{tile!r:.40} is not a tile: write two numbers from 0 to {HIGHEST_NUMBER}, "
                "such as 12-5"
            )
        return cls.of(int(found[1]), int(found[2]))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, number: int) -> int:
        """The end left open when this tile is laid against `number`."""
        return self.low if number == self.high else self.high

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"


@cache
def tile_set(highest: int) -> tuple[Tile, ...]:
    """Each pair of numbers from 0 to `highest`, once."""
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


def chained(tiles: Iterable[Tile], start: int) -> list[tuple[int, int]]:
    """Each tile of a train turned so that its left end meets the one before."""
    chain = []
    for tile in tiles:
        chain.append((start, tile.other(start)))
        start = tile.other(start)
    return chain
