"""Each level against a table of the level below, and the yardstick against a table of each level.

python benchmarks/ladder.py [--matches 1000] [--expert-matches 200] [--seed published]

It prints two Markdown tables.
"""

from __future__ import annotations

import argparse
from itertools import pairwise

from yardstick import Planner

from mextrain import Rules, bots
from mextrain.bots.arena import play_match, standing

TABLES = [*(Rules.preset("classic-medium", players=n) for n in (2, 4, 8)), Rules.preset("family")]


def share(rules: Rules, bot: bots.Bot, level: str, seed: str, matches: int) -> str:
    table = [bot, *(bots.create(level, seat) for seat in range(1, rules.players))]
    outcomes = [play_match(rules, table, seed, number) for number in range(matches)]
    won, (low, high), *_ = standing(outcomes, 0)
    return f"{won:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--expert-matches", type=int, default=200)
    parser.add_argument("--seed", default="published")
    arguments = parser.parse_args()
    for level in ("normal", "steady", "sharp", "hard"):
        cell = share(TABLES[1], Planner(), level, arguments.seed, arguments.matches)
        print(f"| {level.title()} | {cell} |", flush=True)
    for below, level in pairwise(bots.LADDER):
        matches = arguments.expert_matches if level == "expert" else arguments.matches
        tables = TABLES[:-1] if level == "expert" else TABLES  # too slow under `family`
        cells = [share(each, bots.create(level), below, arguments.seed, matches) for each in tables]
        print(f"| {level.title()} against {below.title()} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
