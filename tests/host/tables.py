"""Tables to test on, with no window."""

import re

from mextrain import Match, Round, Rules, Seat, Tile
from mextrain.engine import tile_set

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo")


def seats(players, people):
    return [Seat(NAMES[n], None if n < people else "normal") for n in range(players)]


def seeded(preset="classic-medium", people=1, seed="table", **changes):
    rules = Rules.preset(preset, **changes)
    return Match(rules, seed, seats(rules.players, people))


def dealt(*hands, people=1, front="", **changes):
    """A match on given hands, with engine 12 placed. The boneyard begins with `front`."""
    rules = Rules(**{"players": len(hands), "opening": "single", **changes})
    hands = [[Tile.parse(text) for text in hand.split()] for hand in hands]
    first = [Tile.parse(text) for text in front.split()]
    used = {Tile(12, 12), *first, *(tile for hand in hands for tile in hand)}
    rest = [tile for tile in tile_set(rules.highest) if tile not in used]
    match = Match(rules, "given", seats(len(hands), people))
    match.rounds[0] = Round.from_deal(rules, 12, hands, first + rest)
    return match


def moves(match):
    return [str(move) for move in match.round.moves]


def tiles_in(text):
    """Every tile that a state's JSON names."""
    return set(map(Tile.parse, re.findall(r'"(\d+-\d+)[@"]', text)))
