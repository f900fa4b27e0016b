"""Refusals that come before any work: floods and oversized or stalled bodies."""

from __future__ import annotations

import asyncio
import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mextrain.daily.protocol import MAX_BODY_BYTES
from mextrain.daily.results import Cause, Refused

READS_PER_SUBMISSION = 5
BODY_SECONDS = 10
_REMEMBERED_CLIENTS = 10_000
_STATUS = {
    Cause.NAME_TAKEN: 403,
    Cause.ALREADY_PLAYED: 409,
    Cause.TOO_LARGE: 413,
    Cause.TOO_MANY: 429,
    Cause.UNAVAILABLE: 503,
}


def refusal(refused: Refused, headers: dict[str, str] | None = None) -> JSONResponse:
    # A message may quote what was sent, and that need not be valid Unicode.
    message = str(refused).encode(errors="replace").decode()
    content = {"cause": refused.cause.value, "message": message}
    return JSONResponse(content, _STATUS.get(refused.cause, 422), headers)


class Allowance:
    """A token bucket for each client: a minute's worth at once, then a steady rate."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._size = per_minute
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> int:
        """0 if the request may go ahead, else the seconds until one may."""
        client, now, per_second = _client(address), self._clock(), self._size / 60
        left, then = self._buckets.pop(client, (self._size, now))
        left = min(self._size, left + (now - then) * per_second)
        self._buckets[client] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        return 0 if left >= 1 else math.ceil((1 - left) / per_second)


def _client(address: str) -> str:
    """One household has a whole IPv6 /64, so that counts as one client."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())


class Gate:
    """ASGI middleware that lets through only timely, small requests from unhurried clients."""

    def __init__(self, app: ASGIApp, submissions_per_minute: int) -> None:
        self._app = app
        self._submissions = Allowance(submissions_per_minute)
        self._reads = Allowance(submissions_per_minute * READS_PER_SUBMISSION)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        allowance = self._submissions if scope["method"] == "POST" else self._reads
        wait = allowance.spend((scope.get("client") or ("",))[0])
        try:
            if wait:
                raise Refused(Cause.TOO_MANY, f"too many requests: try again in {wait} s")
            unread = [await _whole_body(scope, receive)]
        except Refused as refused:
            headers = {"Retry-After": str(wait)} if wait else {}
            await refusal(refused, headers)(scope, receive, send)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


async def _whole_body(scope: Scope, receive: Receive) -> Message:
    too_large = Refused(Cause.TOO_LARGE, f"the body is over {MAX_BODY_BYTES // 1024} KB")
    stated = Headers(scope=scope).get("content-length", "")
    if stated.isdecimal() and float(stated) > MAX_BODY_BYTES:
        raise too_large

    async def read() -> Message:
        body = b""
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > MAX_BODY_BYTES:
                raise too_large
            if not message.get("more_body"):
                return {"type": "http.request", "body": body}
        raise Refused(Cause.MALFORMED, "the body was cut short")

    try:
        return await asyncio.wait_for(read(), BODY_SECONDS)
    except asyncio.TimeoutError:
        raise Refused(Cause.MALFORMED, f"the body took over {BODY_SECONDS} s to arrive") from None
