"""Check that a Linux copy plays a whole match with sound, on a small screen at 150%.

xvfb-run -a -s '-screen 0 1366x768x24' python3 packaging/checks/whole_match.py -- COMMAND...
"""

import argparse
import re
import subprocess
from pathlib import Path

from commands import TIMEOUT, expect
from sound_server import SoundServer


def check(command: list[str], root: Path) -> None:
    with SoundServer(root / "tmp") as server:
        settings = {"QT_SCALE_FACTOR": "1.5", **server.environment}
        inside = [
            f"{name}={value.replace(str(root / 'tmp'), '/tmp')}" for name, value in settings.items()
        ]
        *wrapper, game = command
        done = subprocess.run(
            [*wrapper, "env", *inside, game, "selftest", "--whole-match", "--sound"],
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
        )
        report = done.stdout + done.stderr
        expect(done.returncode == 0 and "whole match" in report, "it plays a whole match", report)
        expect("another thread" not in report, "Qt has no complaint about threads", report)
        expect(server.seconds_heard() > 1, f"it is heard for {server.seconds_heard()} s", report)
    sizes = re.search(r"window (\d+)x(\d+) on a screen of (\d+)x(\d+)", report)
    assert sizes, report
    width, height, screen_width, screen_height = map(int, sizes.groups())
    expect(screen_height < 600, "the screen is a small one", report)
    expect(width <= screen_width and height <= screen_height, f"it fits: {sizes[0]}", report)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path("/"), help="COMMAND's chroot")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    check(arguments.command, arguments.root)
