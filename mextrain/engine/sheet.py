"""The score sheet as a value. It holds no tile and no seed, so anyone may see it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

from mextrain.engine.rules import Rules
from mextrain.engine.seats import Seat


class SheetRound(NamedTuple):
    """An ended round: its engine's number, each seat's pips, and who laid their last tile."""

    engine: int
    scores: tuple[int, ...]
    went_out: tuple[int, ...]


class SheetRow(NamedTuple):
    """A line of the written sheet: an ended round with its number, and the totals after it."""

    number: int
    engine: int
    pips: tuple[int, ...]
    went_out: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class ScoreSheet:
    """Who played, what they scored in each ended round, and whether the match is over."""

    rules: Rules
    seats: tuple[Seat, ...]
    rounds: tuple[SheetRound, ...] = ()
    is_over: bool = False
    ended_early: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @cached_property
    def running_totals(self) -> tuple[tuple[int, ...], ...]:
        """Each seat's total after each round."""
        scores = (round_.scores for round_ in self.rounds)
        return tuple(accumulate(scores, lambda totals, pips: tuple(map(add, totals, pips))))

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1] if self.rounds else (0,) * len(self.seats)

    @cached_property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Equals share one, and the next is skipped: 1, 1, 3."""
        standings = [self._standing(seat) for seat in range(len(self.seats))]
        return tuple(sorted(standings).index(standing) + 1 for standing in standings)

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the match stopped here. Empty until a round has ended."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1 and self.rounds)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.is_over else ()

    def rows(self) -> list[SheetRow]:
        lines = zip(self.rounds, self.running_totals, strict=True)
        return [SheetRow(number, *each, totals) for number, (each, totals) in enumerate(lines, 1)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_dict(),
            "seats": [seat.to_dict() for seat in self.seats],
            "rounds": [
                {"engine": engine, "scores": list(scores), "went_out": list(went_out)}
                for engine, scores, went_out in self.rounds
            ],
            "is_over": self.is_over,
            "ended_early": self.ended_early,
        }

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> ScoreSheet:
        """The inverse of `to_dict`."""
        try:
            rounds = tuple(
                SheetRound(each["engine"], tuple(each["scores"]), tuple(each["went_out"]))
                for each in values["rounds"]
            )
            seats = tuple(Seat(**seat) for seat in values["seats"])
            rules = Rules.from_dict(values["rules"])
            return cls(rules, seats, rounds, values["is_over"], values["ended_early"])
        except (KeyError, TypeError) as error:
            raise ValueError(f"not a score sheet: {error!r:.80}") from None

    def _standing(self, seat: int) -> tuple[int, ...]:
        """A seat's place as a key: the lowest wins."""
        if self.rules.ties == "shared":
            return (self.totals[seat],)
        scores = [round_.scores[seat] for round_ in self.rounds]
        lowest_above_zero = min((score for score in scores if score > 0), default=0)
        return (self.totals[seat], -scores.count(0), lowest_above_zero)
