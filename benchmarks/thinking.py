"""How fast the computers and the coach are, in processor time on one core.

python benchmarks/thinking.py [MATCHES]    (MEXTRAIN_PLAIN_KERNEL=1 for the uncompiled kernel)
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from statistics import fmean
from time import process_time

from mextrain import Match, Rules, View, bots
from mextrain.bots.arena import play_match
from mextrain.bots.coach.adviser import Adviser, Played, played_by, review
from mextrain.bots.fitted import new_judge
from mextrain.bots.kernel.loader import Trial
from mextrain.bots.position import PLAN_STEPS, encode, mask
from mextrain.bots.search import dealer_for

DEALS = 100 if bots.kernel_is_compiled() else 1
NORMAL_MATCHES = 300
LEVELS = (None, "hard", "hard", "hard")


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def against_hard(rules: Rules, level: str, number: int) -> list[Played]:
    match = Match(rules, f"thinking/{number}")
    while not match.is_over:
        round_ = match.round
        if round_.turn is None:
            match.next_round()
        else:
            bot = bots.create("hard" if round_.turn else level)
            round_.play(bot.choose(round_.view(round_.turn)))
    return [played_by(round_, 0) for round_ in match.ended_rounds()]


def views_of(matches: list[list[Played]]) -> list[View]:
    return [view for match in matches for played in match for view, _ in played.choices]


def playouts_a_second(views: list[View], with_network: bool) -> float:
    """Every legal move is played to the end of the round, and dealing is counted in the time."""
    playouts, taken = 0, 0.0
    for view in views:
        even = [0] * view.rules.players
        trial = Trial(dealer_for(view, 1), new_judge(with_network), even, 0.98, 0.001)
        moves = view.legal[:8]
        for move in moves:
            trial.add_line(encode(view, [move]), PLAN_STEPS)
        taken += seconds(partial(trial.run, mask(range(len(moves))), DEALS, True))
        playouts += len(moves) * DEALS
    return playouts / taken


def normal_rounds_a_second(rules: Rules) -> float:
    table = [bots.create("normal")] * rules.players
    taken = seconds(lambda: [play_match(rules, table, "speed", n) for n in range(NORMAL_MATCHES)])
    return NORMAL_MATCHES * rules.rounds / taken


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    for preset in ("classic-medium", "family"):
        rules = Rules.preset(preset)
        views = views_of([against_hard(rules, "hard", number) for number in range(count)])
        # Easy's mistakes leave the review the most to do.
        matches = [against_hard(rules, "easy", number) for number in range(count)]
        print(f"{preset}, {len(views)} decisions of {count} matches")
        print(f"  four Normals: {normal_rounds_a_second(rules):,.0f} rounds a second")
        for name, with_network in (("judge alone", False), ("judge and network", True)):
            print(f"  {name}: {playouts_a_second(views, with_network):,.0f} playouts a second")
        hints = [1000 * seconds(partial(Adviser(LEVELS).hint, view)) for view in views]
        print(f"  a hint: {fmean(hints):.0f} ms, at most {max(hints):.0f} ms")
        reviews = [
            sum(seconds(partial(review, one, Adviser(LEVELS))) for one in m) for m in matches
        ]
        print(f"  a match's review: {fmean(reviews):.1f} s, at most {max(reviews):.1f} s")


if __name__ == "__main__":
    main()
