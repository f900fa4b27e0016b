"""A window's side of a shared table, from the lobby until it leaves."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.engine import Rules
from mextrain.gui.core.context import Context
from mextrain.gui.net.client import Reply
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.host import Command, Extend, NextRound, Refused, SeatState
from mextrain.host.state import Json
from mextrain.host.wire import TableState, WireSeat
from mextrain.words.table_words import TableWords

if TYPE_CHECKING:
    from mextrain.gui.pages.together.hosting import Hosting

NEWS_MS = 7000


class TableClient(QObject):
    """The table's latest state, and requests to it. `Hosting` and `Visit` carry them."""

    changed = Signal()
    news = Signal(str)  # a phrase, what the host did, or why something was refused
    second_screen_wanted = Signal()
    set_up_wanted = Signal()

    state: TableState
    seats: tuple[int, ...]  # of the people at this computer
    layout: KeptLayout  # of the racks at this computer
    hosting: Hosting | None = None  # this same client, if the table is run here

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context = context
        self.words = TableWords()
        self.states: dict[int | None, SeatState] = {}  # of `seats` and a spectator, if in play
        self.failure = ""  # the cause for which the table is out of reach, if it is
        self.latest_news = ""  # for a few seconds
        self._heard: int | None = None
        self._news_timer = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._news_timer.timeout.connect(lambda: self._tell(""))

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(self.state["rules"])

    @property
    def guests(self) -> dict[int, str]:
        """The names of those who hold a seat from elsewhere, by seat."""
        return {
            number: seat["name"] or ""
            for number, seat in enumerate(self.state["seats"])
            if not (seat["empty"] or seat["local"] or is_computer(seat))
        }

    @property
    def line_up(self) -> object:
        """A page of the match is built afresh when this changes. It is None in the lobby."""
        return (self.seats, self.states[None].sheet.names) if self.states else None

    @property
    def is_ready(self) -> bool:
        """Whether everyone who plays at this computer has asked for the next deal."""
        seats = self.state["seats"]
        return all(seats[seat]["ready"] or seats[seat]["away"] for seat in self.seats)

    @property
    def trouble(self) -> str:
        """Why the table is not answering, or nothing."""
        return self.words.trouble(self.failure, self.state["phase"])

    def post(
        self, path: str, seat: int | None, body: Json, then: Callable[[Reply], object]
    ) -> None:
        """Make a request of docs/protocol.md, for one of `seats` or with None for the device."""
        raise NotImplementedError

    def close(self, is_quitting: bool = False) -> None:
        """Leave the table. A lobby, or a seat in one, is kept if the game `is_quitting`."""
        raise NotImplementedError

    def act(self, seat: int, do: str, **more: object) -> None:
        self.post("act", seat, {"do": do, **more}, self.tell_refusal)

    def order(self, do: str, **more: object) -> None:
        """One of the host's commands."""
        self.post("host", None, {"do": do, **more}, self.tell_refusal)

    def go_on(self) -> None:
        """Ask for the deal. The host, once ready too, deals without waiting for the rest."""
        if self.hosting and self.is_ready:
            self.order("next", at=self.state["at"])
            return
        for seat in self.seats:
            self.act(seat, "ready", at=self.state["at"])

    def tell_refusal(self, answer: Reply) -> None:
        # A stale request is a second press of something that has worked.
        if answer.cause not in ("", "stale") or answer.body.get("reason") == "gone":
            self._tell(self.words.refusal(answer.cause, answer.body))

    def _tell(self, news: str) -> None:
        self.latest_news = news
        if news:
            self._news_timer.start()
            self.news.emit(news)
        self.changed.emit()

    def _take(
        self, state: TableState, seats: tuple[int, ...], states: dict[int | None, SeatState]
    ) -> None:
        if self.states and not states:  # the match's news is not the lobby's
            self.latest_news = ""
        self.state, self.seats, self.states, self.failure = state, seats, states, ""
        lines = {each["number"]: each["text"] for each in self.words.messages(state)}
        heard, self._heard = self._heard, max([self._heard or 0, *lines])
        self.changed.emit()
        for number, line in lines.items():
            if heard is not None and number > heard:
                self._tell(line)


class ClientLink(QObject):
    """A `TableLink` to a client's match. It holds its seats, or for a shared screen none."""

    def __init__(self, client: TableClient, shows_hands: bool = True) -> None:
        super().__init__(client)
        self.seats = client.seats if shows_hands else ()
        self._client = client
        self._states, self._line_up = client.states, client.line_up
        self.listen(lambda: None, lambda refused: None)
        client.changed.connect(self._follow)

    def state(self, seat: int | None) -> SeatState:
        if seat is not None and seat not in self.seats:
            raise ValueError(f"this link does not hold seat {seat}")
        return self._states[seat]

    def send(self, seat: int | None, command: Command) -> None:
        if isinstance(command, NextRound):
            self._client.go_on()
        elif isinstance(command, Extend):
            self._client.order(str(command), at=self._client.state["at"])
        elif seat is None:
            self._client.order(str(command))
        else:
            body = {"do": str(command), "at": self._states[seat].version}
            self._client.post("act", seat, body, self._answered)

    def listen(self, changed: Callable[[], object], refused: Callable[[Refused], object]) -> None:
        self._changed, self._refused = changed, refused

    def close(self) -> None:
        self.listen(lambda: None, lambda refused: None)
        self.deleteLater()

    def _follow(self) -> None:
        states = self._client.states
        # Others come and go without changing the match. Another line-up brings a new link.
        if states != self._states and self._client.line_up == self._line_up:
            self._states = states
            self._changed()

    def _answered(self, answer: Reply) -> None:
        if answer.cause == "illegal":
            with suppress(ValueError, LookupError, AttributeError):
                self._refused(Refused.from_dict(answer.body))
        else:
            self._client.tell_refusal(answer)


def is_computer(seat: WireSeat) -> bool:
    """Whether it is a computer's own seat, and not one with a stand-in."""
    return seat["level"] is not None and not seat["away"]


def is_missing(seat: WireSeat) -> bool:
    """Whether play would wait in vain for this seat."""
    return seat["level"] is None and not seat["here"]
