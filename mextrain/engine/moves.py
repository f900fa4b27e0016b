"""Moves, their text, and the events that follow. All are public: a draw never names its tile."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import cache
from typing import Literal, NamedTuple

from mextrain.engine.tiles import Tile

# A seat's train has the seat's number. The Mexican train is listed last, so -1 indexes it too.
MEXICAN = -1

_LAY_TEXT = re.compile(r"([0-9]{1,2}-[0-9]{1,2})@([0-9]|m)")


class Move(NamedTuple):
    """One decision. Only a lay has a `tile`, and only then does `train` mean anything."""

    kind: Literal["lay", "draw", "pass", "done"]
    tile: Tile | None = None
    train: int = 0

    @staticmethod
    @cache
    def lay(tile: Tile, train: int) -> Move:
        return Move("lay", tile, train)

    @staticmethod
    def parse(move: Move | str) -> Move:
        """The move that a text such as `12-5@0`, `12-5@M` or `draw` names."""
        if isinstance(move, Move):
            return move
        text = move.strip().lower() if isinstance(move, str) else ""
        if text in _WORDS:
            return _WORDS[text]
        found = _LAY_TEXT.fullmatch(text)
        if not found:
            raise ValueError(
                f"{move!r:.40} is not a move: write one such as 12-5@0, 12-5@M, draw, pass or done"
            )
        return Move.lay(Tile.parse(found[1]), MEXICAN if found[2] == "m" else int(found[2]))

    @cache  # noqa: B019 (there are few moves, and each save names all of a match's)
    def __str__(self) -> str:
        if self.tile is None:
            return self.kind
        return f"{self.tile}@{'M' if self.train == MEXICAN else self.train}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
PASS = Move("pass")
DONE = Move("done")
_WORDS: dict[str, Move] = {"draw": DRAW, "pass": PASS, "done": DONE}


class Step(NamedTuple):
    """A move as the table saw it. `ends` are the numbers that the seat was allowed to lay on."""

    seat: int
    move: Move
    ends: tuple[int, ...]


class EventKind(Enum):
    """What happened in an `Event`."""

    LAID = auto()
    DREW = auto()
    PASSED = auto()
    DONE = auto()
    MARKER_ON = auto()
    MARKER_OFF = auto()
    DOUBLE_OPENED = auto()
    DOUBLE_COVERED = auto()
    DOUBLE_LAPSED = auto()
    LAST_TILE = auto()
    WENT_OUT = auto()
    BLOCKED = auto()


class Event(NamedTuple):
    """One consequence of `seat`'s move. Lays and doubles name their `tile` and `train`."""

    kind: EventKind
    seat: int
    tile: Tile | None = None
    train: int = 0
