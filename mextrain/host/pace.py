"""How long a table waits, in milliseconds at the normal pace, so that people can follow it."""

from mextrain.engine import View

DEAL = 1200
HUNT_STEP = 380
HUNT_AT_MOST = 3500
NEW_TURN = 850
SAME_TURN = 600
OPENING_TILE = 450

# What each pace multiplies a wait by.
PACES = {"relaxed": 1.8, "normal": 1.0, "brisk": 0.5, "instant": 0.0}


def hunt_step(view: View) -> float:
    """The time that a screen gives each draw of the hunt for the engine."""
    return min(HUNT_STEP, HUNT_AT_MOST / (len(view.hunt) or 1))


def whole_deal(view: View) -> float:
    """The time that a screen takes to show the deal and the hunt."""
    return DEAL + hunt_step(view) * len(view.hunt)


def before_move(view: View) -> float:
    """The time that the computer to move lets pass."""
    if view.opens_at_once:  # nobody sees these tiles being laid
        return 0
    if not view.history or view.history[-1].seat != view.turn:
        return NEW_TURN
    return OPENING_TILE if view.in_opening else SAME_TURN
