"""Who can play the daily: it takes a real name, as that is what friends will see."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.daily.names import board_name
from mextrain.gui.services import Services
from mextrain.store.daily import DailyRecords


def current(services: Services) -> str:
    """Empty until a name has been given that a leaderboard can show."""
    name = services.settings.player_name
    return DailyRecords(services.store).known_as(name) if _is_showable(name) else ""


def everyone(services: Services) -> list[str]:
    """Without the stand-in name that Classic gives a player who has typed none."""
    nameless = {"You", QCoreApplication.translate("StartScreen", "You")}
    people = DailyRecords(services.store).people()
    return [name for name in people if name not in nameless and _is_showable(name)]


def _is_showable(name: str) -> bool:
    try:
        board_name(name)
    except ValueError:
        return False
    return True
