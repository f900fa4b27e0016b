"""The review of a seat's decisions and score, once a round is over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from mextrain.bots.base import Cancel
from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.coach.costs import Cost, Grade
from mextrain.bots.coach.faults import MoveFault, fault_of
from mextrain.bots.coach.reasons import MoveReason
from mextrain.bots.effort import EFFORT
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.levels import Normal
from mextrain.bots.openings import Line, greedy_opening, where_opening_was_planned
from mextrain.engine import DRAW, PASS, Round, Share, View
from mextrain.engine.deal import Dealing, seeded_deal

# One round can overstate what searching saves, even beyond the whole of an average score.
_MOST_GAINED_SHARE = 2 / 3


class Feats(NamedTuple):
    """Counts over some ended rounds, which the whole table saw."""

    rounds: int = 0
    went_out: int = 0
    scored_least: int = 0
    tiles_laid: int = 0
    pips_laid: int = 0


def feats_in(round_: Round, seat: int) -> Feats:
    """The seat's counts for one ended round."""
    if seat in round_.absent:
        return Feats()
    scores = round_.scores()
    laid = [step.move.tile for step in round_.history if step.seat == seat and step.move.tile]
    is_least = scores[seat] == min(scores[each] for each in round_.seated)
    return Feats(1, seat in round_.went_out, is_least, len(laid), round_.rules.score(laid))


def summed(feats: Iterable[Feats]) -> Feats:
    return Feats(*map(sum, zip(*feats, strict=True)))


class Decision(NamedTuple):
    """A position with a choice, and what was played. A whole opening chain is one decision."""

    view: View
    played: Line

    @property
    def known(self) -> View:
        """`view`, less the openings that were still hidden from the seat."""
        return self.view.without_other_openings()

    @property
    def move_count(self) -> int:
        return len(self.view.history)

    def was_made_in(self, round_: Round) -> bool:
        made = [*(step.move for step in self.view.history), *self.played]
        return round_.moves[: len(made)] == made


class Played(NamedTuple):
    """All of an ended round that the review is shown: one seat's Views, and how it did.

    `levels` are those of the seats, which everyone at the table knows, and None for a person.
    """

    dealt: View
    decisions: tuple[Decision, ...]
    score: int
    levels: tuple[str | None, ...]
    feats: Feats

    @property
    def steps(self) -> int:
        """Its share of a review's progress."""
        return len(self.decisions) + 1


class Verdict(NamedTuple):
    """One decision, with the coach's best line and the cost of the line played."""

    decision: Decision
    best: Line
    reasons: list[MoveReason]
    cost: Cost | None  # None where Expert would have done the same
    fault: MoveFault | None = None  # of the line that was played
    saving: Cost | None = None  # of a good line: what laying the heaviest tile would have cost

    @property
    def pips_lost(self) -> float:
        return self.cost.pips.mean if self.cost else 0.0

    @property
    def pips_saved(self) -> float:
        """What the line surely gained on the obvious one."""
        return self.saving.pips.mean if self.saving and self.saving.grade is Grade.COSTLY else 0.0

    @property
    def is_exact(self) -> bool:
        """Whether its cost is of a solved endgame, and so counts the rival's pips too."""
        return self.cost is not None and self.cost.is_exact

    @property
    def is_flagged(self) -> bool:
        return self.cost is not None and self.cost.grade is Grade.COSTLY

    @property
    def is_good(self) -> bool:
        """Whether the line was Expert's own, or surely about as good."""
        return self.cost is None or self.cost.grade is Grade.AS_GOOD


class Review(NamedTuple):
    """The verdicts on a seat's decisions, and its score as `average + deal + play + luck`."""

    verdicts: list[Verdict]
    score: int
    average: float  # what an average hand scores with good play, against these opponents
    deal: float  # how much more these hands were expected to score
    play: float  # how much the decisions were expected to add
    feats: Feats = Feats()

    @property
    def luck(self) -> float:
        """The rest: the draws, and how the others played."""
        return self.score - self.average - self.deal - self.play

    @property
    def finest(self) -> Verdict | None:
        """The good choice that gained most on the obvious one, if any gained."""
        gains = [verdict for verdict in self.verdicts if verdict.pips_saved]
        return max(gains, key=lambda verdict: verdict.pips_saved, default=None)


