"""The review of a seat's choices, once a round is over."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mextrain.bots.coach.adviser import Adviser, Verdict
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line, where_opening_was_planned
from mextrain.engine import DRAW, PASS, Round, View

_MOMENTS = 3
_LEAST_MOMENT = 1.5  # pips


class Played(NamedTuple):
    """All of an ended round that the review is shown: one seat's Views, and its score."""

    dealt: View
    choices: tuple[tuple[View, Line], ...]  # a whole opening chain is one
    score: int


class Review(NamedTuple):
    """The verdicts on a round's choices, its score, and what good play scores with that hand."""

    verdicts: list[Verdict]
    score: int
    expected: float

    @property
    def given_away(self) -> float:
        return sum(verdict.pips for verdict in self.verdicts)


def played_by(round_: Round, seat: int) -> Played:
    """An ended round as `seat` saw it."""
    if not round_.is_over:
        raise ValueError(f"round {round_.number} is not over yet")
    return Played(round_.at(0).view(seat), tuple(_choices(round_, seat)), round_.scores()[seat])


def review(played: Played, adviser: Adviser) -> Review:
    """May raise Cancelled."""
    verdicts = [adviser.judge(view, line) for view, line in played.choices]
    return Review(verdicts, played.score, adviser.expected_pips(played.dealt))


def moments(reviews: Iterable[Review]) -> list[Verdict]:
    """The few choices that cost most, in the order of play. A chance missed twice counts once."""
    costly = [each for one in reviews for each in one.verdicts if each.pips >= _LEAST_MOMENT]
    chances: dict[object, Verdict] = {}
    for verdict in sorted(costly, key=lambda verdict: -verdict.pips):
        chances.setdefault((verdict.view.round_number, verdict.best), verdict)
    worst = list(chances.values())[:_MOMENTS]
    return [verdict for verdict in costly if verdict in worst]


def _choices(round_: Round, seat: int) -> Iterator[tuple[View, Line]]:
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
            yield view, tuple(line)
        replay.play(step.move)
