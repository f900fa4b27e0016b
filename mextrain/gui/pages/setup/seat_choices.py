"""Seats as a set-up holds them, and as the settings keep them."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.engine import LADDER

SHARED_KEY = "setup/seats"  # where the settings keep the seats that all set-ups share


class SeatChoice(NamedTuple):
    """A seat as it was typed and chosen. `is_guest` matters only where guests can join."""

    name: str = ""
    level: str | None = None
    is_guest: bool = True


def entries_from(stored: list[object]) -> list[SeatChoice]:
    """What the settings hold as entries, or none at all if any of it is damaged."""
    entries = [
        SeatChoice(*each) for each in stored if isinstance(each, list) and len(each) in (2, 3)
    ]
    is_sound = all(isinstance(e.name, str) and e.level in (None, *LADDER) for e in entries)
    return entries if is_sound and len(entries) == len(stored) else []
