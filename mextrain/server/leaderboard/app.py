"""The board's HTTP interface: its bodies, errors, limits and routes."""

import datetime
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mextrain.daily import protocol, results
from mextrain.daily.days import VERSION, parse_date
from mextrain.daily.protocol import MAX_BODY_BYTES, TOP
from mextrain.daily.results import ResultCause, ResultRefused, board_name
from mextrain.server.leaderboard import pages
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.server.limits import Allowance, BadBody, address_of, read_body
from mextrain.version import __version__
from mextrain.words.languages import best_for

_FIRST_TIME_ZONE = datetime.timezone(datetime.timedelta(hours=14))
_log = logging.getLogger(__name__)
_malformed = partial(ResultRefused, ResultCause.MALFORMED)
READS_PER_SUBMISSION = 5
_STATUS = {
    ResultCause.NAME_TAKEN: 403,
    ResultCause.ALREADY_PLAYED: 409,
    ResultCause.TOO_LARGE: 413,
    ResultCause.TOO_MANY: 429,
    ResultCause.UNAVAILABLE: 503,
}


class Submission(BaseModel):
    """A finished daily. It holds no score: the board replays the moves."""

    model_config = ConfigDict(strict=True)

    version: int = Field(description=f"The daily's version: {VERSION}.")
    date: str = Field(description="The daily's date, as YYYY-MM-DD.")
    name: str = Field(description="Up to 24 characters. Case and spacing do not tell names apart.")
    token: str = Field(
        pattern=r"^[A-Za-z0-9_-]{22,128}$",
        description="A random secret of 22 to 128 letters, digits, - or _. "
        "The first result sent under a name ties that name to it.",
    )
    moves: list[list[str]] = Field(
        description="For each round, every move of seat 0: 12-5@0, 12-5@M, draw, pass or done."
    )


class RankedResult(BaseModel):
    """One player's checked result."""

    rank: int = Field(description="1 is the lowest total. Equal totals share a rank.")
    name: str = Field(description="As the player wrote it.")
    total: int = Field(description="The sum of the rounds.")
    rounds: list[int] = Field(description="The pips left in each round.")


class Receipt(RankedResult):
    """The result as the board now holds it."""

    date: datetime.date = Field(description="The daily's date.")
    players: int = Field(description="How many results that day has.")


class TotalCount(BaseModel):
    """How many players have one total."""

    total: int = Field(description="A total that someone scored.")
    players: int = Field(description="How many did.")


class DayBoard(BaseModel):
    """A day's leaderboard."""

    date: datetime.date = Field(description="The daily's date.")
    players: int = Field(description="How many results the day has.")
    top: list[RankedResult] = Field(description=f"The best {TOP}.")
    asked: list[RankedResult] = Field(
        description="The results of the names asked for, at any rank."
    )
    tallies: list[TotalCount] = Field(description="Enough to place any other score among them all.")


class BoardRefusal(BaseModel):
    """Why nothing was stored."""

    cause: ResultCause = Field(description="A fixed word, for programs.")
    message: str = Field(description="The reason, for people.")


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
        answer, unread = self._app, list[bytes]()
        if wait := allowance.spend(address_of(scope)):
            over = ResultRefused(ResultCause.TOO_MANY, f"too many requests: try again in {wait} s")
            answer = refusal(over, {"Retry-After": str(wait)})
        else:
            try:
                unread.append(await read_body(Request(scope, receive), MAX_BODY_BYTES))
            except BadBody as bad:
                answer = refusal(ResultRefused(ResultCause(bad.cause), str(bad)))

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        await answer(scope, receive_again, send)


def latest_day() -> datetime.date:
    """Each player goes by their own calendar, so a day opens when it begins anywhere on Earth."""
    return datetime.datetime.now(_FIRST_TIME_ZONE).date()


