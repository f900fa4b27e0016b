"""The judge's opinion of each lay, with no looking ahead."""

from __future__ import annotations

from mextrain.bots.fitted import judge_weights, network_weights
from mextrain.bots.kernel.loader import Judge, Network
from mextrain.bots.position import PLAN_STEPS, decode_lay, table_for
from mextrain.engine import Move, View

# The judge may plan once for every lay, so a big hand shares these steps among its lays.
_STEPS_IN_ALL = 40_000


def judge_for(view: View, with_network: bool) -> Judge:
    network = Network(*network_weights(), view.rules.opening == "chain") if with_network else None
    return Judge(judge_weights(), network)


def rated_lays(view: View, with_network: bool = False) -> list[tuple[Move, float]]:
    """The legal lays, best first, each with the pips that it gains on the other players."""
    steps = min(PLAN_STEPS, _STEPS_IN_ALL // len(view.legal))
    table = table_for(view)
    rated = judge_for(view, with_network).rate_all(table, steps)
    rated.sort(key=lambda lay: -lay[1])
    return [(decode_lay(table, code), rating / 100) for code, rating in rated]
