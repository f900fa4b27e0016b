"""People's ratings from finished matches, and computers to match them. See docs/computers.md."""

import json
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import groupby, pairwise
from math import exp, lcm, sqrt
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from mextrain.engine import Rules, Seat
from mextrain.engine.tiles import tile_set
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


class Placing(NamedTuple):
    """One seat's result. A person whose result does not count is still a rival to the others."""

    seat: Seat
    place: int
    counts: bool = True


class RatedMatch(NamedTuple):
    finishes: tuple[Placing, ...]
    rounds: int


class Trend(Enum):
    RISING = auto()
    LEVEL = auto()
    FALLING = auto()


class Rating(NamedTuple):
    """A rating: `points`, their standard deviation `doubt`, and their latest values `past`."""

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
    outcomes = [
        model.rate(
            [[model.rating(each.points, each.doubt or 1)] for each in before],
            ranks=[float(order.index(index)) for index in range(len(before))],
        )
        for order in _untied([finish.place for finish in match.finishes], before)
    ]
    after = {}
    for index, (seat, _, counts) in enumerate(match.finishes):
        if counts and seat.is_person:
            points = fmean(teams[index][0].mu for teams in outcomes)
            doubt = fmean(teams[index][0].sigma for teams in outcomes)
            after[seat.name] = Rating(points, doubt, (*before[index].past, points)[-_MATCHES_KEPT:])
    return after


def _untied(places: Sequence[int], before: Sequence[Rating]) -> Iterator[list[int]]:
    """Orders of finishing in which those who share places take each of them equally often.

    The library is never given a tie, as what it makes of one changes with its version.
    """
    ranked = sorted(range(len(places)), key=lambda index: (places[index], before[index]))
    groups = [list(group) for _, group in groupby(ranked, places.__getitem__)]
    for step in (1, -1) if max(map(len, groups)) > 2 else (1,):
        for turn in range(lcm(*map(len, groups))):
            yield [
                group[(turn + step * offset) % len(group)]
                for group in groups
                for offset in range(len(group))
            ]


WANTED_SHARE = 1 / 3
# Three rivals are the usual table, and give way only to one that comes this much nearer.
_UNUSUAL_TABLE = 0.03
# The highest total grows by about this many average tiles a round, between Steadies.
_TILES_A_ROUND = 2.5


def likely_rounds(rules: Rules) -> int:
    """The length of a match, which is an estimate if it is played to a target."""
    tiles = tile_set(rules.highest)
    pips_a_round = _TILES_A_ROUND * rules.score(tiles) / len(tiles)
    return rules.last_round or max(1, round(rules.target / pips_a_round))


def chance_to_win(points: float, rivals: Iterable[str], rounds: int = USUAL_ROUNDS) -> float:
    """The share of matches that someone of this rating should win against these levels."""
    return 1 / (1 + sum(exp((anchors()[level] - points) / spread(rounds)) for level in rivals))


def rivals_for(points: float, rounds: int = USUAL_ROUNDS) -> tuple[str, ...]:
    """Two to four levels, from two neighbours on the ladder, and at most two of each."""
    tables = [
        (weaker,) * weak + (stronger,) * strong
        for weaker, stronger in pairwise(anchors())
        for weak, strong in ((2, 1), (1, 2), (2, 0), (1, 1), (2, 2))
    ]

    def miss(table: tuple[str, ...]) -> float:
        off = abs(chance_to_win(points, table, rounds) - WANTED_SHARE)
        return off + _UNUSUAL_TABLE * (len(table) != 3)

    return min(tables, key=miss)
