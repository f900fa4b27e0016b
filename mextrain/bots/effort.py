"""How much work the computers and the coach do.

Work is counted, never timed, so an answer is the same on a slow machine as on a fast one.
"""

from typing import NamedTuple

from mextrain.bots.kernel.loader import IS_COMPILED
from mextrain.bots.kernel.table import NUMBERS


class Effort(NamedTuple):
    """The limits of every search."""

    # Expert
    playouts: int  # the most for a move of usual urgency; a clear choice takes far fewer
    first_deals: int  # every candidate is played on these before any is dropped
    playouts_between_checks: int  # of whether the search has been cancelled
    network_in_playouts: bool
    first_swaps: int  # tried in each rival's hand before the first deal
    swaps: int  # and between two deals
    planned_tiles: int  # a larger hand's choices are judged without its plan; less early on
    endgame_tiles: int  # with more in the two hands, no exact solution is tried
    endgame_steps: int
    # The coach
    cost_deals: int  # on which one move is costed against another
    # best_train
    exact_train_tiles: int  # a hand of no more is searched to the end
    train_steps: int  # for a larger hand
    train_odd_numbers: int  # more would use up those steps in one pairing


FULL = Effort(
    playouts=17_000,
    first_deals=40,
    playouts_between_checks=1000,
    network_in_playouts=True,
    first_swaps=150,
    swaps=3,
    planned_tiles=19,
    endgame_tiles=22,
    endgame_steps=1_000_000,
    cost_deals=2200,
    exact_train_tiles=30,
    train_steps=20_000_000,
    train_odd_numbers=NUMBERS,
)
# Uncompiled, the kernel is about a hundred times slower.
LIGHT = Effort(
    playouts=140,
    first_deals=10,
    playouts_between_checks=24,
    network_in_playouts=False,
    first_swaps=10,
    swaps=2,
    planned_tiles=9,
    endgame_tiles=14,
    endgame_steps=200_000,
    cost_deals=24,
    exact_train_tiles=0,
    train_steps=250_000,
    train_odd_numbers=15,
)
EFFORT = FULL if IS_COMPILED else LIGHT
