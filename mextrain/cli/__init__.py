"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`."""

from __future__ import annotations

import argparse
import importlib
import sys
from collections.abc import Sequence
from typing import NoReturn

from mextrain.version import __version__

COMMANDS = {
    "sim": "play computers against each other",
    "replay": "check a match file and print its score sheet",
    "selftest": "play a round in the real window to check this installation",
    "serve": "host a shared daily leaderboard",
}


class CommandError(Exception):
    """Bad input or surroundings: its message is printed as one line, with no traceback."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = _Parser(prog=f"mextrain {name}", description=COMMANDS[name])
    else:
        name, parser = "play", _game_parser()
    try:
        # Only the chosen command is imported, so that the game starts quickly.
        command = importlib.import_module(f"mextrain.cli.{name}")
        command.add_arguments(parser)
        status: int = command.run(parser.parse_args(words))
    except CommandError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _game_parser() -> _Parser:
    listing = "\n".join(f"  mextrain {name:<9} {summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="mextrain",
        description="Mexican Train dominoes.",
        epilog=f"other commands (each takes --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"mextrain {__version__}")
    return parser
