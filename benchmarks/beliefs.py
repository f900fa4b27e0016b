"""How well Expert's deals say who holds each unseen tile, against each kind of rival.

python benchmarks/beliefs.py [--rounds 40] [--deals 600] [--seed published]

For each preset it prints the log loss, in nats a tile, of a guess from the counts of tiles alone,
and then how much lower the loss of Expert's deals is, with its standard error.
"""

from __future__ import annotations

import argparse
from collections import Counter
from math import log, sqrt
from statistics import fmean, stdev

from styles import STYLES
from yardstick import Planner

from mextrain import Match, Round, Rules, Tile, bots
from mextrain.bots.search import dealer_for

# The guess from the counts is mixed in as this many deals, so that no holder has a chance of 0.
SMOOTHING = 8
TABLES = {
    "yardsticks": [Planner()] * 3,
    "Hard, Sharp, Steady": [bots.create(level) for level in ("hard", "sharp", "steady")],
    "Normal, Normal, Easy": [bots.create(level) for level in ("normal", "normal", "easy")],
    "other styles": STYLES,
}


def losses(round_: Round, deals: int) -> tuple[float, float]:
    """Seat 0's mean log loss by the counts, and by the dealer. Holder 0 is the boneyard."""
    view = round_.view(0)
    holders = dict.fromkeys(view.unseen(), 0)
    holders |= {tile: rival for rival in view.rivals for tile in round_.view(rival).hand}
    dealer = dealer_for(view, 7919 * len(view.history))
    hits: Counter[Tile] = Counter()
    for _ in range(deals):
        _, *hands = dealer.sample().links[: view.rules.players]
        links = [[~sum(rows) for rows in zip(*hands, strict=True)], *hands]
        hits.update(tile for tile, seat in holders.items() if links[seat][tile[0]] >> tile[1] & 1)
    sizes = Counter(holders.values())
    shares = {tile: sizes[seat] / len(holders) for tile, seat in holders.items()}
    read = [(hits[tile] + SMOOTHING * shares[tile]) / (deals + SMOOTHING) for tile in holders]
    return -fmean(map(log, shares.values())), -fmean(map(log, read))


def watch(rules: Rules, rivals: list[bots.Bot], seed: str, deals: int) -> list[tuple[float, float]]:
    """The losses in one round, at Hard's first choice and each third one after, bar its opening."""
    round_, table = Match(rules, seed).round, [bots.create("hard"), *rivals]
    seen, choices = [], 0
    while (seat := round_.turn) is not None:
        view = round_.view(seat)
        if seat == 0 and len(view.legal) > 1 and not view.in_opening:
            if choices % 3 == 0:
                seen.append(losses(round_, deals))
            choices += 1
        round_.play(table[seat].choose(view))
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", default="published")
    arguments = parser.parse_args()
    seeds = [f"{arguments.seed}/{number}" for number in range(arguments.rounds)]
    for title, rivals in TABLES.items():
        cells = []
        for rules in map(Rules.preset, ("classic-medium", "family")):
            rounds = [watch(rules, rivals, seed, arguments.deals) for seed in seeds]
            gains = [fmean(blind - read for blind, read in seen) for seen in rounds if seen]
            blind = fmean(blind for seen in rounds for blind, _ in seen)
            cells.append(
                f"{blind:.2f} | {fmean(gains):.3f} ± {stdev(gains) / sqrt(len(gains)):.3f}"
            )
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
