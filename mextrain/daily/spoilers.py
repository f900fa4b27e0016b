"""Which deals must not be seen yet, and by whom."""

import datetime
from collections.abc import Callable, Collection, Iterable

from mextrain.daily.days import PLAYER_SEAT, reserved_date
from mextrain.engine import Match


def guarded_day(
    seed: str, today: datetime.date, under_way: Callable[[datetime.date], Collection[str]]
) -> datetime.date | None:
    """The day whose deal `seed` would give away: today, a coming one, or one still being played.

    `under_way` gives the people who are in the middle of a day's ranked attempt.
    """
    day = reserved_date(seed, datetime.date.min)
    return day if day is not None and (day >= today or under_way(day)) else None


def spoiled_for(match: Match, under_way: Iterable[str], not_begun: Iterable[str]) -> list[str]:
    """Those whom a daily `match`, shown face up, would tell of tiles that they have yet to play."""
    # Looking back at one's own ended rounds gives nothing away.
    player = None if match.is_over else match.seats[PLAYER_SEAT].name
    return [*(person for person in under_way if person != player), *not_begun]
