"""Names on a leaderboard."""

from __future__ import annotations

from mextrain.daily.results import Cause, Refused
from mextrain.engine.names import check_name, name_key


def board_name(name: str) -> str:
    """`name` itself if a board may show it, else `Refused`."""
    try:
        check_name(name)
    except ValueError as error:
        raise Refused(Cause.BAD_NAME, str(error)) from None
    if not name_key(name):
        raise Refused(Cause.BAD_NAME, "a name needs a character that can be seen")
    return name
