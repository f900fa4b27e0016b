"""The board's error responses, and its limits on requests."""

from __future__ import annotations

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mextrain.daily.protocol import MAX_BODY_BYTES
from mextrain.daily.results import ResultCause, ResultRefused
from mextrain.server.limits import Allowance, BadBody, address_of, read_body

READS_PER_SUBMISSION = 5
_STATUS = {
    ResultCause.NAME_TAKEN: 403,
    ResultCause.ALREADY_PLAYED: 409,
    ResultCause.TOO_LARGE: 413,
    ResultCause.TOO_MANY: 429,
    ResultCause.UNAVAILABLE: 503,
}


def refusal(refused: ResultRefused, headers: dict[str, str] | None = None) -> JSONResponse:
    # A message may quote what was sent, and that need not be valid Unicode.
    message = str(refused).encode(errors="replace").decode()
    content = {"cause": refused.cause.value, "message": message}
    return JSONResponse(content, _STATUS.get(refused.cause, 422), headers)


class Gate:
    """ASGI middleware that refuses requests that are too frequent, too large or too slow."""

    def __init__(self, app: ASGIApp, submissions_per_minute: int) -> None:
        self._app = app
        self._submissions = Allowance(submissions_per_minute)
        self._reads = Allowance(submissions_per_minute * READS_PER_SUBMISSION)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        allowance = self._submissions if scope["method"] == "POST" else self._reads
        wait = allowance.spend(address_of(scope))
        try:
            if wait:
                raise ResultRefused(
                    ResultCause.TOO_MANY, f"too many requests: try again in {wait} s"
                )
            unread = [await _whole_body(scope, receive)]
        except ResultRefused as refused:
            headers = {"Retry-After": str(wait)} if wait else {}
            await refusal(refused, headers)(scope, receive, send)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


async def _whole_body(scope: Scope, receive: Receive) -> Message:
    try:
        return {"type": "http.request", "body": await read_body(scope, receive, MAX_BODY_BYTES)}
    except BadBody as bad:
        raise ResultRefused(
            ResultCause.TOO_LARGE if bad.is_too_large else ResultCause.MALFORMED, str(bad)
        ) from None
