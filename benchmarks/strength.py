"""One level against three yardstick planners, each deal from every seat.

python benchmarks/strength.py LEVEL PRESET [--matches 2000] [--seed final] [--log FILE] [--styles]

With --styles, the rivals are those of styles.py.
With --log, each match is added to FILE as it ends, and a stopped run goes on from there.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time
from typing import Any

from styles import STYLES
from yardstick import Planner

from mextrain import Move, Rules, View, bots
from mextrain.bots.arena import ArenaMatch, play_match, standing
from mextrain.bots.effort import EFFORT
from mextrain.bots.expert import Expert


class Timed(bots.Bot):
    """Notes the processor time of each real choice, so that other load does not count."""

    def __init__(self, bot: bots.Bot) -> None:
        super().__init__()
        self.bot = bot
        self.milliseconds: list[float] = []

    def _decide(self, view: View, cancel: bots.Cancel | None) -> Move:
        started = process_time()
        move = self.bot.choose(view)
        self.milliseconds.append(round(1000 * (process_time() - started), 2))
        return move


def title(arguments: argparse.Namespace) -> list[object]:
    """What a logged match must share with this run to count towards it."""
    rivals = ["styles"] * arguments.styles
    return [arguments.level, arguments.preset, arguments.seed, arguments.effort, *rivals]


def play(arguments: argparse.Namespace, number: int) -> dict[str, Any]:
    is_expert = arguments.level == "expert"
    bot = Timed(Expert(0, arguments.effort) if is_expert else bots.create(arguments.level))
    table = [bot, *(STYLES if arguments.styles else [Planner()] * 3)]
    outcome = play_match(Rules.preset(arguments.preset), table, arguments.seed, number)
    return {"run": title(arguments), "number": number, "outcome": outcome, "ms": bot.milliseconds}


def report(arguments: argparse.Namespace, records: list[dict[str, Any]]) -> None:
    outcomes = [ArenaMatch(*record["outcome"]) for record in records]
    share, (low, high), pips, _ = standing(outcomes, 0)
    theirs = fmean(standing(outcomes, entry).pips_per_round for entry in (1, 2, 3))
    times = [time for record in records for time in record["ms"]]
    print(
        f"{arguments.level}, {arguments.preset}, {len(records)} matches: "
        f"{share:.1%} ({low:.1%} to {high:.1%}); {pips:.1f} pips a round against {theirs:.1f}; "
        f"a choice takes {fmean(times):.1f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms, "
        f"at most {max(times):.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=bots.LEVELS)
    parser.add_argument("preset", choices=("classic-medium", "family"))
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", default="final")
    parser.add_argument("--effort", type=int, default=EFFORT.playouts)
    parser.add_argument("--styles", action="store_true")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path)
    arguments = parser.parse_args()
    run = title(arguments)
    log = arguments.log
    saved = map(json.loads, log.read_text().splitlines() if log and log.exists() else [])
    records = [one for one in saved if one["run"] == run and one["number"] < arguments.matches]
    done = Counter(record["number"] for record in records)
    waiting = [number for number in range(arguments.matches) if number not in done]
    with multiprocessing.Pool(arguments.jobs) as pool:
        for record in pool.imap(partial(play, arguments), waiting):
            records.append(record)
            if log:
                with log.open("a") as file:
                    print(json.dumps(record), file=file)
    report(arguments, records)


if __name__ == "__main__":
    main()
