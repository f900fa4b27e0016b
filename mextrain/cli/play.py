"""`mextrain [FILE]`: opens the game."""

from __future__ import annotations

import argparse
import builtins
import importlib
import sys
from pathlib import Path

from mextrain.cli import CommandError, system_libraries
from mextrain.store import read_match_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, help="a .mextrain match file to open")


def run(arguments: argparse.Namespace) -> int:
    # An installed copy is handed files by a double click, so its window must do the explaining.
    if arguments.file and not getattr(sys, "frozen", False):
        try:
            read_match_file(arguments.file)
        except ValueError as error:
            raise CommandError(" ".join(f"{arguments.file}: {error}".splitlines())) from None
    system_libraries.check()
    _load_qt()
    from mextrain.gui.app import application

    return application.run(arguments.file)


def _load_qt() -> None:
    """Without PySide's import hook. It serves `from __feature__`, which the game does not use,
    and slows the launch by reading the source of every module that is imported after it."""
    importlib.import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
