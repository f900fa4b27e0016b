"""How soon a move reaches every seat of a real server's tables, and what idle ones cost.

python benchmarks/tables.py [--moves N] [--seconds S]
"""

import argparse
import asyncio
import json
import os
import random
import re
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.server.hosting import Server
from tests.server.tables import processes
from tests.server.tables.clients import KEY

SEATS = [None] * 4
BUSY_TABLES, IDLE_TABLES = 50, 100
MOST_MS_ALONE, MOST_MS_BUSY, MOST_MB, MOST_IDLE_PERCENT = 50, 200, 300, 5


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


def report(what, times, target):
    slow = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    print(f"{what}: median {median:.1f} ms, 95% under {slow:.1f} ms (target {target})")
    return slow < target


async def alone(what, table, path, moves):
    return report(what, await (await table.begin(path)).play(moves, 0.1), MOST_MS_ALONE)


async def busy(server, seconds):
    tables = [await Table(server.port).begin() for _ in range(BUSY_TABLES)]
    before = processor_seconds(server.pid)
    played = await asyncio.gather(*(table.play(seconds, 1) for table in tables))
    times = [ms for each in played for ms in each]
    is_quick = report(f"{BUSY_TABLES} tables at a move a second", times, MOST_MS_BUSY)
    megabytes = peak_megabytes(server.pid)
    work = (processor_seconds(server.pid) - before) / len(times) * 1000
    print(f"  {megabytes:.0f} MB at most (target {MOST_MB}), {work:.1f} ms of processor a move")
    return is_quick and megabytes < MOST_MB


async def idle(server, seconds):
    tables = [await Table(server.port).begin() for _ in range(IDLE_TABLES)]
    before = processor_seconds(server.pid)
    await asyncio.sleep(seconds)
    percent = (processor_seconds(server.pid) - before) / seconds * 100
    for table in tables:
        table.check_connected()
    print(f"{IDLE_TABLES} idle tables: {percent:.1f}% of a core (target {MOST_IDLE_PERCENT})")
    return percent < MOST_IDLE_PERCENT


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    token, met = secrets.token_hex(16), []
    # Not the system's temporary folder, which may be in memory and would flatter the saving.
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as name:
        folder = Path(name).absolute()
        with processes.Process(processes.serve_in_game, folder, token, SEATS) as game:
            path = processes.link_in_game(game, folder).removeprefix(game.address)
            table = Table(game.port, token)
            met.append(asyncio.run(alone("a table inside a game", table, path, options.moves)))
        for number, measure in enumerate(
            (
                lambda server: alone("a club's table", Table(server.port), None, options.moves),
                lambda server: busy(server, options.seconds),
                lambda server: idle(server, options.seconds),
            )
        ):
            with Server(folder / f"board-{number}.sqlite3", "--table-key", KEY) as server:
                met.append(asyncio.run(measure(server)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
