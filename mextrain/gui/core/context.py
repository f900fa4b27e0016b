"""What every page and dialog is given, and where it can send the player."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, cast

from PySide6.QtCore import QDate, QObject, QTimer, Signal

from mextrain.engine import Match, Rules, Seat
from mextrain.gui.core.settings import Settings
from mextrain.store import Store

# A single timer set for midnight would miss it on a sleeping laptop or after a change of zone.
_LOOK_EVERY_MS = 20_000
# app/pages.py builds each of these.
PageName = Literal[
    "start",
    "setup",
    "join",
    "pad",
    "tournament",
    "history",
    "standings",
    "daily",
    "puzzle",
]


class Navigator(Protocol):
    """What `context.navigator` offers. The window's own is app/window_navigator.py."""

    def show_page(self, name: PageName, then: Callable[[], object] = ...) -> None:
        """Leave the match, if any, for a page, and `then` go on. A host can decline to leave."""

    def start_match(self, match: Match, open_hands: bool = False) -> None:
        """Save a new match and sit down to it."""

    def resume(self, match_id: int) -> None:
        """Sit down to a stored match, score pad or tournament, or be told why not."""

    def show_pad(self, pad_id: int) -> None:
        """Open a stored score pad, or be told why not."""

    def host_table(
        self, rules: Rules, seats: Sequence[Seat], guests: Mapping[int, str], rules_name: str | None
    ) -> None:
        """Open a lobby, or change the open one. `guests` has a name or "" for each free seat."""

    def join_table(self, link: str, answer: dict[str, Any]) -> None:
        """Go to a shared table that has taken this computer's token, with this `answer`."""

    def start_tutorial(self) -> None:
        """Sit down to the guided round."""

    def show_replay(self, match: Match, round_number: int, move_count: int = 0) -> None:
        """An ended round (from 1) face up, as it stood after `move_count` moves."""

    def show_review(self, match: Match, round_numbers: Sequence[int]) -> None:
        """The replay of ended rounds, with the coach."""

    def show_mistakes(self, person: str) -> None:
        """The person's earlier mistakes that are due to be tried again, if any."""

    def show_help(self, rules: Rules | None = None, name: str = "") -> None:
        """How to play under `rules`, which may be saved under a `name`, or those in force."""

    def show_preferences(self) -> None:
        """The preferences, beside whatever is showing."""

    def warn(self, text: str) -> None:
        """Show a line in the bar at the top of the window until it is dismissed."""


def local_date() -> datetime.date:
    """Today. Unlike Python, Qt reads the time zone afresh, and so for the whole program."""
    return cast(datetime.date, QDate.currentDate().toPython())


class Context(QObject):
    """The settings, the store, today's date and the navigator of one window."""

    navigator: Navigator  # the window sets it before it builds a page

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


class Midnight(QTimer):
    passed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._day = context.today()
        self.timeout.connect(self._look)
        self.start(_LOOK_EVERY_MS)

    def _look(self) -> None:
        if self._context.today() != self._day:
            self._day = self._context.today()
            self.passed.emit()
