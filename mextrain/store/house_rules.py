"""Rules that people have saved under a name."""

import logging
import sqlite3
from collections.abc import Mapping
from functools import lru_cache

from mextrain.engine import OPTIONS, Rules, books
from mextrain.store.saved import is_newer
from mextrain.store.summaries import decode_rules

_log = logging.getLogger(__name__)


def read(db: sqlite3.Connection) -> tuple[dict[str, Rules], bool]:
    """The readable rules in the order of their names, and whether some need a later release."""
    found, has_newer = {}, False
    stored = db.execute("SELECT name, rules FROM house_rules").fetchall()
    for name, text in sorted(stored, key=lambda row: str(row[0]).casefold()):
        try:
            found[str(name)] = decode_rules(str(text))
        except ValueError as error:
            has_newer |= is_newer(error)
            _log.warning("Passed over the saved rules %r: %s", name, error)
    return found, has_newer


@lru_cache(maxsize=1024)
def are_alike(one: Rules, other: Rules) -> bool:
    """Whether these are the same rules, however many sat down to them."""
    if one.preset_name and one.preset_name == other.preset_name:
        return True
    differing = {
        name
        for name, value in vars(one).items()
        if name in OPTIONS and value != getattr(other, name)
    }
    if differing == {"players", "hand_size"}:
        # A set-up deals fewer tiles to a fuller table.
        few, many = sorted((one, other), key=lambda rules: rules.players)
        return books.adjusted(few, books.nearest_book(few), players=many.players) == many
    return differing <= {"players"}


def name_of(rules: Rules, saved: Mapping[str, Rules]) -> str | None:
    """The name that these rules are saved under."""
    alike = [name for name, other in saved.items() if are_alike(other, rules)]
    return max(alike, key=lambda name: saved[name] == rules, default=None)
