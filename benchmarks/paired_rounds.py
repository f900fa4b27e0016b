"""Normal, Hard and Expert on the same deals, with each option switched on in turn.

python benchmarks/paired_rounds.py [--rounds 250] [--seed published] [--only TEXT ...]

Each level sits in the same seat of the same deal, with yardsticks in the other seats. It prints a
Markdown table of pips a round, and the standard error of each difference.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev

from yardstick import Planner

from mextrain import Match, Rules, bots

# Options that change nothing within a round, such as `target`, are left out.
CHANGES: list[dict[str, object]] = [
    {},
    {"highest": 6},
    {"players": 9},
    {"players": 10},
    {"engine": "found", "hunt": "together"},
    {"engine": "found", "hunt": "fetch"},
    {"bare_double": True},
    {"opening_draw": False},
    {"late_opening": True},
    {"mexican": "second_turn", "opening": "single"},
    {"mexican": "all_started"},
    {"draws": "until_fit"},
    {"draws": "one_a_turn"},
    {"marker_off": "any"},
    {"blank_half": 5},
    {"blank_half": 25},
]


class BoundedPlanner(Planner):
    """The yardstick, for rules under which a hand can grow too large to search to the end."""

    steps = 1_000_000


def tables() -> Iterator[tuple[str, Rules]]:
    for changes in CHANGES:
        title = ", ".join(f"`{name}={value}`" for name, value in changes.items())
        yield title or "`classic-medium`", Rules.preset("classic-medium", **changes)
    for preset in ("traditional", "boxed", "junior"):
        yield f"`{preset}`", Rules.preset(preset)


def scores(rules: Rules, bot: bots.Bot, seed: str, number: int) -> list[int]:
    """One round's pips: the bot's first, and then the yardsticks'."""
    seat, rival = number % rules.players, BoundedPlanner()
    round_ = Match(rules, f"{seed}/{number}").round
    while (turn := round_.turn) is not None:
        round_.play((bot if turn == seat else rival).choose(round_.view(turn)))
    return round_.scores()[seat:] + round_.scores()[:seat]


def difference(one: list[float], other: list[float]) -> str:
    gaps = [first - second for first, second in zip(one, other, strict=True)]
    return f"{fmean(gaps):+.1f} ± {stdev(gaps) / sqrt(len(gaps)):.1f}".replace("-", "−")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=250)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--only", nargs="*", default=[""], help="only rows with one of these words")
    arguments = parser.parse_args()
    print("| rules | Normal | Hard less Normal | Expert less Hard |\n|---|---|---|---|")
    for title, rules in tables():
        if any(word in title for word in arguments.only):
            normal, hard, expert = (
                [scores(rules, bot, arguments.seed, n)[0] for n in range(arguments.rounds)]
                for bot in map(bots.create, ("normal", "hard", "expert"))
            )
            cells = (f"{fmean(normal):.1f}", difference(hard, normal), difference(expert, hard))
            print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
