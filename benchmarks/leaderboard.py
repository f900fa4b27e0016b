"""How fast a real `mextrain serve` checks submissions, and answers among 100,000 results.

python benchmarks/leaderboard.py [--submissions N] [--results N] [--queries N]
"""

import argparse
import datetime
import http.client
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mextrain.daily import protocol
from mextrain.daily.results import DailyResult
from mextrain.server.leaderboard.database import BoardDatabase
from tests.daily.games import DAY, result
from tests.server.hosting import Server

LEAST_SUBMISSIONS_A_SECOND = 30
MOST_QUERY_MS = 20


def fill(path, count, dice):
    """Made-up scores, all on one day, written straight to the file. Returns each name's total."""
    crowd = [
        DailyResult(
            DAY, f"Player {number}", tuple(int(dice.expovariate(1 / 35)) for _ in range(7)), 1
        )
        for number in range(count)
    ]
    with closing(BoardDatabase(path)) as database:
        database.add_all((each, "t" * 43) for each in crowd)
    return {each.name: each.total for each in crowd}


def timed(port, method, path, body=None):
    """Over a new connection, as each player has their own."""
    start = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, body, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        content = answer.read()
    return time.perf_counter() - start, answer.status, json.loads(content)


def submissions_a_second(port, count, totals):
    """Each is a different whole game, over a week of deals."""
    seconds = 0
    for number in range(count):
        game = result(DAY - datetime.timedelta(days=number % 7), f"Sender {number}", number)
        body = protocol.submission(game, f"{number:043}")
        taken, status, receipt = timed(port, "POST", protocol.RESULTS_PATH, body)
        assert (status, receipt["total"]) == (201, game.total), receipt
        seconds += taken
        if game.day == DAY:
            totals[game.name] = game.total
    return count / seconds


def query_milliseconds(port, count, totals, dice):
    ordered = sorted(totals.values())
    times = []
    for name in dice.choices(list(totals), k=count):
        taken, status, day = timed(port, "GET", protocol.day_path(DAY, [name]))
        assert status == 200, day
        assert [row["total"] for row in day["top"]] == ordered[: protocol.TOP]
        assert day["asked"][0]["rank"] == ordered.index(totals[name]) + 1
        times.append(taken * 1000)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--submissions", type=int, default=300)
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--queries", type=int, default=300)
    options = parser.parse_args()
    dice = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "board.sqlite3"
        totals = fill(path, options.results, dice)
        megabytes = path.stat().st_size / 1e6
        with Server(path, "--rate", str(options.submissions + options.queries)) as server:
            rate = submissions_a_second(server.port, options.submissions, totals)
            times = query_milliseconds(server.port, options.queries, totals, dice)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"checked submissions: {rate:.0f} a second (target {LEAST_SUBMISSIONS_A_SECOND})")
    print(
        f"top {protocol.TOP} and own rank among {len(totals):,} results ({megabytes:.0f} MB): "
        f"median {statistics.median(times):.1f} ms, 95% under {slow:.1f} ms "
        f"(target {MOST_QUERY_MS})"
    )
    return 0 if rate >= LEAST_SUBMISSIONS_A_SECOND and slow < MOST_QUERY_MS else 1


if __name__ == "__main__":
    sys.exit(main())
