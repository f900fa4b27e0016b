"""Check an installed copy by running each of its commands. The standard library is enough.

python3 packaging/checks/commands.py [--kernel no] -- COMMAND...
"""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT))

from mextrain import Match, Rules, Seat, __version__  # noqa: E402

TIMEOUT = 300
# Beyond ASCII and beyond Windows' Western code page.
PLAYER = "Zoë Łucja"


def expect(holds: object, what: str, evidence: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED: {what}\n{evidence}")
    print(f"ok: {what}", flush=True)


def sample_match() -> Match:
    """One round played and the next dealt."""
    seats = [Seat(PLAYER), Seat("Robin", "normal")]
    match = Match(Rules.preset("family", players=2), seed="installers", seats=seats)
    while not match.round.is_over:
        match.round.play(match.round.legal_moves()[0])
    match.next_round()
    return match


class Installed:
    """An installed `mextrain`, run in a scratch folder that also serves as the player's."""

    def __init__(self, command: Sequence[str | Path], folder: Path) -> None:
        self._command = list(command)
        self._folder = folder
        self._environment = {**os.environ, "MEXTRAIN_HOME": "home", "PYTHONUTF8": "1"}
        self._environment.pop("PYTHONPATH", None)

    def check(self, kernel: bool = True) -> None:
        version = self._output("--version")
        expect(version.split() == ["mextrain", __version__], f"it is {__version__}", version)

        report = self._output("selftest", "--together", "--screenshot", "selftest.png")
        expect((self._folder / "selftest.png").stat().st_size, "selftest plays a round")
        expect("hosted a guest" in report, "it hosts a table, with its page", report)
        wanted = "kernel compiled" if kernel else "kernel not compiled"
        expect(wanted in report, wanted, report)

        levels = "expert,hard,normal,easy"
        options = ["--rules", "classic-easy", "--bots", levels, "--matches", "8", "--json"]
        result = json.loads(self._output("sim", *options))
        expect("expert" in str(result), "sim plays in several processes", result)

        match = sample_match()
        (self._folder / "sample.mextrain").write_text(match.to_json(), encoding="utf-8")
        sheet = self._output("replay", "sample.mextrain")
        expect(PLAYER in sheet and str(max(match.totals())) in sheet, "replay scores", sheet)

        season = f"Date,{PLAYER},Robin\n2025-03-14,40,37\n"
        (self._folder / "season.csv").write_text(season, encoding="utf-8")
        (added,) = json.loads(self._output("import", "season.csv", "--json"))
        expect(added["totals"] == {PLAYER: 40, "Robin": 37}, "import reads a season", added)

        self._check_serve()

    def _check_serve(self) -> None:
        server = self._start("serve", "--port", "0", "--db", "board.sqlite3", "--table-key", "k")
        watchdog = threading.Timer(TIMEOUT, _stop, [server])
        watchdog.start()
        try:
            assert server.stdout
            greeting = server.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+", greeting)
            expect(address, "serve starts", greeting)
            assert address
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for page in ("/", "/openapi.json"):
                with direct.open(address[0] + page, timeout=60) as response:
                    expect(b"Mexican Train" in response.read(), f"serve answers {page}")
            _check_page(direct, f"{address[0]}/tables/")
        finally:
            watchdog.cancel()
            _stop(server)

    def _output(self, *arguments: str) -> str:
        process = self._start(*arguments)
        try:
            output, _ = process.communicate(timeout=TIMEOUT)
        finally:
            _stop(process)
        if process.returncode:
            sys.exit(f"FAILED: {arguments[0]} exited with {process.returncode}\n{output}")
        return output

    def _start(self, *arguments: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self._command, *arguments],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )


def _check_page(direct: urllib.request.OpenerDirector, address: str) -> None:
    """The guests' page needs its files, the translations' sources and the maker of QR codes."""

    def fetch(path: str) -> str:
        with direct.open(address + path, timeout=60) as response:
            return str(response.read().decode())

    folder = re.findall(r'src="(page/\w+)/', fetch(""))[0]
    wanted = {"main.js": "import", "words?languages=es": "Robar", "qr?link=table": "<svg"}
    for path, text in wanted.items():
        expect(text in fetch(f"{folder}/{path}"), f"the guests' page has {path}")


def _stop(process: "subprocess.Popen[str]") -> None:
    if process.poll() is None:
        if sys.platform == "win32":
            process.terminate()
        else:  # The command may be a wrapper, with the game below it.
            os.killpg(process.pid, signal.SIGTERM)
    process.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kernel", choices=["yes", "no"], default="yes")
    parser.add_argument("--folder", type=Path, help="where to work (default: a temporary folder)")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        installed = Installed(arguments.command, arguments.folder or Path(scratch))
        installed.check(kernel=arguments.kernel == "yes")
