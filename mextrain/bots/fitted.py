"""The numbers fitted by self-play, which benchmarks/fit_*.py write to resources/computers."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from mextrain.bots.kernel.judge import BANDS
from mextrain.paths import resource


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


def network_weights() -> tuple[list[list[float]], list[float]]:
    """The network's weights from each input to the hidden units, and from those to the output."""
    weights = _read("network")
    return weights["first"], weights["second"]


def chain_factors(opening: str) -> dict[str, float]:
    """What each sign multiplies the odds by that a rival holds a tile to go on with its train."""
    factors: dict[str, float] = _read("chains")[opening]
    return factors


def spare_likings(opening: str) -> list[int]:
    """How readily a rival is dealt each kind of spare tile, as kernel/dealer.py sets out."""
    likings: list[int] = _read("spares")[opening]
    return likings


@cache
def _read(name: str) -> Any:
    return json.loads(resource("computers", f"{name}.json").read_bytes())
