"""Expert's search: a race between the candidates, on the same imagined deals."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from mextrain.bots.base import Cancel
from mextrain.bots.effort import EFFORT
from mextrain.bots.endings import goes_out, going_out_wins
from mextrain.bots.fitted import judge_for, rated_lays
from mextrain.bots.inference import Levels, dealer_for
from mextrain.bots.kernel import playout
from mextrain.bots.kernel.loader import LineSums, Trial
from mextrain.bots.kernel.trial import MOST_LINES
from mextrain.bots.levels import Sharp, Steady
from mextrain.bots.openings import Line, rated_openings
from mextrain.bots.position import PLAN_STEPS, encode, mask
from mextrain.engine import View

# A first guess counts for as much as this many deals: in an opening, and later for each tile of
# the smallest hand.
_OPENING_GUESS_DEALS = 40
_GUESS_DEALS = 25
_NEAR_THE_END = 4  # tiles in the smallest hand
# A candidate leaves the race once it is unlikely, by this many standard errors, to lead by more
# than a trifle (in pips).
_SURE = 1.8
_TRIFLE = 0.1
# How far apart a round spreads the totals, per pip of the set's highest number.
_SPREAD = 1.7
_PIP_WORTH = 0.015
# How each level plays in a playout, and how long it searches for a plan. A person keeps a plan.
_STYLES: dict[str | None, tuple[int, int]] = {
    None: (playout.KEEPS_A_PLAN, playout.PLAYOUT_STEPS),
    "easy": (playout.LAYS_ANY, 0),
    "normal": (playout.LAYS_HEAVIEST, 0),
    "steady": (playout.KEEPS_A_PLAN, Steady.patience),
    "sharp": (playout.KEEPS_A_PLAN, Sharp.patience),
    "hard": (playout.ASKS_THE_JUDGE, playout.PLAYOUT_STEPS),
    "expert": (playout.ASKS_THE_JUDGE, playout.PLAYOUT_STEPS),
}


class Estimate(NamedTuple):
    """A mean over imagined deals, with its standard error."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        """Whether the mean is above 0 by more than sampling could explain."""
        return self.mean > 2.5 * self.error and self.mean > 0


class Playouts:
    """Lines of play from one position. Lines may be dropped as it runs, but never taken up."""

    def __init__(self, view: View, lines: Sequence[Line], seed: int, levels: Levels = ()) -> None:
        self.deals = 0
        judge = judge_for(view, with_network=EFFORT.network_in_playouts)
        self._trial = Trial(dealer_for(view, seed, levels), judge, *_stakes(view))
        for seat, level in enumerate(levels):
            if seat != view.seat:
                self._trial.set_style(seat, *_STYLES[level])
        for line in lines:
            self._trial.add_line(encode(view, line), PLAN_STEPS)
        self._setting_up = self._trial.work()

    @property
    def count(self) -> int:
        return self._trial.playouts

    @property
    def work(self) -> int:
        """A count that grows as the time spent on the deals does."""
        return self._trial.work() - self._setting_up

    def run(self, lines: Sequence[int], deals: int, cancel: Cancel | None = None) -> bool:
        """Play these lines on more deals, and say whether that ended without being cancelled."""
        while deals:
            if cancel is not None and cancel.is_set():
                return False
            batch = min(deals, max(1, EFFORT.playouts_between_checks // len(lines)))
            self._trial.run(mask(lines), batch)
            self.deals += batch
            deals -= batch
        return True

    def pips(self, line: int) -> float:
        """The seat's mean score after this line."""
        return self._trial.pips.total(line) / self.deals

    def chances(self, line: int) -> tuple[float, float]:
        """How often the seat has to pass after this line, and how often it goes out."""
        return self._trial.passes[line] / self.deals, self._trial.outs[line] / self.deals

    def extra_pips(self, line: int, other: int) -> Estimate:
        return self._gap(self._trial.pips, line, other, 1.0)

    def advantage(self, line: int, other: int) -> Estimate:
        """How much better `line` leaves the match than `other`, as pips off the seat's total."""
        return self._gap(self._trial.worth, line, other, self._trial.playouts / self._trial.slopes)

    def shortfall(self, line: int, best: int) -> Estimate:
        """The advantage of `best` over `line`, on a scale that no other line has a part in."""
        return self._gap(self._trial.worth, best, line, self.deals / self._trial.line_slopes[best])

    def _gap(self, tally: LineSums, line: int, other: int, scale: float) -> Estimate:
        mean = (tally.total(line) - tally.total(other)) / self.deals
        variance = max(0.0, tally.squared_gaps(line, other) / self.deals - mean * mean)
        return Estimate(mean * scale, sqrt(variance / max(1, self.deals - 1)) * scale)


