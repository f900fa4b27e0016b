"""What the table needs to know to begin a round."""

from __future__ import annotations

from itertools import pairwise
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


def tiles_each(rules: Rules, people: int) -> int:
    """More people than the set usually seats share the tiles that its fullest table takes."""
    seats = max(2, min(people, most_players(rules.highest)))
    if seats != rules.players:
        rules = books.adjusted(rules, books.nearest_book(rules), players=seats)
    return rules.hand_size * seats // max(people, seats)


def _lead(pad: Pad) -> int:
    """The lead passes as the rules say, over anyone who is not in the round."""
    count = len(pad.names)
    lead = next(seat for seat, cell in enumerate(pad.lines[0].cells) if not isinstance(cell, Share))
    for before, line in pairwise(pad.lines):
        onward = [(lead + step) % count for step in range(1, count + 1)]
        playing = [seat for seat in onward if not isinstance(line.cells[seat], Share)]
        scores = before.scores()
        scored = [seat for seat in (lead, *onward) if seat in playing and seat in scores]
        if pad.rules.next_lead == "winner" and scored:
            lead = min(scored, key=scores.__getitem__)
        else:
            lead = playing[0]
    return lead
