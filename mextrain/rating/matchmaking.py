"""Match me: the computers against whom a person should win about one match in three."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from math import exp

from mextrain.engine import Rules
from mextrain.engine.tiles import tile_set
from mextrain.rating.ratings import USUAL_ROUNDS, anchors, spread

WANTED_SHARE = 1 / 3
# Three rivals are the usual table, and give way only to one that comes this much nearer.
_UNUSUAL_TABLE = 0.03
# The highest total grows by about this many average tiles a round, between Steadies.
_TILES_A_ROUND = 2.5


def likely_rounds(rules: Rules) -> int:
    """The length of a match, which is an estimate if it is played to a target."""
    tiles = tile_set(rules.highest)
    pips_a_round = _TILES_A_ROUND * rules.score(tiles) / len(tiles)
    return rules.last_round or max(1, round(rules.target / pips_a_round))


def chance_to_win(points: float, rivals: Iterable[str], rounds: int = USUAL_ROUNDS) -> float:
    """The share of matches that someone of this rating should win against these levels."""
    return 1 / (1 + sum(exp((anchors()[level] - points) / spread(rounds)) for level in rivals))


def rivals_for(points: float, rounds: int = USUAL_ROUNDS) -> tuple[str, ...]:
    """Two to four levels, from two neighbours on the ladder, and at most two of each."""
    tables = [
        (weaker,) * weak + (stronger,) * strong
        for weaker, stronger in pairwise(anchors())
        for weak, strong in ((2, 1), (1, 2), (2, 0), (1, 1), (2, 2))
    ]

    def miss(table: tuple[str, ...]) -> float:
        off = abs(chance_to_win(points, table, rounds) - WANTED_SHARE)
        return off + _UNUSUAL_TABLE * (len(table) != 3)

    return min(tables, key=miss)
