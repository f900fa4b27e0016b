"""What the table needs to know to begin a round."""

from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from mextrain.engine import Rules, books
from mextrain.engine.rules import most_players
from mextrain.pad.pad import Pad, Share


class Briefing(NamedTuple):
    """`engine` is None where the deal decides it. `lead` is a seat."""

    number: int
    engine: int | None
    lead: int
    tiles_each: int


def briefing(pad: Pad) -> Briefing:
    """For the round being entered."""
    line = pad.lines[-1]
    engine = pad.rules.engine_of(pad.round_number) if line.engine is None else line.engine
    people = sum(not isinstance(cell, Share) for cell in line.cells)
    return Briefing(pad.round_number, engine, _lead(pad), tiles_each(pad.rules, people))


@lru_cache(maxsize=64)
def tiles_each(rules: Rules, people: int) -> int:
    """More people than the set usually seats share the tiles that its fullest table takes."""
    seats = max(2, min(people, most_players(rules.highest)))
    if seats != rules.players:
        rules = books.adjusted(rules, books.nearest_book(rules), players=seats)
    return rules.hand_size * seats // max(people, seats)


def _lead(pad: Pad) -> int:
    """The lead passes as the rules say, over anyone who is not in the round."""
    lead = next(seat for seat, cell in enumerate(pad.lines[0].cells) if not isinstance(cell, Share))
    for ended, (before, line) in zip(pad.sheet.rounds, pairwise(pad.lines), strict=True):
        earned = [
            each if seat in before.scores() else inf for seat, each in enumerate(ended.scores)
        ]
        absent = [seat for seat, cell in enumerate(line.cells) if isinstance(cell, Share)]
        lead = pad.rules.lead_after(lead, earned, absent)
    return lead
