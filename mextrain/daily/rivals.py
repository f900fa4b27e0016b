"""The scores of Normal, Hard and Expert in the player's seat of a daily."""

import datetime
from threading import Event

from mextrain import bots
from mextrain.daily import results
from mextrain.daily.days import PLAYER_SEAT, opponent
from mextrain.engine import Match, Move, Round
from mextrain.version import __version__

LEVELS = ("normal", "hard", "expert")
_PLAY = 6  # raise it when Hard or Expert comes to play differently


def edition() -> str:
    """Changes whenever a level might play differently, so that a stored score is worked anew."""
    return f"{__version__}.{_PLAY}/{'compiled' if bots.kernel_is_compiled() else 'plain'}"


def played_by(level: str, day: datetime.date, cancel: Event | None = None) -> Match:
    """The day's match with that level in the player's seat, seeing what a person there would."""
    player = opponent() if level == "normal" else bots.create(level, seed=0)

    def choose(round_: Round) -> Move:
        move = player.choose(round_.view(PLAYER_SEAT), cancel)
        if cancel is not None and cancel.is_set():
            raise bots.Cancelled
        return move

    return results.play(day, choose)


def rounds_of(level: str, day: datetime.date, cancel: Event | None = None) -> tuple[int, ...]:
    """Each round's pips for that level."""
    return results.player_rounds(played_by(level, day, cancel))
