"""The tables' HTTP routes, with their tokens and limits. docs/protocol.md describes them."""

from __future__ import annotations

import asyncio
import hmac
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, cached_property
from typing import Any, TypeVar, get_type_hints

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from mextrain.host import protocol, wire
from mextrain.host.commands import Cause, Refused
from mextrain.host.guests import checked_name, digest, token_digest
from mextrain.server import page
from mextrain.server.limits import Allowance, BadBody, address_of, read_body
from mextrain.server.tables import limits
from mextrain.server.tables.served import ServedTable
from mextrain.server.tables.tables import Tables
from mextrain.version import __version__
from mextrain.words.languages import best_for

T = TypeVar("T")

OPEN_PATH = "/api/v1/tables"
# All that a server with a leaderboard too hands to this application.
PATHS = ("/t/", "/tables", OPEN_PATH)

_STATUS = {
    Cause.UNKNOWN_TOKEN: 401,
    Cause.NOT_ALLOWED: 403,
    Cause.NO_TABLE: 404,
    Cause.STALE: 409,
    Cause.NAME_TAKEN: 409,
    Cause.TOO_LARGE: 413,
    Cause.TOO_MANY: 429,
    Cause.FAILED: 500,
    Cause.UNAVAILABLE: 503,
}
_HEADERS = {"Cache-Control": "no-store"}

_log = logging.getLogger(__name__)
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def create_app(tables: Tables, key: str | None = None) -> FastAPI:
    """Whoever knows `key` may open tables. The server inside a game has none, and takes knocks."""
    app = _application(routes(tables, key))
    app.include_router(page.router("/t/{id}", "main.js"))
    if key is not None:
        app.include_router(page.router("/tables", "club.js"))
    return app


def create_card_app(
    ask: Callable[[str, str, wire.CardRequest | None], Future[wire.WireCard]],
) -> FastAPI:
    """A tournament's score cards. `ask` takes a table's code, a language and any entries."""
    router, requests = _router(), Allowance(limits.CARD_REQUESTS_A_MINUTE)

    async def answer(request: Request, asked: wire.CardRequest | None) -> wire.WireCard:
        _spend(requests, address_of(request.scope))
        return await asyncio.wrap_future(ask(request.path_params["id"], _language(request), asked))

    @router.get("/s/{id}/card", openapi_extra=_parameters("id", "language"))
    async def card(request: Request) -> wire.WireCard:
        """The table's card for the game in hand."""
        return await answer(request, None)

    @router.post("/s/{id}/card", openapi_extra=_parameters("id", "language"))
    async def enter(request: Request, asked: wire.CardRequest) -> wire.WireCard:
        """Enter or correct scores of one round."""
        return await answer(request, asked)

    app = _application(router)
    app.include_router(page.router("/s/{id}", "card.js"))
    return app


def _router() -> APIRouter:
    refusal = {"model": wire.WireRefusal, "description": "Refused, and nothing has changed"}
    return APIRouter(route_class=_TableRoute, responses={"default": refusal})


def _application(router: APIRouter) -> FastAPI:
    app = _TablesApp(
        title="Mexican Train tables",
        version=__version__,
        routes=router.routes,
        docs_url=None,  # FastAPI's own pages load scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
    )
    app.add_exception_handler(HTTPException, _refuse_route)
    return app


def routes(tables: Tables, key: str | None) -> APIRouter:
    router = _router()
    guesses = Allowance(limits.WRONG_GUESSES_A_MINUTE)

    async def find(request: Request) -> tuple[ServedTable, str]:
        """An address that has guessed too often learns nothing, but a seat's token still works."""
        served, token = await tables.find(request.path_params["id"]), _token(request)
        if not served or not served.table.guests.knows(digest(token)):
            _spend(guesses, address_of(request.scope), cost=int(served is None))
        if not served:
            raise Refused(Cause.NO_TABLE, "There is no table at this link.")
        return served, token_digest(token)

    async def find_member(request: Request) -> tuple[ServedTable, str]:
        served, token = await find(request)
        await _check_known(served, token)
        _spend(served.requests, token)
        await served.hear(token)
        return served, token

    def open_lobby() -> ServedTable:
        for served in tables.in_memory.values():
            if served.table.phase == "lobby" and not served.table.guests.is_locked:
                return served
        raise Refused(Cause.NO_TABLE, "No table here is waiting for guests.")

    @router.get("/t/{id}/state", openapi_extra=_parameters("id", "language", "after", "wait"))
    async def state(request: Request) -> wire.TableState:
        """Your state. If its `v` is `after`, the answer waits for a change, or `wait` seconds."""
        served, token = await find_member(request)
        wait = request.query_params.get("wait")
        if wait is not None and wait not in map(str, range(1, 21)):
            raise Refused(Cause.MALFORMED, '"wait" must be a number of seconds from 1 to 20.')
        seconds = min(int(wait or 20), limits.POLL_SECONDS)
        await served.poll(token, request.query_params.get("after"), seconds)
        await _check_known(served, token)
        return await served.state(token, _language(request))

    @router.post("/t/{id}/act", openapi_extra=_parameters("id", "language"))
    async def act(request: Request, asked: wire.ActRequest) -> wire.TableState:
        """An action of your seat."""
        served, token = await find_member(request)
        if asked["do"].startswith("say:"):
            _spend(served.phrases, token)
        return await served.act(token, asked, _language(request))

    @router.post("/t/{id}/host", openapi_extra=_parameters("id", "language"))
    async def host(request: Request, asked: wire.HostRequest) -> wire.TableState:
        """A command of the host."""
        served, token = await find_member(request)
        return await served.order(token, asked, _language(request))

    @router.post("/t/{id}/join", openapi_extra=_parameters("id", "language"))
    async def join(request: Request, asked: wire.JoinRequest) -> wire.TableState:
        """Take a seat, or watch."""
        served, token = await find(request)
        _spend_on(served, token, served.table.guests.knows(token))
        await served.change(lambda: protocol.join(served.table, token, asked))
        await served.hear(token)
        return await served.state(token, _language(request))

    @router.post(OPEN_PATH, status_code=201)
    async def open_a_table(request: Request, asked: wire.OpenRequest) -> wire.OpenAnswer:
        """Your token becomes the host's."""
        token, address = token_digest(_token(request)), address_of(request.scope)
        if key is None:
            raise Refused(Cause.NOT_ALLOWED, "This server does not let others open tables.")
        _spend(guesses, address, cost=0)
        if not hmac.compare_digest(digest(asked.get("key") or ""), digest(key)):
            _spend(guesses, address)
            raise Refused(Cause.NOT_ALLOWED, "That is not this server's key.", reason="key")
        return {"link": f"t/{await tables.open(token, asked)}/"}

    if not tables.is_personal:
        return router

    @router.get("/hello")
    async def hello(request: Request) -> wire.HelloAnswer:
        """For how many more guests the open lobby has room."""
        return {"protocol": wire.PROTOCOL, "free": open_lobby().table.guests.room}

    @router.post("/knock")
    async def knock(request: Request, asked: wire.KnockRequest) -> wire.KnockAnswer:
        """Ask to be let in without the link."""
        served, token = open_lobby(), token_digest(_token(request))
        _spend_on(served, token, token in served.table.knocks or served.table.guests.knows(token))
        answer = await served.change(lambda: protocol.knock(served.table, token, asked))
        await served.hear(token)
        return answer

    return router


