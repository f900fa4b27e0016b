"""Follows a table over HTTP, as docs/protocol.md describes, for all the seats of this computer."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, QUrl, Signal

from mextrain.engine import UnknownRule, UnknownValue
from mextrain.gui.net.client import PATIENCE_MS, HttpClient, Reply
from mextrain.gui.pages.together.roster import Roster
from mextrain.host import Action, SeatState
from mextrain.host.state import Json

PROTOCOL = 1
RETRY_MS = 1500
_HELD_MS = 20_000
# With the moves sent between them, polls stay under the server's limit for one token.
LEAST_GAP_MS = 70
_BUSY_MS = 300
_NO_TABLE_MS = 15_000  # each try counts as a guess at a link
_SILENT_POLL_MS = 2000

_log = logging.getLogger(__name__)


class TableClient(QObject):
    """`token` is a guest's or the host's. `seat_tokens` are those of the people beside the host.

    `trouble` is the cause of the last failure, while the table is out of reach. The client goes on
    trying, unless that is "unknown_token".
    """

    changed = Signal()

    def __init__(self, link: str, token: str, seat_tokens: Iterable[str], parent: QObject) -> None:
        super().__init__(parent)
        self.link = link
        self.roster: Roster | None = None
        self.states: dict[int | None, SeatState] = {}  # empty in the lobby
        self.seats: tuple[int, ...] = ()
        self.trouble = ""
        self._token, self._seat_tokens = token, list(seat_tokens)
        self._tokens: dict[int | None, str] = {None: token}
        self._v: str | None = None
        self._polls, self._posts = HttpClient(self), HttpClient(self)
        self._since_poll = QElapsedTimer()
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._poll)
        self._watchdog = QTimer(self, singleShot=True, interval=_SILENT_POLL_MS)
        self._watchdog.timeout.connect(self.ask_afresh)
        self._is_closed = False
        self._unanswered: dict[str, Callable[[Reply], object]] = {}  # by each request's id
        self._poll()

    def ask_afresh(self) -> None:
        self._polls.cancel()
        self._v = None
        self._next.start(0)

    def set_seat_tokens(self, tokens: Iterable[str]) -> None:
        self._seat_tokens = list(tokens)
        self.ask_afresh()

    def post(
        self, path: str, seat: int | None, body: Json, then: Callable[[Reply], object]
    ) -> None:
        """Send with a seat's token, or with None the client's own. The state comes by the poll."""
        if not self._is_closed:
            body = {"id": secrets.token_hex(8), **body}
            again = partial(self.post, path, seat, body, then)
            token = self._tokens.get(seat, self._token)
            self._posts.call(
                self.link + path, token, body, partial(self._posted, body, again, then)
            )

    def close(self) -> None:
        """Stop following. What has been sent still arrives."""
        self._is_closed = True
        self._next.stop()
        self._watchdog.stop()
        self._polls.cancel()

    def _posted(
        self,
        body: Json,
        again: Callable[[], None],
        then: Callable[[Reply], object],
        answer: Reply,
    ) -> None:
        if self._is_closed:
            return
        if answer.cause == "too_many" and "at" in body:
            QTimer.singleShot(_BUSY_MS, self, again)
            return
        if answer.cause == "unreachable":  # it may have been carried out, which a state will tell
            self._unanswered[body["id"]] = then
            self.ask_afresh()
            return
        if answer.body.get("v") != self._v:
            # A held poll dies in silence when a laptop sleeps or changes network.
            self._watchdog.start()
        then(answer)

    def _poll(self) -> None:
        self._since_poll.start()
        after = bytes(QUrl.toPercentEncoding(self._v or "").data()).decode()
        url = f"{self.link}state?after={after}" if after else f"{self.link}state"
        gather = partial(self._gather, {}, self._token)
        self._polls.call(url, self._token, None, gather, PATIENCE_MS + _HELD_MS * bool(after))

    def _gather(self, found: dict[str, Json], token: str, answer: Reply) -> None:
        """Fetch each token's state in turn. They are shown only if all are of one moment."""
        self._watchdog.stop()
        if answer.cause == "unknown_token" and token in self._seat_tokens:
            self._seat_tokens.remove(token)  # the host has given that seat away
        elif answer.cause:
            self._fail(answer.cause)
            return
        else:
            found[token] = answer.body
        if other := next((each for each in self._seat_tokens if each not in found), None):
            self._polls.call(f"{self.link}state", other, None, partial(self._gather, found, other))
            return
        versions = {str(body.get("v")) for body in found.values()}
        self._next.start(max(0, LEAST_GAP_MS - self._since_poll.elapsed()))
        if len(versions) > 1:
            self._v = None
        elif self.trouble or versions != {self._v}:
            self._v = versions.pop()
            self._take(found)

    def _take(self, found: dict[str, Json]) -> None:
        try:
            roster = Roster.from_dict(found[self._token])
            tokens = {body["you"]: token for token, body in found.items()}
            seats = tuple(seat for seat in range(len(roster.places)) if seat in tokens)
            states = {
                body["you"]: SeatState.from_dict(body) for body in found.values() if body["view"]
            }
            if states and None not in states:
                states[None] = _as_spectator(states[seats[0]])
        except (UnknownRule, UnknownValue):
            self._fail("unknown_version")
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            _log.warning("a table's state could not be read: %r", error)
            self._fail("nonsense")
        else:
            self.roster, self.seats, self.states, self._tokens = roster, seats, states, tokens
            self.trouble = ""
            self.changed.emit()
            done = [each for body in found.values() for each in body.get("done", ())]
            unanswered, self._unanswered = self._unanswered, {}
            for request, then in unanswered.items():
                if request not in done:
                    then(Reply("unreachable", {}))

    def _fail(self, cause: str) -> None:
        self._v = None
        self._next.stop()
        if cause != "unknown_token":
            self._next.start({"too_many": _BUSY_MS, "no_table": _NO_TABLE_MS}.get(cause, RETRY_MS))
        if cause not in (self.trouble, "too_many"):
            self.trouble = cause
            self.changed.emit()


def _as_spectator(state: SeatState) -> SeatState:
    view = state.view._replace(seat=None, hand=(), legal=())
    return replace(state, view=view, allowed=state.allowed & {Action.EXPORT})
