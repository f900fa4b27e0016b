"""The match file: reading, writing and migrating its JSON. docs/formats.md describes it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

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

_STRING_OR_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{}]', re.DOTALL)
_KIND_NAMES = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a number",
    bool: "true or false",
}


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


def loads(source: str | bytes) -> Record:
    document = _migrated(_parse(_decode(source)))
    if _field(document, "rules_version", int) != RULES_VERSION:
        raise ValueError(
            f"the match was played under rules version {document['rules_version']}, "
            "which needs a newer Mexican Train"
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
        raise ValueError("the file is over 5 MB, too large to be a match")
    if isinstance(source, bytes):
        try:
            source = source.decode(json.detect_encoding(source))
        except UnicodeDecodeError as error:
            raise ValueError(
                f"not a Mexican Train match: byte {error.start} is not {error.encoding} text"
            ) from None
    return source.lstrip("\ufeff")


def _parse(text: str) -> Document:
    if not text.strip():
        raise ValueError("the file is empty")
    if not text.lstrip().startswith("{"):
        raise ValueError("not a Mexican Train match: it does not begin with a JSON object")
    depth = _final_depth(text)
    try:
        document: Document = json.loads(text)
    except json.JSONDecodeError as error:
        fault = "is cut short or damaged" if depth else "is not valid JSON"
        raise ValueError(
            f"the file {fault} at line {error.lineno}, column {error.colno} ({error.msg})"
        ) from None
    except ValueError:
        raise ValueError("the file holds a number that is too long") from None
    if document.get("format") != FORMAT:
        raise ValueError(f'not a Mexican Train match: its "format" is not "{FORMAT}"')
    return document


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
        raise ValueError(
            f"the file has format version {version}, which needs a newer Mexican Train"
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
