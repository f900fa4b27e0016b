"""Builds the requests to a shared leaderboard, and checks its answers."""

import datetime
import json
from collections import Counter
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from mextrain.daily import results
from mextrain.daily.days import RULES, VERSION
from mextrain.daily.leaderboard import Board, Entry, Source
from mextrain.daily.results import DailyResult, ResultCause, board_name
from mextrain.engine import tile_set

RESULTS_PATH = "/api/v1/results"
DAYS_PATH = "/api/v1/days"
DEFAULT_PORT = 8612
MAX_BODY_BYTES = 64 * 1024
MAX_ANSWER_BYTES = 256 * 1024
TOP = 100
MAX_ASKED_NAMES = 20

_HOME_DOMAINS = (
    *(".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"),
    *(".fritz.box", ".speedport.ip"),
)
_MOST_PIPS = RULES.score(tile_set(RULES.highest))
_MOST_PLAYERS = 10**9


class Nonsense(ValueError):
    """An answer that no leaderboard would give."""


def board_address(typed: str) -> str:
    """An address as it is stored, or a ValueError.

    Without a scheme, a computer on a home network is taken to run `mextrain serve` itself, over
    HTTP and on its usual port. Any other address is HTTPS, unless it names that port.
    """
    text = typed.strip()
    if not text or any(character.isspace() or not character.isprintable() for character in text):
        raise ValueError("an address is one word, such as https://board.example.org")
    parts = urlsplit(text if "://" in text else f"//{text}")
    host, port = parts.hostname or "", parts.port
    if parts.scheme not in ("", "http", "https") or host in ("", "http", "https") or port == 0:
        raise ValueError("an address begins with https:// or http:// and names a computer")
    if "@" in parts.netloc or not all(char.isalnum() or char in ".-_:" for char in host):
        raise ValueError("an address holds a computer's name, and no user or password")
    if "//" in parts.path.rstrip("/") or parts.netloc.endswith(":"):
        raise ValueError("an address begins with https:// or http:// and names a computer")
    place, path = parts.netloc.lower(), parts.path.rstrip("/")
    is_nearby = "." not in host or host.endswith(_HOME_DOMAINS) or host.replace(".", "").isdigit()
    scheme = "http" if (is_nearby and port != 443) or port == DEFAULT_PORT else "https"
    if is_nearby and not (parts.scheme or port or path):
        place += f":{DEFAULT_PORT}"
    return f"{parts.scheme or scheme}://{place}{path}"


def submission(result: DailyResult, token: str) -> bytes:
    """The body to POST. It holds no score: the board works that out."""
    moves = results.own_moves(results.replay(result.day, result.choices))
    fields = {"date": result.day.isoformat(), "name": result.name, "token": token, "moves": moves}
    return json.dumps({"version": VERSION, **fields}).encode()


def day_path(day: datetime.date, names: Iterable[str] = ()) -> str:
    asked = [("name", name) for name in names][:MAX_ASKED_NAMES]
    query = urlencode(asked, quote_via=quote)
    return f"{DAYS_PATH}/{day.isoformat()}" + (f"?{query}" if query else "")


def read_receipt(status: int, body: bytes, sent: DailyResult) -> ResultCause | None:
    """None if the board now holds the result, else its cause for refusing. Or `Nonsense`."""
    answer = _object(body)
    if status in (200, 201):
        if answer.get("date") != sent.day.isoformat() or answer.get("total") != sent.total:
            raise Nonsense("the receipt is for another result")
        return None
    if status in (404, 405):
        raise Nonsense("there is no board at that path")
    try:
        return ResultCause(answer.get("cause"))
    except ValueError:
        raise Nonsense(f"status {status} with no known cause") from None


def read_board(body: bytes, day: datetime.date) -> Board:
    answer = _object(body)
    if answer.get("date") != day.isoformat():
        raise Nonsense("the board is of another day")
    listed = [*_list(answer.get("top"), TOP), *_list(answer.get("asked"), MAX_ASKED_NAMES)]
    entries = tuple(dict.fromkeys(map(_entry, listed)))
    tallies = dict(map(_tally, _list(answer.get("tallies"), _MOST_PIPS * RULES.rounds)))
    for total, count in Counter(entry.total for entry in entries).items():
        if count > tallies.get(total, 0):
            raise Nonsense("the board lists more results than it counts")
    return Board(entries, tuple(tallies.items()))


def _object(body: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(body) if len(body) <= MAX_ANSWER_BYTES else None
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise Nonsense("the answer is not a JSON object")
    return answer


def _list(value: object, longest: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > longest:
        raise Nonsense("a list is missing or too long")
    return value


def _number(value: object, highest: int) -> int:
    if type(value) is not int or not 0 <= value <= highest:
        raise Nonsense("a number is missing or out of range")
    return value


def _entry(value: object) -> Entry:
    if not isinstance(value, dict):
        raise Nonsense("a result is not an object")
    rounds = tuple(_number(pips, _MOST_PIPS) for pips in _list(value.get("rounds"), RULES.rounds))
    if len(rounds) != RULES.rounds:
        raise Nonsense("a result lacks a round")
    try:
        return Entry(board_name(value.get("name", "")), rounds, Source.BOARD)
    except ValueError as error:
        raise Nonsense(str(error)) from None


def _tally(value: object) -> tuple[int, int]:
    if not isinstance(value, dict):
        raise Nonsense("a tally is not an object")
    total = _number(value.get("total"), _MOST_PIPS * RULES.rounds)
    return total, _number(value.get("players"), _MOST_PLAYERS)
