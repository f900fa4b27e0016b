"""Talking to the shared board, without ever making the window wait."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkReply, QNetworkRequest

from mextrain.daily import protocol
from mextrain.daily.leaderboard import Board
from mextrain.daily.results import Cause, Refused
from mextrain.gui.core.context import Context
from mextrain.store.daily_board import BoardRecords, Waiting
from mextrain.version import __version__

# No later try can end differently. Any other refusal leaves the result in the queue.
_FINAL = frozenset({Cause.ALREADY_PLAYED, Cause.ILLEGAL, Cause.UNFINISHED})
_BUSY_STATUSES = frozenset({429, 502, 503, 504})


class Trouble(Enum):
    UNREACHABLE = auto()
    SLOW = auto()
    INSECURE = auto()
    BUSY = auto()
    NONSENSE = auto()


Answer = tuple[int, bytes] | Trouble


class BoardLink(QObject):
    """Sends the queue one result at a time, and fetches a day's board. One for each window."""

    changed = Signal()
    answered = Signal()  # the board has taken or refused a result
    tried = Signal(str, object)  # an address, and its Trouble or None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.patience_ms = 10_000
        self.first_retry_ms = 30_000
        self.longest_retry_ms = 30 * 60_000
        self.trouble: Trouble | None = None
        self._store = context.store
        self._records = BoardRecords(context.store)
        self._network = QNetworkAccessManager(self)
        self._boards: dict[tuple[str | None, datetime.date], Board] = {}
        self._held: dict[Waiting, Cause] = {}
        self._tried: set[Waiting] = set()
        self._fetching: set[str] = set()
        self._stale: set[str] = set()
        self._is_sending = False
        self._failures = 0
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.send_waiting)

    @classmethod
    def of(cls, context: Context) -> BoardLink:
        return context.findChild(cls) or cls(context)

    @property
    def is_busy(self) -> bool:
        return self._is_sending or bool(self._fetching)

    def board(self, day: datetime.date) -> Board | None:
        """As last fetched."""
        return self._boards.get((self._records.address(), day))

    def why_held(self, waiting: Waiting) -> Cause | None:
        """Why the board has turned down, for now, a result that is still in the queue."""
        return self._held.get(waiting)

    def send_waiting(self) -> None:
        self._retry.stop()
        self._tried.clear()
        if not self._is_sending:
            self._send_next()

    def fetch(self, day: datetime.date) -> None:
        address = self._records.address()
        if address is None:
            return
        sent_as = [sent.board_name for sent in self._records.sent(day).values() if not sent.refusal]
        url = address + protocol.day_path(day, sent_as)
        if url in self._fetching:
            self._stale.add(url)
            return
        self._fetching.add(url)
        self._request(url, None, partial(self._fetched, url, address, day))
        self.changed.emit()

    def try_address(self, address: str, day: datetime.date) -> None:
        """Ask for a day's board, which tells it nothing about anyone here, and emit `tried`."""

        def report(answer: Answer) -> None:
            outcome = _board(answer, day)
            self.tried.emit(address, outcome if isinstance(outcome, Trouble) else None)

        self._request(address + protocol.day_path(day), None, report)

    def _fetched(self, url: str, address: str, day: datetime.date, answer: Answer) -> None:
        self._fetching.discard(url)
        outcome = _board(answer, day)
        trouble = outcome if isinstance(outcome, Trouble) else None
        if not isinstance(outcome, Trouble):
            self._boards[address, day] = outcome
        if address == self._records.address():
            self.trouble = trouble
        if url in self._stale:
            self._stale.discard(url)
            if trouble is None:
                self.fetch(day)
        self.changed.emit()

    def _send_next(self) -> None:
        untried = [waiting for waiting in self._records.waiting() if waiting not in self._tried]
        # A token that is not on the disk yet could be lost, and its name with it.
        if not untried or not self._store.is_saving:
            self._stop_sending()
            return
        waiting = untried[0]
        self._tried.add(waiting)
        try:
            body = protocol.submission(waiting.result, waiting.token)
        except Refused as damaged:
            self._records.settle(waiting, damaged.cause)
            self._send_next()
            return
        self._is_sending = True
        self._request(waiting.address + protocol.RESULTS_PATH, body, partial(self._sent, waiting))
        self.changed.emit()

    def _sent(self, waiting: Waiting, answer: Answer) -> None:
        outcome = _outcome(answer, waiting)
        if isinstance(outcome, Trouble):
            if waiting.address != self._records.address():
                self._send_next()
                return
            self.trouble = outcome
            self._stop_sending()
            return
        self.trouble = None
        if outcome is None or outcome in _FINAL:
            self._records.settle(waiting, outcome)
            self._failures = 0
        else:
            self._held[waiting] = outcome
        self.answered.emit()
        self._send_next()

    def _stop_sending(self) -> None:
        self._is_sending = False
        # A taken name needs the player, not another try.
        if any(self.why_held(each) is not Cause.NAME_TAKEN for each in self._records.waiting()):
            self._retry.start(min(self.first_retry_ms << self._failures, self.longest_retry_ms))
            self._failures += 1
        self.changed.emit()

    def _request(self, url: str, body: bytes | None, then: Callable[[Answer], None]) -> None:
        request = QNetworkRequest(QUrl(url))
        request.setRawHeader(b"User-Agent", f"mextrain/{__version__}".encode())
        request.setRawHeader(b"Accept-Encoding", b"identity")
        # The player agreed to this address and no other.
        request.setAttribute(
            QNetworkRequest.Attribute.RedirectPolicyAttribute,
            QNetworkRequest.RedirectPolicy.ManualRedirectPolicy,
        )
        if body is None:
            reply = self._network.get(request)
        else:
            request.setRawHeader(b"Content-Type", b"application/json")
            reply = self._network.post(request, body)
        _Exchange(self, reply, then)


