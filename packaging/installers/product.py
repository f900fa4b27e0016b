"""The product's names and the build's folders."""

import runpy
from collections.abc import Mapping
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
FROZEN = BUILD / "frozen"
DIST = ROOT / "dist"
ICONS = ROOT / "resources" / "icons"

NAME = "Mexican Train"
COMMAND = "mextrain"
APP_ID = "org.mextrain.MexicanTrain"
MIME_TYPE = "application/x-mextrain+json"
NOTICES = "THIRD-PARTY-NOTICES.txt"
VERSION: str = runpy.run_path(str(ROOT / "mextrain" / "version.py"))["__version__"]
LANGUAGES: dict[str, str] = runpy.run_path(str(ROOT / "mextrain/words/languages.py"))["NAMES"]


class BuildError(SystemExit):
    """Ends the build with its message and no traceback, from inside a spec too."""


def announce(size_limits: Mapping[Path, int]) -> None:
    """Name each finished file, and fail if it is over its limit in megabytes."""
    for file, limit in size_limits.items():
        megabytes = file.stat().st_size / 1e6
        print(f"Built {file.relative_to(ROOT)} ({megabytes:.1f} MB)")
        if megabytes > limit:
            raise BuildError(f"{file.name} is over its limit of {limit} MB")
