"""Rolling copies of the database, from which a lost or damaged one comes back.

They are numbered as they are made, so a wrong clock cannot change which is kept or used.
"""

import logging
import os
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from mextrain.store import damage, files, recovery

_FOLDER = "copies"
_NUMBERED = re.compile(r"mextrain-(\d+)\.sqlite3")
# The last copy is kept, and the last 4th, 16th and 64th, so that some are old.
_STRIDES = (4, 16, 64)
_LOSS = "last-loss"
_log = logging.getLogger(__name__)


def make_folder(folder: Path) -> None:
    with suppress(OSError):
        (folder / _FOLDER).mkdir(exist_ok=True)


def has_held_a_database(folder: Path) -> bool:
    """Opening a database makes the folder of copies. The first release made only `locks`."""
    return os.path.isdir(folder / _FOLDER) or os.path.isdir(folder / "locks")


def note_loss(folder: Path) -> None:
    """Record that the database had to be begun again, and may lack games that backups hold."""
    make_folder(folder)
    with suppress(OSError):
        files.write_atomically(folder / _FOLDER / _LOSS, os.urandom(8).hex().encode())


def last_loss(folder: Path) -> bytes:
    """A mark that changes with each loss, and is empty before the first."""
    with suppress(OSError), (folder / _FOLDER / _LOSS).open("rb") as file:
        return file.read(16)
    return b""


def keep(database: Path, on_damage: Callable[[], object] = lambda: None) -> Path | None:
    """Make the next copy, and drop those that it replaces. Any thread may call this.

    None means that nothing has changed since the last copy, or that no sound one could be made.
    """
    folder = database.parent / _FOLDER
    draft = folder / f"{os.urandom(4).hex()}.part"
    try:
        changed, older = _last_change(database), newest_first(database.parent)
        if older and abs(os.path.getmtime(older[0]) - changed) < 1e-4:
            return None
        with closing(damage.copy_of(database, draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
            recovery.check_whole(copy)
            if older:
                with suppress(*damage.FAULTS):
                    damage.look(older[0], partial(recovery.keep_readable_games, copy))
        os.utime(draft, (changed, changed))
        target = folder / f"mextrain-{max(map(_number, older), default=0) + 1}.sqlite3"
        files.move_into_place(draft, target)
    except damage.FAULTS as error:
        _log.warning("No copy was made of %s: %s", database, error)
        if isinstance(error, damage.DATABASE_ERRORS) and not damage.is_disk_trouble(error):
            on_damage()
        return None
    finally:
        with suppress(OSError):
            draft.unlink()
    for spare in (*_spare([target, *older]), *folder.glob("*.part*")):
        with suppress(OSError):
            spare.unlink()
    return target


def newest_sound(folder: Path) -> Path | None:
    for copy in newest_first(folder):
        with suppress(*damage.FAULTS):
            damage.look(copy, recovery.check_whole)
            return copy
    return None


def newest_first(folder: Path) -> list[Path]:
    """The copies in a data folder. Those named by date come last, in order of the play in them."""
    with suppress(OSError):
        found = (folder / _FOLDER).glob("mextrain-*.sqlite3")
        return sorted(found, key=lambda copy: (_number(copy), _play_in(copy)), reverse=True)
    return []


def _number(copy: Path) -> int:
    """0 for a copy named by date, as the second release made them."""
    named = _NUMBERED.fullmatch(copy.name)
    return int(named[1]) if named else 0


def _play_in(copy: Path) -> float:
    lengths = [0.0]

    def measure(db: sqlite3.Connection) -> None:
        lengths.extend(db.execute("SELECT total(length(record)) FROM matches").fetchone())

    if not _number(copy):
        with suppress(*damage.FAULTS):
            damage.look(copy, measure)
    return lengths[-1]


def _spare(newest_first: list[Path]) -> list[Path]:
    """All but the newest copy of each stride."""
    kept: dict[int, Path] = {}
    for copy in newest_first:
        kept.setdefault(sum(_number(copy) % stride == 0 for stride in _STRIDES), copy)
    return [copy for copy in newest_first if copy not in kept.values()]


def _last_change(database: Path) -> float:
    """Merely opening the database makes an empty log."""
    log = Path(f"{database}-wal")
    return max(map(os.path.getmtime, [database, log] if damage.size(log) else [database]))
