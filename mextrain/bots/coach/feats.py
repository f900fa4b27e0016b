"""What a seat achieved, whatever Expert would have done in its place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from mextrain.engine import Round


class Feats(NamedTuple):
    """Counts over some ended rounds, which the whole table saw."""

    rounds: int = 0
    went_out: int = 0
    scored_least: int = 0
    tiles_laid: int = 0
    pips_laid: int = 0


def feats_in(round_: Round, seat: int) -> Feats:
    """Those of one ended round."""
    scores = round_.scores()
    laid = [step.move.tile for step in round_.history if step.seat == seat and step.move.tile]
    is_least = scores[seat] == min(scores)
    return Feats(1, seat in round_.went_out, is_least, len(laid), round_.rules.score(laid))


def summed(feats: Iterable[Feats]) -> Feats:
    return Feats(*map(sum, zip(*feats, strict=True)))
