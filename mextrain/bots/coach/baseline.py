"""What a seat may expect to score, before its own choices and its draws come into it."""

from __future__ import annotations

from statistics import fmean

from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.effort import EFFORT
from mextrain.engine import Round, View
from mextrain.engine.deal import seeded_deal


def own_hand_score(dealt: View, adviser: Adviser) -> float:
    """What good play scores with the hand that was dealt."""
    return adviser.expected_pips(dealt, adviser.afforded(dealt, EFFORT.own_hand_playouts))


def average_score(dealt: View, adviser: Adviser) -> float:
    """What good play scores in the same seat on other deals."""
    rules = dealt.rules
    deals = (
        seeded_deal(rules, f"average/{n}", dealt.round_number, (), dealt.starter)
        for n in range(adviser.afforded(dealt, EFFORT.other_hands))
    )
    views = (Round(rules, deal, dealt.past_scores).view(dealt.seat) for deal in deals)
    return fmean(adviser.expected_pips(view, EFFORT.playouts_a_hand) for view in views)
