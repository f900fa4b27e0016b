"""Which deals must not be seen yet."""

from __future__ import annotations

import datetime

from mextrain.daily.days import reserved_date
from mextrain.gui.core.context import Context
from mextrain.store.daily import DailyRecords, State


def guarded_day(context: Context, seed: str) -> datetime.date | None:
    """The day whose deal `seed` would give away: today, a coming one, or one still being played."""
    day = reserved_date(seed, datetime.date.min)
    if day is None or day >= context.today():
        return day
    attempts = DailyRecords(context.store).attempts_on(day)
    return day if any(attempt.state is State.UNDER_WAY for attempt in attempts) else None