class _Exchange(QObject):
    """Gives a reply a deadline and a size limit, and reports how it ended, once."""

    def __init__(
        self, link: BoardLink, reply: QNetworkReply, then: Callable[[Answer], None]
    ) -> None:
        # As a child of the reply, which Python does not own, this would be garbage-collected.
        super().__init__(link)
        self._reply = reply
        self._then = then
        self._trouble: Trouble | None = None
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._time_out)
        self._deadline.start(link.patience_ms)
        reply.setReadBufferSize(2 * protocol.MAX_ANSWER_BYTES)
        reply.readyRead.connect(self._check_size)
        reply.finished.connect(self._finish)

    def _time_out(self) -> None:
        self._trouble = Trouble.SLOW
        self._reply.abort()

    def _check_size(self) -> None:
        if self._trouble is None and self._reply.bytesAvailable() > protocol.MAX_ANSWER_BYTES:
            self._trouble = Trouble.NONSENSE
            # Qt is still inside its own reading code here, where an abort is not safe.
            QTimer.singleShot(0, self._reply, self._reply.abort)

    def _finish(self) -> None:
        self._deadline.stop()
        self._reply.finished.disconnect(self._finish)
        self._reply.deleteLater()
        self.deleteLater()
        self._then(self._trouble or self._answer())

    def _answer(self) -> Answer:
        status = self._reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
        if self._reply.error() == QNetworkReply.NetworkError.SslHandshakeFailedError:
            return Trouble.INSECURE
        if not status:
            return Trouble.UNREACHABLE
        if status in _BUSY_STATUSES:
            return Trouble.BUSY
        return int(status), bytes(self._reply.readAll().data())


def _board(answer: Answer, day: datetime.date) -> Board | Trouble:
    if isinstance(answer, Trouble):
        return answer
    try:
        return protocol.read_board(answer[1], day)
    except protocol.Nonsense:
        return Trouble.NONSENSE


def _outcome(answer: Answer, waiting: Waiting) -> Cause | Trouble | None:
    if isinstance(answer, Trouble):
        return answer
    try:
        return protocol.read_receipt(*answer, waiting.result)
    except protocol.Nonsense:
        return Trouble.NONSENSE
