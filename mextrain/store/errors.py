"""What the store refuses, and the notices by which it reports trouble with the disk."""

from enum import Enum
from pathlib import Path
from typing import NamedTuple


class StoreError(Exception):
    """The request was refused, and nothing has changed."""


class MatchInUse(StoreError):
    """The match is being played, most likely in another running copy of the game."""


class MatchNotFound(StoreError):
    """No match has that id. Another copy of the game may have deleted it."""


class MatchDamaged(StoreError):
    """The stored record can no longer be replayed."""


class MatchIsNewer(StoreError):
    """The match was played under rules, or against a level, that only a later release knows."""


class MatchIsSecret(StoreError):
    """A match with guests is still under way, and its record would give away their tiles."""


class NameClash(StoreError):
    """A rename would seat two players of one name at the same table."""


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
