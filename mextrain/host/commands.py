"""What can be asked of a table, its text, and why it may be refused."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any

from mextrain.engine import Move, Reason, Refusal, Tile


class Action(Enum):
    """Something besides a move that a table may allow or forbid."""

    TAKE_BACK = "back"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    ARRANGE = "arrange"
    STAND_IN = "stand_in"
    NEXT_ROUND = "next"
    TAKE_SEAT = "take_seat"
    FINISH = "finish"
    EXPORT = "export"


class _Worded:
    """A command whose text is its word and then its fields, such as `stand_in:2:easy`."""

    _word: str

    def __init_subclass__(cls, word: str) -> None:
        cls._word = word

    def __str__(self) -> str:
        fields = ("" if value is None else str(value) for value in vars(self).values())
        return ":".join([self._word, *fields])


@dataclass(frozen=True)
class Play:
    """One move, or several tiles in a row. All are made, or none."""

    moves: tuple[Move, ...]
    by_computer: bool = False

    @classmethod
    def of(cls, *moves: Move | str) -> Play:
        return cls(tuple(map(Move.parse, moves)))

    def __str__(self) -> str:
        return " ".join(map(str, self.moves))


@dataclass(frozen=True)
class TakeBack:
    """The return of an opening tile and those laid after it, by default the last. It is no aid."""

    tile: Tile | None = None

    def __str__(self) -> str:
        return f"back:{self.tile}" if self.tile else "back"


@dataclass(frozen=True)
class Undo(_Worded, word="undo"):
    """A step back to before the seat's last decision."""


@dataclass(frozen=True)
class Redo(_Worded, word="redo"):
    """The moves that the last undo or take-back removed, made again."""


@dataclass(frozen=True)
class HandSeen(_Worded, word="seen"):
    """The seat to move has taken a shared screen, so earlier tiles can no longer be undone."""


@dataclass(frozen=True)
class UseAid:
    """A request for `Action.HINT` or `Action.ARRANGE`. The table only allows and notes it."""

    action: Action

    def __str__(self) -> str:
        return self.action.value


@dataclass(frozen=True)
class StandIn(_Worded, word="stand_in"):
    """A computer of `level` for a person's seat, or with None the seat handed back."""

    seat: int
    level: str | None


@dataclass(frozen=True)
class StepOut:
    """A stand-in of the person's size. With `drops_out`, the next rounds leave the seat out."""

    seat: int
    drops_out: bool = False

    def __str__(self) -> str:
        return f"{'drop_out' if self.drops_out else 'step_out'}:{self.seat}"


@dataclass(frozen=True)
class AddSeat:
    """A new last seat for a latecomer called `name`, who plays from the next round."""

    name: str


@dataclass(frozen=True)
class Extend(_Worded, word="extend"):
    """More rounds. A match that was over is dealt the next at once."""

    rounds: int


@dataclass(frozen=True)
class TakeSeat(_Worded, word="take_seat"):
    """A computer's seat, with its tiles and its total, for a latecomer called `name`."""

    seat: int
    name: str


@dataclass(frozen=True)
class NextRound(_Worded, word="next"):
    """The next deal."""


@dataclass(frozen=True)
class Finish(_Worded, word="finish"):
    """The end of the match, after its last ended round."""


_SeatCommand = Play | TakeBack | Undo | Redo | HandSeen | UseAid
Command = _SeatCommand | StandIn | StepOut | AddSeat | TakeSeat | NextRound | Finish | Extend

_BARE: tuple[Command, ...] = (TakeBack(), Undo(), Redo(), HandSeen(), NextRound(), Finish())
_WORDS = {str(each): each for each in (*_BARE, UseAid(Action.HINT), UseAid(Action.ARRANGE))}


def parse_command(text: str) -> Command:
    """The command whose `str` is `text`. Raises `Refused` if there is none."""
    with malformed_if_bad():
        match text.split(":", 2):
            case ["back", tile]:
                return TakeBack(Tile.parse(tile))
            case ["stand_in", seat, level]:
                return StandIn(int(seat), level or None)
            case ["take_seat", seat, name]:
                return TakeSeat(int(seat), name)
        return _WORDS.get(text) or Play.of(*text.split() or [text])


class Cause(Enum):
    """The kind of a refusal."""

    STALE = "stale"
    NOT_ALLOWED = "not_allowed"
    ILLEGAL = "illegal"
    MALFORMED = "malformed"
    OFF_SCRIPT = "off_script"
    BAD_NAME = "bad_name"
    NAME_TAKEN = "name_taken"
    NO_TABLE = "no_table"
    UNKNOWN_TOKEN = "unknown_token"
    UNKNOWN_VERSION = "unknown_version"
    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"


class Refused(ValueError):
    """A command or request that changed nothing.

    For an illegal move, `refusal` says why as data. Otherwise `reason`, or a name's `fault`, may
    say more than the cause. `wait` is the seconds after which to try again.
    """

    def __init__(
        self,
        cause: Cause,
        message: str,
        refusal: Refusal | None = None,
        *,
        reason: str = "",
        fault: str = "",
        wait: int = 0,
    ) -> None:
        super().__init__(message)
        self.cause, self.refusal = cause, refusal
        self.reason, self.fault, self.wait = reason, fault, wait

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"cause": self.cause.value, "message": str(self)}
        if self.refusal:
            reason, tile, number = self.refusal
            data |= {"reason": reason.name.lower(), "tile": tile and str(tile), "number": number}
        facts = {"reason": self.reason, "fault": self.fault}
        return data | {name: fact for name, fact in facts.items() if fact}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Refused:
        cause, reason = Cause(data["cause"]), data.get("reason", "")
        if cause is not Cause.ILLEGAL:
            return cls(cause, data["message"], reason=reason, fault=data.get("fault", ""))
        tile = data["tile"] and Tile.parse(data["tile"])
        return cls(cause, data["message"], Refusal(Reason[reason.upper()], tile, data["number"]))


@contextmanager
def malformed_if_bad(prefix: str = "") -> Iterator[None]:
    """Turns a ValueError into a refusal."""
    try:
        yield
    except ValueError as error:
        raise Refused(Cause.MALFORMED, f"{prefix}{error}") from None
