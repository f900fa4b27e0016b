"""Everything in the data folder as one file, and merging such a file back in."""

import configparser
import io
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mextrain.store import copies, damage, merging, recovery, schema, summaries
from mextrain.store.errors import Notice, NoticeKind, StoreError
from mextrain.store.files import BACKUP_SUFFIX, replacing, write_atomically
from mextrain.store.merging import Additions
from mextrain.store.schema import FILE_NAME
from mextrain.store.store import Store

# For a backup and for each database in it. About 30,000 matches would fill it.
MAX_MEGABYTES = 250

_MAX_SETTINGS_MEGABYTES = 5
_MAX_ZIPS_DEEP = 3
_SETTINGS = "settings.ini"
# Those of `mextrain serve`, where it runs on this data folder.
_SERVED = ("board.sqlite3", "board-tables.sqlite3")
_CONTENTS = (_SETTINGS, *(name + log for name in (FILE_NAME, *_SERVED) for log in ("", "-wal")))
_ZIP = b"PK\3\4"
_SQLITE = b"SQLite format 3\0"
_PAGE = 4096


class BackupFault(Enum):
    """Why a backup could not be made or restored. Each value completes a sentence."""

    FOREIGN = "it is not a Mexican Train backup"
    CUT_SHORT = "it is cut short or damaged"
    NEWER = "it was made by a newer Mexican Train"
    TOO_LARGE = f"it is too large: a backup holds at most {MAX_MEGABYTES} MB"
    NO_MEMORY = "there is not enough free memory for it"
    UNZIP_FIRST = "it has a password, unusual packing or several backups in it, so unzip it first"
    OWN_FILE = "it is one of the game's own files"
    FOLDER_IS_NEWER = "the saved matches here need a newer Mexican Train"
    CANNOT_WRITE = "the data folder is full, read-only or busy"


class BackupError(StoreError):
    def __init__(self, fault: BackupFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


class BackupReport(NamedTuple):
    """Reasons why a new backup may lack games, and where the file that it replaced was kept."""

    losses: list[Notice]
    older: Path | None


def back_up(store: Store, path: Path) -> BackupReport:
    """Write the backup, or raise `BackupError` or `OSError` and leave the file as it was.

    A backup made before the database was damaged is never just replaced: it gets another name.
    """
    folder = store.path.parent
    _refuse_own_file(path, folder)
    _refuse_newer_folder(store)
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, FILE_NAME)
        store.read(damage.check)  # A large file was not checked when it was opened.
        store.read(lambda db: _snapshot(db, database))
        holds_more = _carry_over(path, folder, database)
        loss = copies.last_loss(folder)
        is_from_before = loss not in (b"", _loss_known_to(path))
        older = None
        with replacing(path) as file:
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.comment = loss
                _pack(archive, database, folder)
            if path.is_file() and (is_from_before or (holds_more and not store.is_saving)):
                older = _keep_older(path)
    losses = (NoticeKind.DAMAGED, NoticeKind.MISSING)
    return BackupReport([notice for notice in store.notices if notice.kind in losses], older)


def _pack(archive: zipfile.ZipFile, database: Path, folder: Path) -> None:
    boards = [folder / name for name in _SERVED if (folder / name).exists()]
    for each in (database, *(_snapshot_of_board(board, database.parent) for board in boards)):
        _refuse_large(each.stat().st_size)
        archive.write(each, each.name)
    with suppress(FileNotFoundError):
        archive.write(folder / _SETTINGS, _SETTINGS)


def _carry_over(path: Path, folder: Path, database: Path) -> bool:
    """Mend garbled games in `database` from the backup at `path`. Say if that has other games."""
    if not path.is_file():
        return False
    with (
        suppress(BackupError, *damage.FAULTS),
        read(path, folder) as older,
        closing(sqlite3.connect(database, isolation_level=None)) as new,
    ):
        recovery.keep_readable_games(new, older.source)
        ids = "SELECT id FROM matches"
        return not set(older.source.execute(ids)) <= set(new.execute(ids))
    return False


def _loss_known_to(path: Path) -> bytes:
    """The folder's `last_loss` when this backup was made."""
    if path.is_file():
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            return archive.comment
    return b""


