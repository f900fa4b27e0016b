"""How long things take at each pace."""

from mextrain.gui.core.settings import Settings
from mextrain.host.pace import PACES

# Milliseconds at the normal pace.
AUTOMATIC_MOVE = 900
ROUND_END = 2400
# At any pace: longer than a slow double click.
HAND_OFF = 1000
# In pass-and-play, at any pace: time to read a drawn tile before the automatic pass hides it.
SEE_DRAWN_TILE = 2500

_MOTIONS = {"relaxed": 1.35, "normal": 1.0, "brisk": 0.7, "instant": 0.0}


def wait(settings: Settings, ms: float) -> int:
    return round(ms * PACES[settings.pace])


def slowness(settings: Settings) -> float:
    """What the length of every animation is multiplied by."""
    return 0.0 if settings.reduced_motion else _MOTIONS[settings.pace]