def create_app(
    database: BoardDatabase,
    submissions_per_minute: int,
    latest: Callable[[], datetime.date] = latest_day,
) -> FastAPI:
    app = FastAPI(
        title="Mexican Train daily leaderboard",
        version=__version__,
        description="A result is a list of moves. The board replays it and works out the score.",
        # FastAPI's own pages load scripts from other sites; /docs below needs nothing from outside.
        docs_url=None,
        redoc_url=None,
        responses=_refusals({422: "The request cannot be used", 429: "Too many requests"}),
    )
    app.add_middleware(Gate, submissions_per_minute=submissions_per_minute)
    for kind in (ResultRefused, RequestValidationError, HTTPException, sqlite3.Error):
        app.add_exception_handler(kind, _refuse)

    def open_day(text: str) -> datetime.date:
        day = parse_date(text)
        if day is None:
            raise _malformed(f"a date is written YYYY-MM-DD, not {text!r:.40}")
        results.check_day(day, latest())
        return day

    @app.post(
        protocol.RESULTS_PATH,
        status_code=201,
        response_model=Receipt,
        response_description="Checked and stored",
        responses={
            200: {"model": Receipt, "description": "This very result was there already"},
            **_refusals(
                {
                    403: "The name is tied to another token",
                    409: "The name has a different result for that day",
                    413: "The body is over 64 KB",
                    503: "The board cannot store anything just now",
                }
            ),
        },
    )
    def send_a_result(sent: Submission, response: Response) -> dict[str, Any]:
        """One result for each name and day. Sending the same one again is harmless."""
        _check_version(sent.version)
        result = results.from_moves(open_day(sent.date), board_name(sent.name), sent.moves)
        if not database.add(result, sent.token):
            response.status_code = 200
        day = database.day(result.day, [result.name], top=0)
        return {"date": result.day, "players": day.players, **day.asked[0]._asdict()}

    @app.get(
        protocol.DAYS_PATH + "/{date}", response_model=DayBoard, response_description="The board"
    )
    def read_a_day(
        date: str,
        name: Annotated[
            list[str],
            Query(
                default_factory=list,
                max_length=protocol.MAX_ASKED_NAMES,
                description="A name whose result is wanted whatever its rank. May be repeated.",
            ),
        ],
    ) -> JSONResponse:
        """The best results of a day (YYYY-MM-DD). Moves are never given out."""
        day = database.day(open_day(date), name)
        board = {
            "date": date,
            "players": day.players,
            "top": [standing._asdict() for standing in day.top],
            "asked": [standing._asdict() for standing in day.asked],
            "tallies": [{"total": total, "players": count} for total, count in day.tallies],
        }
        # Checking several hundred of our own rows against the model would double the time taken.
        return JSONResponse(board)

    @app.get("/", include_in_schema=False)
    def board_page(date: str = "", accept_language: Annotated[str, Header()] = "") -> HTMLResponse:
        page = pages.BoardPage(
            best_for(tag.partition(";")[0] for tag in accept_language.split(","))
        )
        try:
            day = open_day(date) if date else min(datetime.date.today(), latest())
        except ResultRefused as refused:
            return HTMLResponse(page.no_such_day(refused.cause), 422, pages.HEADERS)
        return HTMLResponse(page.board(day, database.day(day), latest()), headers=pages.HEADERS)

    @app.get("/docs", include_in_schema=False)
    def interface_page() -> HTMLResponse:
        return HTMLResponse(pages.interface(app.openapi()), headers=pages.HEADERS)

    return app


def _refusals(descriptions: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    return {
        code: {"model": BoardRefusal, "description": text} for code, text in descriptions.items()
    }


def _check_version(version: object) -> None:
    if type(version) is int and version != VERSION:
        raise ResultRefused(
            ResultCause.UNKNOWN_VERSION,
            f"the result has version {version!r:.20}, and this board knows version {VERSION}",
        )


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, ResultRefused):
        return refusal(error)
    if isinstance(error, RequestValidationError):
        return refusal(_invalid(error))
    if isinstance(error, HTTPException) and error.status_code == 400:
        return refusal(_malformed("the body cannot be read as JSON"))
    if isinstance(error, HTTPException):
        response = refusal(_malformed(error.detail), dict(error.headers or {}))
        response.status_code = error.status_code
        return response
    _log.error("the database failed: %s", error)
    message = "the board cannot use its database just now"
    return refusal(ResultRefused(ResultCause.UNAVAILABLE, message))


def _invalid(error: RequestValidationError) -> ResultRefused:
    """The first fault alone, without the value: it might be the token."""
    try:
        # Another version may have other fields, and then the version is the real cause.
        _check_version(error.body.get("version") if isinstance(error.body, dict) else None)
    except ResultRefused as refused:
        return refused
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or isinstance(error.body, bytes):
        return _malformed("the body must be JSON, sent as application/json")
    return _malformed(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}")
