"""A SQLite file whose reads and writes go on working when the disk does not."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from mextrain.store import copies, damage, recovery, schema
from mextrain.store.errors import Notice, NoticeKind
from mextrain.store.schema import Change, Damage, NewerVersion

T = TypeVar("T")

LOCK_WAIT_MS = 100
# Two copies that start together both want to create the tables, or to migrate them.
_OPENING_WAIT_SECONDS = 1.0
# The last chance for queued changes, when no window is left to freeze.
_CLOSING_WAIT_MS = 2000
# A larger file would delay start-up. Its damage is found when the damaged part is read.
_CHECK_UP_TO_BYTES = 8_000_000
# A commit that finds the log this long empties it, at the cost of three more syncs. The window
# calls `checkpoint` in the background well before that.
_LONGEST_LOG_PAGES = 10_000

# These last only as long as their cause. Other notices are news for good.
_PASSING = (NoticeKind.CANNOT_WRITE, NoticeKind.NEWER_VERSION)
_log = logging.getLogger(__name__)


class Database:
    """The file, or while that cannot be written a copy of it in memory.

    Changes made meanwhile also wait in a queue. Each write tries the file again, and when that
    works the whole queue is committed in one transaction and the copy is dropped.
    A commit returns once it is on the disk, except within `unsynced`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self.watchers: list[Callable[[], object]] = []
        self._file: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._in_memory: sqlite3.Connection | None = None
        self._waiting: list[tuple[Hashable, Change]] = []
        self._is_closed = False
        self._sync = "FULL"
        self._should_exist = copies.has_held_a_database(path.parent)
        self._set_aside: Path | None = None  # a damaged file, until the new one has its rows
        deadline = time.monotonic() + _OPENING_WAIT_SECONDS
        while (error := self._commit_waiting(LOCK_WAIT_MS)) is not None:
            if "database is locked" not in str(error) or time.monotonic() > deadline:
                self._fall_back(error)
                break
            time.sleep(0.01)

    @property
    def is_saving(self) -> bool:
        return self._in_memory is None

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def write(self, change: Change, key: Hashable = None, *, queue: bool = True) -> bool:
        """Say whether it reached the file. A change replaces the last one queued with its `key`.

        With `queue` off, a change that does not reach the file is not made at all.
        """
        if not queue:
            return self.catch_up(LOCK_WAIT_MS) and self._write_or_forget(change)
        if key is not None and self._waiting and self._waiting[-1][0] == key:
            self._waiting.pop()
        self._waiting.append((key, change))
        try:
            if self._in_memory is not None:
                _run(self._in_memory, partial(_commit, changes=[change]))
                return self.catch_up()
            error = self._commit_waiting(LOCK_WAIT_MS)
        except Damage as fault:
            error = fault  # The copy in memory has the file's damage too.
        except Exception:
            self._waiting.pop()
            raise
        if error is not None:
            self._fall_back(error)
        return error is None

    @contextmanager
    def unsynced(self) -> Iterator[None]:
        """Commits in this block outlast a crash at once, and a power cut from the next commit."""
        self._sync = "NORMAL" if self.is_saving else "FULL"
        try:
            yield
        finally:
            self._sync = "FULL"

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        if self._in_memory is None:
            try:
                return _run(self._connected(), query)
            except damage.FAULTS as error:
                if (fault := self._mend(error)) is None:
                    return _run(self._connected(), query)
                self._fall_back(fault)
        try:
            return _run(self._memory(), query)
        except Damage as error:
            self._fall_back(error)
            return _run(self._memory(), query)

    def catch_up(self, wait_ms: int = 0) -> bool:
        """Try the file again if it had failed, and say whether everything is saved."""
        if self._in_memory is not None and self._commit_waiting(wait_ms) is None:
            self._in_memory.close()
            self._in_memory = None
            self._warn(None)
        return self.is_saving

    def tell(self, notice: Notice) -> None:
        """Add a notice that lasts until the game is closed."""
        if notice not in self.notices:
            self._publish([*self.notices, notice])

    def close(self) -> None:
        self.catch_up(_CLOSING_WAIT_MS)
        self._disconnect()
        self._is_closed = True

    def _write_or_forget(self, change: Change) -> bool:
        self._waiting.append((None, change))
        try:
            error = self._commit_waiting(LOCK_WAIT_MS)
        finally:
            self._waiting.clear()
        if error is not None:
            self._fall_back(error)
        return error is None

    def _commit_waiting(self, wait_ms: int) -> Exception | None:
        """Return what stopped the queue from reaching the file, or None if nothing did."""
        try:
            db = self._connected(wait_ms)
            if self._waiting or not self.is_saving:
                # With nothing queued, only a real write shows that the file takes one again.
                changes = [change for _, change in self._waiting] or [_touch]
                _run(db, lambda db: db.execute(f"PRAGMA synchronous = {self._sync}"))
                _run(db, partial(_commit, changes=changes, forgiving=not self.is_saving))
        except damage.FAULTS as error:
            return self._mend(error)
        self._waiting.clear()
        return None

    def _mend(self, error: Exception) -> Exception | None:
        """Replace a damaged file, return what else ails it, or raise a mistake of the caller's."""
        if "readonly" in str(error) and damage.header_forbids_writing(self.path):
            error = Damage("the header is damaged")
        if isinstance(error, Damage):
            return self._replace_damaged(error)
        if not isinstance(error, NewerVersion) and not damage.is_disk_trouble(error):
            raise error
        self._disconnect()
        return error

    def _connected(self, wait_ms: int = LOCK_WAIT_MS) -> sqlite3.Connection:
        if self._is_closed:
            raise OSError("the saved games have been closed")
        if self._file is not None and self._is_replaced():
            self._disconnect()
        if self._file is None:
            self._connect(wait_ms)
        assert self._file is not None
        self._file.execute(f"PRAGMA busy_timeout = {wait_ms:d}")
        return self._file

    def _connect(self, wait_ms: int) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        size = 0
        if self.path.exists():
            self._identity = self.path.stat()
            size = self._identity.st_size
            damage.check_before_writing(self.path)
        self._file = db = sqlite3.connect(self.path, wait_ms / 1000, isolation_level=None)
        self._identity = self.path.stat()
        version = _run(db, schema.checked_version)
        is_lost = version == 0 and self._should_exist
        if 0 < size <= _CHECK_UP_TO_BYTES and self.is_saving:
            damage.check(db, is_thorough=False)
        if is_lost or self._set_aside:
            self._start_again(db)
        else:
            _run(db, _set_up)
        self._should_exist = True
        copies.make_folder(self.path.parent)

    def _is_replaced(self) -> bool:
        """Whether somebody has moved or deleted the file, so that writes to it would be lost."""
        try:
            return self._identity is None or not os.path.samestat(self._identity, self.path.stat())
        except OSError:
            return True

    def _disconnect(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _replace_damaged(self, fault: Damage) -> Exception | None:
        """Begin a new file with what can be saved from the old, and the queue."""
        _log.warning("%s is damaged: %s", self.path, fault)
        try:
            # Closing a connection tidies up its files, so it comes last wherever that is allowed.
            if os.name == "nt":
                self._disconnect()
            if not self._is_replaced():
                self._set_aside = recovery.set_aside(self.path)
                self.tell(Notice(NoticeKind.DAMAGED, self._set_aside, str(fault)))
            self._disconnect()
            _commit(self._connected(), [change for _, change in self._waiting], forgiving=True)
        except damage.FAULTS as error:
            self._disconnect()
            return error
        self._waiting.clear()
        return None

    def _start_again(self, db: sqlite3.Connection) -> None:
        """Fill a new file from the newest rolling copy, and from what is left of the old one."""
        if self._set_aside is None:
            _log.warning("%s was missing or empty", self.path)
            self.tell(Notice(NoticeKind.MISSING, self.path, ""))
        copies.note_loss(self.path.parent)
        copy = copies.newest_sound(self.path.parent)
        _set_up(db, partial(recovery.refill, self._set_aside, copy))
        self._set_aside = None
        if copy is not None:
            made = datetime.fromtimestamp(copy.stat().st_mtime).isoformat(timespec="seconds")
            self.tell(Notice(NoticeKind.RESTORED, copy, made))

    def _fall_back(self, error: Exception) -> None:
        _log.warning("Not saving to %s: %s", self.path, error)
        self._disconnect()
        if self._in_memory is not None:
            self._in_memory.close()
        self._in_memory = self._copy_to_memory(error)
        is_newer = isinstance(error, NewerVersion)
        kind = NoticeKind.NEWER_VERSION if is_newer else NoticeKind.CANNOT_WRITE
        self._warn(Notice(kind, self.path, getattr(error, "strerror", None) or str(error)))

    def _copy_to_memory(self, error: Exception) -> sqlite3.Connection:
        """As much of the file as can be read, with the queued changes made."""
        changes = [change for _, change in self._waiting]
        if not isinstance(error, NewerVersion):
            if not isinstance(error, Damage) and self._set_aside is None:
                with suppress(*damage.FAULTS):
                    return _with_changes(damage.copy_of(self.path, ":memory:"), changes)
            copy = copies.newest_sound(self.path.parent)
            changes.insert(0, partial(recovery.refill, self._set_aside or self.path, copy))
        return _with_changes(sqlite3.connect(":memory:", isolation_level=None), changes)

    def _memory(self) -> sqlite3.Connection:
        assert self._in_memory is not None
        return self._in_memory

    def _warn(self, notice: Notice | None) -> None:
        lasting = [old for old in self.notices if old.kind not in _PASSING]
        self._publish(lasting if notice is None else [*lasting, notice])

    def _publish(self, notices: list[Notice]) -> None:
        self.notices = notices
        for watcher in self.watchers:
            watcher()


def checkpoint(path: Path) -> None:
    """Move the log's commits into the file. Any thread may call this, and no writer waits."""
    with (
        suppress(*damage.FAULTS),
        closing(sqlite3.connect(f"{damage.uri(path)}?mode=rw", uri=True)) as db,
    ):
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _run(db: sqlite3.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    """`work(db)`. If that fails and a check of the file fails too, `Damage` is raised instead."""
    try:
        return work(db)
    except damage.DATABASE_ERRORS as error:
        if damage.is_disk_trouble(error):
            raise
        damage.check(db)
        if "Could not decode" not in str(error):
            raise
    damage.read_garbled_text(db)
    return work(db)


def _set_up(db: sqlite3.Connection, fill: Change | None = None) -> None:
    # On a Mac an ordinary sync stops at the drive's cache, which a power cut empties.
    db.execute("PRAGMA fullfsync = ON")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute(f"PRAGMA wal_autocheckpoint = {_LONGEST_LOG_PAGES}")
    schema.migrate(db, fill=fill)


def _commit(db: sqlite3.Connection, changes: list[Change], *, forgiving: bool = False) -> None:
    """`forgiving` skips a change that clashes with what another copy has written meanwhile."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        schema.checked_version(db)
        for change in changes:
            db.execute("SAVEPOINT change")
            try:
                change(db)
            except sqlite3.IntegrityError as error:
                if not forgiving:
                    raise
                _log.warning("Dropped a change that no longer fits: %s", error)
                db.execute("ROLLBACK TO change")
            db.execute("RELEASE change")


def _with_changes(db: sqlite3.Connection, changes: list[Change]) -> sqlite3.Connection:
    with damage.closed_on_error(db):
        schema.migrate(db)
        _commit(db, changes, forgiving=True)
    return db


def _touch(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
