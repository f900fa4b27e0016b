"""What the rest of the window calls. Light to import: no network code until there is a queue."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.daily.days import PLAYER_SEAT, date_of
from mextrain.engine import Match
from mextrain.gui.core.context import Context
from mextrain.gui.pages.daily import people
from mextrain.gui.text import listed
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords, State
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
    states = {attempt.person: attempt.state for attempt in records.attempts_on(day)}
    waiting = [person for person, state in states.items() if state is State.UNDER_WAY]
    if not match.is_over:
        # Looking back at one's own ended rounds gives nothing away.
        waiting = [person for person in waiting if person != match.seats[PLAYER_SEAT].name]
    if day >= context.today():
        waiting += [person for person in people.everyone(context) if person not in states]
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
