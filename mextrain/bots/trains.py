"""The best chain that a hand can make."""

from __future__ import annotations

from collections.abc import Iterable

from mextrain.engine import Tile

_STEPS = 20_000


def best_train(tiles: Iterable[Tile | str], start: int, goal: str = "pips") -> list[Tile]:
    """The chain from number `start` with most pips, or with `goal="tiles"` most tiles."""
    if goal not in ("pips", "tiles"):
        raise ValueError(f"goal must be pips or tiles, not {goal!r:.40}")
    hand = sorted(map(Tile.parse, tiles), key=lambda tile: (not tile.is_double, -tile.pips))
    worth = {tile: tile.pips * 256 + 1 if goal == "pips" else tile.pips + 4096 for tile in hand}
    best: list[Tile] = []
    best_worth, steps = 0, _STEPS
    chain: list[Tile] = []

    def extend(end: int, total: int) -> None:
        nonlocal best, best_worth, steps
        steps -= 1
        if total > best_worth:
            best, best_worth = list(chain), total
        for tile in hand:
            if end in tile and steps > 0 and tile not in chain:
                chain.append(tile)
                extend(tile.other(end), total + worth[tile])
                chain.pop()
                if tile.is_double:
                    break

    extend(start, 0)
    return best
