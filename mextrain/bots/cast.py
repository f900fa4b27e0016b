"""The rare moments at which a computer character says something."""

import zlib
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from mextrain.engine import DONE, PASS, Event, EventKind, Seat, View
from mextrain.engine.seats import CAST

_LONG_OPENING = 7
_STUCK_TURNS = 3


class Occasion(Enum):
    """What a character remarks on."""

    LONG_OPENING = auto()  # a person's
    LAST_TILE = auto()  # a person is down to it
    DOUBLE_COVERED = auto()  # by a person, for someone else
    BORROWED_TRAIN = auto()  # the character lays on a person's train
    STUCK = auto()  # the character passes yet again


# One chance in so many that an occasion is taken: the commoner it is, the smaller the chance.
_ODDS = {
    Occasion.LONG_OPENING: 4,
    Occasion.LAST_TILE: 3,
    Occasion.DOUBLE_COVERED: 5,
    Occasion.BORROWED_TRAIN: 12,
    Occasion.STUCK: 6,
}


class Remark(NamedTuple):
    """`seat` speaks after the move at `step` of the history."""

    step: int
    seat: int
    occasion: Occasion


def remark_in(view: View, log: Sequence[Sequence[Event]], seats: Sequence[Seat]) -> Remark | None:
    """The one remark of this round, if it has been made. `log` has the events of each move.

    It follows from the public moves alone, so every screen at a table shows the same.
    """
    for remark in _occasions(view, log, seats):
        moves = " ".join(str(step.move) for step in view.history[: remark.step + 1])
        if zlib.crc32(moves.encode()) % _ODDS[remark.occasion] == 0:
            return remark
    return None


def _occasions(
    view: View, log: Sequence[Sequence[Event]], seats: Sequence[Seat]
) -> Iterator[Remark]:
    characters = [number for number, seat in enumerate(seats) if seat in CAST]
    people = {number for number, seat in enumerate(seats) if not seat.is_computer}
    if not characters or not people:
        return
    passes, run, doubler = [0] * len(seats), 0, None
    for index, ((mover, move, _), events) in enumerate(zip(view.history, log, strict=True)):
        kinds = {event.kind for event in events}
        if index and view.history[index - 1].seat != mover:
            run = 0
        if move.tile:
            run, passes[mover] = run + 1, 0
        passes[mover] += move == PASS
        onlooker = characters[index % len(characters)]
        if mover in people:
            if move == DONE and run >= _LONG_OPENING:
                yield Remark(index, onlooker, Occasion.LONG_OPENING)
            elif EventKind.LAST_TILE in kinds:
                yield Remark(index, onlooker, Occasion.LAST_TILE)
            elif EventKind.DOUBLE_COVERED in kinds and doubler != mover:
                yield Remark(index, onlooker, Occasion.DOUBLE_COVERED)
        elif mover in characters:
            if move.tile and move.train in people:
                yield Remark(index, mover, Occasion.BORROWED_TRAIN)
            elif move == PASS and passes[mover] == _STUCK_TURNS:
                yield Remark(index, mover, Occasion.STUCK)
        if EventKind.DOUBLE_OPENED in kinds:
            doubler = mover
