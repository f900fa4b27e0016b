"""What saving costs a move, beside 10,000 other matches: python -m benchmarks.saving

It plays the longest preset through the store. For scale it also times writing each record to a
plain file with fsync.
"""

from __future__ import annotations

import argparse
import datetime
import os
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from mextrain import Match, Rules, Seat, bots
from mextrain.daily import match_for
from mextrain.engine import LEVELS, PRESETS
from mextrain.store import Store
from mextrain.store.summaries import encode_seats

PEOPLE = ("Rose", "Walter", "José", "李", "Ann", "Bob", "Søren", "Mia", "Noor", "Theo")


def play(match: Match, after_each_move: Callable[[], object] = lambda: None) -> Match:
    player = bots.create("normal")
    while not match.is_over:
        if match.round.turn is None:
            match.next_round()
        else:
            match.round.play(player.choose(match.round.view(match.round.turn)))
        after_each_move()
    return match


def fill(store: Store, count: int) -> None:
    """Fifty real matches, copied with other seats and times until there are `count`."""
    chance = random.Random(0)
    for number in range(50):
        store.import_match(play(Match(Rules.preset(PRESETS[number % len(PRESETS)]), str(number))))
    originals = [summary.id for summary in store.matches()]

    def copy(db: sqlite3.Connection) -> None:
        for new_id in chance.sample(range(2**31), count - len(originals)):
            when = time.time() - chance.uniform(0, 10 * 365 * 86400)
            names = chance.sample(PEOPLE, 4)
            levels = [None, *chance.choices((None, *LEVELS), k=3)]
            seats = encode_seats(tuple(map(Seat, names, levels)))
            old_id = chance.choice(originals)
            db.execute(
                "INSERT OR IGNORE INTO matches SELECT ?, ?, ?, daily, ranked, NULL, extras, record "
                "FROM matches WHERE id = ?",
                (new_id, when, when, old_id),
            )
            db.execute(
                "INSERT OR IGNORE INTO summaries SELECT ?, ?, ?, daily, ranked, is_over, assisted, "
                "round_number, rounds_ended, seed, rules, ?, standing FROM summaries WHERE id = ?",
                (new_id, when, when, seats, old_id),
            )

    store.write(copy)


def report(name: str, match: Match, save: Callable[[], object]) -> None:
    times, cpu_times = [], []

    def timed() -> None:
        start, cpu_start = time.perf_counter(), time.process_time()
        save()
        times.append(1000 * (time.perf_counter() - start))
        cpu_times.append(1000 * (time.process_time() - cpu_start))

    play(match, timed)
    print(
        f"{name:<28}{len(times):>5} saves  mean {statistics.mean(times):5.2f} ms  "
        f"99% under {statistics.quantiles(times, n=100)[-1]:5.2f} ms  worst {max(times):6.2f} ms  "
        f"mean CPU {statistics.mean(cpu_times):5.2f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    count = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, closing(Store.open(folder)) as store:
        fill(store, count)
        racks = {"racks": {"0": [f"12-{low}" for low in range(13)]}}
        longest = store.create(Match(Rules.preset("classic-hard"), "benchmark"), racks)
        report("13 rounds, through the store", longest.match, lambda: store.save(longest))
        day = datetime.date(2025, 3, 14)
        daily = store.create(match_for(day), racks, day, ranked=True)
        report("a daily, through the store", daily.match, lambda: store.save(daily))
        assert store.is_saving and len(store.matches()) >= count

        plain = Match(Rules.preset("classic-hard"), "benchmark")

        def write_file() -> None:
            with Path(folder, "plain").open("w") as file:
                file.write(plain.to_json())
                file.flush()
                os.fsync(file.fileno())

        report("13 rounds, to a plain file", plain, write_file)


if __name__ == "__main__":
    main()
