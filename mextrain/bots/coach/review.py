"""Goes through a seat's decisions once a round is over."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from mextrain.bots.base import Cancel, Cancelled, random_bits
from mextrain.bots.coach.hint import Cost, costs
from mextrain.bots.coach.reasons import Reason, reasons_for
from mextrain.bots.expert import Expert
from mextrain.bots.kernel.loader import IS_COMPILED
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line
from mextrain.bots.search import Estimate, Playouts
from mextrain.engine import DRAW, PASS, Round, View
from mextrain.engine.deal import seeded_deal

_DEAL_PLAYOUTS = 1500 if IS_COMPILED else 40
_OTHER_HANDS, _PLAYOUTS_A_HAND = (150, 6) if IS_COMPILED else (16, 2)


class Decision(NamedTuple):
    """A position with a choice, and what was played. A whole opening chain is one decision."""

    view: View
    played: Line

    @property
    def move_count(self) -> int:
        return len(self.view.history)


class Played(NamedTuple):
    """All of an ended round that the review is shown: one seat's Views, and its score."""

    dealt: View
    decisions: list[Decision]
    score: int


class Verdict(NamedTuple):
    decision: Decision
    best: Line
    reasons: list[Reason]
    cost: Cost | None  # None where Expert would have done the same

    @property
    def is_flagged(self) -> bool:
        return self.cost is not None and self.cost.is_clear


class Review(NamedTuple):
    """The score is `average + deal + play + luck`, all in pips."""

    verdicts: list[Verdict]
    score: int
    average: float  # what an average hand scores with good play
    deal: Estimate  # how much more these hands were expected to score
    play: Estimate  # how much the decisions were expected to add

    @property
    def luck(self) -> float:
        """The rest: the draws, and how the others played."""
        return self.score - self.average - self.deal.mean - self.play.mean


def played_by(round_: Round, seat: int) -> Played:
    if not round_.is_over:
        raise ValueError(f"round {round_.number} is not over yet")
    return Played(round_.at(0).view(seat), list(_decisions(round_, seat)), round_.scores()[seat])


def review(
    rounds: Sequence[Played],
    progress: Callable[[int, int], object] | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """`progress` is told the steps done and their total. May raise Cancelled."""
    total = sum(len(played.decisions) + 1 for played in rounds)
    verdicts: list[Verdict] = []
    expected: list[float] = []
    averages: list[Estimate] = []

    def step() -> None:
        if progress:
            progress(len(verdicts) + len(expected), total)

    for played in rounds:
        for decision in played.decisions:
            verdicts.append(judge(decision, cancel))
            step()
        expected.append(_expected_pips(played.dealt, _DEAL_PLAYOUTS, cancel))
        averages.append(_average_hand(played.dealt, cancel))
        step()
    average = _sum(averages)
    return Review(
        verdicts,
        sum(played.score for played in rounds),
        average.mean,
        Estimate(sum(expected) - average.mean, average.error),
        _sum([verdict.cost.pips for verdict in verdicts if verdict.cost]),
    )


def judge(decision: Decision, cancel: Cancel | None = None) -> Verdict:
    view, played = decision
    best = Expert().ranked(view, cancel)[0]
    if set(best) == set(played):
        return Verdict(decision, played, reasons_for(view, played), None)
    return Verdict(decision, best, reasons_for(view, best), costs(view, best, [played], cancel)[0])


def _decisions(round_: Round, seat: int) -> Iterator[Decision]:
    replay = round_.at(0)
    history = round_.history
    reviewed = 0
    for count, step in enumerate(history):
        view = replay.view(seat)
        if len(view.legal) > 1 and count >= reviewed:
            line = [step.move]
            for later in history[count + 1 : count + LONGEST_PLAN] if view.in_opening else ():
                if later.seat != seat or later.move in (DRAW, PASS):
                    break
                line.append(later.move)
            reviewed = count + len(line)
            yield Decision(view, tuple(line))
        replay.play(step.move)


def _expected_pips(view: View, deals: int, cancel: Cancel | None) -> float:
    playouts = Playouts(view, [()], random_bits("deal", view))
    if not playouts.run([0], deals, cancel):
        raise Cancelled
    return playouts.pips(0)


def _average_hand(dealt: View, cancel: Cancel | None) -> Estimate:
    """What the same seat scores in the same round of other deals."""
    rules, number = dealt.rules, dealt.round_number
    deals = (seeded_deal(rules, f"average/{n}", number, ()) for n in range(_OTHER_HANDS))
    views = (Round(rules, deal).view(dealt.seat) for deal in deals)
    scores = [_expected_pips(view, _PLAYOUTS_A_HAND, cancel) for view in views]
    return Estimate(fmean(scores), stdev(scores) / sqrt(len(scores)))


def _sum(estimates: Sequence[Estimate]) -> Estimate:
    return Estimate(sum(one.mean for one in estimates), hypot(*(one.error for one in estimates)))
