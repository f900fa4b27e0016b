"""Names on a leaderboard."""

from __future__ import annotations

import unicodedata

from mextrain.daily.results import Cause, Refused
from mextrain.engine.seats import check_name

# Letters, marks and symbols that fonts draw as nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0")


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, width or invisible characters."""
    visible = "".join(character for character in name if not _is_invisible(character))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def board_name(name: str) -> str:
    """`name` itself if a board may show it, else `Refused`."""
    try:
        check_name(name)
    except ValueError as error:
        raise Refused(Cause.BAD_NAME, str(error)) from None
    if not name_key(name):
        raise Refused(Cause.BAD_NAME, "a name needs a character that can be seen")
    return name


def _is_invisible(character: str) -> bool:
    return not character.isascii() and (
        character in _BLANKS
        or unicodedata.category(character) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )
