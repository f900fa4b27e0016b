"""How far the exact endgames reach and how long the slowest hints take.

python benchmarks/coaching.py [endgames] [hints]
"""

from __future__ import annotations

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from time import process_time

from mextrain import Match, Round, Rules, View, bots
from mextrain.bots.coach.adviser import Adviser
from mextrain.bots.endings import exact_lines

ENDGAME_ROUNDS = 3000


def choices(round_: Round, levels: list[str]) -> Iterator[View]:
    """Plays the round, and pauses before each real choice."""
    while (seat := round_.turn) is not None:
        view = round_.view(seat)
        if len(view.legal) > 1:
            yield view
        round_.play(bots.create(levels[seat]).choose(view))


def endgames() -> None:
    """Large deals and careless play, so that the boneyard runs out with full hands."""
    chance = random.Random(1)
    found: dict[int, list[tuple[bool, float]]] = defaultdict(list)
    for number in range(ENDGAME_ROUNDS):
        highest, hand_size = chance.choice(((6, 13), (9, 26), (12, 44)))
        after_double = chance.choice(("cover", "anywhere", "free"))
        rules = Rules(highest, 2, hand_size, 1, opening="single", after_double=after_double)
        for view in choices(Match(rules, f"endgame/{number}").round, ["easy", "easy"]):
            if not view.boneyard_count and sum(view.hand_counts) in (14, 18, 22):
                started = process_time()
                is_solved = exact_lines(view) is not None
                found[sum(view.hand_counts)].append((is_solved, process_time() - started))
    for tiles, results in sorted(found.items()):
        solved, times = zip(*results, strict=True)
        print(f"{tiles} tiles: {sum(solved)} of {len(solved)}, at most {1000 * max(times):.0f} ms")


def hints() -> None:
    for opening in ("chain", "single"):
        rules = Rules(highest=18, players=2, hand_size=90, opening=opening)
        for level in (None, "hard"):
            times = []
            for number in range(3):
                for view in choices(Match(rules, f"large/{number}").round, ["normal"] * 2):
                    if view.seat == 0 and len(view.history) % 10 == 0:
                        started = process_time()
                        Adviser((None, level)).hint(view)
                        times.append(process_time() - started)
            print(f"90 tiles, {opening}, against {level or 'a person'}: at most {max(times):.2f} s")


if __name__ == "__main__":
    for part in (endgames, hints):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
