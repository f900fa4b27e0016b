"""The records that people hold, such as the best match and the longest train."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from mextrain.store.house_rules import are_alike
from mextrain.store.standings import Result
from mextrain.store.store import Store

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
    game: Result

    @property
    def holders(self) -> list[str]:
        """Partners share a record that comes from their score."""
        partner = self.game.partners.get(self.name)
        is_shared = self.feat in (Feat.BEST_MATCH, Feat.WIDEST_WIN)
        return [self.name, partner] if partner and is_shared else [self.name]


def bests(games: Iterable[Result]) -> dict[Feat, Best]:
    """The record for each feat in these games, oldest first. Of equals, the first stands.

    A seat that had a hint, undo or a stand-in sets none, and neither ends nor extends a run.
    A game with totals alone sets none, but losing it ends a run.
    """
    feats = list(Feat)
    # Higher is better, so the best match is kept as a negative. One win is not yet a run.
    marks = [-float("inf"), 0, 0, 0, 1]
    found: dict[Feat, Best] = {}
    runs: Counter[str] = Counter()
    for game in games:
        for name, place, pips, rounds, went_out, longest_train, had_help in game.scores:
            if had_help or (place == 1 and not rounds):
                continue
            run = runs[name] = runs[name] + 1 if place == 1 else 0
            match = -pips / rounds if rounds >= FEWEST_ROUNDS else marks[0]
            values = (match, longest_train, went_out, game.margin if place == 1 else 0, run)
            for number, value in enumerate(values):
                if value > marks[number]:
                    marks[number], feat = value, feats[number]
                    shown = 0 - value if feat is Feat.BEST_MATCH else value
                    found[feat] = Best(feat, shown, name, game)
    return {feat: found[feat] for feat in feats if feat in found}


def broken_in(store: Store, game_id: int) -> list[tuple[Best, Best]]:
    """Each record that a finished game broke among those of its rules, with the one before."""
    games = store.results()
    game = next((each for each in games if each.id == game_id), None)
    if game is None:
        return []
    alike = {rules for rules in {each.rules for each in games} if are_alike(rules, game.rules)}
    games = [each for each in games if each.rules in alike]
    # A past evening that is copied in breaks no record that a later one has bettered.
    before, now = bests(games[: games.index(game)]), bests(games)
    return [(now[feat], old) for feat, old in before.items() if now[feat].game is game]
