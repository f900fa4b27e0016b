"""A match together with what the store keeps beside it."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field
from typing import Any

from mextrain.engine import Match


@dataclass
class SavedMatch:
    """`extras` is JSON that belongs to the window, such as the arrangement of each rack."""

    id: int
    match: Match
    extras: dict[str, Any] = field(default_factory=dict)
    daily: datetime.date | None = None
    ranked: bool = False


def fingerprint(record: str) -> str:
    """What a match file is known by when it is opened again."""
    from hashlib import sha256  # it loads OpenSSL, which the window need not wait for

    return sha256(record.encode()).hexdigest()
