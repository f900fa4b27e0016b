"""Tournaments played without a window."""

import datetime

from mextrain.engine import Rules
from mextrain.pad import PadSpot
from mextrain.tournament.tournament import Tournament, first_draw

RULES = Rules.preset("family", rounds=1)
DAY = datetime.date(2026, 3, 14)


def people(count):
    return [f"P{number:02}" for number in range(count)]


def begin(names, format_, size=4, games=3):
    return Tournament(dict(enumerate(first_draw(names, RULES, DAY, format_, size, games, 0), 1)))


def scored(pad, pips_of):
    for seat, name in enumerate(pad.names):
        pad = pad.entered(PadSpot(1, seat), pips_of(name))
    return pad


def play(tournament, pips_of):
    played = {id_: scored(pad, pips_of) for id_, pad in tournament.tables.items()}
    return Tournament({**tournament.pads, **played})


def draw(tournament, names):
    noted, new = tournament.next_draw(names)
    return Tournament(
        {**tournament.pads, **noted, **dict(enumerate(new, len(tournament.pads) + 1))}
    )


def seating(tournament):
    return [list(pad.names) for pad in tournament.tables.values()]
