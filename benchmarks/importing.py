"""`mextrain import` on a club's seasons, start-up included: python -m benchmarks.importing"""

import datetime
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import openpyxl

PEOPLE = [f"Member {number}" for number in range(1, 25)]


def season(games):
    """Five games a day, each with six of the people."""
    chance = random.Random(0)
    yield ["Date", *PEOPLE]
    for number in range(games):
        playing = chance.sample(PEOPLE, 6)
        day = datetime.date(2000, 1, 1) + datetime.timedelta(number // 5)
        yield [day, *(chance.randrange(400) if name in playing else "" for name in PEOPLE)]


def main():
    for suffix, games in ((".csv", 3000), (".xlsx", 3000), (".csv", 30_000)):
        with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
            path = Path(folder, f"season{suffix}")
            if suffix == ".csv":
                path.write_text("\n".join(",".join(map(str, row)) for row in season(games)))
            else:
                book = openpyxl.Workbook()
                for row in season(games):
                    book.active.append(row)
                book.save(path)
            command = [sys.executable, "-m", "mextrain", "import", path]
            start, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            printed = subprocess.check_output(command, env=os.environ | {"MEXTRAIN_HOME": folder})
            seconds = time.perf_counter() - start
            used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
            assert printed.startswith(f"Games added: {games}.".encode()), printed
            print(f"{games:>6} games as {suffix:<5} {seconds:6.2f} s  CPU {used:6.2f} s")


if __name__ == "__main__":
    main()
