"""Reading the daily's rows. SQLite cannot see damage inside a value, so each is checked here."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from typing import TypeVar

from mextrain.daily.days import RULES
from mextrain.store.store import Store

T = TypeVar("T")

_log = logging.getLogger(__name__)


def select(store: Store, decode: Callable[..., T], query: str, *values: object) -> list[T]:
    """`decode(*row)` for each row. One that makes no sense is passed over and left in the file."""
    decoded = []
    for row in store.read(lambda db: db.execute(query, values).fetchall()):
        try:
            decoded.append(decode(*row))
        except (ValueError, TypeError) as error:
            _log.warning("Passed over a damaged row of the daily's: %s", error)
    return decoded


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{type(value).__name__} in place of text")
    return value


def pips(stored: str, is_whole: bool = True) -> tuple[int, ...]:
    rounds = tuple(json.loads(stored))
    has_right_length = len(rounds) == RULES.rounds if is_whole else len(rounds) <= RULES.rounds
    if not has_right_length or any(type(score) is not int for score in rounds):
        raise ValueError(f"{stored!r:.60} is not each round's pips")
    return rounds
