"""Reading match files, and writing any file so that it is whole and on the disk."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mextrain.engine import Match, record
from mextrain.engine.checks import check_type
from mextrain.engine.record import BadFile, Fault

if sys.platform == "darwin":
    import fcntl

MATCH_SUFFIX = ".mextrain"
BACKUP_SUFFIX = ".mextrain-backup"


def check_path(path: object) -> None:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"a path must be text or a Path, not {path!r:.40}")


def read_match_file(path: str | os.PathLike[str]) -> Match:
    """The match in a file. A ValueError names the cause and, within the file, the place."""
    check_path(path)
    try:
        if stat.S_ISDIR(os.stat(path).st_mode):
            raise BadFile("it is a folder, not a match file", Fault.FOLDER)
        with open(path, "rb") as file:
            # One byte more than is allowed tells a huge file without reading it.
            content = file.read(record.MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadFile("there is no such file", Fault.MISSING) from None
    except OSError as error:
        cause = error.strerror or error
        raise BadFile(f"the file cannot be read ({cause})", Fault.UNREADABLE, cause=cause) from None
    return Match.from_json(content)


def write_match_file(match: Match, path: str | os.PathLike[str]) -> None:
    """Save a match as a file. After an OSError, a file that was there is as it was."""
    check_type("match", match, Match)
    check_path(path)
    write_atomically(path, record.in_short_lines(match.to_json()).encode())


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Replace the file by all of `content`, or raise OSError and leave it as it was."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` if the block ends without an error."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".mextrain-{os.urandom(4).hex()}.part"
    try:
        with draft.open("xb") as file:
            yield file
        move_into_place(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def move_into_place(draft: Path, target: Path) -> None:
    """Rename a file, and return once both its content and its new name are on the disk."""
    _sync(draft, os.O_RDWR)
    draft.replace(target)
    with suppress(OSError):  # Windows and some shares cannot sync a folder.
        _sync(target.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            # There fsync stops at the drive's cache. A network share refuses the full one.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
