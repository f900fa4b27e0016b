"""The match file: reading and writing its JSON. docs/formats.md describes it."""

import json
import re
import textwrap
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from mextrain.engine.checks import check_number, check_seed, check_type
from mextrain.engine.deal import Dealing
from mextrain.engine.notes import Aid, Label
from mextrain.engine.options import UnknownRule, UnknownValue
from mextrain.engine.refusals import IllegalMove
from mextrain.engine.rules import OPTIONS, Rules
from mextrain.engine.seats import Seat, seats_for
from mextrain.engine.sheet import MOST_ROUNDS, Share

FORMAT = "mextrain-match"
FORMAT_VERSION = 1
RULES_VERSION = max(max([each.since, *each.later.values()]) for each in OPTIONS.values())
MAX_BYTES = 5_000_000
_CHANGES_SINCE = 3  # the rules version from which rounds can be added, and people come and go

Document = dict[str, Any]
T = TypeVar("T")

# Mail turns indentation into no-break spaces. No JSON string spans lines, so none is touched.
_ODD_INDENT = r"(?:^|(?<=[\r\n]))[ \t\xa0\ufeff]+"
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
    aids: frozenset[tuple[int, Aid]] = frozenset()  # each with its seat
    label: Label = Label()
    ended_early: bool = False
    extended_to: int = 0
    dealings: tuple[Dealing, ...] = ()  # of each round and the next, unless all are the usual one


def dumps(record: Record) -> str:
    # `assisted` alone says as much as an unknown aid at every seat.
    is_known = any(aid is not Aid.UNKNOWN for _, aid in record.aids)
    aids = {
        kind.value: sorted(seat for seat, aid in record.aids if aid is kind and is_known)
        for kind in Aid
    }
    label = {**vars(record.label), "date": record.label.date and record.label.date.isoformat()}
    notes = {"label": _filled(label), "aids": _filled(aids), "ended_early": record.ended_early}
    changes = _filled(
        {
            "extended_to": record.extended_to,
            "deals": [
                {**each._asdict(), "missed": [share and share.value for share in each.missed]}
                for each in record.dealings
            ],
        }
    )
    return json.dumps(
        {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "rules_version": max(record.rules.version, _CHANGES_SINCE * bool(changes)),
            "rules": record.rules.to_dict(),
            "seed": record.seed,
            "seats": [seat.to_dict() for seat in record.seats],
            "assisted": record.assisted,
            **_filled(notes),
            **changes,
            "rounds": record.rounds,
        }
    )


def _filled(fields: Document) -> Document:
    return {name: value for name, value in fields.items() if value}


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
    document = _of_known_version(_parse(source))
    rules = _rules(document)
    rounds = _field(document, "rounds", list)
    if not rounds:
        raise ValueError('"rounds" is empty')
    for number, moves in enumerate(rounds, start=1):
        if not isinstance(moves, list):
            raise ValueError(f"round {number} must be a list of moves")
    notes = {"aids": {}, "label": {}, "ended_early": False, "extended_to": 0, **document}
    check_number('"extended_to"', notes["extended_to"], 0, MOST_ROUNDS)
    deals = _field(document, "deals", list) if "deals" in document else []
    if deals and len(deals) != len(rounds) + 1:
        raise ValueError('"deals" must list each round, and then the next')
    return Record(
        rules,
        _field(document, "seed", str),
        _seats(document, rules.players),
        _field(document, "assisted", bool),
        rounds,
        _aids(_field(notes, "aids", dict), rules.players),
        _label(_field(notes, "label", dict)),
        _field(notes, "ended_early", bool),
        notes["extended_to"],
        tuple(_dealing(each, rules) for each in deals),
    )


def _dealing(fields: Document, rules: Rules) -> Dealing:
    check_type('each of "deals"', fields, dict)
    missed = tuple(None if each is None else Share(each) for each in _field(fields, "missed", list))
    if len(missed) != rules.players or (rules.partners and any(missed)):
        raise ValueError('"missed" must list every seat, and no partner misses a round')
    dealing = Dealing(_field(fields, "seed", str), _field(fields, "hand_size", int), missed)
    check_seed(dealing.seed)
    replace(rules, players=missed.count(None), hand_size=dealing.hand_size)  # checks them
    return dealing