def ranked_lines(
    view: View, seed: int, effort: int, cancel: Cancel | None = None, levels: Levels = ()
) -> list[Line]:
    """The seat's candidates, best first, after about `effort` playouts at most."""
    if view.in_opening:
        rated, trust = rated_openings(view), _OPENING_GUESS_DEALS
    else:
        rated = [((move,), guess) for move, guess in rated_lays(view, with_network=True)]
        # Far from the round's end, playouts are slow and add little to the first guess.
        fewest = max(2, min(view.hand_counts[seat] for seat in view.seated))
        trust = _GUESS_DEALS * fewest
        effort = min(effort, effort * _NEAR_THE_END**2 // fewest**2 + 4 * EFFORT.first_deals)
    # The playouts would trade a sliver of a sure win for a wider margin.
    if going_out_wins(view) and any(goes_out(view, line) for line, _ in rated):
        return sorted((line for line, _ in rated), key=lambda line: not goes_out(view, line))
    rated = rated[: min(MOST_LINES, max(2, effort // (2 * EFFORT.first_deals)))]
    lines = [line for line, _ in rated]
    if len(lines) == 1:
        return lines
    playouts = Playouts(view, lines, seed, levels)

    def lead(line: int, other: int) -> Estimate:
        seen = playouts.advantage(line, other)
        share = playouts.deals / (playouts.deals + trust)
        guessed = rated[line][1] - rated[other][1]
        return Estimate(share * seen.mean + (1 - share) * guessed, seen.error * sqrt(share))

    racing = list(range(len(lines)))
    dropped: list[int] = []
    while len(racing) > 1:
        deals = min(
            max(EFFORT.first_deals, playouts.deals // 2), (effort - playouts.count) // len(racing)
        )
        if deals <= 0 or not playouts.run(racing, deals, cancel):
            break
        behind = {line: lead(racing[0], line).mean for line in racing}
        racing.sort(key=behind.__getitem__)
        gaps = {line: lead(racing[0], line) for line in racing[1:]}
        close = [line for line, gap in gaps.items() if gap.mean + _TRIFLE < _SURE * gap.error]
        # The field narrows as the deals grow, so that the last two get most of the effort.
        kept = [racing[0], *close][: max(2, effort // (3 * playouts.deals))]
        dropped = [line for line in racing if line not in kept] + dropped
        racing = kept
    return [lines[line] for line in racing + dropped]


def _stakes(view: View) -> tuple[list[float], float, float]:
    """Each seat's chance of the match as it stands, and what a pip does to it.

    Only the four basic operations and square roots are used, as they round alike everywhere.
    """
    rounds_left = _rounds_left(view)
    spread = _SPREAD * view.rules.highest * sqrt(rounds_left + 0.1)
    decay = 1 - 1 / spread
    totals = list(view.totals)
    for seat in view.side:
        totals[seat] -= rounds_left * view.rules.highest // 3  # Expert expects to gain
    stakes = []
    for total in totals:
        stake = 1.0
        for _ in range(min(total - min(totals), 400)):
            stake *= decay
        stakes.append(stake)
    return stakes, decay, _PIP_WORTH / spread


def _rounds_left(view: View) -> int:
    rules = view.rules
    if view.last_round is None:
        # The highest total grows by about three times the set's highest number each round.
        return max(0, rules.target - max(view.totals)) // (3 * rules.highest)
    return max(0, view.last_round - view.round_number)
