"""What the player should be told about the state of the saved games."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import NamedTuple


class NoticeKind(Enum):
    """What a `Notice` reports."""

    DAMAGED = "damaged"
    NEWER_VERSION = "newer version"
    CANNOT_WRITE = "cannot write"
    MISSING = "missing"  # the database had been deleted or emptied
    RESTORED = "restored"  # `path` is the rolling copy, and `detail` its time in ISO form
    NEWER_RULES = "newer rules"  # some games or saved rules are left out until the game is updated


class Notice(NamedTuple):
    """A warning about the saved games.

    `path` is the database, or where a damaged one now lies. `detail` is the system's reason.
    """

    kind: NoticeKind
    path: Path
    detail: str
