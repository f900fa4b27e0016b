"""An ordinary round on a fixed deal, in which the learner is offered one move at a time."""

from __future__ import annotations

from mextrain.engine import Match, Move, Rules, Seat, View
from mextrain.host import Policy
from mextrain.words.phrases import tr

RULES = Rules(highest=9, players=2, hand_size=8, rounds=1)
# Against the Normal computer this deal brings up each thing that the lessons teach, in order.
SEED = "first journey 69581"
SCRIPT = tuple(
    Move.parse(text)
    for text in (
        *("9-7@0", "8-7@0", "8-6@0", "done", "9-2@M", "draw", "pass"),
        *("5-4@M", "5-3@0", "4-4@M", "4-2@M", "5-2@0"),
    )
)
POLICY = Policy.tutorial(SCRIPT)
LEARNER = 0


def new_match(player_name: str) -> Match:
    """The guided round. It is never saved."""
    name = player_name.strip() or tr("You")
    return Match(RULES, SEED, [Seat(name), Seat("Rivet", "normal")])


def lesson(view: View) -> int:
    """How many of the script's moves have been made."""
    return sum(step.seat == LEARNER for step in view.history)
