"""A person's record against each computer that they have met."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mextrain.engine import Seat, name_key
from mextrain.store.summaries import GameSummary


class Rivalry(NamedTuple):
    """The finished matches in which the person placed above a rival, level with it and below."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


def rivalries(games: Iterable[GameSummary], person: str) -> dict[Seat, Rivalry]:
    key = name_key(person)
    outcomes: defaultdict[Seat, Counter[str]] = defaultdict(Counter)
    for game in games:
        placed = list(zip(game.seats, game.places, strict=True)) if game.is_over else []
        own = next((p for seat, p in placed if seat.is_person and name_key(seat.name) == key), None)
        for seat, place in placed:
            if own is not None and not seat.is_person:
                outcomes[seat][
                    "ahead" if own < place else "behind" if own > place else "level"
                ] += 1
    return {seat: Rivalry(**counts) for seat, counts in outcomes.items()}
