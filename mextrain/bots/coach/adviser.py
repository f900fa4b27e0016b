"""Expert as a coach: its move and why, what another costs, and the review of a round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mextrain.bots.base import Cancel, Cancelled, check_request, random_bits
from mextrain.bots.coach.facts import AfterLine, Fact, Why, reason_for
from mextrain.bots.effort import EFFORT
from mextrain.bots.endings import exact_margin
from mextrain.bots.expert import Expert
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line, where_opening_was_planned
from mextrain.bots.position import seat_of
from mextrain.bots.search import Playouts, afforded
from mextrain.engine import DRAW, PASS, Round, Seat, Tile, View

_LEAST_COST = 1.0
_TELLING_TENTHS = 2


class Hint(NamedTuple):
    """Advice on a position. Its `line` is one move, or in an opening the rest of the chain."""

    line: Line
    reason: Fact | None
    plan: tuple[Tile, ...] = ()  # the chain that it speaks of, from the own train's present end


class Verdict(NamedTuple):
    """A line that was played, beside the best. It costs 0 pips unless it is surely worse.

    `passes` and `outs` say in how many games of 10 the seat's shut train is opened, or it goes
    out, after the line played and after the best. Each is None unless the first is far worse.
    """

    view: View
    played: Line
    best: Line
    pips: float = 0.0
    reason: Fact | None = None
    is_exact: bool = False  # then `pips` is the change in the gap between the two seats' scores
    passes: tuple[int, int] | None = None
    outs: tuple[int, int] | None = None


def levels_of(seats: Iterable[Seat]) -> tuple[str | None, ...]:
    """Each seat's level, which everyone at the table knows, and None for a person."""
    return tuple(None if seat.is_person else seat.level for seat in seats)


class Adviser:
    """Expert, told the levels of the seats. Without them, it takes every rival for a person.

    Each method may raise Cancelled. With partners, pips are those of the side.
    """

    def __init__(self, levels: Sequence[str | None] = (), cancel: Cancel | None = None) -> None:
        self._levels = tuple(levels)
        self._cancel = cancel

    def hint(self, view: View) -> Hint:
        """Advice for the seat to move. Where it has no choice, nothing is given away."""
        check_request(view, self._cancel)
        view = view.without_other_openings()
        best, *others = self._ranked(view) if len(view.legal) > 1 else [view.legal]
        reason = reason_for(view, best, [best, *others])  # first what holds whatever the others are
        if not best[0].tile or len(view.legal) == 1:
            return Hint(best, reason)
        after = AfterLine(view, best)
        if view.in_opening:
            return Hint(best, reason, tuple(after.laid) if len(after.laid) > 1 else ())
        plan = (*after.laid, *after.chain) if after.is_own else tuple(after.chain)
        is_about_chain = reason and reason.why in (Why.CHAIN, Why.OPENS_LATE, Why.SPARE)
        return Hint(best, reason, plan if is_about_chain else ())

    def judge(self, view: View, played: Line) -> Verdict:
        """The verdict on a line, from what the seat could know."""
        known = view.without_other_openings()
        best = self._ranked(known)[0]
        if set(best) == set(played):
            return Verdict(view, played, played)
        verdict = Verdict(view, played, best, reason=reason_for(known, best, [played]))
        most, got = exact_margin(known, best), exact_margin(known, played)
        if most is not None and got is not None:
            return verdict._replace(pips=most - got, is_exact=True)
        # On fresh deals, as those that picked `best` would flatter it.
        deals = afforded(known, EFFORT.cost_deals, self._levels)
        playouts = self._played(known, [best, played], "costs", deals)
        pips = playouts.extra_pips(1, 0)
        # A move that costs the rivals as much as the seat is no mistake.
        if not (pips.is_clear and playouts.shortfall(1, 0).is_clear and pips.mean >= _LEAST_COST):
            return verdict
        passes, outs = (
            (round(10 * mine), round(10 * better))
            for mine, better in zip(playouts.chances(1), playouts.chances(0), strict=True)
        )
        is_shut = not known.trains[seat_of(known)].marked
        return verdict._replace(
            pips=pips.mean,
            passes=passes if is_shut and passes[0] - passes[1] >= _TELLING_TENTHS else None,
            outs=outs if outs[1] - outs[0] >= _TELLING_TENTHS else None,
        )

    def expected_pips(self, view: View) -> float:
        """What the seat can expect to score from here, with good play."""
        deals = afforded(view, EFFORT.cost_deals, self._levels)
        return self._played(view, [()], "deal", deals).pips(0)

    def _ranked(self, view: View) -> list[Line]:
        lines = Expert(levels=self._levels).ranked(view, self._cancel)
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled
        return lines

    def _played(self, view: View, lines: Sequence[Line], purpose: str, deals: int) -> Playouts:
        playouts = Playouts(view, lines, random_bits(purpose, view), self._levels)
        if not playouts.run(range(len(lines)), deals, self._cancel):
            raise Cancelled
        return playouts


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
