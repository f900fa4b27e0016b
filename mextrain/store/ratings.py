"""Ratings from History. None is stored, so they follow every rename, deletion and restore."""

from __future__ import annotations

from collections.abc import Iterable

from mextrain.rating.ratings import Placing, RatedMatch, Rating, ratings
from mextrain.store.saved import Kind
from mextrain.store.summaries import GameSummary

_PLAYED_HERE = (Kind.LOCAL, Kind.HOSTED, Kind.GUEST)


def ratings_from(games: Iterable[GameSummary]) -> dict[str, Rating]:
    """Each rated person's rating, by name."""
    whole = (
        game
        for game in games
        if game.kind in _PLAYED_HERE and game.is_over and not game.ended_early
    )
    return ratings(map(_rated, sorted(whole, key=lambda game: (game.updated, game.id))))


def _rated(game: GameSummary) -> RatedMatch:
    helped = {*game.assisted_seats, *game.stand_in_seats}
    finishes = (
        Placing(seat, game.places[number], number not in helped)
        for number, seat in enumerate(game.seats)
    )
    return RatedMatch(tuple(finishes), game.rounds_ended)
