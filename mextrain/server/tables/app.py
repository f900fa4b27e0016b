"""The tables' HTTP routes, with their tokens and limits. docs/protocol.md describes them."""

import asyncio
import hmac
import json
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, lru_cache
from typing import Any, TypeVar, get_type_hints
from urllib.parse import parse_qsl

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from mextrain.host import protocol, wire
from mextrain.host.commands import Cause, Refused
from mextrain.host.guests import checked_name, digest, token_digest
from mextrain.host.table import Table
from mextrain.server import limits, page
from mextrain.server.limits import Allowance, BadBody, address_of, read_body
from mextrain.server.tables.served import ServedTable, adapter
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
_HEADERS = [(b"cache-control", b"no-store"), (b"content-type", b"application/json")]

_log = logging.getLogger(__name__)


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

    @router.get("/s/{id}/card", **_about(wire.WireCard))
    async def card(request: Request) -> wire.WireCard:
        """The table's card for the game in hand."""
        return await answer(request, None)

    @router.post("/s/{id}/card", **_about(wire.WireCard))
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
        if served and (await served.settled()).guests.knows(known := digest(token)):
            return served, known
        _spend(guesses, address_of(request.scope), cost=int(served is None))
        if not served:
            raise Refused(Cause.NO_TABLE, "There is no table at this link.")
        return served, token_digest(token)

    async def find_member(request: Request) -> tuple[ServedTable, str]:
        served, token = await find(request)
        _check_known(served.table, token)
        _spend(served.requests, token)
        await served.hear(token)
        return served, token

    def open_lobby() -> ServedTable:
        for served in tables.in_memory.values():
            if served.table.phase == "lobby" and not served.table.guests.is_locked:
                return served
        raise Refused(Cause.NO_TABLE, "No table here is waiting for guests.")

    @router.get("/t/{id}/state", **_about(wire.TableState, "after", "wait"))
    async def state(request: Request) -> bytes:
        """Your state. If its `v` is `after`, the answer waits for a change, or `wait` seconds."""
        served, token = await find_member(request)
        query = _query(request.scope["query_string"])
        wait = query.get("wait")
        if wait is not None and wait not in map(str, range(1, 21)):
            raise Refused(Cause.MALFORMED, '"wait" must be a number of seconds from 1 to 20.')
        seconds = min(int(wait or 20), limits.POLL_SECONDS)
        await served.poll(token, query.get("after"), seconds)
        _check_known(await served.settled(), token)
        return served.state(token, _language(request))

    @router.post("/t/{id}/act", **_about(wire.TableState))
    async def act(request: Request, asked: wire.ActRequest) -> bytes:
        """An action of your seat."""
        served, token = await find_member(request)
        if asked["do"].startswith("say:"):
            _spend(served.phrases, token)
        language = _language(request)
        return served.state(token, language, await served.act(token, asked, language))

    @router.post("/t/{id}/host", **_about(wire.TableState))
    async def host(request: Request, asked: wire.HostRequest) -> bytes:
        """A command of the host."""
        served, token = await find_member(request)
        more = await served.change(lambda: protocol.order(served.table, token, asked))
        return served.state(token, _language(request), more)

    @router.post("/t/{id}/join", **_about(wire.TableState))
    async def join(request: Request, asked: wire.JoinRequest) -> bytes:
        """Take a seat, or watch."""
        served, token = await find(request)
        _spend_on(served, token, served.table.guests.knows(token))
        await served.change(lambda: protocol.join(served.table, token, asked))
        await served.hear(token)
        return served.state(token, _language(request))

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
        asked: T = adapter(kind).validate_json(body, strict=True)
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
        for route in self.router.routes:
            if type(route) is not _TableRoute or scope["method"] not in (route.methods or ()):
                continue
            if found := route.path_regex.match(scope["path"]):
                scope["path_params"] = found.groupdict()
                status, text, more = await route.answer(Request(scope, receive))
                headers = [*_HEADERS, (b"content-length", b"%d" % len(text)), *more]
                await send({"type": "http.response.start", "status": status, "headers": headers})
                await send({"type": "http.response.body", "body": text})
                return
        await (page.redirect(scope["path"]) or super().__call__)(scope, receive, send)


class _TableRoute(APIRoute):
    """Checks the body and the answer against the endpoint's types, and words its refusals.

    FastAPI's own handler reads a body of any size, and only one that is labelled as JSON.
    """

    @cached_property
    def _asked(self) -> Any:
        return get_type_hints(self.endpoint).get("asked")

    async def answer(self, request: Request) -> tuple[int, bytes, list[tuple[bytes, bytes]]]:
        """The status, the JSON and any special header."""
        try:
            body = [parsed(self._asked, await read_body(request))] if self._asked else []
            if not isinstance(text := await self.endpoint(request, *body), bytes):
                text = adapter(self.response_model).dump_json(text, warnings="error")
            return self.status_code or 200, text, []
        except Refused as error:
            refused = error
        except BadBody as bad:
            refused = Refused(Cause(bad.cause), str(bad))
        except Exception:
            _log.exception("a request to a table failed")
            refused = Refused(Cause.FAILED, "The server failed at this request.")
        retry = [(b"retry-after", b"%d" % refused.wait)] if refused.wait else []
        return _STATUS.get(refused.cause, 422), json.dumps(refused.to_dict()).encode(), retry


def _about(answer: type, *in_query: str) -> dict[str, Any]:
    """For OpenAPI: a route's answer, and its parameters besides `id` and `language`."""
    places = {"id": "path", **dict.fromkeys(("language", *in_query), "query")}
    parameters = [
        {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
        for name, place in places.items()
    ]
    return {"response_model": answer, "openapi_extra": {"parameters": parameters}}


def _check_known(table: Table, token: str) -> None:
    if not table.guests.knows(token):
        raise Refused(Cause.UNKNOWN_TOKEN, "This token has no place at the table.")


def _spend(allowance: Allowance, client: str = "", cost: int = 1) -> None:
    """Refuse a client that is over its allowance."""
    if wait := allowance.spend(client, cost):
        raise Refused(Cause.TOO_MANY, f"Too many requests: try again in {wait} s.", wait=wait)


def _spend_on(served: ServedTable, token: str, is_known: bool) -> None:
    _spend(served.requests, token) if is_known else _spend(served.newcomers)


def _token(request: Request) -> str:
    header: bytes = dict(request.scope["headers"]).get(b"authorization", b"")
    scheme, _, token = header.decode("latin-1").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


@lru_cache(maxsize=16)  # the polls of a table all ask alike
def _query(text: bytes) -> dict[str, str]:
    query = dict(parse_qsl(text.decode("latin-1"), keep_blank_values=True))
    return query | {"language": query.get("language", "") and best_for([query["language"]])}


def _language(request: Request) -> str:
    return _query(request.scope["query_string"])["language"]


async def _refuse_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if "text/html" in request.headers.get("accept", ""):
        return page.missing(request)
    refused = Refused(Cause.NO_TABLE if error.status_code == 404 else Cause.MALFORMED, error.detail)
    return JSONResponse(refused.to_dict(), error.status_code, {"Cache-Control": "no-store"})
