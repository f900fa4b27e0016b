"""Whole dailies to test with."""

import datetime
import random
from functools import cache

from mextrain.daily import results
from mextrain.engine import Seat

DAY = datetime.date(2025, 3, 14)


def played(day=DAY, name="Jo", seed=0):
    """A finished match, with the player's moves picked at random."""
    dice = random.Random(seed)
    match = results.play(day, lambda round_: dice.choice(round_.legal_moves()))
    match.set_seat(0, Seat(name))
    return match


@cache
def result(day=DAY, name="Jo", seed=0):
    return results.from_match(day, played(day, name, seed))


def finish(store, match_id, seed=0):
    """Play a stored daily to its end, as the table would."""
    saved = store.claim(match_id)
    saved.match.rounds = played(saved.daily, seed=seed).rounds
    store.save(saved)
    store.release(match_id)
    return saved
