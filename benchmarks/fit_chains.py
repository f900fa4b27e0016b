"""Fits how likely a rival is to hold a train, and rewrites resources/computers/chains.json.

python benchmarks/fit_chains.py [ROUNDS]

It watches Hard and the planner play each other. Along each hand's true plan it asks whether the
chain goes on, and fits by logistic regression the factors by which that differs from chance.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from math import exp, log

from fitting import PRESETS, save, solve
from yardstick import Planner, plan

from mextrain import Match, Round, Rules, bots
from mextrain.bots.fitted import chain_factors
from mextrain.bots.inference import Rival
from mextrain.bots.kernel.dealer import CHAIN_BANDS

RIDGE = 3.0

# The factors that apply, the log odds by chance, and whether the chain went on.
Case = tuple[tuple[str, ...], float, bool]


def cases(round_: Round, watcher: int, seat: int) -> Iterator[Case]:
    view = round_.view(watcher)
    rival = Rival(view, seat)
    slots = [barred for barred, _ in rival.slots()]
    pool = set(view.unseen())
    end = view.trains[seat].end
    chain = [tile for tile in plan(round_.view(seat).hand, end) if not tile.is_double]
    doubles = {tile.high for tile in round_.view(seat).hand if tile.is_double}

    def deal(*numbers: int) -> None:
        fits = [barred for barred in slots if not any(barred >> n & 1 for n in numbers)]
        if fits:
            slots.remove(fits[0])

    for place in range(len(chain) + 1):
        room = [barred for barred in slots if not barred >> end & 1]
        fitting = room and [
            tile
            for tile in pool
            if end in tile and not tile.is_double and not room[-1] >> tile.other(end) & 1
        ]
        if not fitting:
            return
        by_chance = ((len(pool) + 1) / (len(pool) + 1 - len(fitting))) ** len(room) - 1
        traits = [*rival.traits(), f"room {min(len(room), CHAIN_BANDS)}"]
        names = tuple(f"{'later' if place else 'first'}, {trait}" for trait in traits)
        yield names, round(log(by_chance), 1), place < len(chain)
        if place < len(chain):
            deal(*chain[place])
            pool.remove(chain[place])
            if end in doubles:
                doubles.remove(end)
                deal(end)
            end = chain[place].other(end)


def watch(rules: Rules, rounds: int) -> Counter[Case]:
    players = [bots.create("hard"), Planner(), Planner(), Planner()]
    seen: Counter[Case] = Counter()
    for number in range(rounds):
        round_ = Match(rules, f"fit/{number}").round
        while (seat := round_.turn) is not None:
            view = round_.view(seat)
            rival = (seat + 1 + len(view.history) // 3 % 3) % rules.players
            if len(view.history) % 3 == number % 3 and view.opened[rival]:
                seen.update(cases(round_, seat, rival))
            round_.play(players[(seat + number) % rules.players].choose(view))
    return seen


def fit(seen: Counter[Case], names: list[str]) -> dict[str, float]:
    places = {name: place for place, name in enumerate(names)}
    weights = [0.0] * len(names)
    for _ in range(7):
        slope = [-RIDGE * weight for weight in weights]
        curve = [[RIDGE * (one == other) for other in names] for one in names]
        for (applying, by_chance, went_on), count in seen.items():
            active = [places[name] for name in applying]
            chance = 1 / (1 + exp(-by_chance - sum(weights[place] for place in active)))
            for one in active:
                slope[one] += count * (went_on - chance)
                for other in active:
                    curve[one][other] += count * chance * (1 - chance)
        steps = solve(curve, slope)
        weights = [w + max(-0.7, min(0.7, step)) for w, step in zip(weights, steps, strict=True)]
    return {name: round(exp(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    factors = {
        opening: fit(watch(Rules.preset(preset), rounds), list(chain_factors(opening)))
        for opening, preset in PRESETS.items()
    }
    save("chains", factors)


if __name__ == "__main__":
    main()
