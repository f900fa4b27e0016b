"""Which dailies' deals must stay hidden, given this computer's attempts and date."""

import datetime

from mextrain.daily import spoilers
from mextrain.gui.core.context import Context
from mextrain.store.daily import AttemptState, DailyRecords


def under_way(context: Context, day: datetime.date) -> list[str]:
    """The people who are in the middle of that day's ranked attempt."""
    attempts = DailyRecords(context.store).attempts_on(day)
    return [attempt.person for attempt in attempts if attempt.state is AttemptState.UNDER_WAY]


def guarded_day(context: Context, seed: str) -> datetime.date | None:
    """The day of the daily whose deal `seed` would give away, if any."""
    return spoilers.guarded_day(seed, context.today(), lambda day: under_way(context, day))
