"""Scores that look like slips of the finger. They count all the same."""

from __future__ import annotations

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from mextrain.engine import Rules, Tile, tile_set
from mextrain.pad.pad import Pad, PadSpot, Score


class Oddity(Enum):
    HEAVIER_THAN_A_HAND = auto()
    MORE_THAN_THE_SET = auto()
    NO_TILES_MAKE_IT = auto()
    TOO_MANY_OUT = auto()
    HUGE_BONUS = auto()


class Doubt(NamedTuple):
    """`limit` is the number that the score has passed, where there is one."""

    spot: PadSpot
    pips: int
    why: Oddity
    limit: int = 0


def doubts(pad: Pad) -> list[Doubt]:
    """Those that nobody has answered, in the order of the sheet."""
    found: list[Doubt] = []
    if pad.totals_only:
        return found
    for number, line in enumerate(pad.lines[: pad.round_number - pad.is_over], start=1):
        scores = line.scores()
        for seat, pips in scores.items():
            if line.cells[seat] == Score(pips) and (fault := _fault(pad, scores, seat)):
                found.append(Doubt(PadSpot(number, seat), pips, *fault))
    return found


def _fault(pad: Pad, scores: dict[int, int], seat: int) -> tuple[Oddity, int] | None:
    rules, pips = pad.rules, scores[seat]
    heaviest_hand, whole_set, possible = _limits(rules)
    if pips > heaviest_hand:
        return Oddity.HEAVIER_THAN_A_HAND, heaviest_hand
    if pips < -heaviest_hand:
        return Oddity.HUGE_BONUS, 0
    if pips > 0 and not possible >> pips & 1:
        return Oddity.NO_TILES_MAKE_IT, 0
    if seat == max(scores, key=scores.__getitem__) and sum(scores.values()) > whole_set:
        return Oddity.MORE_THAN_THE_SET, whole_set
    # One has gone out, and another may hold just the double blank if that counts nothing.
    zeros = [side for side in pad.sheet.sides if 0 in map(scores.get, side)]
    if not pips and any(seat in side for side in zeros[1 if rules.score([Tile(0, 0)]) else 2 :]):
        return Oddity.TOO_MANY_OUT, 0
    return None


@lru_cache(maxsize=8)
def _limits(rules: Rules) -> tuple[int, int, int]:
    """The heaviest deal, the whole set, and a bit for each score that some tiles add up to."""
    worths = sorted(rules.score([tile]) for tile in tile_set(rules.highest))
    possible = 1
    for worth in worths:
        possible |= possible << worth
    return sum(worths[-rules.hand_size :]), sum(worths), possible
