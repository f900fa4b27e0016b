"""One owner a match, among all running copies of the game."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from mextrain.store.errors import MatchInUse


class Claims:
    """Each claim is an exclusive SQLite lock on an empty file.

    That is the operating system's own lock on every platform, so it ends with the process however
    the process ends, and no child process inherits it.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[int, sqlite3.Connection] = {}

    def take(self, match_id: int) -> None:
        """Raise MatchInUse if another copy has it. A folder that takes no file bars nobody."""
        if match_id in self._held:
            return
        lock = None
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self._path(match_id), timeout=0, isolation_level=None)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if lock is not None:
                lock.close()
            if "locked" in str(error) and isinstance(error, sqlite3.OperationalError):
                raise MatchInUse("the match is open in another window of the game") from None
        else:
            self._held[match_id] = lock

    def may_be_held(self) -> set[int]:
        """Every match that has a lock file. Nobody holds any other."""
        try:
            return {int(path.stem) for path in self._folder.iterdir() if path.stem.isdecimal()}
        except OSError:
            return set()

    def held(self) -> set[int]:
        return set(self._held)

    def drop(self, match_id: int, *, for_good: bool = False) -> None:
        """Removing the file could let two copies lock two files, so only a done match loses it."""
        lock = self._held.pop(match_id, None)
        if lock is None:
            return
        lock.close()
        if for_good:
            with suppress(OSError):
                self._path(match_id).unlink()

    def _path(self, match_id: int) -> Path:
        return self._folder / f"{match_id}.lock"