def _rules(document: Document) -> Rules:
    version = _field(document, "rules_version", int)
    if version < 1:
        raise ValueError(f"there is no rules version {version!s:.20}")
    if version > RULES_VERSION:
        raise _newer(f"the match was played under rules version {version!s:.20}")
    try:
        return Rules.from_dict(_field(document, "rules", dict))
    except UnknownRule as error:
        raise _newer(f"the match has the unknown rule {error.name!r:.40}") from None


def _seats(document: Document, players: int) -> tuple[Seat, ...]:
    try:
        return seats_for(players, _field(document, "seats", list))
    except UnknownValue as error:
        raise _newer(str(error)) from None  # A new level, unlike a new rule, raises no version.


def _newer(what: str) -> BadFile:
    return BadFile(f"{what}, which needs a newer Mexican Train", Fault.NEWER)


def _aids(seats_by_aid: Document, players: int) -> frozenset[tuple[int, Aid]]:
    given = (aid for aid in Aid if aid.value in seats_by_aid)
    aids = [(seat, aid) for aid in given for seat in _field(seats_by_aid, aid.value, list)]
    for seat, aid in aids:
        check_number(f'a seat in "{aid.value}"', seat, 0, players - 1)
    return frozenset(aids)


def _label(fields: Document) -> Label:
    text = fields.get("date")
    try:
        date = None if text is None else datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise ValueError(f'"date" must be a date and time, not {text!r:.40}') from None
    return Label(fields.get("id"), date, fields.get("rules_name"))


def _parse(source: str | bytes) -> Document:
    if not isinstance(source, str | bytes):
        raise ValueError(f"a match is JSON text, not {type(source).__name__}")
    if len(source) > MAX_BYTES:
        raise BadFile("the file is over 5 MB, too large to be a match", Fault.TOO_LARGE)
    try:
        document = json.loads(
            source, object_pairs_hook=_object, parse_int=_number, parse_float=_number
        )
    except UnicodeDecodeError as error:
        raise BadFile(
            f"not a Mexican Train match: byte {error.start} is not {error.encoding} text"
        ) from None
    except RecursionError:
        raise ValueError("the file is nested too deeply") from None
    except json.JSONDecodeError as error:
        plain = re.sub(_ODD_INDENT, lambda indent: " " * len(indent[0]), error.doc)
        if plain == error.doc:
            raise _not_json(error) from None
        return _parse(plain)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadFile(f'not a Mexican Train match: its "format" is not "{FORMAT}"')
    return document


def _not_json(error: json.JSONDecodeError) -> BadFile:
    text = error.doc.strip()
    if not text:
        return BadFile("the file is empty", Fault.EMPTY)
    if not text.startswith("{"):
        return BadFile("not a Mexican Train match: it does not begin with a JSON object")
    is_followed = error.msg == "Extra data"  # by a mail's signature, say
    is_cut = not is_followed and (not text.endswith("}") or error.pos == len(error.doc))
    state = "is cut short or damaged" if is_cut else "is not valid JSON"
    return BadFile(
        f"the file {state} at line {error.lineno}, column {error.colno} ({error.msg})",
        Fault.CUT_SHORT if is_cut else Fault.GARBLED,
        line=error.lineno,
        column=error.colno,
    )


def _object(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for name, value in pairs:
        if name in document and document[name] != value:
            raise ValueError(f"{json.dumps(name[:20])} is given twice, with different values")
        document[name] = value
    return document


def _number(digits: str) -> float:
    """JSON has one kind of number, and some programs write 12 as 12.0."""
    value = float(digits)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _of_known_version(document: Document) -> Document:
    version = _field(document, "version", int)
    if version > FORMAT_VERSION:
        raise _newer(f"the file has format version {version!s:.20}")
    if version < FORMAT_VERSION:
        raise ValueError(f"there is no format version {version!s:.20}")
    return document


def _field(document: Document, name: str, kind: type[T]) -> T:
    if name not in document:
        raise ValueError(f'"{name}" is missing')
    value = document[name]
    if type(value) is not kind:
        raise ValueError(f'"{name}" must be {_KIND_NAMES[kind]}')
    return value
