"""A SQLite file whose reads and writes go on working when the disk does not."""

from __future__ import annotations

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from mextrain.store import looking, recovery, schema
from mextrain.store.notices import Notice, NoticeKind

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

LOCK_WAIT_MS = 100
# Two copies that start together both want to create the tables.
_OPENING_WAIT_SECONDS = 1.0
# The last chance for queued changes, when no window is left to freeze.
_CLOSING_WAIT_MS = 2000
# A larger file would delay start-up. Its damage is found when the damaged part is read.
_CHECK_UP_TO_BYTES = 8_000_000

_FAULTS = (*recovery.DATABASE_ERRORS, OSError, schema.NewerVersion)
_CALLERS_FAULTS = (sqlite3.IntegrityError, sqlite3.ProgrammingError)
_log = logging.getLogger(__name__)


class Database:
    """While the file cannot be written, a copy in memory stands in for it.

    Changes made meanwhile also wait in a queue. Each write tries the file again, and when that
    works the whole queue is committed in one transaction and the stand-in is dropped.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Notice] = []
        self.watchers: list[Callable[[], object]] = []
        self._file: sqlite3.Connection | None = None
        self._identity: os.stat_result | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._waiting: list[tuple[Hashable, Change]] = []
        self._is_closed = False
        deadline = time.monotonic() + _OPENING_WAIT_SECONDS
        while (error := self._commit_waiting(LOCK_WAIT_MS)) is not None:
            if "database is locked" not in str(error) or time.monotonic() > deadline:
                self._fall_back(error)
                break
            time.sleep(0.01)

    @property
    def is_saving(self) -> bool:
        return self._stand_in is None

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def write(self, change: Change, key: Hashable = None) -> bool:
        """Say whether it reached the file. A change replaces the last one queued with its `key`."""
        if key is not None and self._waiting and self._waiting[-1][0] == key:
            self._waiting.pop()
        self._waiting.append((key, change))
        try:
            if self._stand_in is not None:
                _commit(self._stand_in, [change])
                return self.catch_up()
            error = self._commit_waiting(LOCK_WAIT_MS)
        except Exception as fault:
            if not recovery.is_damage(fault):
                self._waiting.pop()
                raise
            error = fault  # The stand-in has copied the file's damage.
        if error is not None:
            self._fall_back(error)
        return error is None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        if self._stand_in is None:
            try:
                return query(self._connected())
            except _CALLERS_FAULTS:
                raise
            except _FAULTS as error:
                fault = self._replace_damaged(error) if recovery.is_damage(error) else error
                if fault is None:
                    return query(self._connected())
                self._fall_back(fault)
        try:
            return query(self._memory())
        except recovery.DATABASE_ERRORS as error:
            if not recovery.is_damage(error):
                raise
            self._fall_back(error)
            return query(self._memory())

    def catch_up(self, wait_ms: int = 0) -> bool:
        """Try the file again if it had failed, and say whether everything is saved."""
        if self._stand_in is not None and self._commit_waiting(wait_ms) is None:
            self._stand_in.close()
            self._stand_in = None
            self._warn(None)
        return self.is_saving

    def close(self) -> None:
        self.catch_up(_CLOSING_WAIT_MS)
        self._disconnect()
        self._is_closed = True

    def _commit_waiting(self, wait_ms: int) -> Exception | None:
        """Return what stopped the queue from reaching the file, or None if nothing did."""
        try:
            db = self._connected(wait_ms)
            if self._waiting:
                _commit(db, [change for _, change in self._waiting], forgiving=not self.is_saving)
            elif not self.is_saving:
                # With nothing queued, only a real write shows that the file takes one again.
                _commit(db, [_touch])
        except _CALLERS_FAULTS:
            raise
        except _FAULTS as error:
            if recovery.is_damage(error):
                return self._replace_damaged(error)
            self._disconnect()
            return error
        self._waiting.clear()
        return None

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
            looking.check_before_writing(self.path)
        self._file = db = sqlite3.connect(self.path, wait_ms / 1000, isolation_level=None)
        self._identity = self.path.stat()
        schema.checked_version(db)
        if size <= _CHECK_UP_TO_BYTES and self.is_saving:
            _check(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        schema.migrate(db)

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

    def _replace_damaged(self, damage: Exception) -> Exception | None:
        """Begin a new file with what can be saved from the old, and the queue."""
        _log.warning("%s is damaged: %s", self.path, damage)
        try:
            # Closing a connection tidies up its files, so it comes last wherever that is allowed.
            if os.name == "nt":
                self._disconnect()
            if not self._is_replaced():
                aside = recovery.set_aside(self.path)
                self._publish([*self.notices, Notice(NoticeKind.DAMAGED, aside, str(damage))])
                self._waiting.insert(0, (None, partial(recovery.salvage, aside)))
            self._disconnect()
            _commit(self._connected(), [change for _, change in self._waiting], forgiving=True)
        except _FAULTS as error:
            self._disconnect()
            return error
        self._waiting.clear()
        return None

    def _fall_back(self, error: Exception) -> None:
        _log.warning("Not saving to %s: %s", self.path, error)
        self._disconnect()
        if self._stand_in is not None:
            self._stand_in.close()
        self._stand_in = self._new_stand_in(error)
        is_newer = isinstance(error, schema.NewerVersion)
        kind = NoticeKind.NEWER_VERSION if is_newer else NoticeKind.CANNOT_WRITE
        self._warn(Notice(kind, self.path, getattr(error, "strerror", None) or str(error)))

    def _new_stand_in(self, error: Exception) -> sqlite3.Connection:
        """As much of the file as can be read, with the queued changes made."""
        changes = [change for _, change in self._waiting]
        if not isinstance(error, schema.NewerVersion):
            if not recovery.is_damage(error):
                with suppress(*_FAULTS):
                    return _with_changes(looking.copy_to_memory(self.path), changes)
            changes.insert(0, partial(recovery.salvage, self.path))
        return _with_changes(sqlite3.connect(":memory:", isolation_level=None), changes)

    def _memory(self) -> sqlite3.Connection:
        assert self._stand_in is not None
        return self._stand_in

    def _warn(self, notice: Notice | None) -> None:
        """A damaged file is news for good. Other notices last as long as their cause."""
        lasting = [old for old in self.notices if old.kind is NoticeKind.DAMAGED]
        self._publish(lasting if notice is None else [*lasting, notice])

    def _publish(self, notices: list[Notice]) -> None:
        self.notices = notices
        for watcher in self.watchers:
            watcher()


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
    try:
        schema.migrate(db)
        _commit(db, changes, forgiving=True)
    except Exception:
        db.close()
        raise
    return db


def _touch(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")


def _check(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise schema.Damage(verdict.splitlines()[-1])
