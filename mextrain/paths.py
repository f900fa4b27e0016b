"""Where the game finds its resources and keeps a player's files."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = _PACKAGE / "_data" / "resources"
_RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    """A file under resources/: the installed copy, or else the checkout's own."""
    return _RESOURCES.joinpath(*parts)


def home() -> Path:
    """The folder for matches, settings and logs. It may not exist yet."""
    override = os.environ.get("MEXTRAIN_HOME")
    if override:
        return Path(os.path.expanduser(override)).absolute()
    return platformdirs.user_data_path("mextrain", appauthor=False)
