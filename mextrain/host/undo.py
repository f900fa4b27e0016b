"""How far back a round may be taken. Each answer is the number of moves that remain."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from mextrain.engine import DONE, DRAW, Step, Tile, View


def returnable(view: View) -> list[Tile]:
    """The tiles of the viewer's opening, still under way, that were laid since their last draw."""
    tiles: list[Tile] = []
    if view.in_opening and view.turn == view.seat:
        for seat, move, _ in reversed(view.history):
            if seat != view.seat or move.tile is None:
                break
            tiles.insert(0, move.tile)
    return tiles


def previous_decision(history: Sequence[Step], seat: int) -> int | None:
    """Before the seat's last lay or done. Draws and passes were no decisions."""
    for index in reversed(range(len(history))):
        step = history[index]
        if step.seat == seat and (step.move.tile is not None or step.move == DONE):
            return index
    return None


def last_tile(history: Sequence[Step], people: Collection[int], floor: int) -> int | None:
    """Before the last lay or done by one of `people`, but not past a draw or move `floor`."""
    for index in reversed(range(floor, len(history))):
        step = history[index]
        if step.move == DRAW:
            break
        if step.seat in people and (step.move.tile is not None or step.move == DONE):
            return index
    return None
