"""The cost in pips of one line of play compared with another, and its grade."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.search import Estimate

_LEAST_COST = 0.5
# A line is "about as good" only if it is surely less than this many pips worse.
_NOTICEABLE = 2.0


class Grade(Enum):
    """How a line of play compares with the best one, given the error of the estimate."""

    AS_GOOD = auto()
    UNSURE = auto()
    TRADE = auto()  # it surely costs the seat pips, but may cost the rivals as much
    HELPS_RIVALS = auto()  # it is surely worse, but for what it does to the other scores
    COSTLY = auto()


class Cost(NamedTuple):
    """The estimated loss from playing a line in place of a better one."""

    pips: Estimate  # added to the seat's own score
    standing: Estimate  # the same in the chance of the match, which counts the rivals' pips too
    is_exact: bool = False  # then both are the change in the gap between the two seats' scores

    @classmethod
    def exactly(cls, pips: int) -> Cost:
        """The cost of a line in a solved endgame."""
        return cls(Estimate(pips, 0.0), Estimate(pips, 0.0), is_exact=True)

    @property
    def grade(self) -> Grade:
        pips, standing = self.pips, self.standing
        if pips.is_clear and standing.is_clear and pips.mean >= _LEAST_COST:
            return Grade.COSTLY
        if standing.is_clear and standing.mean - max(0.0, pips.mean) >= 2 * _LEAST_COST:
            return Grade.HELPS_RIVALS
        if max(pips.at_most, standing.at_most) < _NOTICEABLE:
            return Grade.AS_GOOD
        return Grade.TRADE if pips.is_clear and pips.mean >= _NOTICEABLE else Grade.UNSURE

    @property
    def is_worse(self) -> bool:
        """Whether the line is surely the worse of the two."""
        return self.grade in (Grade.COSTLY, Grade.HELPS_RIVALS)
