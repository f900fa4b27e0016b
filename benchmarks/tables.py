"""How soon a move reaches every seat of a real server's tables, and what it costs the server.

python benchmarks/tables.py [--moves N] [--seconds S] [--release FOLDER] [--only MEASURE ...]

The cost is set beside that of the second release, whose source is in FOLDER or else taken from git.
All guests share this process, whose garbage collector stops them at once. --no-collector stops it.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.server.hosting import ROOT, Server
from tests.server.tables import processes
from tests.server.tables.clients import KEY

SEATS = [None] * 4
RELEASE = "961c3e0"
COSTED_TABLES, BUSY_TABLES, IDLE_TABLES = 50, 200, 100
MOST_MS, MOST_MB, MOST_IDLE_PERCENT = 50, 300, 5
MOST_COST = 2.5 / 4.2  # as a share of the release's


class Line:
    """A kept connection. A bare one, so that the guests take little of the machine."""

    def __init__(self, port):
        self._port, self._streams, self._used = port, None, 0

    async def ask(self, token, path, **body):
        if time.monotonic() - self._used > 4:  # the server hangs up on an idle one
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), content = self._streams, json.dumps(body) if body else ""
        writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        self._used = time.monotonic()
        return json.loads(answer)

    def close(self):
        if self._streams:
            self._streams[1].close()


class Table:
    """Four guests who poll, and the host."""

    def __init__(self, port, host_token=None):
        self._port, self._line = port, Line(port)
        self._host = host_token or secrets.token_hex(16)
        self._tokens = [secrets.token_hex(16) for _ in SEATS]
        self._news = asyncio.Event()

    async def begin(self, path=None):
        ask, asked = self._line.ask, {"key": KEY, "rules": "classic-hard", "seats": SEATS}
        self._path = path or "/" + (await ask(self._host, "/api/v1/tables", **asked))["link"]
        for seat, token in enumerate(self._tokens):
            await ask(token, self._path + "join", protocol=1, name=f"Guest {seat}")
        await ask(self._host, self._path + "host", do="start")
        self._states = [await ask(token, self._path + "state") for token in self._tokens]
        self._polls = [asyncio.create_task(self._poll(seat)) for seat in range(len(SEATS))]
        return self

    async def _poll(self, seat):
        line = Line(self._port)
        while True:
            path = f"{self._path}state?after={self._states[seat]['v']}"
            self._states[seat] = await line.ask(self._tokens[seat], path)
            self._news.set()

    async def move(self):
        """The milliseconds from sending the next move until every seat has it."""
        turn, start = self._states[0]["view"]["turn"], time.perf_counter()
        if turn is None:
            answer = await self._line.ask(self._host, self._path + "host", do="next")
        else:
            state = self._states[turn]
            asked = {"at": state["at"], "do": state["view"]["legal"][0]}
            answer = await self._line.ask(self._tokens[turn], self._path + "act", **asked)
        while any(state["at"] != answer["at"] for state in self._states):
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), 30)
        return (time.perf_counter() - start) * 1000

    async def play(self, moves, interval):
        """At fixed times, so that a slow server is not given less to do."""
        start, times = time.monotonic() + random.random() * interval, []
        for number in range(moves):
            await asyncio.sleep(start + number * interval - time.monotonic())
            times.append(await self.move())
        return times

    def check_connected(self):
        assert not any(poll.done() for poll in self._polls)


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def report(what, times):
    slow = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    print(f"{what}: median {median:.1f} ms, 95% under {slow:.1f} ms (target {MOST_MS})")
    return slow < MOST_MS


def club(folder, source=ROOT):
    return Server(folder / f"{secrets.token_hex(4)}.sqlite3", "--table-key", KEY, source=source)


async def play_at(server, count, seconds):
    """Each move's time, and the server's processor time for one, with a move a second a table."""
    tables = [await Table(server.port).begin() for _ in range(count)]
    before = processor_seconds(server.pid)
    played = await asyncio.gather(*(table.play(seconds, 1) for table in tables))
    times = [ms for each in played for ms in each]
    return times, (processor_seconds(server.pid) - before) / len(times) * 1000


def alone(folder, options):
    async def play(table, path=None):
        return await (await table.begin(path)).play(options.moves, 0.1)

    token = secrets.token_hex(16)
    with processes.Process(processes.serve_in_game, folder, token, SEATS) as game:
        path = processes.link_in_game(game, folder).removeprefix(game.address)
        is_quick = report("a table inside a game", asyncio.run(play(Table(game.port, token), path)))
    with club(folder) as server:
        return report("a club's table", asyncio.run(play(Table(server.port)))) and is_quick


def cost(folder, options):
    if not (release := options.release):
        release, archive = folder / "release", folder / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, release)
    costs = {release: [], ROOT: []}
    for source in (release, ROOT, ROOT, release):  # so that a drift of the machine evens out
        with club(folder, source) as server:
            costs[source].append(asyncio.run(play_at(server, COSTED_TABLES, options.seconds))[1])
    then, now = map(statistics.mean, costs.values())
    print(f"processor a move: {now:.2f} ms, and {then:.2f} ms at {RELEASE}")
    print(f"  {now / then:.2f} of it (target {MOST_COST:.2f})")
    return now / then <= MOST_COST


def busy(folder, options):
    with club(folder) as server:
        times, work = asyncio.run(play_at(server, BUSY_TABLES, options.seconds))
        megabytes = peak_megabytes(server.pid)
    is_quick = report(f"{BUSY_TABLES} tables at a move a second", times)
    print(f"  {megabytes:.0f} MB at most (target {MOST_MB}), {work:.2f} ms of processor a move")
    return is_quick and megabytes < MOST_MB


def idle(folder, options):
    async def watch(server):
        tables = [await Table(server.port).begin() for _ in range(IDLE_TABLES)]
        before = processor_seconds(server.pid)
        await asyncio.sleep(options.seconds)
        for table in tables:
            table.check_connected()
        return (processor_seconds(server.pid) - before) / options.seconds * 100

    with club(folder) as server:
        percent = asyncio.run(watch(server))
    print(f"{IDLE_TABLES} idle tables: {percent:.1f}% of a core (target {MOST_IDLE_PERCENT})")
    return percent < MOST_IDLE_PERCENT


def main():
    measures = {measure.__name__: measure for measure in (alone, cost, busy, idle)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--release", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=measures, default=list(measures))
    parser.add_argument("--no-collector", action="store_true")
    options = parser.parse_args()
    if options.no_collector:
        gc.disable()
    # A busy club has 1,000 connections, and many systems start a process with room for 1,024 files.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # Not the system's temporary folder, which may be in memory and would flatter the saving.
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as name:
        met = [measures[each](Path(name).absolute(), options) for each in options.only]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
