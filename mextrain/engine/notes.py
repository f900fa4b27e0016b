"""What a match's record notes besides the play: which match it is, and who had help."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from mextrain.engine.checks import check_type
from mextrain.engine.names import BadName, check_name

MAX_LABEL_LENGTH = 200


class Aid(Enum):
    """Help that a seat has had."""

    UNDO = "undo"
    HINT = "hint"
    STAND_IN = "stand_in"
    UNKNOWN = "unknown"  # the record says only that someone used undo or a hint


# A stand-in does not make a match assisted.
ASSISTING = frozenset({Aid.UNDO, Aid.HINT, Aid.UNKNOWN})


@dataclass(frozen=True)
class Label:
    """A match's id, its date and the name of its rules."""

    id: str | None = None
    date: datetime | None = None
    rules_name: str | None = None

    def __post_init__(self) -> None:
        if self.date is not None:
            check_type("date", self.date, datetime)
        for field, text in (("id", self.id), ("rules_name", self.rules_name)):
            try:
                if text is not None:
                    check_name(text, MAX_LABEL_LENGTH)
            except BadName as error:
                raise ValueError(f"{field}: {error}") from None
