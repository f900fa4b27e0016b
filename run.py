#!/usr/bin/env python3
"""Play Mexican Train, or test it, straight from a checkout. Needs only Python 3.10 or newer.

    python3 run.py                 play
    python3 run.py test [ARGS]     run the tests, or with --quick most; ARGS go to pytest
    python3 run.py ARGS            the same as `mextrain ARGS`

The first run installs the game into .venv, beside this file.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 10)
ROOT = Path(__file__).resolve().parent
EXTRA_FOR_COMMAND = {"test": "dev"}


class SetupError(Exception):
    """The game could not be installed: the message says why, and what to do."""


class Environment:
    """A checkout's .venv, and a record of what was last installed there."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._stamp = self.folder / "mextrain-installed.json"

    def prepare(self, extras: set[str]) -> None:
        """Install the game with these extras, unless that is done and still current."""
        installed = self.installed_extras()
        if installed is not None and extras <= installed:
            return
        print("Installing the game into .venv. This is needed only once.", file=sys.stderr)
        if not self._can_install():
            self._create()
        extras = extras | (installed or set())
        target = f".[{','.join(sorted(extras))}]" if extras else "."
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        # Standard output is kept for the command itself, as in `run.py sim --json > file`.
        if subprocess.call([*pip, "--editable", target], cwd=self.root, stdout=sys.stderr):
            raise SetupError(
                "pip could not install the game, for the reason above. "
                "The first run needs the internet and about 1 GB of disk."
            )
        self.record(extras)

    def record(self, extras: set[str]) -> None:
        stamp = {"fingerprint": self._fingerprint(), "extras": sorted(extras)}
        self._stamp.write_text(json.dumps(stamp), encoding="utf-8")

    def installed_extras(self) -> set[str] | None:
        """The extras of the last installation, or None if there is none or it is out of date."""
        try:
            stamp = json.loads(self._stamp.read_text(encoding="utf-8"))
            current = self.python.exists() and stamp["fingerprint"] == self._fingerprint()
            return set(stamp["extras"]) if current else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def _fingerprint(self) -> str:
        """Changes with whatever an editable install does not follow by itself."""
        sources = [self.root / "pyproject.toml", self.root / "packaging" / "build_hook.py"]
        kernel = self.root / "mextrain" / "bots" / "kernel"
        sources += sorted([*kernel.glob("*.py"), *kernel.glob("*.pxd")])
        digest = hashlib.sha256(os.fsencode(self.root))
        for source in sources:
            if source.is_file():
                digest.update(source.read_bytes())
        return digest.hexdigest()

    def _can_install(self) -> bool:
        probe = f"import sys, pip; sys.exit(sys.version_info < {OLDEST_PYTHON})"
        try:
            return not subprocess.call([str(self.python), "-c", probe], stderr=subprocess.DEVNULL)
        except OSError:
            return False

    def _create(self) -> None:
        made = subprocess.run(
            [sys.executable, "-m", "venv", "--clear", str(self.folder)],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if made.returncode == 0:
            return
        shutil.rmtree(self.folder, ignore_errors=True)
        complaint = " ".join((made.stdout + made.stderr).split())
        if "ensurepip" in complaint or "No module named venv" in complaint:
            raise SetupError(
                "this Python cannot make a virtual environment. On Debian, Ubuntu and Mint, run: "
                f"sudo apt install python3.{sys.version_info.minor}-venv"
            )
        raise SetupError(f"could not make {self.folder}: {complaint}")


def play(python: Path, arguments: list[str]) -> int:
    command = [str(python), "-m", "mextrain", *arguments]
    if os.name != "nt":  # Windows has no real exec.
        os.execv(python, command)
    return subprocess.call(command)


def test(python: Path, arguments: list[str]) -> int:
    # Without Qt's system libraries pytest stops with a traceback, which does not name them all.
    missing_libraries = subprocess.call(
        [str(python), "-m", "mextrain.cli.system_libraries"],
        cwd=ROOT,
        env={"QT_QPA_PLATFORM": "offscreen", **os.environ},
    )
    if os.name == "nt":  # Off screen, Qt finds no fonts there and draws boxes for letters.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
    # The tests start the game some hundred times, and each start would compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Handed out singly, or one worker gathers a queue of long tests while the others run out.
    pytest = [str(python), "-m", "pytest", "--numprocesses=auto", "--maxschedchunk=1", *arguments]
    return missing_libraries or subprocess.call(pytest, cwd=ROOT)


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else None
    environment = Environment(ROOT)
    try:
        if sys.version_info < OLDEST_PYTHON:
            raise SetupError(
                f"the game needs Python 3.10 or newer, and this is {sys.version.split()[0]}. "
                "Get one from https://www.python.org/downloads/"
            )
        environment.prepare({EXTRA_FOR_COMMAND[command]} if command in EXTRA_FOR_COMMAND else set())
        if command == "test":
            return test(environment.python, arguments[1:])
        return play(environment.python, arguments)
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
