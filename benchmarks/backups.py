"""Migrating, backing up and restoring 10,000 matches of 50 people: python -m benchmarks.backups"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.many_matches import PEOPLE, fill
from mextrain.store import NoticeKind, Store, backup, copies


@contextmanager
def timed(name: str) -> Iterator[None]:
    start, cpu_start = time.perf_counter(), time.process_time()
    yield
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    print(f"{name:<36}{seconds:7.3f} s  CPU {cpu:7.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    count = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as scratch:
        old, new, file = (Path(scratch, name) for name in ("old", "new", "backup"))
        fill(old, count)
        with timed("migrate from version 1"):
            store = Store.open(old)
        with closing(store):
            assert store.game_count() == count and not store.notices
            with timed("rename a person"):
                store.rename_person(PEOPLE[0], "Someone else")
            with timed("back up"):
                backup.back_up(store, file)
            with timed("make a rolling copy"):
                assert copies.keep(store.path)
        megabytes = [round(path.stat().st_size / 1e6) for path in (store.path, file)]
        print("database {} MB, backup {} MB".format(*megabytes))
        with (
            timed("say what a backup adds"),
            backup.read(file, new) as found,
            closing(Store.open(new)) as empty,
        ):
            assert found.preview(empty).matches == count
        for name, added in (("restore into a new folder", count), ("restore again", 0)):
            with timed(name), backup.read(file, new) as found:
                assert found.restore(new).matches == added
        with store.path.open("r+b") as damaged:
            damaged.write(bytes(100))
        with timed("recover from a destroyed header"), closing(Store.open(old)) as store:
            assert store.game_count() == count and store.notices[0].kind is NoticeKind.DAMAGED


if __name__ == "__main__":
    main()
