"""The review of a seat's decisions, once a round is over."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mextrain.bots.base import Cancel
from mextrain.bots.coach.baseline import against_planners, average_score
from mextrain.bots.coach.faults import Fault, fault_of
from mextrain.bots.coach.hint import Cost, costs
from mextrain.bots.coach.reasons import Reason, reasons_for
from mextrain.bots.expert import Expert
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line
from mextrain.engine import DRAW, PASS, Round, View


class Decision(NamedTuple):
    """A position with a choice, and what was played. A whole opening chain is one decision."""

    view: View
    played: Line

    @property
    def move_count(self) -> int:
        return len(self.view.history)

    def was_made_in(self, round_: Round) -> bool:
        made = [*(step.move for step in self.view.history), *self.played]
        return round_.moves[: len(made)] == made


class Played(NamedTuple):
    """All of an ended round that the review is shown: one seat's Views, and its score.

    `levels` are those of the seats, which everyone at the table knows, and None for a person.
    """

    dealt: View
    decisions: tuple[Decision, ...]
    score: int
    levels: tuple[str | None, ...]

    @property
    def steps(self) -> int:
        """Its share of a review's progress."""
        return len(self.decisions) + 1


class Verdict(NamedTuple):
    """What the coach makes of one decision."""

    decision: Decision
    best: Line
    reasons: list[Reason]
    cost: Cost | None  # None where Expert would have done the same
    fault: Fault | None = None  # of the line that was played
    severity: float = 1.0  # what a pip lost against planners comes to at this table

    @property
    def pips_lost(self) -> float:
        return self.severity * self.cost.pips.mean if self.cost else 0.0

    @property
    def is_flagged(self) -> bool:
        return self.cost is not None and self.cost.is_clear


class Review(NamedTuple):
    """The verdicts on a seat's decisions, and its score as `average + deal + play + luck`."""

    verdicts: list[Verdict]
    score: int
    average: float  # what an average hand scores with good play, against these opponents
    deal: float  # how much more these hands were expected to score
    play: float  # how much the decisions were expected to add

    @property
    def luck(self) -> float:
        """The rest: the draws, and how the others played."""
        return self.score - self.average - self.deal - self.play


def played_by(round_: Round, seat: int, levels: Sequence[str | None] = ()) -> Played:
    """An ended round as `seat` saw it. Without `levels`, every seat is taken for a person's."""
    if not round_.is_over:
        raise ValueError(f"round {round_.number} is not over yet")
    return Played(
        round_.at(0).view(seat),
        tuple(_decisions(round_, seat)),
        round_.scores()[seat],
        tuple(levels) or (None,) * round_.rules.players,
    )


def review(
    rounds: Sequence[Played],
    progress: Callable[[int, int], object] | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """The review of these rounds. May raise Cancelled.

    `progress` is told the steps done and their total.
    """
    total = sum(played.steps for played in rounds)
    verdicts: list[Verdict] = []
    averages: list[float] = []
    planned: list[tuple[float, float]] = []

    def step() -> None:
        if progress:
            progress(len(verdicts) + len(averages), total)

    for played in rounds:
        for decision in played.decisions:
            verdicts.append(judge(decision, cancel))
            step()
        averages.append(average_score(played.dealt, played.levels, len(rounds), cancel))
        planned.append(against_planners(played.dealt, cancel))
        step()
    # The playouts' rivals all plan. Weaker ones take longer to go out, which forgives bad tiles
    # and bad moves alike, so both are scaled as an average hand's score is.
    expected, usual = sum(own for own, _ in planned), sum(other for _, other in planned)
    severity = sum(averages) / usual if usual else 1.0
    verdicts = [verdict._replace(severity=severity) for verdict in verdicts]
    return Review(
        verdicts,
        sum(played.score for played in rounds),
        sum(averages),
        severity * (expected - usual),
        sum(verdict.pips_lost for verdict in verdicts),
    )


def judge(decision: Decision, cancel: Cancel | None = None) -> Verdict:
    view, played = decision
    best = Expert().ranked(view, cancel)[0]
    if set(best) == set(played):
        return Verdict(decision, played, reasons_for(view, played), None)
    cost = costs(view, best, [played], cancel)[0]
    return Verdict(decision, best, reasons_for(view, best), cost, fault_of(view, played, best))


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
