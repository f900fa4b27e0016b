"""The warning before a daily's deal is shown face up."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.daily.days import date_of
from mextrain.daily.spoilers import spoiled_for
from mextrain.engine import Match
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import under_way
from mextrain.gui.pages.daily import people
from mextrain.gui.text import listed
from mextrain.store.daily import DailyRecords

_NAMES_LISTED = 4


def spoiler_warning(context: Context, match: Match) -> str | None:
    """Words to show before a match is seen face up, if someone here can still play its deal."""
    day = date_of(match.seed)
    if day is None:
        return None
    records = DailyRecords(context.store)
    begun = {attempt.person for attempt in records.attempts_on(day)}
    everyone = people.everyone(context) if day >= context.today() else []
    not_begun = [person for person in everyone if person not in begun]
    waiting = spoiled_for(match, under_way(context, day), not_begun)
    if not waiting:
        return None
    names = waiting[:_NAMES_LISTED]
    if others := len(waiting) - len(names):
        names.append(QCoreApplication.translate("Daily", "%n other(s)", "", others))
    return QCoreApplication.translate(
        "Daily",
        "This shows the daily match's tiles face up, which spoils the deal for anyone watching. "
        "Still to play it on this computer: {names}.",
    ).format(names=listed(names))
