"""What the player should be told about the state of the saved games."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import NamedTuple


class NoticeKind(Enum):
    DAMAGED = "damaged"
    NEWER_VERSION = "newer version"
    CANNOT_WRITE = "cannot write"


class Notice(NamedTuple):
    """`path` is the database, or where a damaged one now lies. `detail` is the system's reason."""

    kind: NoticeKind
    path: Path
    detail: str
