"""Rolling copies of the database, from which a lost or damaged one comes back."""

from __future__ import annotations

import datetime
import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from mextrain.store import damage, read_only, schema

KEPT = 4

_FOLDER = "copies"
_PATTERN = "mextrain-????-??-??.sqlite3"
_ABANDONED_SECONDS = 3600
_FAULTS = (*damage.DATABASE_ERRORS, OSError, schema.NewerVersion)
_log = logging.getLogger(__name__)


def make_folder(folder: Path) -> None:
    with suppress(OSError):
        (folder / _FOLDER).mkdir(exist_ok=True)


def has_held_a_database(folder: Path) -> bool:
    """Opening a database makes the folder of copies. The first release made only `locks`."""
    return os.path.isdir(folder / _FOLDER) or os.path.isdir(folder / "locks")


def keep(database: Path, today: datetime.date) -> Path | None:
    """Make today's copy, or make it anew, and drop the oldest. Any thread may call this.

    None means that nothing has changed since the last copy, or that no sound one could be made.
    """
    folder = database.parent / _FOLDER
    target = folder / f"mextrain-{today}.sqlite3"
    draft = folder / f"{os.urandom(4).hex()}.part"
    try:
        changed = _last_change(database)
        if any(_is_as_of(copy, changed) for copy in _newest_first(database.parent)):
            return None
        snapshot(database, draft)
        os.utime(draft, (changed, changed))
        draft.replace(target)
        for old in [copy for copy in _newest_first(database.parent) if copy != target][KEPT - 1 :]:
            old.unlink()
        for left in folder.glob("*.part*"):
            if time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                left.unlink()
    except _FAULTS as error:
        _log.warning("No copy was made of %s: %s", database, error)
        return None
    finally:
        with suppress(OSError):
            draft.unlink()
    return target


def snapshot(database: Path, target: Path) -> None:
    """Copy a database that may be in use into one file. Raises `Damage` if it is not sound."""
    with closing(sqlite3.connect(target, isolation_level=None)) as copy:
        copy.execute("PRAGMA fullfsync = ON")
        read_only.copy_into(database, copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        damage.check(copy)
        if schema.checked_version(copy) == 0:
            raise schema.Damage("the database is empty")


def newest_sound(folder: Path) -> Path | None:
    for copy in _newest_first(folder):
        with suppress(*_FAULTS):
            read_only.look(copy, damage.check)
            return copy
    return None


def _newest_first(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted((folder / _FOLDER).glob(_PATTERN), key=os.path.getmtime, reverse=True)
    return []


def _last_change(database: Path) -> float:
    """Merely opening the database makes an empty log."""
    log = Path(f"{database}-wal")
    return max(map(os.path.getmtime, [database, log] if read_only.size(log) else [database]))


def _is_as_of(copy: Path, when: float) -> bool:
    return abs(os.path.getmtime(copy) - when) < 1e-4
