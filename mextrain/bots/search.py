"""Plays lines of play out on the same deals, imagined from what the rivals have shown."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from mextrain.bots.base import Cancel
from mextrain.bots.effort import EFFORT, Effort
from mextrain.bots.fitted import network_weights, new_judge
from mextrain.bots.kernel import playout
from mextrain.bots.kernel.loader import Dealer, Forecast, Habits, LineSums, Trial
from mextrain.bots.kernel.table import NONE, NUMBERS
from mextrain.bots.levels import Sharp, Steady
from mextrain.bots.openings import Line
from mextrain.bots.position import PLAN_STEPS, encode, mask, seat_of, table_for, tile_code
from mextrain.engine import DONE, DRAW, PASS, Step, View

# How far apart a round spreads the totals, per pip of the set's highest number.
_SPREAD = 1.8
_LAST_SPREAD = 2.5  # in pips: a sharp step at the finish would need many more playouts
_PIP_WORTH = 0.005
_USUAL_SLOPE = 0.06  # of the chance of the match, for as many pips as the set's highest number
_USUAL_WORK = 1300  # of one playout
_TRIAL_DEALS = 12
_ROUND_LEFT = 0.6  # the part of a round's variance that comes after a forecast
_FORECAST_DEALS = 1100  # a forecast errs as much as the mean of this many ends of the round
_SHORT_DEALS = 600  # of these first deals, few are played past the forecast
_LIKENESS = 1.8  # each deal is made from the last, so this many tell as much as one new one
# How the levels that plan play in a playout, and how long they search for a plan. Any other rival
# plays in the manner that the dealer gives it.
_STYLES: dict[str | None, tuple[int, int]] = {
    "steady": (playout.KEEPS_A_PLAN, Steady.patience),
    "sharp": (playout.KEEPS_A_PLAN, Sharp.patience),
    "hard": (playout.ASKS_THE_JUDGE, playout.PLAYOUT_STEPS),
    "expert": (playout.ASKS_THE_JUDGE, playout.PLAYOUT_STEPS),
}
# The level of each seat, and None for a person. It is empty where they are not known.
Levels = tuple[str | None, ...]

# How often each manner of play follows each habit of kernel/habits.py.
_MIXES = [
    [0.90, 0.02, 0.05, 0.00, 0.03],  # careful
    [0.30, 0.20, 0.25, 0.10, 0.15],  # casual
    [0.00, 0.00, 0.00, 0.90, 0.10],  # greedy
    [0.00, 0.00, 0.00, 0.00, 1.00],  # careless
]
# The chance of each manner before any move is seen.
_ANYONE = [0.6, 0.28, 0.08, 0.04]
_BY_LEVEL: dict[str | None, list[float]] = {"normal": [0, 0, 1, 0], "easy": [0, 0, 0, 1]}


class Rival:
    """The moves of `seat`. Each tile that it was dealt, or drew and kept, has a slot."""

    def __init__(self, view: View, seat: int) -> None:
        moves = [step.move for step in view.history if step.seat == seat]
        laid = sum(move.tile is not None for move in moves)
        self.dealt = view.hand_counts[seat] + laid - moves.count(DRAW)
        self.slots = [NONE] * self.dealt  # oldest first, and NONE for a tile still in the hand
        self.bears_from = [0] * NUMBERS  # the first slot since it drew or passed on each number
        self.laid: dict[int, range] = {}  # the slots that each tile may have come from
        self.choices: list[list[int]] = []
        self._ends = [view.engine] * len(view.trains)
        is_marked = just_drew = False
        for step in view.history:
            move = step.move
            if step.seat == seat:
                if move in (DRAW, PASS):
                    for end in step.ends:
                        self.bears_from[end] = len(self.slots)
                    self.slots += [NONE] * (move == DRAW)
                elif move.tile and just_drew:
                    self.slots.pop()
                else:
                    self._note_choice(step, is_marked)
                just_drew = move == DRAW
                unmarks = move.tile and (move.train == seat or view.rules.marker_off == "any")
                is_marked = move == PASS or (is_marked and not unmarks)
            if move.tile:
                self._ends[move.train] = move.tile.other(self._ends[move.train])

    def _note_choice(self, step: Step, is_marked: bool) -> None:
        tile, ends, own_end = step.move.tile, list(step.ends), self._ends[step.seat]
        at_home = step.move == DONE or step.move.train == step.seat
        may_go_home = at_home or len(ends) > 1
        if may_go_home:
            ends.remove(own_end)
        joint = number = NONE
        if tile:
            joint = self._ends[step.move.train]
            number = tile.other(joint)
            first = max(self.bears_from[joint], self.bears_from[number])
            self.laid[tile_code(tile)] = range(first, len(self.slots))
            # The oldest slot that could hold it leaves most room for the other tiles.
            self.slots[self.slots.index(NONE, first)] = tile_code(tile)
        self.choices.append(
            [len(self.slots), own_end, may_go_home, mask(ends), is_marked, at_home, joint, number]
        )


def dealer_for(view: View, seed: int, levels: Levels = (), effort: Effort = EFFORT) -> Dealer:
    """A source of deals that the view's seat could not tell from the true one."""
    seat, table = seat_of(view), table_for(view)
    unseen = map(tile_code, view.unseen())
    # Plans are slow to find, and tell most when the round is nearly over.
    fewest = min(view.hand_counts[rival] for rival in view.rivals)
    habits = Habits(table, _MIXES, effort.planned_tiles - min(fewest, 12) // 2)
    dealer = Dealer(table, seat, habits, seed)
    for other in view.seated:
        if other != seat:
            rival = Rival(view, other)
            manners = _BY_LEVEL.get(levels[other], _ANYONE) if levels else _ANYONE
            habits.describe(other, rival.choices, manners)
            tiles = [next(unseen) if tile == NONE else tile for tile in rival.slots]
            dealer.describe(other, tiles, rival.laid, rival.dealt, rival.bears_from)
    dealer.describe(seat, list(unseen), {}, 0, [0] * NUMBERS)
    dealer.settle(effort.first_swaps, effort.swaps)
    return dealer


class Estimate(NamedTuple):
    """A mean over imagined deals, with its standard error."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        """Whether the mean is above 0 by more than sampling could explain."""
        return self.mean > 2.5 * self.error and self.mean > 0


class Playouts:
    """Lines of play from one position. Lines may be dropped as it runs, but never taken up.

    If it is `quick`, it goes by forecasts where it can, and is good for `advantage` alone.
    """

    def __init__(
        self, view: View, lines: Sequence[Line], seed: int, levels: Levels = (), quick: bool = False
    ) -> None:
        self.deals = self.count = self._ended = 0
        judge = new_judge(with_network=EFFORT.network_in_playouts)
        dealer = dealer_for(view, seed, levels)
        totals, spread, wider = _standing(view)
        self._trial = Trial(dealer, judge, totals, 1 - 1 / spread, _PIP_WORTH / view.rules.highest)
        # Forecasts were not fitted to these rules, which change how a round ends.
        is_fitted = not view.rules.partners and view.rules.draws != "until_fit"
        self._is_quick = quick and is_fitted and EFFORT.network_in_playouts
        if self._is_quick:
            self._trial.use(Forecast(network_weights("forecast")), spread / wider)
        for seat, level in enumerate(levels):
            if seat != view.seat and level in _STYLES:
                self._trial.set_style(seat, *_STYLES[level])
        for line in lines:
            self._trial.add_line(encode(view, line), PLAN_STEPS)
        self._setting_up = self._trial.work()
        self._usual_slope = _USUAL_SLOPE / view.rules.highest

    def afforded(self, count: int) -> int:
        """This many playouts, or fewer where large hands or a long round make each slow."""
        work = (self._trial.work() - self._setting_up) // self.count
        return max(2, count * _USUAL_WORK // max(work, _USUAL_WORK))

    def urgency(self) -> float:
        """From 0.5 where the match is decided to 1.5 where it hangs on this round."""
        slope = sum(self._trial.slopes) / self.count
        return min(max(0.5, sqrt(slope / self._usual_slope)), 1.5)

    def run(self, lines: Sequence[int], deals: int, cancel: Cancel | None = None) -> bool:
        """Play these lines on more deals, and say whether that ended without being cancelled."""
        while deals:
            if cancel is not None and cancel.is_set():
                return False
            batch = min(deals, max(1, EFFORT.playouts_between_checks // len(lines)))
            ended = (batch + 7) // 8 if self._is_quick and self.deals < _SHORT_DEALS else batch
            self._trial.run(mask(lines), ended, True)
            self._trial.run(mask(lines), batch - ended, False)
            self._ended += ended
            self.deals += batch
            self.count += batch * len(lines)
            deals -= batch
        return True

    def pips(self, line: int) -> float:
        """The seat's mean score after this line."""
        return self._trial.pips.total(line) / self.deals

    def chances(self, line: int) -> tuple[float, float]:
        """How often the seat has to pass after this line, and how often it goes out."""
        return self._trial.passes[line] / self.deals, self._trial.outs[line] / self.deals

    def extra_pips(self, line: int, other: int) -> Estimate:
        return _gap(self._trial.pips, line, other, self.deals, 1.0)

    def advantage(self, line: int, other: int) -> Estimate:
        """How much better `line` leaves the match than `other`, as pips off the seat's total.

        The ends of the round correct the forecasts, and count for more as they mount up.
        """
        scale = self.count / sum(self._trial.slopes)
        mean, error = _gap(self._trial.worth, line, other, self.deals, scale)
        surprise, doubt = _gap(self._trial.surprise, line, other, self._ended, scale)
        trust = self._ended / (self._ended + _FORECAST_DEALS)
        variance = _LIKENESS * error * error + trust * doubt * doubt
        return Estimate(mean + trust * surprise, sqrt(variance))

    def shortfall(self, line: int, best: int) -> Estimate:
        """The advantage of `best` over `line`, on a scale that no other line has a part in."""
        scale = self.deals / self._trial.slopes[best]
        return _gap(self._trial.worth, best, line, self.deals, scale)


def _gap(tally: LineSums, line: int, other: int, deals: int, scale: float) -> Estimate:
    mean = (tally.total(line) - tally.total(other)) / deals
    variance = max(0.0, tally.squared_gaps(line, other) / deals - mean * mean)
    return Estimate(mean * scale, sqrt(variance / max(1, deals - 1)) * scale)


def afforded(view: View, count: int, levels: Levels) -> int:
    """What `Playouts.afforded` will be, going by a few deals."""
    trial = Playouts(view, [()], 1, levels)
    trial.run([0], _TRIAL_DEALS)
    return trial.afforded(count)


def _standing(view: View) -> tuple[list[int], float, float]:
    """The totals, and how far chance can yet move them: after this round, and after a forecast.

    Only the four basic operations and square roots are used, as they round alike everywhere.
    """
    rounds_left = _rounds_left(view)
    totals = list(view.totals)
    for seat in view.side:
        totals[seat] -= rounds_left * view.rules.highest * 2 // 3  # Expert expects to gain
    spread, wider = (
        _SPREAD * view.rules.highest * sqrt(rounds_left + part) for part in (0.1, _ROUND_LEFT)
    )
    return totals, _LAST_SPREAD if view.round_number == view.last_round else spread, wider


def _rounds_left(view: View) -> int:
    rules = view.rules
    if view.last_round is None:
        # The highest total grows by about three times the set's highest number each round.
        return max(0, rules.target - max(view.totals)) // (3 * rules.highest)
    return max(0, view.last_round - view.round_number)
