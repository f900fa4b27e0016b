"""The numbers fitted by self-play, and the judge that rates lays with them.

benchmarks/fit_*.py write the numbers to resources/computers.
"""

import json
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from mextrain.bots.kernel.judge import BANDS
from mextrain.bots.kernel.loader import Judge, Network, Weights
from mextrain.bots.position import PLAN_STEPS, decode_lay, table_for
from mextrain.engine import Move, View
from mextrain.paths import resource

# The judge may plan once for every lay, so a big hand shares these steps among its lays.
_STEPS_IN_ALL = 40_000


@cache
def judge_weights() -> list[list[int]]:
    """The judge's weight for each situation and feature, in hundredths of a pip."""
    return spread(_read("judge").values())


def spread(rows: Collection[Sequence[int]]) -> list[list[int]]:
    """A weight for each situation and feature, from a row of ten terms for each feature.

    A weight is one of the first five terms, picked by the smallest rival hand (1, 2, 3-4, 5-7 or
    more tiles), plus one of the last five, picked likewise by the tiles that the lay leaves.
    """
    return [
        [row[rival] + row[BANDS + own] for row in rows]
        for rival in range(BANDS)
        for own in range(BANDS)
    ]


def _read(name: str) -> Any:
    return json.loads(resource("computers", f"{name}.json").read_bytes())


@cache
def network_weights(name: str) -> Weights:
    return Weights(**_read(name))


def new_judge(with_network: bool) -> Judge:
    return Judge(judge_weights(), Network(network_weights("network")) if with_network else None)


def rated_lays(view: View, with_network: bool = False) -> list[tuple[Move, float]]:
    """The legal lays, best first, each with the pips that it gains on the other players."""
    steps = min(PLAN_STEPS, _STEPS_IN_ALL // len(view.legal))
    table = table_for(view)
    rated = new_judge(with_network).rate_all(table, steps)
    rated.sort(key=lambda lay: -lay[1])
    return [(decode_lay(table, code), rating / 100) for code, rating in rated]
