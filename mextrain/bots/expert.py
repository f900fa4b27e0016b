"""The level that searches: its candidates race on the same imagined deals."""

from functools import lru_cache
from math import sqrt

from mextrain.bots.base import Bot, Cancel, check_request, random_bits
from mextrain.bots.effort import EFFORT
from mextrain.bots.endings import exact_lines, goes_out, should_go_out
from mextrain.bots.fitted import rated_lays
from mextrain.bots.kernel.trial import MOST_LINES
from mextrain.bots.openings import Line, rated_openings, where_opening_was_planned
from mextrain.bots.search import Estimate, Levels, Playouts, afforded
from mextrain.engine import Move, View

# A first guess is as unsure as this many deals, and further by some pips and a share of itself.
_GUESS_DEALS, _GUESS_PIPS, _GUESS_SHARE = 300, 1.7, 0.6
_LEAST_SPREAD = 8  # of one deal's result, since the first deals may all miss a rare one
# A candidate leaves the race this many standard errors behind. The margin shrinks as the effort is
# spent, since by then a wrong choice costs little, and more playouts would seldom change it.
_SURE = 2.5


class Expert(Bot):
    """The computer that plays its candidates out, on `effort` playouts a usual move at most.

    At the table it judges its rivals by their moves. The coach tells it the seats' `levels`.
    """

    level = "expert"

    def __init__(
        self, seed: int | str = 0, effort: int = EFFORT.playouts, levels: Levels = ()
    ) -> None:
        super().__init__(seed)
        self.effort = effort
        self.levels = levels

    def _decide(self, view: View, cancel: Cancel | None) -> Move:
        return self.ranked(view, cancel)[0][0]

    def ranked(self, view: View, cancel: Cancel | None = None) -> list[Line]:
        """The candidates, best first: single moves, or in the opening the rest of the chain."""
        check_request(view, cancel)
        view = view.without_other_openings()
        if solved := exact_lines(view):
            return list(solved)
        if not view.in_opening:
            return self._searched(view, cancel)
        start, laid = where_opening_was_planned(view)
        lines = self._ranked_openings(start, cancel)
        if len(lines[0]) <= len(laid) or lines[0][: len(laid)] != laid:
            return self._ranked_openings(view, cancel)
        rests = [line[len(laid) :] for line in lines if line[: len(laid)] == laid]
        return [rest for rest in rests if rest]

    def _ranked_openings(self, view: View, cancel: Cancel | None) -> list[Line]:
        known = _known_openings(self.seed, self.effort, self.levels, view)
        if known:
            return list(known)
        lines = self._searched(view, cancel)
        if cancel is None or not cancel.is_set():
            known[:] = lines
        return lines

    def _searched(self, view: View, cancel: Cancel | None) -> list[Line]:
        if view.in_opening:
            rated = rated_openings(view)
        else:
            rated = [((move,), guess) for move, guess in rated_lays(view, with_network=True)]
        # The playouts would trade a sliver of a sure win for a wider margin.
        if should_go_out(view) and any(goes_out(view, line) for line, _ in rated):
            return sorted((line for line, _ in rated), key=lambda line: not goes_out(view, line))
        if len(rated) == 1:
            return [rated[0][0]]
        effort = afforded(view, self.effort, self.levels)
        rated = rated[: min(MOST_LINES, max(2, effort // (3 * EFFORT.first_deals)))]
        lines = [line for line, _ in rated]
        playouts = Playouts(view, lines, random_bits(self.seed, view), self.levels, quick=True)

        def lead(line: int, other: int) -> Estimate:
            mean, error = playouts.advantage(line, other)
            noise = error * error + _LEAST_SPREAD * _LEAST_SPREAD / playouts.deals
            guessed = rated[line][1] - rated[other][1]
            off = _GUESS_PIPS + _GUESS_SHARE * abs(guessed)
            doubt = noise * playouts.deals / _GUESS_DEALS + off * off
            share = doubt / (doubt + noise)
            return Estimate(share * mean + (1 - share) * guessed, sqrt(noise * share))

        racing = list(range(len(lines)))
        dropped: list[int] = []
        while len(racing) > 1:
            wanted = max(EFFORT.first_deals, playouts.deals // 5)
            deals = min(wanted, (effort - playouts.count) // len(racing))
            if deals <= 0 or not playouts.run(racing, deals, cancel):
                break
            effort = playouts.afforded(int(self.effort * playouts.urgency()))
            behind = {line: lead(racing[0], line).mean for line in racing}
            racing.sort(key=behind.__getitem__)
            gaps = {line: lead(racing[0], line) for line in racing[1:]}
            left = max(0, 1 - playouts.count / effort)
            margin = _SURE * left * left
            kept = racing[:1] + [line for line, (gap, off) in gaps.items() if gap < margin * off]
            dropped = [line for line in racing if line not in kept] + dropped
            racing = kept
        return [lines[line] for line in racing + dropped]


@lru_cache(maxsize=16, typed=True)
def _known_openings(seed: int | str, effort: int, levels: Levels, view: View) -> list[Line]:
    """Where a finished search is kept, so that the tiles of one opening share it."""
    return []
