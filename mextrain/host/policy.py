"""The kinds of table, and what each allows."""

from __future__ import annotations

import copy
import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Protocol

from mextrain import bots
from mextrain.engine import Match, Move, Seat, View
from mextrain.host.commands import Action

AIDS = frozenset({Action.UNDO, Action.HINT, Action.ARRANGE})
_STAND_IN = "sharp"


class Player(Protocol):
    """A computer player, such as `bots.create` gives."""

    def choose(self, view: View, cancel: bots.Cancel | None = None) -> Move: ...


_RUNNING = frozenset({Action.STAND_IN, Action.TAKE_SEAT, Action.FINISH})


class Kind(Enum):
    """The sort of table that a policy is for."""

    CASUAL = "casual"
    DAILY = "daily"
    RANKED = "ranked"
    TUTORIAL = "tutorial"
    SHARED = "shared"
    PRACTICE = "practice"


@dataclass(frozen=True)
class Policy:
    """The terms of a table. Taking back an opening tile and dealing on are always allowed."""

    kind: Kind = Kind.CASUAL
    offers: frozenset[Action] = AIDS | _RUNNING | {Action.REDO, Action.EXPORT}
    day: datetime.date | None = None  # of a daily
    script: tuple[Move, ...] = ()  # the only moves that a learner may make, in order
    opponent: Player | None = None  # plays every computer's own seat, whatever its level

    @classmethod
    def tutorial(cls, script: Iterable[Move | str]) -> Policy:
        """A table with no aids, at which a person makes the moves of `script` one at a time."""
        return cls(Kind.TUTORIAL, frozenset({Action.EXPORT}), script=tuple(map(Move.parse, script)))

    @classmethod
    def shared(cls, aids: Iterable[Action] = ()) -> Policy:
        """A table with guests. Its record stays secret until the end, and no undo passes a draw."""
        return cls(Kind.SHARED, AIDS.intersection(aids) | _RUNNING)

    def player(self, number: int, seat: Seat) -> Player:
        """The computer that moves for a seat."""
        if self.opponent and not seat.away:
            return self.opponent
        # The match's seed would tell a computer the deal, so its own seed is only its seat.
        return bots.create(seat.level or "normal", seed=number)


CASUAL = Policy()
# Such a table ends with its round, as the next deal may be one that the real match has yet to see.
PRACTICE = Policy(Kind.PRACTICE, AIDS | {Action.REDO})


class Retry(NamedTuple):
    """The position of `original` after `move_count` moves of a round, for `seat` to play again."""

    original: Match
    seat: int
    round_number: int
    move_count: int

    @property
    def first_score(self) -> int:
        """What the seat scored in the round as it was played."""
        return self.original.rounds[self.round_number - 1].scores()[self.seat]

    def new_match(self) -> Match:
        """A separate match at that position, with a stand-in for every other person."""
        match = copy.deepcopy(self.original)  # with the shares for missed rounds
        for number, seat in enumerate(match.seats):
            if number == self.seat:
                match.set_seat(number, Seat(seat.name))
            elif seat.is_person:
                match.set_seat(number, Seat(seat.name, _STAND_IN, away=True))
        del match.rounds[self.round_number :]
        match.rewind(self.move_count)
        return match
