"""The game's log file."""

from __future__ import annotations

import contextlib
import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from mextrain.version import __version__

LOG_NAME = "mextrain.log"
LOG_LIMIT = 1_000_000


class LogFile(RotatingFileHandler):
    """Takes every warning that the program logs. The file appears with the first."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / LOG_NAME
        super().__init__(self.path, "a", LOG_LIMIT, 1, "utf-8", True, "backslashreplace")
        layout = f"%(asctime)s mextrain {__version__} %(levelname)s %(name)s: %(message)s"
        self.setFormatter(logging.Formatter(layout))

    def install(self) -> None:
        with contextlib.suppress(OSError):  # the store tells the player of a folder like that
            self.path.parent.mkdir(parents=True, exist_ok=True)
        logging.getLogger().addHandler(self)
        logging.captureWarnings(True)
