"""Matches to store."""

import random

from mextrain.engine import Match, Rules, Seat

AWKWARD_NAMES = ("<b>Jo</b>", "=1+1", "O'Neil & Søn", "李", "🚂", "Wilhelmina Montgomery-Wu")


def new_match(seed="seed", names=("Ann", "Bob"), computers=1, **changes):
    seats = [*map(Seat, names), *(Seat(f"Robot {n + 1}", "easy") for n in range(computers))]
    rules = Rules.preset("classic-easy", **{"players": len(seats), "rounds": 2, **changes})
    return Match(rules, seed, seats)


def step(match):
    """One move, or the next deal. It depends only on the position, so that it can be repeated."""
    if match.round.is_over:
        match.next_round()
    else:
        chooser = random.Random(f"{match.seed}/{len(match.rounds)}/{len(match.round.history)}")
        match.round.play(chooser.choice(match.round.legal_moves()))


def played(match, steps=100_000):
    for _ in range(steps):
        if match.is_over:
            break
        step(match)
    return match


def finished(*arguments, **changes):
    return played(new_match(*arguments, **changes))


def position(match):
    """How many steps have led here."""
    return sum(len(round_.history) + 1 for round_ in match.rounds) - 1
