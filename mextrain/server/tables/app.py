"""The tables' HTTP interface. docs/protocol.md describes it."""

from __future__ import annotations

import hmac
import json
import logging
from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from mextrain.server import page
from mextrain.server.limits import Allowance, BadBody, address_of, read_body
from mextrain.server.tables import guests, limits, owner
from mextrain.server.tables.refusals import Refused, spend
from mextrain.server.tables.seating import Json, digest, token_digest
from mextrain.server.tables.table import PROTOCOL, Table
from mextrain.server.tables.tables import Tables

OPEN_PATH = "/api/v1/tables"
# All that a server with a leaderboard too hands to this application.
PATHS = ("/t/", "/tables", OPEN_PATH)

_log = logging.getLogger(__name__)


def create_app(tables: Tables, key: str | None = None) -> FastAPI:
    """Whoever knows `key` may open tables. The server inside a game has none, and takes knocks."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.add_exception_handler(HTTPException, _refuse_route)
    requests = _Requests(tables, key)
    routes = [
        ("POST", "/t/{id}/join", requests.join),
        ("GET", "/t/{id}/state", requests.state),
        ("POST", "/t/{id}/act", requests.act),
        ("POST", "/t/{id}/host", requests.host),
    ]
    if tables.is_personal:
        routes += [("GET", "/hello", requests.hello), ("POST", "/knock", requests.knock)]
    for method, path, handler in routes:
        app.add_route(path, _answering(handler, 200), [method])
    app.add_route(OPEN_PATH, _answering(requests.open, 201), ["POST"])
    app.include_router(page.router("/t/{id}", "main.js"))
    if key is not None:
        app.include_router(page.router("/tables", "club.js"))
    return app


class _Requests:
    """Each method answers one route. None waits between its checks and its change."""

    def __init__(self, tables: Tables, key: str | None) -> None:
        self._tables = tables
        self._key = key
        self._guesses = Allowance(limits.WRONG_GUESSES_A_MINUTE)

    async def open(self, request: Request) -> Json:
        asked, address = await _body(request), address_of(request.scope)
        token = token_digest(_token(request))
        if self._key is None:
            raise Refused("not_allowed", "This server does not let others open tables.")
        spend(self._guesses, address, cost=0)
        given = asked.get("key")
        if not isinstance(given, str) or not hmac.compare_digest(digest(given), digest(self._key)):
            spend(self._guesses, address)
            raise Refused("not_allowed", "That is not this server's key.", reason="key")
        return {"link": f"t/{self._tables.open(token, asked).seating.id}/"}

    async def join(self, request: Request) -> Json:
        asked = await _body(request)
        table, token = self._find(request)
        if table.seating.knows(token):
            spend(table.requests, token)
        guests.join(table, token, asked)
        table.hear(token)
        return table.state(token)

    async def state(self, request: Request) -> Json:
        table, token = self._member(request)
        if request.query_params.get("after") == table.presence.v and not table.is_stopped:
            await table.presence.wait(token)
            _check_known(table, token)
        return table.state(token)

    async def act(self, request: Request) -> Json:
        asked = await _body(request)
        table, token = self._member(request)
        more = await guests.act(table, token, asked)
        return table.state(token) | more

    async def host(self, request: Request) -> Json:
        asked = await _body(request)
        table, token = self._member(request)
        more = owner.command(table, token, asked)
        return table.state(token) | more

    async def hello(self, request: Request) -> Json:
        places = self._open_lobby().seating.places
        return {"protocol": PROTOCOL, "free": sum(place.is_empty for place in places)}

    async def knock(self, request: Request) -> Json:
        asked = await _body(request)
        return guests.knock(self._open_lobby(), token_digest(_token(request)), asked)

    def _open_lobby(self) -> Table:
        for table in self._tables.in_memory.values():
            if table.phase == "lobby" and not table.seating.is_locked:
                return table
        raise Refused("no_table", "No table here is waiting for guests.")

    def _find(self, request: Request) -> tuple[Table, str]:
        """An address that has guessed too often learns nothing, but a seat's token still works."""
        table, address = self._tables.find(request.path_params["id"]), address_of(request.scope)
        if not table or not table.seating.knows(digest(_token(request))):
            spend(self._guesses, address, cost=int(table is None))
        if not table:
            raise Refused("no_table", "There is no table at this link.")
        return table, token_digest(_token(request))

    def _member(self, request: Request) -> tuple[Table, str]:
        table, token = self._find(request)
        _check_known(table, token)
        spend(table.requests, token)
        table.hear(token)
        return table, token


def _check_known(table: Table, token: str) -> None:
    if not table.seating.knows(token):
        raise Refused("unknown_token", "This token has no place at the table.")


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _body(request: Request) -> Json:
    try:
        asked = json.loads(await read_body(request.scope, request.receive, limits.BODY_BYTES))
    except BadBody as bad:
        raise Refused("too_large" if bad.is_too_large else "malformed", str(bad)) from None
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        raise Refused("malformed", "The body must be a JSON object.")
    return asked


def _answering(
    handler: Callable[[Request], Awaitable[Json]], status: int
) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        try:
            return _response(await handler(request), status)
        except Refused as error:
            refused = error
        except OSError as error:
            _log.error("a table could not be read or saved: %s", error)
            refused = Refused("unavailable", "The table cannot be saved just now.", 5)
        except Exception:
            _log.exception("a request to a table failed")
            refused = Refused("failed", "The server failed at this request, which changed nothing.")
        return _response(refused.body, refused.status, refused.headers)

    return answer


async def _refuse_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    cause = "no_table" if error.status_code == 404 else "malformed"
    return _response({"cause": cause, "message": error.detail}, error.status_code)


def _response(content: Json, status: int, headers: dict[str, str] | None = None) -> Response:
    text = json.dumps(content, separators=(",", ":"))
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(text, status, headers, "application/json")