def played_by(round_: Round, seat: int, levels: Sequence[str | None] = ()) -> Played:
    """An ended round as `seat` saw it. Without `levels`, every seat is taken for a person's."""
    if not round_.is_over:
        raise ValueError(f"round {round_.number} is not over yet")
    return Played(
        round_.at(0).view(seat),
        tuple(_decisions(round_, seat)),
        round_.scores()[seat],
        tuple(levels) or (None,) * round_.rules.players,
        feats_in(round_, seat),
    )


def review(
    rounds: Sequence[Played],
    progress: Callable[[int, int], object] | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """The review of these rounds. May raise Cancelled.

    `progress` is told the steps done and their total.
    """
    rounds = [played for played in rounds if played.dealt.seat not in played.dealt.absent]
    total = sum(played.steps for played in rounds)
    verdicts: list[Verdict] = []
    averages: list[float] = []
    expected = gained = lost = 0.0

    def step() -> None:
        if progress:
            progress(len(verdicts) + len(averages), total)

    for played in rounds:
        adviser = Adviser(played.levels, cancel)
        first = len(verdicts)
        for decision in played.decisions:
            verdicts.append(judge(decision, adviser))
            gained += adviser.gain_by_searching(decision.known, verdicts[-1].best)
            step()
        lost += _own_pips_lost(verdicts[first:], played.score)
        averages.append(average_score(played.dealt, adviser))
        expected += own_hand_score(played.dealt, adviser)
        step()
    # Costs are measured from Expert's moves, so the average must be of Expert's play too.
    return Review(
        verdicts,
        sum(played.score for played in rounds),
        sum(averages) - min(gained, _MOST_GAINED_SHARE * sum(averages)),
        expected - sum(averages),
        lost,
        summed(played.feats for played in rounds),
    )


def judge(decision: Decision, adviser: Adviser) -> Verdict:
    """The verdict on one decision. Its cost is the one that a hint would have shown."""
    view, played = decision.known, decision.played
    best = adviser.ranked(view)[0]
    if set(best) != set(played):
        (cost,) = adviser.costs(view, best, [played])
        fault = fault_of(view, played, best)
        return Verdict(decision, best, adviser.reasons(view, best), cost, fault)
    obvious = greedy_opening(view) if view.in_opening else (Normal().choose(view),)
    saving = None if set(obvious) == set(best) else adviser.costs(view, best, [obvious])[0]
    return Verdict(decision, played, adviser.reasons(view, played), None, saving=saving)


def _own_pips_lost(verdicts: Sequence[Verdict], score: int) -> float:
    """Of what a solved endgame gave away, no more than the round's score can be the seat's own."""
    exact = sum(verdict.pips_lost for verdict in verdicts if verdict.is_exact)
    return min(exact, max(0, score)) + sum(each.pips_lost for each in verdicts if not each.is_exact)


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
            # The first tiles of an opening belong to its chain, even if they were forced.
            forced = where_opening_was_planned(view)[1] if view.in_opening else ()
            if forced and len(forced) + len(line) <= LONGEST_PLAN:
                view, line = round_.at(count - len(forced)).view(seat), [*forced, *line]
            yield Decision(view, tuple(line))
        replay.play(step.move)


def own_hand_score(dealt: View, adviser: Adviser) -> float:
    """What good play scores with the hand that was dealt."""
    return adviser.expected_pips(dealt, adviser.afforded(dealt, EFFORT.own_hand_playouts))


def average_score(dealt: View, adviser: Adviser) -> float:
    """What good play scores in the same seat on other deals."""
    rules, number = dealt.rules, dealt.round_number
    size = (sum(dealt.hand_counts) - len(dealt.hunt) + 1) // len(dealt.seated)
    missed = tuple(Share.HIGHEST if seat in dealt.absent else None for seat in range(rules.players))
    deals = (
        seeded_deal(rules, Dealing(f"average/{n}", size, missed), number, (), dealt.starter)
        for n in range(adviser.afforded(dealt, EFFORT.other_hands))
    )
    views = (Round(rules, deal, dealt.past_scores).view(dealt.seat) for deal in deals)
    return fmean(adviser.expected_pips(view, EFFORT.playouts_a_hand) for view in views)