def _keep_older(path: Path) -> Path:
    names = (Path(f"{path}.before-damage{f'-{n}' if n > 1 else ''}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    _copy_file(path, kept)
    return kept


class Backup:
    """A backup that has been read and found whole. `read` makes one."""

    def __init__(self, source: sqlite3.Connection, files: dict[str, Path]) -> None:
        self.source, self._files = source, files

    def preview(self, store: Store) -> Additions:
        """What `restore` would add."""
        _refuse_newer_folder(store)
        with closing(sqlite3.connect(damage.TEMPORARY)) as trial:
            store.read(lambda db: db.backup(trial))
            damage.read_garbled_text(trial)
            added = merging.merge(self.source, trial)
        added.settings = self._new_settings(store) is not None
        return added

    def restore(self, folder: Path) -> Additions:
        """Merge it into a data folder, in one transaction. Raises a `StoreError`."""
        with closing(Store.open(folder)) as store:
            _refuse_newer_folder(store)
            if not store.is_saving:
                raise BackupError(BackupFault.CANNOT_WRITE)
            settings, results = self._new_settings(store), []
            # These go first: once the games are in, a second try would take no settings.
            self._restore_files(folder, settings)
            with ExitStack() as borrowed:

                def borrow(game_id: int) -> None:
                    borrowed.enter_context(store.borrowing({game_id}))

                store.write(lambda db: results.append(merging.merge(self.source, db, borrow)))
            if store.has_unsaved:
                raise BackupError(BackupFault.CANNOT_WRITE)
        results[-1].settings = settings is not None
        return results[-1]

    def _restore_files(self, folder: Path, settings: bytes | None) -> None:
        if settings is not None:
            write_atomically(folder / _SETTINGS, settings)
        for name in self._files.keys() & _SERVED:
            if not (folder / name).exists():
                _copy_file(self._files[name], folder / name)

    def _new_settings(self, store: Store) -> bytes | None:
        """Only a folder with no game in it takes settings, and it keeps those already chosen."""
        path = store.path.with_name(_SETTINGS)
        if _SETTINGS not in self._files or store.game_count() or store.house_rules():
            return None
        theirs = self._files[_SETTINGS].read_bytes()
        if not path.exists():
            return theirs
        with suppress(configparser.Error, UnicodeError):
            ours = path.read_bytes()
            merged = _joined_settings(ours, theirs, ours)
            return None if merged == _joined_settings(ours) else merged
        return None


@contextmanager
def read(path: Path, folder: Path) -> Iterator[Backup]:
    """What is to go into `folder`: a backup, a bare database of any version, or a zip of either.

    Raises `BackupError` or `OSError`.
    """
    _refuse_own_file(path, folder)
    with _refusing_without_memory(), ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        try:
            files = _unpack(path, scratch)
            source = stack.enter_context(closing(recovery.opened(files[FILE_NAME])))
            summaries.rebuild(source)
        except schema.NewerVersion:
            raise BackupError(BackupFault.NEWER) from None
        except (*damage.DATABASE_ERRORS, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise BackupError(BackupFault.CUT_SHORT) from None
        yield Backup(source, files)


def _unpack(path: Path, scratch: Path, depth: int = 0) -> dict[str, Path]:
    """Where each of the backup's files now lies, by its name in a data folder."""
    with path.open("rb") as file:
        head = file.read(100)
    log_size = damage.size(Path(f"{path}-wal"))
    # After a crash, even the mark of our databases may be in the log alone.
    is_ours = head.startswith(_SQLITE) and (
        b"MXTR".startswith(head[68:72]) or (log_size > 0 and head[68:72] == bytes(4))
    )
    if not is_ours and not head.startswith(_ZIP):
        is_begun = depth == 0 and (_ZIP.startswith(head) or _SQLITE.startswith(head))
        raise BackupError(BackupFault.CUT_SHORT if is_begun else BackupFault.FOREIGN)
    _refuse_large(max(path.stat().st_size, log_size))
    if is_ours:
        if path.stat().st_size % _PAGE:
            raise BackupError(BackupFault.CUT_SHORT)
        return {FILE_NAME: path}
    if depth == _MAX_ZIPS_DEEP:
        raise BackupError(BackupFault.UNZIP_FIRST)
    files = _unzip(path, scratch / str(depth))
    if FILE_NAME not in files:
        return _unpack(next(iter(files.values())), scratch, depth + 1)
    for name in _SERVED:
        if name in files and f"{name}-wal" in files:
            files[name] = _snapshot_of_board(files[name], scratch)
    return files


def _unzip(path: Path, folder: Path) -> dict[str, Path]:
    with zipfile.ZipFile(path) as archive:
        members = _wanted(archive)
        for name, member in members.items():
            limit = _MAX_SETTINGS_MEGABYTES if name == _SETTINGS else MAX_MEGABYTES
            _refuse_large(member.file_size, limit)
            # Only these two kinds of packing are unpacked a piece at a time.
            is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            if member.flag_bits & 1 or not is_plain:
                raise BackupError(BackupFault.UNZIP_FIRST)
        folder.mkdir()
        for name, member in members.items():
            with archive.open(member) as packed, (folder / name).open("wb") as file:
                shutil.copyfileobj(packed, file)
    return {name: folder / name for name in members}


def _wanted(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The files of the one data folder in a zip, at any depth, or else the one backup in it."""
    members = {
        place: member
        for member in archive.infolist()
        # A Mac adds a hidden twin of each file, and old Windows tools write backslashes.
        if not (place := PurePosixPath(member.filename.replace("\\", "/"))).name.startswith(".")
        and not member.is_dir()
    }
    databases = [place for place in members if place.name == FILE_NAME]
    backups = [place for place in members if BACKUP_SUFFIX in place.name]
    found = databases or backups or (list(members) if len(members) == 1 else [])
    if len(found) != 1:
        raise BackupError(BackupFault.UNZIP_FIRST if found else BackupFault.FOREIGN)
    if databases:
        beside = {name: found[0].with_name(name) for name in _CONTENTS}
        return {name: members[place] for name, place in beside.items() if place in members}
    return {"backup": members[found[0]]}


def _snapshot_of_board(board: Path, scratch: Path) -> Path:
    try:
        with closing(sqlite3.connect(board)) as db:
            return _snapshot(db, scratch / board.name)
    except sqlite3.Error as error:
        raise OSError(f"{board} cannot be read ({error})") from None


def _snapshot(db: sqlite3.Connection, target: Path) -> Path:
    try:
        with closing(sqlite3.connect(target)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        raise OSError(f"no copy could be made in {target.parent} ({error})") from None
    return target


def _copy_file(source: Path, target: Path) -> None:
    with source.open("rb") as old, replacing(target) as new:
        shutil.copyfileobj(old, new)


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
        raise BackupError(BackupFault.OWN_FILE)


def _refuse_newer_folder(store: Store) -> None:
    if any(notice.kind is NoticeKind.NEWER_VERSION for notice in store.notices):
        raise BackupError(BackupFault.FOLDER_IS_NEWER)


def _refuse_large(size: int, megabytes: int = MAX_MEGABYTES) -> None:
    if size > megabytes * 1_000_000:
        raise BackupError(BackupFault.TOO_LARGE)


@contextmanager
def _refusing_without_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise BackupError(BackupFault.NO_MEMORY) from None
