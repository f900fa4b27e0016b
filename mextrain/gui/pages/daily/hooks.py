"""What the rest of the window calls. Light to import: no network code until there is a queue."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.daily.days import date_of
from mextrain.daily.spoilers import spoiled_for
from mextrain.engine import Match
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import under_way
from mextrain.gui.pages.daily import people
from mextrain.gui.text import listed
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords

_NAMES_LISTED = 4


def match_finished(context: Context, saved: SavedMatch) -> None:
    """Saving the last move recorded the result and queued it. What is left is to send it."""
    if saved.ranked:
        resume_sending(context)


def resume_sending(context: Context) -> None:
    if BoardRecords(context.store).waiting():
        from mextrain.gui.pages.daily.board_link import BoardLink

        BoardLink.of(context).send_waiting()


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
