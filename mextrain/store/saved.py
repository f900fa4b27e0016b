"""A match with what the store keeps beside it, and the checks of a stored record."""

from __future__ import annotations

import datetime
import zlib
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, NoReturn

from mextrain.engine import Match, UnknownRule, UnknownValue
from mextrain.engine.record import BadFile, Fault

if TYPE_CHECKING:
    from mextrain.pad.stored import SavedPad

_CRC_POLYNOMIAL = 0xEDB88320


class GameKind(Enum):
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
    """A stored match, and two pieces of JSON that only their owners read.

    `notes` are its table's, such as the moves to redo. `layout` is the window's, such as each
    rack's order.
    """

    id: int
    match: Match
    notes: dict[str, Any] = field(default_factory=dict)
    daily: datetime.date | None = None
    ranked: bool = False
    kind: GameKind = GameKind.LOCAL
    layout: dict[str, Any] = field(default_factory=dict)


def read_pad(pad_id: int, record: str) -> SavedPad:
    from mextrain.pad.stored import SavedPad

    return SavedPad.from_json(pad_id, record)


def is_newer(error: ValueError) -> bool:
    """Whether something could not be read because a later release wrote it."""
    if isinstance(error, BadFile):
        return error.fault is Fault.NEWER
    return isinstance(error, UnknownRule | UnknownValue)


def checksum(record: str) -> int:
    """A record is ASCII, so any other character stands for one damaged byte."""
    return zlib.crc32(record.encode("ascii", "replace"))


def corrected(record: str, crc: int) -> str:
    """The record, with its one wrong byte put right if that is why it fails its checksum.

    The difference between the two CRCs, run backwards, shrinks to one byte at the wrong one.
    """
    record = str(record)
    if type(crc) is int and (error := checksum(record) ^ crc):
        for place in reversed(range(len(record))):
            for _ in range(8):
                error = (error ^ _CRC_POLYNOMIAL) << 1 | 1 if error >> 31 & 1 else error << 1
            if 0 < error < 128:
                right = record[place].encode("ascii", "replace")[0] ^ error
                return f"{record[:place]}{right:c}{record[place + 1 :]}"
    return record


def fingerprint(record: str) -> str:
    """What a round, or a match file with no identity, is known by when it is met again."""
    from hashlib import sha256

    return sha256(record.encode()).hexdigest()
