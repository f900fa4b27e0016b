"""The game's log file."""

import contextlib
import logging
from functools import cached_property
from pathlib import Path

from mextrain.version import __version__

LOG_NAME = "mextrain.log"
LOG_LIMIT = 1_000_000


class LogFile(logging.Handler):
    """Takes every warning that the program logs. The file appears with the first."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder / LOG_NAME

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(self.path, "a", LOG_LIMIT, 1, "utf-8", True, "backslashreplace")
        layout = f"%(asctime)s mextrain {__version__} %(levelname)s %(name)s: %(message)s"
        file.setFormatter(logging.Formatter(layout))
        return file

    def emit(self, record: logging.LogRecord) -> None:
        self._file.handle(record)
        self._file.close()  # it opens again for the next

    def install(self) -> None:
        with contextlib.suppress(OSError):  # the store tells the player of a folder like that
            self.path.parent.mkdir(parents=True, exist_ok=True)
        logging.getLogger().addHandler(self)
        logging.captureWarnings(True)
