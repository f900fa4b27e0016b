"""Everything in the data folder as one file, and merging such a file back in."""

from __future__ import annotations

import configparser
import io
import os
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from pathlib import Path

from mextrain.store import damage, merging, read_only, schema, summaries
from mextrain.store.errors import StoreError
from mextrain.store.files import write_atomically
from mextrain.store.merging import Additions
from mextrain.store.notices import NoticeKind
from mextrain.store.schema import FILE_NAME
from mextrain.store.store import Store

_SETTINGS = "settings.ini"
# Those of `mextrain serve`, where it runs on this data folder.
_SERVED = ("board.sqlite3", "board-tables.sqlite3")
_ZIP = b"PK\3\4"
_SQLITE = b"SQLite format 3\0"
_PAGE = 4096


class Trouble(Enum):
    """Why a backup could not be made or restored. Each value completes a sentence."""

    FOREIGN = "it is not a Mexican Train backup"
    CUT_SHORT = "it is cut short or damaged"
    NEWER = "it was made by a newer Mexican Train"
    OWN_FILE = "it is one of the game's own files"
    FOLDER_IS_NEWER = "the saved matches here need a newer Mexican Train"
    CANNOT_WRITE = "the data folder is full, read-only or busy"


class BackupError(StoreError):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


def back_up(store: Store, path: Path) -> None:
    """Write the backup, or raise `BackupError` or `OSError` and leave the file as it was."""
    folder = store.path.parent
    _refuse_own_file(path, folder)
    _refuse_newer_folder(store)
    content = io.BytesIO()
    with (
        tempfile.TemporaryDirectory() as scratch,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.write(store.read(lambda db: _snapshot(db, Path(scratch))), FILE_NAME)
        with suppress(FileNotFoundError):
            archive.writestr(_SETTINGS, (folder / _SETTINGS).read_bytes())
        for name in _SERVED:
            if (folder / name).exists():
                archive.write(_snapshot_of_board(folder / name, Path(scratch)), name)
    write_atomically(path, content.getvalue())


class Backup:
    """A backup that has been read and found whole. `read` makes one."""

    def __init__(self, source: sqlite3.Connection, files: dict[str, bytes]) -> None:
        self._source, self._files = source, files

    def preview(self, store: Store) -> Additions:
        """What `restore` would add."""
        _refuse_newer_folder(store)
        with closing(sqlite3.connect(":memory:")) as trial:
            store.read(lambda db: db.backup(trial))
            added = merging.merge(self._source, trial)
        added.settings = self._new_settings(store) is not None
        return added

    def restore(self, folder: Path) -> Additions:
        """Merge it into a data folder, in one transaction. Raises a `StoreError`."""
        with closing(Store.open(folder)) as store:
            _refuse_newer_folder(store)
            if not store.is_saving:
                raise BackupError(Trouble.CANNOT_WRITE)
            settings, results = self._new_settings(store), []
            pairs = store.read(lambda db: merging.pair_games(self._source, db))
            with store.borrowing({pair.ours.id for pair in pairs if pair.ours and pair.is_further}):
                store.write(lambda db: results.append(merging.merge(self._source, db)))
            if store.has_unsaved:
                raise BackupError(Trouble.CANNOT_WRITE)
        if settings is not None:
            write_atomically(folder / _SETTINGS, settings)
            results[-1].settings = True
        for name in self._files.keys() & _SERVED:
            if not (folder / name).exists():
                write_atomically(folder / name, self._files[name])
        return results[-1]

    def _new_settings(self, store: Store) -> bytes | None:
        """Only a folder with no game in it takes settings, and it keeps those already chosen."""
        path = store.path.with_name(_SETTINGS)
        if _SETTINGS not in self._files or store.game_count() or store.house_rules():
            return None
        if not path.exists():
            return self._files[_SETTINGS]
        with suppress(configparser.Error, UnicodeError):
            ours = path.read_bytes()
            merged = _joined_settings(ours, self._files[_SETTINGS], ours)
            return None if merged == _joined_settings(ours) else merged
        return None


@contextmanager
def read(path: Path, folder: Path) -> Iterator[Backup]:
    """The backup, or the bare database of any version, that is to go into `folder`.

    Raises `BackupError` or `OSError`.
    """
    _refuse_own_file(path, folder)
    with path.open("rb") as file:
        head = file.read(100)
    try:
        source, files = _unpack(path, head)
    except schema.NewerVersion:
        raise BackupError(Trouble.NEWER) from None
    except (*damage.DATABASE_ERRORS, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise BackupError(Trouble.CUT_SHORT) from None
    with closing(source):
        yield Backup(source, files)


def _unpack(path: Path, head: bytes) -> tuple[sqlite3.Connection, dict[str, bytes]]:
    if head.startswith(_SQLITE) and b"MXTR".startswith(head[68:72]):
        if path.stat().st_size % _PAGE:
            raise BackupError(Trouble.CUT_SHORT)
        return _checked(path.absolute()), {}
    if not head.startswith(_ZIP):
        is_begun = _ZIP.startswith(head) or _SQLITE.startswith(head)
        raise BackupError(Trouble.CUT_SHORT if is_begun else Trouble.FOREIGN)
    with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as scratch:
        if FILE_NAME not in archive.namelist():
            raise BackupError(Trouble.FOREIGN)
        others = {_SETTINGS, *_SERVED} & set(archive.namelist())
        files = {name: archive.read(name) for name in others}
        return _checked(Path(archive.extract(FILE_NAME, scratch))), files


def _checked(database: Path) -> sqlite3.Connection:
    """The database in memory, brought to the present version."""
    source = read_only.copy_to_memory(database)
    try:
        damage.check(source)
        damage.read_garbled_text(source)
        schema.migrate(source)
        summaries.rebuild(source)
    except Exception:
        source.close()
        raise
    return source


def _snapshot(db: sqlite3.Connection, scratch: Path) -> Path:
    damage.check(db)
    return _copied(db, scratch / FILE_NAME)


def _snapshot_of_board(board: Path, scratch: Path) -> Path:
    try:
        with closing(sqlite3.connect(board)) as db:
            return _copied(db, scratch / board.name)
    except sqlite3.Error as error:
        raise OSError(f"{board} cannot be read ({error})") from None


def _copied(db: sqlite3.Connection, target: Path) -> Path:
    try:
        with closing(sqlite3.connect(target)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        raise OSError(f"no copy could be made in {target.parent} ({error})") from None
    return target


def _joined_settings(*files: bytes) -> bytes:
    """The settings of all these files. A later file has the last word."""
    parser = configparser.ConfigParser(interpolation=None, delimiters="=", strict=False)
    parser.optionxform = str  # type: ignore[assignment, method-assign]
    for content in files:
        parser.read_string(content.decode())
    text = io.StringIO()
    parser.write(text, space_around_delimiters=False)
    return text.getvalue().encode()


def _refuse_own_file(path: Path, folder: Path) -> None:
    """Writing one would destroy it, and even reading one would drop SQLite's locks on it."""
    own = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", _SETTINGS, *_SERVED)
    if os.path.realpath(path) in {os.path.realpath(folder / name) for name in own}:
        raise BackupError(Trouble.OWN_FILE)


def _refuse_newer_folder(store: Store) -> None:
    if any(notice.kind is NoticeKind.NEWER_VERSION for notice in store.notices):
        raise BackupError(Trouble.FOLDER_IS_NEWER)
