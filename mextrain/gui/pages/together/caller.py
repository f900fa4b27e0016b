"""Requests to a table's server, which never make the window wait."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from mextrain.version import __version__

PROTOCOL = 1
PATIENCE_MS = 8000
_LONGEST_ANSWER = 2_000_000
_GATEWAY_STATUSES = (502, 503, 504, 530)

Json = dict[str, Any]


class Answer(NamedTuple):
    """`cause` is empty on success, or else the server's, or unreachable, insecure or nonsense."""

    cause: str
    body: Json


class Caller(QObject):
    """Each call's `then` is given its `Answer` once, unless `cancel` comes first."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._network = QNetworkAccessManager(self)
        self._waiting: dict[QObject | None, Callable[[Answer], object]] = {}

    def call(
        self,
        url: str,
        token: str,
        body: Json | None,
        then: Callable[[Answer], object],
        patience_ms: int = PATIENCE_MS,
    ) -> None:
        """A POST of `body`, or with None a GET."""
        request = QNetworkRequest(QUrl(url))
        request.setTransferTimeout(patience_ms)
        request.setRawHeader(b"User-Agent", f"mextrain/{__version__}".encode())
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        # The token is for this address and no other.
        request.setAttribute(
            QNetworkRequest.Attribute.RedirectPolicyAttribute,
            QNetworkRequest.RedirectPolicy.ManualRedirectPolicy,
        )
        # An office's proxy cannot reach the home network.
        kinds = QNetworkProxy.ProxyType
        proxy = QNetworkProxy(kinds.NoProxy if url.startswith("http:") else kinds.DefaultProxy)
        if proxy != self._network.proxy():
            self._network.setProxy(proxy)
        if body is None:
            reply = self._network.get(request)
        else:
            request.setRawHeader(b"Content-Type", b"application/json")
            reply = self._network.post(request, json.dumps(body).encode())
        self._waiting[reply] = then
        reply.setReadBufferSize(2 * _LONGEST_ANSWER)
        reply.readyRead.connect(self._check_size)
        reply.finished.connect(self._finish)

    def cancel(self) -> None:
        replies, self._waiting = self._waiting, {}
        for reply in replies:
            assert isinstance(reply, QNetworkReply)
            reply.abort()

    def _check_size(self) -> None:
        reply = self.sender()
        if isinstance(reply, QNetworkReply) and reply.bytesAvailable() > _LONGEST_ANSWER:
            # Qt is still inside its own reading code here, where an abort is not safe.
            QTimer.singleShot(0, reply, reply.abort)

    def _finish(self) -> None:
        reply = self.sender()
        assert isinstance(reply, QNetworkReply)
        reply.deleteLater()
        if then := self._waiting.pop(reply, None):
            then(_answer(reply))


def _answer(reply: QNetworkReply) -> Answer:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
    if reply.error() == QNetworkReply.NetworkError.SslHandshakeFailedError:
        return Answer("insecure", {})
    if not status or (status == 200 and reply.error() != QNetworkReply.NetworkError.NoError):
        return Answer("unreachable", {})
    try:
        body = json.loads(reply.readAll().data() if reply.isOpen() else b"")  # type: ignore[arg-type]
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, dict) and (status == 200 or (body.get("cause") and status >= 400)):
        return Answer("" if status == 200 else str(body["cause"]), body)
    return Answer("unreachable" if status in _GATEWAY_STATUSES else "nonsense", {})
