"""The numbers fitted by self-play. The benchmarks/fit_*.py scripts write them."""

from __future__ import annotations

from functools import cache

from mextrain.bots.fitted_chains import CHAIN_FACTORS
from mextrain.bots.fitted_judge import JUDGE_WEIGHTS
from mextrain.bots.fitted_network import NETWORK_WEIGHTS
from mextrain.bots.kernel.judge import BANDS
from mextrain.bots.kernel.network import HIDDEN


def spread(rows: list[tuple[int, ...]]) -> list[list[int]]:
    """A weight for each situation and feature, from each feature's terms for the two bands."""
    return [
        [row[rival] + row[BANDS + own] for row in rows]
        for rival in range(BANDS)
        for own in range(BANDS)
    ]


@cache
def judge_weights() -> list[list[int]]:
    return spread(list(JUDGE_WEIGHTS.values()))


@cache
def network_weights() -> tuple[list[list[float]], list[float]]:
    numbers = [float(word) for word in NETWORK_WEIGHTS.split()]
    *first, second = (numbers[start : start + HIDDEN] for start in range(0, len(numbers), HIDDEN))
    return first, second


def chain_factors(opening: str) -> dict[str, float]:
    return CHAIN_FACTORS[opening]
