"""The board's HTTP interface."""

import datetime
import logging
import sqlite3
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import FastAPI, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from mextrain.daily import protocol, results
from mextrain.daily.days import VERSION, parse_date
from mextrain.daily.results import ResultCause, ResultRefused, board_name
from mextrain.server.leaderboard import pages
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.server.leaderboard.gate import Gate, refusal
from mextrain.server.leaderboard.schemas import BoardRefusal, DayBoard, Receipt, Submission
from mextrain.version import __version__
from mextrain.words.languages import best_for

_FIRST_TIME_ZONE = datetime.timezone(datetime.timedelta(hours=14))
_log = logging.getLogger(__name__)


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
            raise ResultRefused(
                ResultCause.MALFORMED, f"a date is written YYYY-MM-DD, not {text!r:.40}"
            )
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
        return refusal(ResultRefused(ResultCause.MALFORMED, "the body cannot be read as JSON"))
    if isinstance(error, HTTPException):
        response = refusal(
            ResultRefused(ResultCause.MALFORMED, error.detail), dict(error.headers or {})
        )
        response.status_code = error.status_code
        return response
    _log.error("the database failed: %s", error)
    return refusal(
        ResultRefused(ResultCause.UNAVAILABLE, "the board cannot use its database just now")
    )


def _invalid(error: RequestValidationError) -> ResultRefused:
    """The first fault alone, without the value: it might be the token."""
    try:
        # Another version may have other fields, and then the version is the real cause.
        _check_version(error.body.get("version") if isinstance(error.body, dict) else None)
    except ResultRefused as refused:
        return refused
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or isinstance(error.body, bytes):
        return ResultRefused(
            ResultCause.MALFORMED, "the body must be JSON, sent as application/json"
        )
    return ResultRefused(
        ResultCause.MALFORMED, f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
    )
