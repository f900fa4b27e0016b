"""Who can play the daily: it takes a real name, as that is what friends will see."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.daily.results import board_name
from mextrain.gui.core.context import Context
from mextrain.store.daily import DailyRecords


def current(context: Context) -> str:
    """Empty until a name has been given that a leaderboard can show."""
    name = context.settings.player_name
    return DailyRecords(context.store).known_as(name) if _is_showable(name) else ""


def everyone(context: Context) -> list[str]:
    """Without the stand-in name that Classic gives a player who has typed none."""
    nameless = {"You", QCoreApplication.translate("StartPage", "You")}
    people = DailyRecords(context.store).people()
    return [name for name in people if name not in nameless and _is_showable(name)]


def _is_showable(name: str) -> bool:
    try:
        board_name(name)
    except ValueError:
        return False
    return True
