"""The JSON that a table takes and gives. docs/protocol.md explains each field.

The server checks requests and answers against these types, and publishes them in /openapi.json.
tools/make_page_types.py writes the page's types from that.
"""

from typing import Annotated, Any, Literal

from annotated_types import MaxLen
from typing_extensions import NotRequired, TypedDict

PROTOCOL = 1

Phase = Literal["lobby", "play", "scores", "over", "closed"]
WireEvent = tuple[str, int] | tuple[str, int, str | None, int]  # kind, seat, tile, train
WireMessage = tuple[int, int | None, str]  # number, seat, word


class WireSeat(TypedDict):
    name: str | None
    level: str | None
    away: bool
    aids: list[str]
    here: bool
    ready: bool
    empty: bool
    local: bool
    expected: str | None
    who: NotRequired[str]


class WireTrain(TypedDict):
    tiles: list[str]
    end: int
    marked: bool


class WireView(TypedDict):
    """The engine's `View`, with tiles and moves as text."""

    seat: int | None
    rules: dict[str, Any]
    round_number: int
    past_scores: tuple[tuple[int, ...], ...]
    engine: int
    starter: int
    hunt: tuple[int, ...]
    hand: list[str]
    hand_counts: tuple[int, ...]
    boneyard_count: int
    trains: list[WireTrain]
    open_doubles: tuple[int, ...]
    opened: tuple[bool, ...]
    turn: int | None
    targets: tuple[int, ...]
    must_cover: int | None
    laid_this_turn: int
    has_drawn: bool
    went_out: tuple[int, ...]
    history: list[tuple[int, str, tuple[int, ...]]]
    legal: list[str]
    absent: tuple[int, ...]


class WireRound(TypedDict):
    engine: int
    scores: list[int]
    went_out: list[int]


class WireSheet(TypedDict):
    rules: dict[str, Any]
    seats: list[dict[str, Any]]
    rounds: list[WireRound]
    is_over: bool
    ended_early: bool
    missed: NotRequired[list[list[int]]]
    extended_to: NotRequired[int]


class WireKnock(TypedDict):
    number: int
    name: str
    seat: NotRequired[int | None]  # their own, which they want back
    new_seat: NotRequired[bool]  # whether they could have one from the next round
    computer: NotRequired[int | None]  # a seat that they could take over at once


class WireTally(TypedDict):
    name: str
    played: int
    wins: int
    points: int


class WireHint(TypedDict):
    line: list[str]
    plan: list[str]
    text: NotRequired[str]


class WireBubble(TypedDict):
    number: int
    seat: int | None
    text: str


class WireWords(TypedDict):
    """The narrator's sentences for one token. Those from `status` on are empty in the lobby."""

    language: str
    numerals: bool
    sides: list[list[int]]
    at_once: bool
    title: str
    sizes: str
    aids: str
    notes: list[str]
    awaited: str
    messages: list[WireBubble]
    place: str
    questions: list[str]
    evening: str
    status: str
    start: str
    log: list[str]
    latest: str
    round_result: str
    why: str


class MatchFields(TypedDict, total=False):
    """What a state holds only once play has begun."""

    log: list[list[WireEvent]]
    returnable: list[str]
    bare_doubles: list[str]
    worth: int
    kind: str
    day: str | None
    assisted: bool
    totals: list[int]
    places: list[int]
    winners: list[int]
    sheet: WireSheet
    dropped: list[int]
    can: list[str]


class AnswerFields(TypedDict, total=False):
    """What only the answer to a hint, to Arrange or to giving a seat away holds."""

    hint: WireHint
    train: list[str]
    link: str


class TableState(MatchFields, AnswerFields):
    """A table as one token may know it."""

    protocol: int
    page: str
    v: str
    at: str
    phase: Phase
    you: int | None
    host: bool
    rules: dict[str, Any]
    rules_name: str | None
    seats: list[WireSeat]
    view: WireView | None
    scores: list[list[int]]
    hands: list[list[str]] | None
    record: dict[str, Any] | None
    offers: list[str]
    allowed: list[str]
    said: list[WireMessage]
    told: list[WireMessage]
    locked: bool
    pace: str
    watchers: int
    waiting: list[WireKnock]
    # A game may join the table of an earlier release, which leaves these out.
    match: NotRequired[str | None]
    acting: NotRequired[list[int]]
    done: NotRequired[list[str]]
    grows: NotRequired[bool]
    waits_for_start: NotRequired[bool]
    asked: NotRequired[Literal["waiting", "later", "refused"] | None]
    last: NotRequired[WireSheet | None]
    tally: NotRequired[list[WireTally]]
    words: NotRequired[WireWords]  # if a language was asked for
    # Or FastAPI builds a validator of its own for each route, which nothing uses.
    __pydantic_config__ = {"defer_build": True}  # type: ignore[misc]  # noqa: RUF012


class WireRefusal(TypedDict):
    """A request that changed nothing."""

    cause: str
    message: str
    reason: NotRequired[str]
    fault: NotRequired[str]
    tile: NotRequired[str | None]
    number: NotRequired[int | None]


class KnockRequest(TypedDict):
    protocol: int
    name: NotRequired[str | None]


class JoinRequest(KnockRequest, total=False):
    watch: bool | None
    sit: bool | None
    ask: bool | None
    seat: str


class ActRequest(TypedDict):
    do: str
    at: NotRequired[str | None]
    id: NotRequired[Annotated[str, MaxLen(40)]]


class SeatRequest(TypedDict, total=False):
    guest: str
    name: str
    level: str
    token: str


class SetUpRequest(TypedDict, total=False):
    rules: str | dict[str, Any]
    rules_name: str | None
    seats: list[SeatRequest | str | None]
    aids: list[Literal["arrange", "hint", "undo"]]
    pace: Literal["relaxed", "normal", "brisk", "instant"]
    grows: bool


class HostRequest(ActRequest, SetUpRequest, total=False):
    who: str


class OpenRequest(SetUpRequest, total=False):
    key: str | None


class OpenAnswer(TypedDict):
    link: str


class HelloAnswer(TypedDict):
    protocol: int
    free: int


class KnockAnswer(TypedDict):
    status: str
    link: str | None


class WireCard(TypedDict):
    pad: int
    title: str
    note: str
    doubt: str
    seconds: int | None
    names: list[str]
    cells: list[list[int | Literal["away"] | None]]
    sheet: WireSheet
    totals: list[int]
    places: list[int]


class CardEntry(TypedDict):
    who: str
    text: str
    was: int | None


class CardRequest(TypedDict):
    pad: int
    round: int
    entries: Annotated[list[CardEntry], MaxLen(18)]
