"""People's ratings, from their places in finished matches. docs/rating.md explains them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from math import sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

from mextrain.engine import Seat
from mextrain.paths import resource

# A lead of this many points makes the odds of finishing ahead e to 1, over seven rounds.
POINTS_PER_LOG_ODDS = 150
USUAL_ROUNDS = 7
SETTLING_MATCHES = 5
_FIRST_POINTS = 1050
_FIRST_DOUBT = 260
_DRIFT = 12  # doubt that each match adds, so that a rating follows someone who improves
_TREND_POINTS = 25
_MATCHES_KEPT = 40


class Finish(NamedTuple):
    """One seat's result. A person whose result does not count is still a rival to the others."""

    seat: Seat
    place: int
    counts: bool = True


class RatedMatch(NamedTuple):
    finishes: tuple[Finish, ...]
    rounds: int


class Trend(Enum):
    RISING = auto()
    LEVEL = auto()
    FALLING = auto()


class Rating(NamedTuple):
    """`doubt` is the standard deviation of `points`. `past` follows the latest matches."""

    points: float = _FIRST_POINTS
    doubt: float = _FIRST_DOUBT
    past: tuple[float, ...] = ()

    @property
    def is_settled(self) -> bool:
        return len(self.past) >= SETTLING_MATCHES

    @property
    def trend(self) -> Trend:
        """Over the last five matches."""
        change = self.points - self.past[-6:][0] if self.past else 0
        if abs(change) < _TREND_POINTS:
            return Trend.LEVEL
        return Trend.RISING if change > 0 else Trend.FALLING


@cache
def anchors() -> dict[str, int]:
    """Each level's fixed rating, weakest first, as benchmarks/rating.py measured it."""
    points: dict[str, int] = json.loads(resource("computers", "anchors.json").read_bytes())
    return points


def spread(rounds: int) -> float:
    """The points that make odds of e to 1 in a match of this length. Short matches are luckier."""
    return POINTS_PER_LOG_ODDS * sqrt(USUAL_ROUNDS / rounds)


def ratings(matches: Iterable[RatedMatch]) -> dict[str, Rating]:
    """Each rated person's rating, by name, after these matches in the order played."""
    known: dict[str, Rating] = {}
    for match in matches:
        known.update(_after(match, known))
    return known


def _after(match: RatedMatch, known: dict[str, Rating]) -> dict[str, Rating]:
    model = PlackettLuce(
        # The library's scale grows with the number of players, which this undoes.
        beta=spread(match.rounds) / sqrt(len(match.finishes)),
        # Its default holds doubt back for uncertain rivals. Ours are mostly known exactly.
        gamma=lambda *_: 1.0,
        tau=_DRIFT,
    )
    before = [
        known.get(seat.name, Rating()) if seat.is_person else Rating(anchors()[str(seat.level)], 0)
        for seat, _, _ in match.finishes
    ]
    teams = [[model.rating(each.points, each.doubt or 1)] for each in before]
    after = model.rate(teams, ranks=[float(finish.place) for finish in match.finishes])
    return {
        seat.name: Rating(new.mu, new.sigma, (*old.past, new.mu)[-_MATCHES_KEPT:])
        for (seat, _, counts), old, (new,) in zip(match.finishes, before, after, strict=True)
        if counts and seat.is_person
    }
