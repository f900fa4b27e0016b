"""Sends results to the shared board, fetches its days without blocking, and says how it went."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.daily import protocol
from mextrain.daily.leaderboard import Board
from mextrain.daily.results import ResultCause, ResultRefused
from mextrain.gui.core.context import Context
from mextrain.gui.net.client import HttpAnswer, HttpClient, HttpFailure
from mextrain.gui.text import isolated
from mextrain.store.daily_board import BoardRecords, Waiting
from mextrain.words.phrases import tr

T = TypeVar("T")

# No later try can end differently. Any other refusal leaves the result in the queue.
_FINAL = frozenset({ResultCause.ALREADY_PLAYED, ResultCause.ILLEGAL, ResultCause.UNFINISHED})
_BUSY_STATUSES = frozenset({429, 502, 503, 504})
_NAME_PROBLEMS = (ResultCause.NAME_TAKEN, ResultCause.BAD_NAME)


class BoardLink(QObject):
    """Sends the queue one result at a time, and fetches a day's board. One for each window."""

    changed = Signal()
    answered = Signal()  # the board has taken or refused a result
    tried = Signal(str, object)  # an address, and its HttpFailure or None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.patience_ms = 10_000
        self.first_retry_ms = 30_000
        self.longest_retry_ms = 30 * 60_000
        self.trouble: HttpFailure | None = None
        self._store = context.store
        self._records = BoardRecords(context.store)
        self._http = HttpClient(self, protocol.MAX_ANSWER_BYTES)
        self._boards: dict[tuple[str | None, datetime.date], Board] = {}
        self._held: dict[Waiting, ResultCause] = {}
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

    def why_held(self, waiting: Waiting) -> ResultCause | None:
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
        self._http.request(url, None, partial(self._fetched, url, address, day), self.patience_ms)
        self.changed.emit()

    def try_address(self, address: str, day: datetime.date) -> None:
        """Ask for a day's board, which tells it nothing about anyone here, and emit `tried`."""

        def report(answer: HttpAnswer) -> None:
            outcome = _board(answer, day)
            self.tried.emit(address, outcome if isinstance(outcome, HttpFailure) else None)

        self._http.request(address + protocol.day_path(day), None, report, self.patience_ms)

    def _fetched(self, url: str, address: str, day: datetime.date, answer: HttpAnswer) -> None:
        self._fetching.discard(url)
        outcome = _board(answer, day)
        trouble = outcome if isinstance(outcome, HttpFailure) else None
        if not isinstance(outcome, HttpFailure):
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
        except ResultRefused as damaged:
            self._records.settle(waiting, damaged.cause)
            self._send_next()
            return
        self._is_sending = True
        url = waiting.address + protocol.RESULTS_PATH
        self._http.request(url, body, partial(self._sent, waiting), self.patience_ms)
        self.changed.emit()

    def _sent(self, waiting: Waiting, answer: HttpAnswer) -> None:
        outcome = _read(answer, partial(protocol.read_receipt, sent=waiting.result))
        if isinstance(outcome, HttpFailure):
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
        if any(
            self.why_held(each) is not ResultCause.NAME_TAKEN for each in self._records.waiting()
        ):
            self._retry.start(min(self.first_retry_ms << self._failures, self.longest_retry_ms))
            self._failures += 1
        self.changed.emit()


def _read(answer: HttpAnswer, reader: Callable[[int, bytes], T]) -> T | HttpFailure:
    """What `reader` makes of the answer's status and body, or why there is nothing to read."""
    if isinstance(answer, HttpFailure):
        return answer
    try:
        return HttpFailure.BUSY if answer[0] in _BUSY_STATUSES else reader(*answer)
    except protocol.Nonsense:
        return HttpFailure.NONSENSE


def _board(answer: HttpAnswer, day: datetime.date) -> Board | HttpFailure:
    return _read(answer, lambda _, body: protocol.read_board(body, day))


def needs_the_player(records: BoardRecords, link: BoardLink) -> bool:
    """Whether the board has refused the name of a result that waits to be sent."""
    return any(link.why_held(each) in _NAME_PROBLEMS for each in records.waiting())


def board_status(records: BoardRecords, link: BoardLink, day: datetime.date, person: str) -> str:
    address = records.address()
    if address is None:
        return ""
    board, waiting = link.board(day), records.waiting()
    lines = []
    if link.trouble is not None and not link.is_busy:
        lines.append(trouble_text(link.trouble).format(address=address))
    elif board is None:
        lines.append(tr("Connecting…"))
    else:
        count = tr("%n result(s) on the board at {address}.", "", board.players)
        lines.append(count.format(address=address))
    held = [(each.result.name, link.why_held(each)) for each in waiting]
    lines += [
        _held_text(cause).format(name=isolated(name)) for name, cause in held if cause is not None
    ]
    if not link.is_busy and (queued := sum(cause is None for _, cause in held)):
        lines.append(tr("%n result(s) will be sent later.", "", queued))
    lines += [
        _turned_down(sent.refusal).format(name=isolated(sent.board_name))
        for sent in records.sent(day).values()
        if sent.refusal
    ]
    if person and person not in records.members():
        outsider = tr("Nothing is sent for {name}. To join, choose Shared board.")
        lines.append(outsider.format(name=isolated(person)))
    return " ".join(dict.fromkeys(lines))


def trouble_text(trouble: HttpFailure) -> str:
    return {
        HttpFailure.UNREACHABLE: tr("The board at {address} cannot be reached just now."),
        HttpFailure.SLOW: tr("The board at {address} is taking too long to answer."),
        HttpFailure.BUSY: tr("The board at {address} is busy just now."),
        HttpFailure.INSECURE: tr("A secure connection to {address} could not be made."),
        HttpFailure.NONSENSE: tr(
            "{address} does not answer like a Mexican Train board. Is the address right?"
        ),
    }[trouble]


def _held_text(cause: ResultCause) -> str:
    if cause in _NAME_PROBLEMS:
        return tr("The name {name} is not free there. Choose another under Shared board.")
    if cause is ResultCause.FUTURE_DATE:
        return tr("The day of a result has not begun on the board. Is this computer's date right?")
    return tr("The board may run another version of Mexican Train, so a result is kept for later.")


def _turned_down(refusal: str) -> str:
    if refusal == ResultCause.ALREADY_PLAYED.value:
        return tr("The board already has a different result from {name} for this day.")
    return tr("The board did not accept the match of {name} as legal and finished.")
