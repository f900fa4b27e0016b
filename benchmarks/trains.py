"""The worst time of best_train, on random hands and on hands bred to be hard.

python benchmarks/trains.py [TRIES]    (MEXTRAIN_PLAIN_KERNEL=1 for the uncompiled kernel)
"""

from __future__ import annotations

import random
import sys
from itertools import combinations
from time import process_time

from mextrain import Tile, best_train, bots
from mextrain.bots.kernel.loader import Solver
from mextrain.bots.trains import WORTHS, links_of
from mextrain.engine import tile_set

MOST_WORK = 10**9 if bots.kernel_is_compiled() else 400_000
# The hardest that long breeding has found, from 7 for pips and for tiles.
HARDEST = {
    "pips": "7-5 10-1 18-8 3-2 13-3 8-2 17-11 9-0 12-12 9-9 16-10 17-5 14-7 14-11 4-2 5-2 16-0 "
    "17-2 13-12 11-10 15-13 6-6 14-6 8-4 15-3 14-14 0-0 1-1 15-0 16-4",
    "tiles": "7-3 15-7 10-2 18-13 12-8 9-8 18-17 17-11 18-8 9-3 1-1 14-11 13-1 10-10 12-9 17-9 "
    "11-8 14-4 14-0 12-0 14-5 15-3 16-16 9-2 2-0 7-6 18-15 16-8 18-14 13-7",
}


def milliseconds(hand: list[Tile], start: int, goal: str) -> float:
    started = process_time()
    best_train(hand, start, goal)
    return 1000 * (process_time() - started)


def work(hand: list[Tile], start: int, goal: str) -> int:
    solver = Solver(links_of(hand), start, *WORTHS[goal], MOST_WORK)
    solver.solve()
    return MOST_WORK - solver.work


def bred(chance: random.Random, highest: int, goal: str, tries: int) -> tuple[list[Tile], int]:
    """Thirty tiles, changed one at a time for as long as that makes the search no shorter."""
    tiles = tile_set(highest)
    hand, start, most = chance.sample(tiles, 30), chance.randint(0, highest), 0
    for _ in range(tries):
        changed = list(hand)
        changed[chance.randrange(30)] = chance.choice([tile for tile in tiles if tile not in hand])
        if (needed := work(changed, start, goal)) >= most:
            hand, most = changed, needed
    return hand, start


def main() -> None:
    tries = int(sys.argv[1]) if len(sys.argv) > 1 else 1500
    chance = random.Random(1)
    dense = [Tile.of(*pair) for pair in combinations(range(8), 2)]
    worst = max(milliseconds(dense, start, goal) for start in range(8) for goal in WORTHS)
    print(f"the 28 non-doubles of 0 to 7: at worst {worst:.2f} ms")
    hardest = {goal: list(map(Tile.parse, hand.split())) for goal, hand in HARDEST.items()}
    worst = max(milliseconds(hand, 7, goal) for goal, hand in hardest.items())
    print(f"the hardest 30 tiles known: at worst {worst:.2f} ms")
    for size in (15, 30, 45, 90):
        hands = [chance.sample(tile_set(chance.choice((12, 15, 18))), size) for _ in range(tries)]
        times = [milliseconds(hand, hand[0].high, goal) for hand in hands for goal in WORTHS]
        print(
            f"{size} random tiles: {sum(times) / len(times):.2f} ms, at worst {max(times):.2f} ms"
        )
    for highest in (9, 12, 15, 18):
        times = [milliseconds(*bred(chance, highest, goal, tries), goal) for goal in WORTHS]
        print(f"30 tiles of double-{highest}, bred: at worst {max(times):.2f} ms", flush=True)


if __name__ == "__main__":
    main()
