"""How long things take at each pace."""

from mextrain.gui.core.settings import Settings

# Milliseconds at the normal pace.
DEAL = 1200
HUNT_STEP = 380
HUNT_AT_MOST = 3500
NEW_TURN = 850
SAME_TURN = 600
OPENING_TILE = 450
AUTOMATIC_MOVE = 900
ROUND_END = 1700
# At any pace but instant: longer than a slow double click.
HAND_OFF = 1000
# In pass-and-play, at any pace: time to read a drawn tile before the automatic pass hides it.
SEE_DRAWN_TILE = 2500

_WAITS = {"relaxed": 1.8, "normal": 1.0, "brisk": 0.5, "instant": 0.0}
_MOTIONS = {"relaxed": 1.35, "normal": 1.0, "brisk": 0.7, "instant": 0.0}


def wait(settings: Settings, ms: float) -> int:
    return round(ms * _WAITS[settings.pace])


def slowness(settings: Settings) -> float:
    """What the length of every animation is multiplied by."""
    return 0.0 if settings.reduced_motion else _MOTIONS[settings.pace]
