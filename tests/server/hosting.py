"""A real `mextrain serve` process on loopback."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(self, database, *options, source=ROOT):
        self.database = database
        self.port = 0
        self._options, self._source = options, source
        self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        """After `kill`, it comes back at the same address."""
        command = [sys.executable, "-m", "mextrain", "serve", "--port", str(self.port)]
        self._process = subprocess.Popen(
            [*command, "--db", str(self.database), *self._options],
            cwd=self._source,
            stdout=subprocess.PIPE,
        )
        line = self._process.stdout.readline().decode()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        if not found:
            self.kill()
            raise AssertionError(f"the server did not start on loopback: {line!r}")
        self.port = int(found[1])
        return self

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()
