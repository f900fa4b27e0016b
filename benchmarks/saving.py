"""What saving costs a move, beside 10,000 other matches: python -m benchmarks.saving

It plays the longest preset through the store. For scale it also times writing each record to a
plain file with fsync.
"""

from __future__ import annotations

import argparse
import datetime
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.many_matches import fill, play
from mextrain import Match, Rules
from mextrain.daily import match_for
from mextrain.store import Store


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
    with tempfile.TemporaryDirectory() as folder, closing(Store.open(fill(folder, count))) as store:
        racks = {"racks": {"0": [f"12-{low}" for low in range(13)]}}
        longest = store.create(Match(Rules.preset("classic-hard"), "benchmark"), layout=racks)
        report("13 rounds, through the store", longest.match, lambda: store.save(longest))
        day = datetime.date(2025, 3, 14)
        daily = store.create(match_for(day), daily=day, ranked=True, layout=racks)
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
