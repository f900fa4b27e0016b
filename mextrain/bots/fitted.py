"""The numbers fitted by self-play. benchmarks/fit_judge.py and fit_chains.py write them."""

from __future__ import annotations

from functools import cache

from mextrain.bots.fitted_chains import CHAIN_FACTORS
from mextrain.bots.fitted_judge import JUDGE_WEIGHTS
from mextrain.bots.kernel.judge import BANDS


def spread(rows: list[tuple[int, ...]]) -> list[list[int]]:
    """A weight for each situation and feature, from each feature's terms for the two bands."""
    return [
        [row[rival] + row[BANDS + own] for row in rows]
        for rival in range(BANDS)
        for own in range(BANDS)
    ]


@cache
def judge_weights(opening: str) -> list[list[int]]:
    return spread(list(JUDGE_WEIGHTS[opening].values()))


def chain_factors(opening: str) -> dict[str, float]:
    return CHAIN_FACTORS[opening]
