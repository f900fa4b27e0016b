"""Runs the programs that come with PySide6."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(program: str, *arguments: object) -> str:
    """The output of `pyside6-PROGRAM`, from this Python's own PySide6 whatever is on the PATH."""
    launcher = f"from PySide6.scripts.pyside_tool import {program}; {program}()"
    done = subprocess.run(
        [sys.executable, "-c", launcher, *map(str, arguments)],
        capture_output=True,
        cwd=ROOT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise SystemExit(f"{program} failed: {done.stderr.strip()}")
    return done.stdout
