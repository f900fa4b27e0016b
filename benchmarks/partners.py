"""Pairs of partners against each other, on deals that each pair plays from both sides.

python benchmarks/partners.py [--deals 200] [--seed published] [--only TEXT ...]

It prints a Markdown table of the pips a round by which the first pair scored less, and the
standard error. An Expert "for itself" may lay on its partner's train, but counts only its own pips.
"""

from __future__ import annotations

import argparse
from math import sqrt
from statistics import fmean, stdev
from unittest.mock import patch

from mextrain import Match, Move, Rules, View, bots
from mextrain.bots import position
from mextrain.bots.base import Cancel
from mextrain.bots.expert import Expert
from mextrain.bots.kernel.table import SIDE_SHARES_SCORES

RULES = Rules.preset("classic-medium", partners=True, rounds=1)


class Selfish(Expert):
    def choose(self, view: View, cancel: Cancel | None = None) -> Move:
        bits = position.rule_bits(view.rules) & ~SIDE_SHARES_SCORES
        with patch.object(position, "rule_bits", lambda _: bits):
            return super().choose(view, cancel)


def gain(first: bots.Bot, second: bots.Bot, seed: str) -> float:
    """The second pair's score less the first's, as a mean of both ways round."""
    gains = []
    for side in (0, 1):
        round_ = Match(RULES, seed).round
        while (turn := round_.turn) is not None:
            round_.play((first if turn % 2 == side else second).choose(round_.view(turn)))
        gains.append(round_.scores()[1 - side] - round_.scores()[side])
    return fmean(gains)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--only", nargs="*", default=[""], help="only rows with one of these words")
    arguments = parser.parse_args()
    normal, hard, expert = map(bots.create, ("normal", "hard", "expert"))
    pairs = {
        "Hard against Normal": (hard, normal),
        "Expert against Hard": (expert, hard),
        # Its own seed keeps the two from sharing a search of an opening.
        "Expert for its side against Expert for itself": (expert, Selfish("itself")),
    }
    print("| pairs | deals | pips a round fewer |\n|---|---|---|")
    for title, pair in pairs.items():
        if any(word in title for word in arguments.only):
            gains = [gain(*pair, f"{arguments.seed}/{n}") for n in range(arguments.deals)]
            error = stdev(gains) / sqrt(len(gains))
            print(f"| {title} | {len(gains)} | {fmean(gains):.1f} ± {error:.1f} |", flush=True)


if __name__ == "__main__":
    main()
