"""A person's statistics and rating, worked out from the summaries of finished matches."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby, takewhile
from typing import NamedTuple

from mextrain.engine import LADDER, Rules, name_key
from mextrain.rating.ratings import Placing, RatedMatch, Rating, anchors, ratings
from mextrain.store.saved import GameKind
from mextrain.store.summaries import GameSummary

_PLAYED_HERE = (GameKind.LOCAL, GameKind.HOSTED, GameKind.GUEST)


class Performance(NamedTuple):
    """One person's finished match. `level` is the strongest computer rival's, or None."""

    when: datetime
    rules: Rules
    level: str | None
    total: int
    won: bool
    went_out: int
    assisted: bool
    rounds: int
    pips: float  # in the rounds that they played
    rules_name: str | None = None


class Statistics(NamedTuple):
    """A shared win is a win. Streaks are wins in a row."""

    matches: int
    assisted: int
    wins: int
    rounds: int
    went_out: int
    pips_a_round: float
    best: Performance
    streak: int
    longest_streak: int


class TrendPoint(NamedTuple):
    when: datetime
    pips_a_round: float


def performances_of(name: str, matches: Iterable[GameSummary]) -> list[Performance]:
    """Oldest first."""
    outcomes = [
        _outcome(match, number)
        for match in matches
        if match.is_over
        for number, person in match.people
        if person == name
    ]
    return sorted(outcomes, key=lambda outcome: outcome.when)


def statistics(outcomes: Sequence[Performance]) -> Statistics:
    """Of one or more outcomes, oldest first. The best has fewest pips a round, then most rounds."""
    results = [outcome.won for outcome in outcomes]
    return Statistics(
        matches=len(outcomes),
        assisted=sum(outcome.assisted for outcome in outcomes),
        wins=sum(results),
        rounds=sum(outcome.rounds for outcome in outcomes),
        went_out=sum(outcome.went_out for outcome in outcomes),
        pips_a_round=_pips_a_round(outcomes),
        best=min(outcomes, key=lambda one: (_pips_a_round([one]), -one.rounds, one.total)),
        streak=len(list(takewhile(bool, reversed(results)))),
        longest_streak=max(sum(run) for _, run in groupby(results)),
    )


def trend(outcomes: Sequence[Performance], most_points: int = 24) -> list[TrendPoint]:
    """A point a match, or for each run of matches when there are more than `most_points`."""
    outcomes = [one for one in outcomes if one.rounds]
    points = min(len(outcomes), most_points)
    runs = (
        outcomes[point * len(outcomes) // points : (point + 1) * len(outcomes) // points]
        for point in range(points)
    )
    return [TrendPoint(run[-1].when, _pips_a_round(run)) for run in runs]


def ratings_from(games: Iterable[GameSummary]) -> dict[str, Rating]:
    """Each rating, by name. None is stored, so they follow every rename, deletion and restore."""
    whole = (g for g in games if g.kind in _PLAYED_HERE and g.can_be_rated)
    return ratings(map(_rated, sorted(whole, key=lambda game: (game.updated, game.id))))


def _rated(game: GameSummary) -> RatedMatch:
    helped = {*game.assisted_seats, *game.stand_in_seats}
    finishes = (
        Placing(seat, game.places[number], number not in helped)
        for number, seat in enumerate(game.seats)
    )
    return RatedMatch(tuple(finishes), game.rounds_ended)


def _pips_a_round(outcomes: Sequence[Performance]) -> float:
    """Infinite if all of them have totals alone."""
    rounds = sum(one.rounds for one in outcomes)
    return sum(one.pips for one in outcomes) / rounds if rounds else math.inf


def _outcome(match: GameSummary, number: int) -> Performance:
    side = match.rules.side_of(number)
    levels = {s.level for at, s in enumerate(match.seats) if not (s.is_person or at in side)}
    return Performance(
        match.updated,
        match.rules,
        next((level for level in reversed(LADDER) if level in levels), None),
        match.totals[number],
        number in match.winners,
        match.went_out[number],
        number in match.assisted_seats,
        match.rounds_played[number],
        match.pips[number],
        match.rules_name,
    )


def stand_in_level(games: Sequence[GameSummary], name: str) -> str:
    """The level nearest to a person's rating after these games. Normal, if they have none."""
    points = {name_key(each): rating.points for each, rating in ratings_from(games).items()}
    own = points.get(name_key(name), anchors()["normal"])
    return min(anchors(), key=lambda level: abs(anchors()[level] - own))
