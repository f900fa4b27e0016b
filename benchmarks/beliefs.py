"""How well Expert's deals say who holds each unseen tile, against each kind of rival.

python benchmarks/beliefs.py [--rounds 60] [--deals 400] [--seed published]

It prints the log loss of the true holder, in nats a tile, of guessing by the counts of tiles alone,
and how much lower the loss of Expert's deals is, with its standard error.
"""

from __future__ import annotations

import argparse
from collections import Counter
from math import log, sqrt
from statistics import fmean, stdev

from yardstick import Planner

from mextrain import Match, Round, Rules, bots
from mextrain.bots.inference import dealer_for

# The guess by counts is mixed in as this many deals, so that no holder has a chance of 0.
SMOOTHING = 8


def losses(round_: Round, seat: int, deals: int) -> tuple[float, float]:
    """The mean log loss of the guess by counts, and of the dealer."""
    view = round_.view(seat)
    unseen = view.unseen()
    rivals = [other for other in range(view.rules.players) if other != seat]
    holders = {tile: rival for rival in rivals for tile in round_.view(rival).hand}
    dealer = dealer_for(view, 7919 * len(view.history))
    hits: Counter[object] = Counter()
    for _ in range(deals):
        links = dealer.sample().links
        dealt = [sum(rows) for rows in zip(*(links[rival] for rival in rivals), strict=True)]
        hits.update(
            tile
            for tile in unseen
            if (links[holders[tile]][tile[0]] if tile in holders else ~dealt[tile[0]]) >> tile[1] & 1
        )
    sizes = [view.hand_counts[holders[t]] if t in holders else view.boneyard_count for t in unseen]
    shares = {tile: size / len(unseen) for tile, size in zip(unseen, sizes, strict=True)}
    read = [(hits[tile] + SMOOTHING * shares[tile]) / (deals + SMOOTHING) for tile in unseen]
    return -fmean(map(log, shares.values())), -fmean(map(log, read))


def watch(rules: Rules, rival: bots.Bot, seed: str, deals: int) -> tuple[float, float]:
    """The mean losses at every third choice of seat 0 in one round."""
    round_, own, seen = Match(rules, seed).round, bots.create("hard"), []
    choices = 0
    while (seat := round_.turn) is not None:
        view = round_.view(seat)
        if seat == 0 and len(view.legal) > 1 and not (view.in_opening and view.laid_this_turn):
            if choices % 3 == 1:
                seen.append(losses(round_, seat, deals))
            choices += 1
        round_.play((rival if seat else own).choose(view))
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--only", nargs="*")
    arguments = parser.parse_args()
    for rival in (Planner(), *map(bots.create, ("hard", "steady", "normal", "easy"))):
        if arguments.only and rival.level not in arguments.only: continue
        cells = []
        for preset in ("classic-medium", "family"):
            seen = [
                each
                for number in range(arguments.rounds)
                for each in watch(Rules.preset(preset), rival, f"{arguments.seed}/{number}", arguments.deals)
            ]
            gains = [blind - read for blind, read in seen]
            error = stdev(gains) / sqrt(len(gains))
            cells.append(f"{fmean(blind for blind, _ in seen):.3f} | {fmean(gains):.3f} ± {error:.3f}")
        print(f"| {rival.level} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
