"""What happens at the table. All of it is public: a draw never names its tile."""

from enum import Enum, auto
from typing import NamedTuple

from mextrain.engine.moves import Move
from mextrain.engine.tiles import Tile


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
