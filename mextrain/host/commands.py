"""What can be asked of a table, its text, and why it may be refused."""

from __future__ import annotations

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
class Undo:
    """A step back to before the seat's last decision."""

    def __str__(self) -> str:
        return "undo"


@dataclass(frozen=True)
class Redo:
    """The moves that the last undo or take-back removed, made again."""

    def __str__(self) -> str:
        return "redo"


@dataclass(frozen=True)
class HandSeen:
    """Word that the seat to move has taken a shared screen, so that earlier tiles stay laid."""

    def __str__(self) -> str:
        return "seen"


@dataclass(frozen=True)
class UseAid:
    """Leave to use `Action.HINT` or `Action.ARRANGE`. The client works either out from its view."""

    action: Action

    def __str__(self) -> str:
        return self.action.value


@dataclass(frozen=True)
class StandIn:
    """A computer of `level` for a person's seat, or with None the seat handed back."""

    seat: int
    level: str | None

    def __str__(self) -> str:
        return f"stand_in:{self.seat}:{self.level or ''}"


@dataclass(frozen=True)
class TakeSeat:
    """A computer's seat, with its tiles and its total, for a latecomer called `name`."""

    seat: int
    name: str

    def __str__(self) -> str:
        return f"take_seat:{self.seat}:{self.name}"


@dataclass(frozen=True)
class NextRound:
    """The next deal."""

    def __str__(self) -> str:
        return "next"


@dataclass(frozen=True)
class Finish:
    """The end of the match, after its last ended round."""

    def __str__(self) -> str:
        return "finish"


Command = (
    Play | TakeBack | Undo | Redo | HandSeen | UseAid | StandIn | TakeSeat | NextRound | Finish
)

_WORDS: tuple[Command, ...] = (
    *(TakeBack(), Undo(), Redo(), HandSeen(), NextRound(), Finish()),
    *(UseAid(Action.HINT), UseAid(Action.ARRANGE)),
)


def parse_command(text: str) -> Command:
    """The command whose `str` is `text`. Raises `Refused` if there is none."""
    try:
        match text.split(":", 2):
            case ["back", tile]:
                return TakeBack(Tile.parse(tile))
            case ["stand_in", seat, level]:
                return StandIn(int(seat), level or None)
            case ["take_seat", seat, name]:
                return TakeSeat(int(seat), name)
        word = next((command for command in _WORDS if str(command) == text), None)
        return word or Play.of(*text.split() or [text])
    except ValueError as error:
        raise Refused(Cause.MALFORMED, str(error)) from None


class Cause(Enum):
    """The kind of a refusal."""

    STALE = "stale"
    NOT_ALLOWED = "not_allowed"
    ILLEGAL = "illegal"
    MALFORMED = "malformed"
    OFF_SCRIPT = "off_script"


class Refused(ValueError):
    """A command that changed nothing. For an illegal move, `refusal` says why as data."""

    def __init__(self, cause: Cause, message: str, refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.refusal = refusal

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"cause": self.cause.value, "message": str(self)}
        if self.refusal:
            reason, tile, number = self.refusal
            data |= {"reason": reason.name.lower(), "tile": tile and str(tile), "number": number}
        return data

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Refused:
        refusal = None
        if "reason" in data:
            tile = data["tile"] and Tile.parse(data["tile"])
            refusal = Refusal(Reason[data["reason"].upper()], tile, data["number"])
        return cls(Cause(data["cause"]), data["message"], refusal)
