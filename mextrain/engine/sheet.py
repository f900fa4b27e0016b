"""The score sheet as a value. It holds no tile and no seed, so anyone may see it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

from mextrain.engine.checks import check_number
from mextrain.engine.rules import Rules, sides_of
from mextrain.engine.seats import Seat

MOST_ADDED_ROUNDS, MOST_ROUNDS = 99, 999


class Share(Enum):
    """What someone is given for a round that they miss.

    Until their first round it keeps them at the highest or the average total of those playing.
    After that it is the highest or the average score of the round.
    """

    HIGHEST = "highest"
    AVERAGE = "average"

    def of(self, numbers: Sequence[int]) -> int:
        if self is Share.HIGHEST:
            return max(numbers)
        return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers))  # a half rounds up


def with_shares(rounds: Iterable[Sequence[int | Share]]) -> list[list[int]]:
    """Each round's scores by seat, with every share worked out."""
    worked_out: list[list[int]] = []
    totals: dict[int, int] = {}
    have_played: set[int] = set()
    for cells in rounds:
        played = {seat: cell for seat, cell in enumerate(cells) if not isinstance(cell, Share)}
        have_played.update(played)
        scores = []
        for seat, cell in enumerate(cells):
            if not isinstance(cell, Share):
                scores.append(cell)
            elif seat in have_played:
                scores.append(cell.of(list(played.values())))
            else:
                others = [totals.get(other, 0) + score for other, score in played.items()]
                scores.append(cell.of(others) - totals.get(seat, 0))
        totals = {seat: totals.get(seat, 0) + score for seat, score in enumerate(scores)}
        worked_out.append(scores)
    return worked_out


class SheetRound(NamedTuple):
    """An ended round: its engine's number, each seat's score, and who laid their last tile."""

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
    missed: frozenset[tuple[int, int]] = frozenset()  # the seat and round of each `Share`
    extended_to: int = 0  # the last round of a match to which rounds were added

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that share a total, a place and a win: pairs of partners, or each one alone."""
        return sides_of(len(self.seats), self.rules.partners)

    @property
    def last_round(self) -> int | None:
        """The number of the last round, or None while the match is played to a `target`."""
        return self.extended_to or self.rules.last_round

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
        """The place of each seat's side. Equals share one, and the next is skipped: 1, 1, 3."""
        ranked = [self._standing(side[0]) for side in self.sides]
        standings = map(self._standing, range(len(self.seats)))
        return tuple(1 + sum(other < standing for other in ranked) for standing in standings)

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the match stopped here. Empty until a round has ended."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1 and self.rounds)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.is_over else ()

    def last_round_with(self, more: int) -> int:
        """What `extended_to` becomes once rounds are added. A ValueError says if none can be."""
        last = len(self.rounds) if self.is_over else self.last_round
        if last is None:
            raise ValueError("a match to a target takes more rounds only once it is over")
        check_number("the rounds to add", more, 1, min(MOST_ADDED_ROUNDS, MOST_ROUNDS - last))
        return last + more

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
            **({"missed": sorted(map(list, self.missed))} if self.missed else {}),
            **({"extended_to": self.extended_to} if self.extended_to else {}),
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
            missed = frozenset((seat, number) for seat, number in values.get("missed", ()))
            is_over, ended_early = values["is_over"], values["ended_early"]
            extended_to = values.get("extended_to", 0)
            return cls(rules, seats, rounds, is_over, ended_early, missed, extended_to)
        except (KeyError, TypeError) as error:
            raise ValueError(f"not a score sheet: {error!r:.80}") from None

    def _standing(self, seat: int) -> tuple[int, ...]:
        """A seat's place as a key: the lowest wins."""
        if self.rules.ties == "shared":
            return (self.totals[seat],)
        scores = [round_.scores[seat] for round_ in self.rounds]
        lowest_above_zero = min((score for score in scores if score > 0), default=0)
        return (self.totals[seat], -sum(score <= 0 for score in scores), lowest_above_zero)
