"""The records that people hold, such as the best match and the longest train."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from mextrain.store import house_rules
from mextrain.store.store import Store
from mextrain.store.summaries import GameSummary

# A lucky round or two would otherwise make a best match that nobody could beat.
FEWEST_ROUNDS = 3


class Feat(Enum):
    BEST_MATCH = "fewest pips a round"
    LONGEST_TRAIN = "most tiles on one's own train"
    MOST_OUT = "most rounds gone out in a match"
    WIDEST_WIN = "most pips ahead of the runner-up"
    WINNING_RUN = "most wins in a row"


class Best(NamedTuple):
    """A record, with who set it and in which game."""

    feat: Feat
    value: float
    name: str
    game: GameSummary


def bests(games: Iterable[GameSummary]) -> dict[Feat, Best]:
    """The record for each feat in these finished games. Of equals, the first stands.

    A seat that had a hint, undo or a stand-in sets none, and neither ends nor extends a run.
    """
    feats = list(Feat)
    # Higher is better, so the best match is kept as a negative. One win is not yet a run.
    marks = [-float("inf"), 0, 0, 0, 1]
    found: dict[Feat, Best] = {}
    runs: Counter[str] = Counter()
    for game in sorted(games, key=lambda game: game.updated):
        for seat, name in game.people:
            if seat in game.assisted_seats or seat in game.stand_in_seats:
                continue
            rounds, has_won = game.rounds_played[seat], game.places[seat] == 1
            run = runs[name] = runs[name] + 1 if has_won else 0
            match = -game.pips[seat] / rounds if rounds >= FEWEST_ROUNDS else marks[0]
            lead = sorted(game.totals)[:2][-1] - game.totals[seat] if has_won else 0
            values = (match, game.longest_trains[seat], game.went_out[seat], lead, run)
            for number, value in enumerate(values):
                if value > marks[number]:
                    marks[number], feat = value, feats[number]
                    shown = 0 - value if feat is Feat.BEST_MATCH else value
                    found[feat] = Best(feat, shown, name, game)
    return {feat: found[feat] for feat in feats if feat in found}


def broken_in(store: Store, game_id: int) -> list[tuple[Best, Best]]:
    """Each record that a finished game broke among those of its rules, with the one before."""
    game = store.game(game_id)
    if game is None or not game.is_over:
        return []
    earlier = [
        other
        for other in store.games(is_over=True)
        if other.updated <= game.updated
        and other.id != game.id
        and house_rules.are_alike(other.rules, game.rules)
    ]
    before, after = bests(earlier), bests([*earlier, game])
    return [(after[feat], old) for feat, old in before.items() if after[feat].game is game]
