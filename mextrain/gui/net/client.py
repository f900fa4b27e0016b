"""The window's one HTTP client, for tables and for the shared board."""

import json
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from mextrain.version import __version__

PATIENCE_MS = 8000
_LONGEST_ANSWER = 2_000_000
_GATEWAY_STATUSES = (502, 503, 504, 530)


class HttpFailure(Enum):
    """Why a request got no answer that can be used."""

    UNREACHABLE = "unreachable"
    SLOW = "slow"
    INSECURE = "insecure"
    BUSY = "busy"
    NONSENSE = "nonsense"


HttpAnswer = tuple[int, bytes] | HttpFailure  # a status and a body


class Reply(NamedTuple):
    """A table's answer.

    `cause` is empty on success, or else the table's own, or unreachable, insecure or nonsense.
    """

    cause: str
    body: dict[str, Any]


class HttpClient(QObject):
    """Calls each request's `then` once, unless `cancel` comes first. It follows no redirect."""

    def __init__(self, parent: QObject, longest_answer: int = _LONGEST_ANSWER) -> None:
        super().__init__(parent)
        self._longest_answer = longest_answer
        self._network = QNetworkAccessManager(self)
        # A token, or a player's agreement, is for one address and no other.
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
        self._waiting: dict[QNetworkReply, Callable[[HttpAnswer], object]] = {}

    def request(
        self,
        url: str,
        body: bytes | None,
        then: Callable[[HttpAnswer], object],
        patience_ms: int = PATIENCE_MS,
        token: str = "",
    ) -> None:
        """POST the JSON in `body`, or with None GET."""
        request = QNetworkRequest(QUrl(url))
        request.setRawHeader(b"User-Agent", f"mextrain/{__version__}".encode())
        request.setRawHeader(b"Accept-Encoding", b"identity")
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        if body is None:
            reply = self._network.get(request)
        else:
            request.setRawHeader(b"Content-Type", b"application/json")
            reply = self._network.post(request, body)
        self._waiting[reply] = then
        reply.setReadBufferSize(2 * self._longest_answer)
        reply.readyRead.connect(self._check_size)
        reply.finished.connect(self._finish)
        deadline = QTimer(reply, singleShot=True)
        deadline.timeout.connect(self._time_out)
        deadline.start(patience_ms)

    def call(
        self,
        url: str,
        token: str,
        body: dict[str, Any] | None,
        then: Callable[[Reply], object],
        patience_ms: int = PATIENCE_MS,
    ) -> None:
        """A `request` to a table's server, with JSON both ways."""
        # An office's proxy cannot reach the home network.
        kinds = QNetworkProxy.ProxyType
        proxy = QNetworkProxy(kinds.NoProxy if url.startswith("http:") else kinds.DefaultProxy)
        if proxy != self._network.proxy():
            self._network.setProxy(proxy)
        data = None if body is None else json.dumps(body).encode()
        self.request(url, data, lambda answer: then(_as_reply(answer)), patience_ms, token)

    def cancel(self) -> None:
        replies, self._waiting = self._waiting, {}
        for reply in replies:
            reply.abort()

    def _time_out(self) -> None:
        self._give_up(self.sender().parent(), HttpFailure.SLOW)

    def _check_size(self) -> None:
        reply = self.sender()
        if isinstance(reply, QNetworkReply) and reply.bytesAvailable() > self._longest_answer:
            self._give_up(reply, HttpFailure.NONSENSE)

    def _give_up(self, reply: QObject | None, failure: HttpFailure) -> None:
        assert isinstance(reply, QNetworkReply)
        if then := self._waiting.pop(reply, None):
            # Qt may still be inside its own reading code, where an abort is not safe.
            QTimer.singleShot(0, reply, reply.abort)
            then(failure)

    def _finish(self) -> None:
        reply = self.sender()
        assert isinstance(reply, QNetworkReply)
        reply.deleteLater()
        if then := self._waiting.pop(reply, None):
            then(_read(reply))


def _read(reply: QNetworkReply) -> HttpAnswer:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
    if reply.error() == QNetworkReply.NetworkError.SslHandshakeFailedError:
        return HttpFailure.INSECURE
    if not status or (status == 200 and reply.error() != QNetworkReply.NetworkError.NoError):
        return HttpFailure.UNREACHABLE
    return int(status), bytes(reply.readAll().data())


def _as_reply(answer: HttpAnswer) -> Reply:
    if isinstance(answer, HttpFailure):
        return Reply("unreachable" if answer is HttpFailure.SLOW else answer.value, {})
    status, text = answer
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, dict) and (status == 200 or (body.get("cause") and status >= 400)):
        return Reply("" if status == 200 else str(body["cause"]), body)
    return Reply("unreachable" if status in _GATEWAY_STATUSES else "nonsense", {})
