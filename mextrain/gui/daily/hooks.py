"""What the rest of the window calls. Light to import: no network code until there is a queue."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QCoreApplication, QLocale

from mextrain.daily.days import PLAYER_SEAT, date_of, reserved_date
from mextrain.engine import Match
from mextrain.gui.daily import people
from mextrain.gui.services import Services
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords, State
from mextrain.store.daily_board import BoardRecords

_NAMES_LISTED = 4


def match_finished(services: Services, saved: SavedMatch) -> None:
    """Saving the last move recorded the result and queued it. What is left is to send it."""
    if saved.ranked:
        resume_sending(services)


def resume_sending(services: Services) -> None:
    if BoardRecords(services.store).waiting():
        from mextrain.gui.daily.board_link import BoardLink

        BoardLink.of(services).send_waiting()


def guarded_day(services: Services, seed: str) -> datetime.date | None:
    """The day whose deal `seed` would give away: today, a coming one, or one still being played."""
    day = reserved_date(seed, datetime.date.min)
    if day is None or day >= services.today():
        return day
    attempts = DailyRecords(services.store).attempts_on(day)
    return day if any(attempt.state is State.UNDER_WAY for attempt in attempts) else None


def spoiler_warning(services: Services, match: Match) -> str | None:
    """Words to show before a match is seen face up, if someone here can still play its deal."""
    day = date_of(match.seed)
    if day is None:
        return None
    records = DailyRecords(services.store)
    states = {attempt.person: attempt.state for attempt in records.attempts_on(day)}
    waiting = [person for person, state in states.items() if state is State.UNDER_WAY]
    if not match.is_over:
        # Looking back at one's own ended rounds gives nothing away.
        waiting = [person for person in waiting if person != match.seats[PLAYER_SEAT].name]
    if day >= services.today():
        waiting += [person for person in people.everyone(services) if person not in states]
    if not waiting:
        return None
    names = waiting[:_NAMES_LISTED]
    if others := len(waiting) - len(names):
        names.append(QCoreApplication.translate("Daily", "%n other(s)", "", others))
    return QCoreApplication.translate(
        "Daily",
        "This shows the daily match's tiles face up, which spoils the deal for anyone watching. "
        "Still to play it on this computer: {names}.",
    ).format(names=QLocale().createSeparatedList(names))
