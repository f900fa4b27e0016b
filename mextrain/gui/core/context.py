"""What every screen is given: the settings, the store, and ways to ask for another screen."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QDate, QObject, Signal

if TYPE_CHECKING:
    from mextrain.bots.coach.review import Verdict
    from mextrain.engine import Match, Rules
    from mextrain.gui.core.settings import Settings
    from mextrain.store import Store


def local_date() -> datetime.date:
    """Today. Unlike Python, Qt reads the time zone afresh, and so for the whole program."""
    return cast(datetime.date, QDate.currentDate().toPython())


class Context(QObject):
    """Screens call the methods; the main window answers the signals."""

    page_requested = Signal(str)
    new_match_requested = Signal(object, bool)
    resume_requested = Signal(object)
    replay_requested = Signal(object, int, int)
    review_requested = Signal(object, object)
    lesson_requested = Signal(object, object)
    help_requested = Signal(object)
    preferences_requested = Signal()
    tutorial_requested = Signal()
    warning_raised = Signal(str)

    def __init__(
        self,
        settings: Settings,
        store: Store,
        today: Callable[[], datetime.date] = local_date,
    ) -> None:
        super().__init__()
        self.settings = settings
        self.store = store
        self.today = today

    def show_page(self, name: str) -> None:
        """One of "start", "family", "custom", "history" and "daily"."""
        self.page_requested.emit(name)

    def start_match(self, match: Match, open_hands: bool = False) -> None:
        """Save a new match and sit down to it."""
        self.new_match_requested.emit(match, open_hands)

    def resume(self, match_id: object) -> None:
        """Sit down to a stored match, or be told why not."""
        self.resume_requested.emit(match_id)

    def show_replay(self, match: Match, round_number: int, move_count: int = 0) -> None:
        """An ended round (from 1) face up, as it stood after `move_count` moves."""
        self.replay_requested.emit(match, round_number, move_count)

    def show_review(self, match: Match, round_numbers: Sequence[int]) -> None:
        self.review_requested.emit(match, round_numbers)

    def show_lesson(self, match: Match, verdict: Verdict) -> None:
        """The replay at a decision of the open review, which it leads back to."""
        self.lesson_requested.emit(match, verdict)

    def show_help(self, rules: Rules | None = None) -> None:
        """How to play under `rules`, or else under the rules in force."""
        self.help_requested.emit(rules)

    def show_preferences(self) -> None:
        self.preferences_requested.emit()

    def start_tutorial(self) -> None:
        self.tutorial_requested.emit()

    def warn(self, text: str) -> None:
        """Show a line in the bar at the top of the window until it is dismissed."""
        self.warning_raised.emit(text)
