"""A match or a score pad, together with what the store keeps beside it."""

from __future__ import annotations

import datetime
import json
from dataclasses import dataclass, field
from enum import Enum
from hashlib import sha256
from typing import Any, NoReturn

from mextrain.engine import Match, ScoreSheet, UnknownRule, UnknownValue
from mextrain.engine.record import BadFile, Fault

PAD_FORMAT = "mextrain-pad"
PAD_VERSION = 1


class Kind(Enum):
    """How a game came to be in History."""

    LOCAL = "local"  # played on this computer
    HOSTED = "hosted"  # played here with guests; its seed is secret until it is over
    GUEST = "guest"  # played from here at someone else's table
    OPENED = "opened"  # some or all of its moves came from a file
    PAD = "pad"  # played with real tiles

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise UnknownValue(f"there is no kind of game called {value!r:.40}")


@dataclass
class SavedMatch:
    """A stored match. `extras` is JSON that belongs to the window, such as each rack's order."""

    id: int
    match: Match
    extras: dict[str, Any] = field(default_factory=dict)
    daily: datetime.date | None = None
    ranked: bool = False
    kind: Kind = Kind.LOCAL


@dataclass
class SavedPad:
    """A stored score pad: the sheet of a game with real tiles, and the day that it counts for.

    The sheet holds the whole rounds. It may have more seats than its rules do. `missed` holds the
    (seat, round number) of each cell that stands for a round which that person did not play: it
    counts in their total, and not in their pips a round. `extras` is JSON that belongs to the
    window, such as a round half entered. `edits` is the store's own.
    """

    id: int
    sheet: ScoreSheet
    day: datetime.date
    missed: frozenset[tuple[int, int]] = frozenset()
    extras: dict[str, Any] = field(default_factory=dict)
    rules_name: str | None = None
    edits: list[str] = field(default_factory=list)

    def note_edit(self) -> None:
        """Add a mark for the present scores, by which an earlier copy of the pad is known."""
        mark = fingerprint(json.dumps({**self._content(), "seats": len(self.sheet.seats)}))[:8]
        if self.edits[-1:] != [mark]:
            self.edits.append(mark)

    def to_json(self) -> str:
        head = {"format": PAD_FORMAT, "version": PAD_VERSION}
        return json.dumps({**head, **self._content(), "edits": self.edits})

    @classmethod
    def from_json(cls, pad_id: int, text: str) -> SavedPad:
        """The inverse of `to_json`. Raises ValueError."""
        try:
            values = json.loads(text)
            if values["version"] > PAD_VERSION:
                raise BadFile("the score pad needs a newer Mexican Train", Fault.NEWER)
            sheet, day = ScoreSheet.from_dict(values), datetime.date.fromisoformat(values["day"])
            check_sheet(sheet)
            missed = frozenset((seat, number) for seat, number in values["missed"])
            return cls(pad_id, sheet, day, missed, edits=list(values["edits"]))
        except (KeyError, TypeError) as error:
            raise ValueError(f"not a score pad: {error!r:.80}") from None

    def _content(self) -> dict[str, Any]:
        return {**self.sheet.to_dict(), "day": self.day.isoformat(), "missed": sorted(self.missed)}


def check_sheet(sheet: ScoreSheet) -> None:
    seats = range(len(sheet.seats))
    if not seats or (sheet.is_over and not sheet.rounds):
        raise ValueError("a score pad needs people, and a round before it is over")
    for number, (_, scores, went_out) in enumerate(sheet.rounds, start=1):
        if [type(score) for score in scores] != [int] * len(seats) or set(went_out) - set(seats):
            raise ValueError(f"round {number} does not have a whole number for each seat")


def is_newer(error: ValueError) -> bool:
    """Whether something could not be read because a later release wrote it."""
    if isinstance(error, BadFile):
        return error.fault is Fault.NEWER
    return isinstance(error, UnknownRule | UnknownValue)


def fingerprint(record: str) -> str:
    """What a match file with no identity is known by when it is opened again."""
    return sha256(record.encode()).hexdigest()
