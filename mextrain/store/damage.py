"""Reading a database without changing it, and telling damage to it from a failing disk."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from mextrain.store import schema

# SQLite quotes a damaged schema in its message, which may then not be valid text.
DATABASE_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
FAULTS = (*DATABASE_ERRORS, OSError, schema.NewerVersion)
# SQLite's name for a database that spills from memory into a file, and is deleted when closed.
TEMPORARY = ""

_SMALLEST_PAGE = 512
_LOCK_WAIT_SECONDS = 0.1

# Python 3.10 gives no error codes, but SQLite's texts for them never change.
_DISK_TROUBLE = (
    "is locked",
    "locking protocol",
    "disk is full",
    "disk I/O error",
    "readonly database",
    "unable to open",
    "permission denied",
)


def is_disk_trouble(error: BaseException) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _DISK_TROUBLE)
    return isinstance(error, OSError)


def check(db: sqlite3.Connection, *, is_thorough: bool = True) -> None:
    """Raise `Damage` if SQLite finds fault with the file, or a table of its version is not there.

    Only a thorough check looks for the tables. It follows any query that fails.
    No query's error counts as damage by itself, as the query may be what is wrong.
    """
    try:
        version = schema.checked_version(db)
        pragma = "integrity_check" if is_thorough else "quick_check"
        (verdict,) = db.execute(f"PRAGMA {pragma}(1)").fetchone()
        if verdict == "ok" and is_thorough and not _columns_of(version) <= _columns(db):
            verdict = "a table or a column is missing"
    except DATABASE_ERRORS as error:
        if is_disk_trouble(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise schema.Damage(verdict.splitlines()[-1])


def read_garbled_text(db: sqlite3.Connection) -> None:
    """Let queries return text with bad bytes in it. This is slower, so it is not the rule."""
    db.text_factory = lambda text: text.decode(errors="replace")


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


def copy_of(path: Path, target: Path | str = TEMPORARY) -> sqlite3.Connection:
    """A connection to a new copy of the database at `path`, which may be in use."""
    copy = sqlite3.connect(target, isolation_level=None)

    def back_up(source: sqlite3.Connection) -> None:
        # Backing up would wait for a lock without end, so first get the lock or fail.
        source.execute("BEGIN")
        schema.checked_version(source)
        source.backup(copy)

    with closed_on_error(copy):
        look(path, back_up)
    return copy


@contextmanager
def closed_on_error(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def look(path: Path, read: Callable[[sqlite3.Connection], object]) -> None:
    """Call `read` with a connection that writes nothing and needs no room on the disk."""
    log = Path(f"{path}-wal")
    # `immutable` needs no other file, but is blind to the log. Reading the log needs an index,
    # which `readonly_shm` builds in memory when there is no room for it on the disk.
    ways = ["mode=ro", "mode=ro&readonly_shm=1"] if log.exists() else []
    if not (ways and size(log)):  # the log may have come since it was looked for
        ways.append("immutable=1")
    for way in ways:
        try:
            with closing(sqlite3.connect(f"{uri(path)}?{way}", _LOCK_WAIT_SECONDS, uri=True)) as db:
                read(db)
                return
        except sqlite3.OperationalError as error:
            if way == ways[-1] or "locked" in str(error):
                raise


def uri(path: Path) -> str:
    """SQLite takes no host, so the server of a Windows share goes into the path."""
    address = path.absolute().as_uri().removeprefix("file://")
    return f"file://{address}" if address.startswith("/") else f"file:////{address}"


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


@cache
def _columns_of(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db, version)
        return _columns(db)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        db.execute(
            "SELECT tables.name, columns.name FROM sqlite_master AS tables, "
            "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
        )
    )