def parsed(kind: type[T], body: str | bytes) -> T:
    """The request of that kind which some JSON holds. Raises `Refused`."""
    try:
        asked: T = _adapter(kind).validate_json(body, strict=True)
    except ValidationError as invalid:
        errors = invalid.errors()
        for error in errors:
            if error["loc"][-1:] in (("name",), ("guest",)):
                checked_name(error["input"])
        field = f'"{errors[0]["loc"][0]}"' if errors[0]["loc"] else "The body"
        raise Refused(Cause.MALFORMED, f"{field}: {errors[0]['msg']}.") from None
    return asked


class _TablesApp(FastAPI):
    """Hands a table's requests straight to their routes: the middleware costs more than a move."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in self.routes:
            if not isinstance(route, _TableRoute) or scope["method"] not in (route.methods or ()):
                continue
            if found := route.path_regex.match(scope["path"]):
                request = Request({**scope, "path_params": found.groupdict()}, receive)
                await (await route.answer(request))(scope, receive, send)
                return
        await (page.redirect(scope["path"]) or super().__call__)(scope, receive, send)


class _TableRoute(APIRoute):
    """Checks the body and the answer against the endpoint's types, and words its refusals.

    FastAPI's own handler reads a body of any size, and only one that is labelled as JSON.
    """

    @cached_property
    def _types(self) -> dict[str, Any]:
        return get_type_hints(self.endpoint)

    async def answer(self, request: Request) -> Response:
        types = self._types
        try:
            body = [parsed(types["asked"], await _body(request))] if "asked" in types else []
            content = await self.endpoint(request, *body)
            text = _adapter(types["return"]).dump_json(content, warnings="error")
            return Response(text, self.status_code or 200, _HEADERS, "application/json")
        except Refused as error:
            refused = error
        except Exception:
            _log.exception("a request to a table failed")
            refused = Refused(Cause.FAILED, "The server failed at this request.")
        headers = _HEADERS | ({"Retry-After": str(refused.wait)} if refused.wait else {})
        return JSONResponse(refused.to_dict(), _STATUS.get(refused.cause, 422), headers)


def _parameters(in_path: str, *in_query: str) -> dict[str, Any]:
    places = {in_path: "path", **dict.fromkeys(in_query, "query")}
    return {
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
            for name, place in places.items()
        ]
    }


async def _check_known(served: ServedTable, token: str) -> None:
    async with served.lock:
        if not served.table.guests.knows(token):
            raise Refused(Cause.UNKNOWN_TOKEN, "This token has no place at the table.")


def _spend(allowance: Allowance, client: str = "", cost: int = 1) -> None:
    """Refuse a client that is over its allowance."""
    if wait := allowance.spend(client, cost):
        raise Refused(Cause.TOO_MANY, f"Too many requests: try again in {wait} s.", wait=wait)


def _spend_on(served: ServedTable, token: str, is_known: bool) -> None:
    _spend(served.requests, token) if is_known else _spend(served.newcomers)


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _language(request: Request) -> str:
    asked = request.query_params.get("language", "")
    return asked and best_for([asked])


async def _body(request: Request) -> bytes:
    try:
        return await read_body(request.scope, request.receive, limits.BODY_BYTES)
    except BadBody as bad:
        raise Refused(Cause.TOO_LARGE if bad.is_too_large else Cause.MALFORMED, str(bad)) from None


async def _refuse_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if "text/html" in request.headers.get("accept", ""):
        return page.missing(request)
    refused = Refused(Cause.NO_TABLE if error.status_code == 404 else Cause.MALFORMED, error.detail)
    return JSONResponse(refused.to_dict(), error.status_code, _HEADERS)
