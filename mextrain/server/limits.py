"""The limits that docs/protocol.md states, and the guards against floods and bad bodies."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

import anyio
from starlette.requests import Request
from starlette.types import Scope

BODY_SECONDS = 10
BODY_BYTES = 4096  # at a table
REQUESTS_A_SECOND = 20  # for each token
HELD_POLLS = 4  # for each token: one more answers the oldest
PHRASES_A_MINUTE = 20  # for each seat
NEW_TOKENS_A_MINUTE = 30  # for each table
WRONG_GUESSES_A_MINUTE = 10  # of a key or a link, for each address
TABLES = 1000  # kept by one server
IDLE_DAYS = 90

POLL_SECONDS = 20.0
HERE_SECONDS = 30.0  # after this long with no request, someone counts as missing
CARD_REQUESTS_A_MINUTE = 1200  # from one address, which behind a tunnel all phones share
_REMEMBERED_CLIENTS = 10_000


class Allowance:
    """A token bucket for each client: `count` requests at once, then `count` each `seconds`."""

    def __init__(
        self, count: int, clock: Callable[[], float] = time.monotonic, seconds: float = 60
    ) -> None:
        self._size = count
        self._per_second = count / seconds
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str = "", cost: int = 1) -> int:
        """0 if a request may go ahead, else the seconds until one may. A cost of 0 only asks."""
        client, now = _household(client), self._clock()
        left, then = self._buckets.pop(client, (self._size, now))
        left = min(self._size, left + (now - then) * self._per_second)
        self._buckets[client] = (left - cost if left >= 1 else left, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            self._buckets.popitem(last=False)
        return 0 if left >= 1 else math.ceil((1 - left) / self._per_second)


def _household(client: str) -> str:
    """One household has a whole IPv6 /64, so that counts as one client."""
    if ":" not in client:
        return client
    try:
        parsed = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())


def address_of(scope: Scope) -> str:
    return str((scope.get("client") or ("",))[0])


class BadBody(Exception):
    """A request's body that was not read to its end. `cause` is the word for its refusal."""

    def __init__(self, message: str, cause: str = "malformed") -> None:
        super().__init__(message)
        self.cause = cause


async def read_body(request: Request, most_bytes: int = BODY_BYTES) -> bytes:
    """The whole body of a request. Raises `BadBody`."""
    too_large = BadBody(f"the body is over {most_bytes // 1024} KB", "too_large")
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and float(stated) > most_bytes:
        raise too_large

    body = bytearray()
    with anyio.move_on_after(BODY_SECONDS):
        while (message := await request.receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > most_bytes:
                raise too_large
            if not message.get("more_body"):
                return bytes(body)
        raise BadBody("the body was cut short")
    raise BadBody(f"the body took over {BODY_SECONDS} s to arrive")
