"""The match file: reading, writing and migrating its JSON. docs/formats.md describes it."""

from __future__ import annotations

import codecs
import json
import re
import textwrap
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from mextrain.engine.refusals import IllegalMove
from mextrain.engine.rules import Rules
from mextrain.engine.seats import Seat, seats_for

FORMAT = "mextrain-match"
FORMAT_VERSION = 1
RULES_VERSION = 1
MAX_BYTES = 5_000_000
MAX_DEPTH = 20

Document = dict[str, Any]
T = TypeVar("T")

# MIGRATIONS[n] turns a document of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {}

_LONGEST_NUMBER = 30
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[\[\]{}]", re.DOTALL)
_STRING_OR_SPACE = re.compile(_STRING + r"|\xa0", re.DOTALL)
_KIND_NAMES = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}


class Fault(Enum):
    MISSING = auto()
    FOLDER = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    TOO_LARGE = auto()
    NOT_A_MATCH = auto()
    CUT_SHORT = auto()
    GARBLED = auto()
    NEWER = auto()
    ILLEGAL_MOVE = auto()


class BadFile(ValueError):
    """One of the faults that players meet, with its `facts` as data that can be translated."""

    def __init__(self, message: str, fault: Fault = Fault.NOT_A_MATCH, **facts: Any) -> None:
        super().__init__(message)
        self.fault = fault
        self.facts = facts


def illegal_move(round_number: int, place: int, move: object, error: IllegalMove) -> BadFile:
    message = f"round {round_number}, move {place} ({move!r:.20}): {error}"
    where = {"round": round_number, "place": place, "move": f"{move!s:.20}"}
    return BadFile(message, Fault.ILLEGAL_MOVE, refusal=error.refusal, **where)


class Record(NamedTuple):
    """A match file's content, with its moves not yet checked."""

    rules: Rules
    seed: str
    seats: tuple[Seat, ...]
    assisted: bool
    rounds: list[list[str]]


def dumps(record: Record) -> str:
    seats = [
        {"name": seat.name, "level": seat.level, **({"away": True} if seat.away else {})}
        for seat in record.seats
    ]
    return json.dumps(
        {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "rules_version": RULES_VERSION,
            "rules": record.rules.to_dict(),
            "seed": record.seed,
            "seats": seats,
            "assisted": record.assisted,
            "rounds": record.rounds,
        }
    )


def in_short_lines(text: str) -> str:
    """The same JSON as a person can read it, and as a mail program will not wrap it."""
    document = json.loads(text)
    rounds = (
        textwrap.fill(json.dumps(moves), 68, subsequent_indent=" ", break_on_hyphens=False)
        for moves in document.pop("rounds")
    )
    head = json.dumps(document, indent=2).removesuffix("\n}")
    body = textwrap.indent(",\n".join(rounds), "   ")
    return f'{head},\n  "rounds": [\n{body}\n  ]\n}}\n'


def loads(source: str | bytes) -> Record:
    document = _migrated(_parse(_decode(source)))
    rules_version = _field(document, "rules_version", int)
    if rules_version < 1:
        raise ValueError(f"there is no rules version {rules_version}")
    if rules_version > RULES_VERSION:
        raise BadFile(
            f"the match was played under rules version {rules_version}, "
            "which needs a newer Mexican Train",
            Fault.NEWER,
        )
    rules = Rules.from_dict(_field(document, "rules", dict))
    rounds = _field(document, "rounds", list)
    if not rounds:
        raise ValueError('"rounds" is empty')
    for number, moves in enumerate(rounds, start=1):
        if not isinstance(moves, list):
            raise ValueError(f"round {number} must be a list of moves")
    return Record(
        rules,
        _field(document, "seed", str),
        seats_for(rules.players, _field(document, "seats", list)),
        _field(document, "assisted", bool),
        rounds,
    )


def _decode(source: str | bytes) -> str:
    if not isinstance(source, str | bytes):
        raise ValueError(f"a match is JSON text, not {type(source).__name__}")
    if len(source) > MAX_BYTES:
        raise BadFile("the file is over 5 MB, too large to be a match", Fault.TOO_LARGE)
    if isinstance(source, bytes):
        try:
            # An incremental decoder lets half a character pass at the end of a file cut short.
            source = codecs.getincrementaldecoder(json.detect_encoding(source))().decode(source)
        except UnicodeDecodeError as error:
            raise BadFile(
                f"not a Mexican Train match: byte {error.start} is not {error.encoding} text"
            ) from None
        except UnicodeError:
            raise BadFile("not a Mexican Train match: it is not text") from None
    # Mail turns indentation into no-break spaces, and old editors end a file with Ctrl-Z or nulls.
    text = source.lstrip("\ufeff").rstrip("\x1a\0 \r\n")
    if "\xa0" in text:
        text = _STRING_OR_SPACE.sub(lambda token: " " if token[0] == "\xa0" else token[0], text)
    return text


def _parse(text: str) -> Document:
    if not text.strip():
        raise BadFile("the file is empty", Fault.EMPTY)
    if not text.lstrip().startswith("{"):
        raise BadFile("not a Mexican Train match: it does not begin with a JSON object")
    depth = _final_depth(text)
    try:
        document: Document = json.loads(
            text, object_pairs_hook=_object, parse_int=_number, parse_float=_decimal
        )
    except json.JSONDecodeError as error:
        state = "is cut short or damaged" if depth else "is not valid JSON"
        raise BadFile(
            f"the file {state} at line {error.lineno}, column {error.colno} ({error.msg})",
            Fault.CUT_SHORT if depth else Fault.GARBLED,
            line=error.lineno,
            column=error.colno,
        ) from None
    if document.get("format") != FORMAT:
        raise BadFile(f'not a Mexican Train match: its "format" is not "{FORMAT}"')
    return document


def _object(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for name, value in pairs:
        if name in document and document[name] != value:
            raise ValueError(f"{json.dumps(name[:20])} is given twice, with different values")
        document[name] = value
    return document


def _number(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise ValueError(f"the file holds a number that is too long ({digits[:10]}...)")
    return int(digits)


def _decimal(digits: str) -> float:
    """JSON has one kind of number, and some programs write 12 as 12.0."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _final_depth(text: str) -> int:
    """How many brackets are left open. Refuses nesting that would exhaust the parser's stack."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth > MAX_DEPTH:
                raise ValueError(f"the file is nested too deeply at character {token.start()}")
        elif token[0] in "]}":
            depth -= 1
    return depth


def _migrated(document: Document) -> Document:
    version = _field(document, "version", int)
    if version > FORMAT_VERSION:
        raise BadFile(
            f"the file has format version {version}, which needs a newer Mexican Train", Fault.NEWER
        )
    for step in range(version, FORMAT_VERSION):
        if step not in MIGRATIONS:
            raise ValueError(f"there is no format version {version}")
        document = MIGRATIONS[step](document)
    return document


def _field(document: Document, name: str, kind: type[T]) -> T:
    if name not in document:
        raise ValueError(f'"{name}" is missing')
    value = document[name]
    if type(value) is not kind:
        raise ValueError(f'"{name}" must be {_KIND_NAMES[kind]}')
    return value
