"""Fits which spare tiles a rival is likely to hold, and rewrites resources/computers/spares.json.

python benchmarks/fit_spares.py [ROUNDS]

It watches Hard and the planner play each other, and sets the hands that the dealer imagines beside
the true ones. Each kind of tile is then made likelier or less so, until the two counts agree.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator

from fitting import PRESETS, save
from yardstick import Planner

from mextrain import Match, Rules, Tile, View, bots
from mextrain.bots.fitted import spare_likings
from mextrain.bots.inference import Rival, dealer_for
from mextrain.bots.kernel.dealer import DOUBTED, LIKINGS, SURE, kind_of

PASSES = 5
DEALS = 3

# A position, a rival's seat, its true hand, and the unseen tiles that each liking bears on.
Case = tuple[View, int, set[Tile], list[list[Tile]]]


def watch(rules: Rules, rounds: int) -> Iterator[Case]:
    players = [bots.create("hard"), Planner(), Planner(), Planner()]
    for number in range(rounds):
        round_ = Match(rules, f"fit/{number}").round
        while (seat := round_.turn) is not None:
            view = round_.view(seat)
            other = (seat + 1 + number % 3) % rules.players
            if len(view.history) % 7 == number % 7 and view.opened[other]:
                yield view, other, set(round_.view(other).hand), kinds(view, Rival(view, other))
            round_.play(players[(seat + number) % rules.players].choose(view))


def kinds(view: View, rival: Rival) -> list[list[Tile]]:
    nearness, (_, doubts) = rival.nearness(), [*rival.slots(), (0, [0] * 19)][0]
    tiles: list[list[Tile]] = [[] for _ in range(LIKINGS)]
    for tile in view.unseen():
        high, low = tile
        tiles[kind_of(nearness[high], nearness[low], tile.is_double)].append(tile)
        if doubts[high] >> low & 1 or doubts[low] >> high & 1:
            tiles[DOUBTED].append(tile)
    return tiles


def refit(cases: list[Case], likings: list[int]) -> None:
    """One pass. The dealer reads `likings`, so they are changed in place."""
    held, dealt = [1.0] * LIKINGS, [1.0] * LIKINGS
    for number, (view, seat, hand, tiles) in enumerate(cases):
        dealer = dealer_for(view, 7919 * number)
        imagined = [dealer.sample().links[seat][:] for _ in range(DEALS)]
        for kind, members in enumerate(tiles):
            held[kind] += len(hand.intersection(members))
            dealt[kind] += sum(one[a] >> b & 1 for one in imagined for a, b in members) / DEALS
    ratios = [true / guessed for true, guessed in zip(held, dealt, strict=True)]
    print(" ".join(f"{ratio:.2f}" for ratio in ratios), flush=True)
    *plain, doubted = (liking * ratio for liking, ratio in zip(likings, ratios, strict=True))
    likings[:] = [*(round(SURE * each / max(plain)) for each in plain), round(doubted)]


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 600
    for opening, preset in PRESETS.items():
        cases = list(watch(Rules.preset(preset), rounds))
        for _ in range(PASSES):
            refit(cases, spare_likings(opening))
    save("spares", {opening: spare_likings(opening) for opening in PRESETS})


if __name__ == "__main__":
    main()
