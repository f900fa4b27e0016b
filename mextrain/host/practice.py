"""A position of an ended round, set up to be tried again."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.engine import Match, Seat
from mextrain.host.commands import Action
from mextrain.host.policy import AIDS, Kind, Policy

# Such a table ends with its round, as the next deal may be one that the real match has yet to see.
PRACTICE = Policy(Kind.PRACTICE, AIDS | {Action.REDO})
_STAND_IN = "sharp"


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
        original = self.original
        seats = [
            Seat(seat.name, _STAND_IN, away=True) if seat.is_person else seat
            for seat in original.seats
        ]
        seats[self.seat] = Seat(seats[self.seat].name)
        match = Match(original.rules, original.seed, seats)
        *earlier, retried = original.rounds[: self.round_number]
        match.rounds = [*earlier, retried.at(self.move_count)]
        return match
