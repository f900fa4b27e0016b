"""What a seat may expect to score, before its own choices and its draws come into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean

from mextrain.bots import create
from mextrain.bots.base import Bot, Cancel, Cancelled, random_bits
from mextrain.bots.hard import Hard
from mextrain.bots.kernel.loader import IS_COMPILED
from mextrain.bots.rating import rated_lays
from mextrain.bots.search import Playouts
from mextrain.engine import Move, Round, View, tile_set
from mextrain.engine.deal import seeded_deal

_DEAL_PLAYOUTS = 1500 if IS_COMPILED else 40
_OTHER_HANDS, _PLAYOUTS_A_HAND = (150, 6) if IS_COMPILED else (16, 2)
# Whole rounds are played until their sets add up to this, so that a big set takes no longer.
_TILES_A_REVIEW = 60_000 if IS_COMPILED else 9_000
_MOST_ROUNDS = 300 if IS_COMPILED else 30


class _QuickExpert(Hard):
    """Expert's first guess, without the search, which is far too slow to play whole rounds."""

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if view.in_opening:
            return super()._decide(view, cancel)
        return rated_lays(view, with_network=IS_COMPILED)[0][0]


def average_score(
    dealt: View, levels: Sequence[str | None], rounds: int, cancel: Cancel | None
) -> float:
    """What good play scores in this seat on other deals, against these levels.

    A person, whose level is None, is taken to play like Hard. `rounds` share the effort.
    """
    table = [
        _stand_in("expert" if seat == dealt.seat else level) for seat, level in enumerate(levels)
    ]
    count = _TILES_A_REVIEW // (rounds * len(tile_set(dealt.rules.highest)))
    scores = []
    for round_ in _other_deals(dealt, min(_MOST_ROUNDS, max(1, count))):
        if cancel is not None and cancel.is_set():
            raise Cancelled
        while (turn := round_.turn) is not None:
            round_.play(table[turn].choose(round_.view(turn)))
        scores.append(round_.scores()[dealt.seat or 0])
    return fmean(scores)


def against_planners(dealt: View, cancel: Cancel | None) -> tuple[float, float]:
    """What this hand and an average one are expected to score against the playouts' rivals."""
    others = (round_.view(dealt.seat) for round_ in _other_deals(dealt, _OTHER_HANDS))
    average = fmean(_expected_pips(view, _PLAYOUTS_A_HAND, cancel) for view in others)
    return _expected_pips(dealt, _DEAL_PLAYOUTS, cancel), average


def _stand_in(level: str | None) -> Bot:
    return _QuickExpert() if level == "expert" else create(level or "hard")


def _other_deals(dealt: View, count: int) -> Iterator[Round]:
    rules, number = dealt.rules, dealt.round_number
    return (Round(rules, seeded_deal(rules, f"average/{n}", number, ())) for n in range(count))


def _expected_pips(view: View, deals: int, cancel: Cancel | None) -> float:
    playouts = Playouts(view, [()], random_bits("deal", view))
    if not playouts.run([0], deals, cancel):
        raise Cancelled
    return playouts.pips(0)
