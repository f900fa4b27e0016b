"""Reading the database without writing a byte to it, or needing room on its disk."""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from mextrain.store import schema
from mextrain.store.damage import DATABASE_ERRORS

_SMALLEST_PAGE = 512
_LOCK_WAIT_SECONDS = 0.1


def check_before_writing(path: Path) -> None:
    """Raise for a file that opening it to write would already have changed."""
    if 0 < path.stat().st_size < _SMALLEST_PAGE:
        raise schema.Damage("the file is too short to be a database")
    with suppress(*DATABASE_ERRORS):
        look(path, schema.checked_version)
    # SQLite would make its log read-only too, and that would outlast mending the file's mode.
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def header_forbids_writing(path: Path) -> bool:
    """SQLite takes a bad byte here for a format of the future, which it may only read."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(19)[18:] > b"\2"
    return False


def copy_into(path: Path, copy: sqlite3.Connection) -> None:
    def back_up(source: sqlite3.Connection) -> None:
        # Backing up would wait for a lock without end, so first get the lock or fail.
        source.execute("BEGIN")
        schema.checked_version(source)
        source.backup(copy)

    look(path, back_up)


def copy_to_memory(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    try:
        copy_into(path, copy)
    except Exception:
        copy.close()
        raise
    return copy


def look(path: Path, read: Callable[[sqlite3.Connection], object]) -> None:
    log = Path(f"{path}-wal")
    # `immutable` needs no other file, but is blind to the log. Reading the log needs an index,
    # which `readonly_shm` builds in memory when there is no room for it on the disk.
    ways = ["mode=ro", "mode=ro&readonly_shm=1"] if log.exists() else []
    if not size(log):
        ways.append("immutable=1")
    for way in ways:
        try:
            with closing(
                sqlite3.connect(f"{_uri(path)}?{way}", _LOCK_WAIT_SECONDS, uri=True)
            ) as db:
                read(db)
                return
        except sqlite3.OperationalError as error:
            if way == ways[-1] or "locked" in str(error):
                raise


def _uri(path: Path) -> str:
    """SQLite takes no host, so the server of a Windows share goes into the path."""
    address = path.as_uri().removeprefix("file://")
    return f"file://{address}" if address.startswith("/") else f"file:////{address}"


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0
