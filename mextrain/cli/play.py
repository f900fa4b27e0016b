"""`mextrain [FILE]`: opens the game."""

import argparse
import builtins
import importlib
import sys
from pathlib import Path

from mextrain import paths
from mextrain.cli import CommandError, system_libraries
from mextrain.log_file import LogFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a .mextrain match file to open")


def run(arguments: argparse.Namespace) -> int:
    return play(arguments.file)


def play(file: Path | None = None) -> int:
    # The store needs these, and their compiled parts could not load while Qt's libraries do.
    for name in ("inspect", "json", "sqlite3", "unicodedata"):
        importlib.import_module(name)
    system_libraries.load_ahead()
    from mextrain.store import read_match_file

    # An installed copy is handed files by a double click, so its window must do the explaining.
    if file and not getattr(sys, "frozen", False):
        try:
            read_match_file(file)
        except ValueError as error:
            raise CommandError(f"{file}: {error}") from None
    plain_import = builtins.__import__
    system_libraries.check()
    import PySide6.QtCore  # noqa: F401

    # PySide's own import reads the source of every module, for a `__feature__` that none uses.
    builtins.__import__ = plain_import
    LogFile(paths.home()).install()
    from mextrain.gui.app import application

    return application.run(file)
