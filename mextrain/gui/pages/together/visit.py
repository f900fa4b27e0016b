"""A guest's side of somebody else's table, over HTTP as docs/protocol.md describes."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import quote

from pydantic import TypeAdapter
from PySide6.QtCore import QCoreApplication, QElapsedTimer, QObject, QTimer

from mextrain.engine import Rules, Seat, UnknownRule, UnknownValue
from mextrain.engine.names import check_name
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.gui.net.client import PATIENCE_MS, HttpClient, Reply
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.together.client import TableClient
from mextrain.host import Action, SeatState
from mextrain.host.state import Json
from mextrain.host.wire import TableState

_TOKENS, _LAST, _LAYOUT = "together/tokens", "together/last_link", "together/layout"
_NAME = "together/name"
_MOST_HOSTS = 30
RETRY_MS = 1500
_HELD_MS = 20_000
# With the moves sent between them, polls stay under the server's limit for one token.
LEAST_GAP_MS = 70
_BUSY_MS = 300
_NO_TABLE_MS = 15_000  # each try counts as a guess at a link
_SILENT_POLL_MS = 2000
_STATE = TypeAdapter(TableState)
_States = tuple[TableState, dict[int | None, SeatState]]

_log = logging.getLogger(__name__)


class GuestMemory:
    """What this computer remembers of other people's tables, so that it gets its seat back."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def token(self, address: str) -> str:
        """This computer's token for a server, given its address or a link to one of its tables."""
        server = address.rpartition("/t/")[0] or address
        tokens = dict(self._settings.recall(_TOKENS, dict[str, Any]()))
        token = tokens.pop(server, None)
        tokens[server] = token if isinstance(token, str) else secrets.token_hex(16)
        self._settings.remember(_TOKENS, dict(list(tokens.items())[-_MOST_HOSTS:]))
        self._settings.sync()  # a token that is lost takes its seat with it
        return str(tokens[server])

    @property
    def name(self) -> str:
        """What this computer's player last went by as a guest."""
        return self._settings.recall(_NAME, "") or self._settings.player_name

    @name.setter
    def name(self, name: str) -> None:
        self._settings.remember(_NAME, "" if name == self._settings.player_name else name)

    @property
    def last_link(self) -> str:
        """The table of a match that is not over, or nothing."""
        return self._settings.recall(_LAST, "")

    @last_link.setter
    def last_link(self, link: str) -> None:
        self._settings.remember(_LAST, link)


class Visit(TableClient):
    """A guest's client. It begins from the `answer` to joining, which must be a readable state.

    After a failure it goes on trying, unless the cause is "unknown_token".
    """

    def __init__(self, context: Context, link: str, answer: Json, parent: QObject) -> None:
        super().__init__(context, parent)
        self.link = link
        self._memory = memory = GuestMemory(settings := context.settings)
        self._token = memory.token(link)
        layout = dict(settings.recall(_LAYOUT, Json())) if link == memory.last_link else {}
        self.layout = KeptLayout(layout, partial(settings.remember, _LAYOUT, layout))
        self.layout.save()
        self._v = ""
        self._polls, self._posts = HttpClient(self), HttpClient(self)
        self._unanswered: dict[str, Callable[[Reply], object]] = {}  # by each request's id
        self._since_poll = QElapsedTimer()
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._poll)
        self._watchdog = QTimer(self, singleShot=True, interval=_SILENT_POLL_MS)
        self._watchdog.timeout.connect(self._ask_afresh)
        self._is_closed = False
        self._since_poll.start()
        self._polled(Reply("", answer))

    def post(
        self, path: str, seat: int | None, body: Json, then: Callable[[Reply], object]
    ) -> None:
        body = {"id": secrets.token_hex(8), **body}

        def answered(answer: Reply) -> None:
            if self._is_closed:
                return
            if answer.cause == "too_many" and "at" in body:
                QTimer.singleShot(_BUSY_MS, self, lambda: self.post(path, seat, body, then))
            elif answer.cause == "unreachable":  # the next state tells whether it was carried out
                self._unanswered[body["id"]] = then
                self._ask_afresh()
            else:
                if answer.body.get("v") != self._v:
                    # A held poll dies in silence when a laptop sleeps or changes network.
                    self._watchdog.start()
                then(answer)

        self._posts.call(self.link + path, self._token, body, answered)

    def close(self, is_quitting: bool = False) -> None:
        self._is_closed = True
        self._next.stop()
        self._watchdog.stop()
        self._polls.cancel()
        if self.state["phase"] == "lobby" and not is_quitting:
            self._memory.last_link = ""
            http = HttpClient(QCoreApplication.instance() or self)  # it outlasts the visit
            http.call(f"{self.link}act", self._token, {"do": "leave"}, lambda _: http.deleteLater())

    def _ask_afresh(self) -> None:
        self._polls.cancel()
        self._v = ""
        self._next.start(0)

    def _poll(self) -> None:
        self._since_poll.start()
        url = f"{self.link}state?after={quote(self._v)}" if self._v else f"{self.link}state"
        patience = PATIENCE_MS + _HELD_MS * bool(self._v)
        self._polls.call(url, self._token, None, self._polled, patience)

    def _polled(self, answer: Reply) -> None:
        self._watchdog.stop()
        if isinstance(found := read_state(answer), str):
            self._fail(found)
        else:
            state, states = found
            self._v, self._memory.last_link = state["v"], "" if state["record"] else self.link
            self._next.start(max(0, LEAST_GAP_MS - self._since_poll.elapsed()))
            self._take(state, () if state["you"] is None else (state["you"],), states)
            while self._unanswered:
                request, then = self._unanswered.popitem()
                if request not in state.get("done", ()):
                    then(Reply("unreachable", {}))

    def _fail(self, cause: str) -> None:
        self._v = ""
        if cause != "unknown_token":
            self._next.start({"too_many": _BUSY_MS, "no_table": _NO_TABLE_MS}.get(cause, RETRY_MS))
        if cause not in (self.failure, "too_many"):
            self.failure = cause
            self.changed.emit()


def read_state(answer: Reply) -> _States | str:
    """A state that is safe to show, with the guest's and a spectator's match, or else why not."""
    try:
        return answer.cause or _read(answer.body)
    except (UnknownRule, UnknownValue):
        return "unknown_version"
    except (ValueError, TypeError, LookupError) as error:
        _log.warning("a table's state could not be read: %r", error)
        return "nonsense"


def _read(body: Json) -> _States:
    state = _STATE.validate_python(body)
    seats = state["seats"]
    if len(seats) != Rules.from_dict(state["rules"]).players:
        raise ValueError("the rules are for another number of seats")
    if state["you"] not in (None, *range(len(seats))):
        raise ValueError("the guest's seat is not at the table")
    for seat in seats:
        Seat(seat["name"] or "?", seat["level"])
        check_name(seat["expected"] or "?")
    if not state["view"]:
        return state, {}
    own = SeatState.from_dict(state)
    own = replace(own, can=own.can & {"drop_out"})  # the rest is for the host
    view, log = own.view._replace(seat=None, hand=(), legal=()), own.log
    if view.opens_at_once:  # a TV must not show the guest's own opening early
        view, log = view.without_openings(), ()
    spectator = replace(own, view=view, log=log, allowed=own.allowed & {Action.EXPORT})
    return state, {None: spectator, state["you"]: own}
