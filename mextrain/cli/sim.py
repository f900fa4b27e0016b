"""`mextrain sim`: computers against each other."""

import argparse
import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from functools import partial
from time import monotonic

from mextrain import bots
from mextrain.bots.arena import ArenaMatch, play_match, standing
from mextrain.cli import CommandError
from mextrain.engine import LADDER, PRESETS, Rules

_BAR_WIDTH = 30
_MOST_JOBS = 61  # Windows cannot wait on more processes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default="classic-medium", metavar="PRESET", help=", ".join(PRESETS))
    add("--bots", required=True, metavar="LEVEL,...", help=f"2 to 10 of {', '.join(LADDER)}")
    add("--matches", type=_positive, default=100, metavar="N", help="how many (default 100)")
    add("--seed", default="sim", metavar="S", help="any text: it fixes the deals")
    add("--jobs", type=_positive, metavar="N", help="processes to use (default: all cores)")
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    levels = [level.strip().lower() for level in arguments.bots.split(",")]
    try:
        # The bots' seeds have nothing to do with the deals' seed, which would give away the tiles.
        players = [bots.create(level, seed=entry) for entry, level in enumerate(levels)]
        if not 2 <= len(levels) <= 10:
            raise ValueError(f"--bots must list 2 to 10 levels, not {len(levels)}")
        rules = Rules.preset(arguments.rules, players=len(levels))
        arguments.seed.encode()
    except UnicodeEncodeError:
        raise CommandError("the seed holds a character that is not valid Unicode") from None
    except ValueError as error:
        raise CommandError(str(error)) from None
    started = monotonic()
    series = _series(rules, players, arguments.seed, arguments.matches, arguments.jobs or _cores())
    outcomes = list(_with_progress(series, arguments.matches))
    seconds = monotonic() - started
    if arguments.json:
        print(json.dumps(_as_data(arguments, levels, outcomes, seconds), indent=2))
    else:
        _print_table(arguments.rules, levels, outcomes, seconds)
    return 0


def _positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1, not {text!r:.40}")
    return int(text)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _series(
    rules: Rules, players: list[bots.Bot], seed: str, matches: int, jobs: int
) -> Iterator[ArenaMatch]:
    play = partial(play_match, rules, players, seed)
    jobs = min(jobs, matches, _MOST_JOBS)
    if jobs == 1:
        yield from map(play, range(matches))
        return
    # Workers ignore Ctrl+C: the parent takes it and ends them.
    quiet = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, quiet) as pool:
        yield from pool.imap(play, range(matches), chunksize=1 + min(7, matches // (100 * jobs)))


def _with_progress(outcomes: Iterator[ArenaMatch], total: int) -> Iterator[ArenaMatch]:
    if not sys.stderr.isatty():
        yield from outcomes
        return
    started, shown, line = monotonic(), 0.0, ""
    try:
        for done, outcome in enumerate(outcomes, start=1):
            yield outcome
            if monotonic() - shown > 0.1:
                shown = monotonic()
                minutes, seconds = divmod(round((shown - started) * (total - done) / done), 60)
                bar = "#" * (_BAR_WIDTH * done // total)
                text = f"[{bar:<{_BAR_WIDTH}}] {done}/{total}, {minutes}:{seconds:02} left"
                line = text.ljust(len(line))
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def _as_data(
    arguments: argparse.Namespace,
    levels: list[str],
    outcomes: list[ArenaMatch],
    seconds: float,
) -> dict[str, object]:
    results = [standing(outcomes, entry) for entry in range(len(levels))]
    return {
        "rules": arguments.rules,
        "seed": arguments.seed,
        "matches": len(outcomes),
        "rounds": sum(outcome.rounds for outcome in outcomes),
        "seconds": round(seconds, 3),
        "kernel_compiled": bots.kernel_is_compiled(),
        "bots": [
            {
                "level": level,
                "win_share": result.win_share,
                "interval": result.interval,
                "pips_per_round": result.pips_per_round,
                "ms_per_move": 1000 * result.seconds_per_move,
            }
            for level, result in zip(levels, results, strict=True)
        ],
    }


def _print_table(
    preset: str, levels: list[str], outcomes: list[ArenaMatch], seconds: float
) -> None:
    fair = 1 / len(levels)
    print(f"{preset}, {len(outcomes)} played in {seconds:.1f} s; a fair share is {fair:.1%}")
    print(f"{'level':<8}{'wins':>8}{'95% interval':>18}{'pips a round':>14}{'ms a move':>11}")
    for entry, level in enumerate(levels):
        share, (low, high), pips, move_time = standing(outcomes, entry)
        interval = f"{low:.1%} to {high:.1%}"
        print(f"{level:<8}{share:>8.1%}{interval:>18}{pips:>14.1f}{1000 * move_time:>11.3f}")
    if "expert" in levels and not bots.kernel_is_compiled():
        print("The kernel is not compiled here, so Expert searched less.")
