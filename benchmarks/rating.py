"""The rating, tried on simulated people, and the measuring of the computers' fixed ratings.

python benchmarks/rating.py people [--trials 50]    twenty Match me matches each, and ten more
python benchmarks/rating.py anchors [--matches 400] rewrites resources/computers/anchors.json
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
from functools import partial
from itertools import pairwise, product
from math import log
from statistics import fmean

from yardstick import Planner

from mextrain import Move, Rules, Seat, View, bots
from mextrain.bots.arena import play_match
from mextrain.bots.base import random_bits
from mextrain.paths import resource
from mextrain.rating.ratings import (
    POINTS_PER_LOG_ODDS,
    Placing,
    RatedMatch,
    Rating,
    ratings,
    rivals_for,
)

NORMAL_POINTS = 1000
RATED_MATCHES, FURTHER_MATCHES = 20, 10


class Mixed(bots.Bot):
    """Plays as `better` on a percentage of its turns, and otherwise as `worse`."""

    def __init__(self, worse: bots.Bot, better: bots.Bot, percent: int) -> None:
        super().__init__()
        self.worse, self.better, self.percent = worse, better, percent

    def _decide(self, view: View, cancel: bots.Cancel | None) -> Move:
        is_alert = random_bits("mixed", view) % 100 < self.percent
        return (self.better if is_alert else self.worse).choose(view)


PEOPLE = {
    "novice": Mixed(bots.create("easy"), bots.create("normal"), 50),
    "casual": Mixed(bots.create("normal"), Planner(), 55),
    "yardstick": Planner(),
}


def career(name: str, trial: int) -> tuple[float, float]:
    """The rating after twenty matches, and the share of wins in the next ten."""
    played: list[RatedMatch] = []
    wins = []
    for number in range(RATED_MATCHES + FURTHER_MATCHES):
        rivals = rivals_for(ratings(played).get(name, Rating()).points)
        rules = Rules.preset("classic-medium", players=len(rivals) + 1)
        table = [PEOPLE[name], *map(bots.create, rivals)]
        outcome = play_match(rules, table, f"{name}/{trial}/{number}", number)
        places = [sorted(outcome.pips).index(pips) + 1 for pips in outcome.pips]
        seats = [Seat(name), *(Seat(level, level) for level in rivals)]
        played.append(RatedMatch(tuple(map(Placing, seats, places)), outcome.rounds))
        wins.append(outcome.wins[0])
    return ratings(played[:RATED_MATCHES])[name].points, fmean(wins[RATED_MATCHES:])


def try_people(trials: int, jobs: int | None) -> None:
    with multiprocessing.Pool(jobs) as pool:
        careers = {name: pool.map(partial(career, name), range(trials)) for name in PEOPLE}
    for name, results in careers.items():
        points, shares = zip(*results, strict=True)
        print(
            f"{name}: rated {fmean(points):.0f} ({min(points):.0f} to {max(points):.0f}), "
            f"then wins {fmean(shares):.1%}"
        )
    in_order = [list(trial) == sorted(trial) for trial in zip(*careers.values(), strict=True)]
    print(f"in the right order in {sum(in_order)} of {trials} trials")


def finishes_ahead(weaker: str, stronger: str, number: int) -> float:
    """In a match of two of each, the share of pairs in which the stronger level has fewer pips."""
    table = [bots.create(level) for level in (weaker, stronger, weaker, stronger)]
    pips = play_match(Rules.preset("classic-medium"), table, "anchors", number).pips
    return fmean((low < high) + (low == high) / 2 for high, low in product(pips[::2], pips[1::2]))


def measure_anchors(matches: int, jobs: int | None) -> None:
    points = {bots.LADDER[0]: 0.0}
    with multiprocessing.Pool(jobs) as pool:
        for weaker, stronger in pairwise(bots.LADDER):
            share = fmean(pool.map(partial(finishes_ahead, weaker, stronger), range(matches)))
            points[stronger] = points[weaker] + POINTS_PER_LOG_ODDS * log(share / (1 - share))
            print(f"{stronger} finishes ahead of {weaker} in {share:.1%}", flush=True)
    anchors = {
        level: round(each - points["normal"] + NORMAL_POINTS) for level, each in points.items()
    }
    resource("computers", "anchors.json").write_text(json.dumps(anchors, indent=2) + "\n")
    print(anchors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("people", "anchors"))
    parser.add_argument("--trials", type=int, default=50)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    if arguments.what == "people":
        try_people(arguments.trials, arguments.jobs)
    else:
        measure_anchors(arguments.matches, arguments.jobs)
