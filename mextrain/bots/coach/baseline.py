"""What a seat may expect to score, before its own choices and its draws come into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean

from mextrain.bots import create
from mextrain.bots.base import Bot, Cancel, Cancelled, random_bits
from mextrain.bots.effort import EFFORT
from mextrain.bots.hard import Hard
from mextrain.bots.rating import rated_lays
from mextrain.bots.search import Playouts
from mextrain.engine import Move, Round, View, tile_set
from mextrain.engine.deal import seeded_deal


class _QuickExpert(Hard):
    """Expert's first guess, without the search, which is far too slow to play whole rounds."""

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        if view.in_opening:
            return super()._decide(view, cancel)
        return rated_lays(view, with_network=EFFORT.network_in_playouts)[0][0]


def average_score(
    dealt: View, levels: Sequence[str | None], rounds: int, cancel: Cancel | None
) -> float:
    """What good play scores in this seat on other deals, against these levels.

    A person, whose level is None, is taken to play like Hard. `rounds` share the effort.
    """
    table = [
        _stand_in("expert" if seat == dealt.seat else level) for seat, level in enumerate(levels)
    ]
    count = EFFORT.review_tiles // (rounds * len(tile_set(dealt.rules.highest)))
    scores = []
    for round_ in _other_deals(dealt, min(EFFORT.review_rounds, max(1, count))):
        if cancel is not None and cancel.is_set():
            raise Cancelled
        while (turn := round_.turn) is not None:
            round_.play(table[turn].choose(round_.view(turn)))
        scores.append(round_.scores()[dealt.seat or 0])
    return fmean(scores)


def against_planners(dealt: View, cancel: Cancel | None) -> tuple[float, float]:
    """What this hand and an average one are expected to score against the playouts' rivals."""
    others = (round_.view(dealt.seat) for round_ in _other_deals(dealt, EFFORT.other_hands))
    average = fmean(_expected_pips(view, EFFORT.playouts_a_hand, cancel) for view in others)
    return _expected_pips(dealt, EFFORT.own_hand_playouts, cancel), average


def _stand_in(level: str | None) -> Bot:
    return _QuickExpert() if level == "expert" else create(level or "hard")


def _other_deals(dealt: View, count: int) -> Iterator[Round]:
    rules, number = dealt.rules, dealt.round_number
    lead = (number - 1) % rules.players
    deals = (seeded_deal(rules, f"average/{n}", number, (), lead) for n in range(count))
    return (Round(rules, deal) for deal in deals)


def _expected_pips(view: View, deals: int, cancel: Cancel | None) -> float:
    playouts = Playouts(view, [()], random_bits("deal", view))
    if not playouts.run([0], deals, cancel):
        raise Cancelled
    return playouts.pips(0)
