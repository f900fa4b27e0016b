"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import gc
import importlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from types import FrameType
from typing import NoReturn, cast

from mextrain.version import __version__

COMMANDS = {
    "sim": "play computers against each other",
    "replay": "check a match file and print its score sheet",
    "backup": "write all matches, pads, rules and settings to one file",
    "restore": "add what a backup holds to the matches here",
    "import": "add the scores in a spreadsheet to History",
    "selftest": "play a round in the real window to check this installation",
    "serve": "host a shared daily leaderboard, and tables to play at",
}
_ENDINGS: dict[int, Callable[[int, FrameType | None], object]] = {
    signal.SIGINT: signal.default_int_handler,
    signal.SIGTERM: lambda number, _: sys.exit(128 + number),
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
    name = words.pop(0) if words and words[0] in COMMANDS else "play"
    program = f"mextrain {name}".removesuffix(" play")
    is_main_thread = threading.current_thread() is threading.main_thread()
    usual = {each: signal.getsignal(each) for each in _ENDINGS if is_main_thread}
    for number, handler in usual.items():
        if handler is not signal.SIG_IGN:
            # A command unwinds, to close its databases. The game has none until Qt has loaded,
            # and an exception raised while it loads is swallowed, or aborts.
            signal.signal(number, signal.SIG_DFL if name == "play" else _ENDINGS[number])
    try:
        return _run(name, program, words)
    except BrokenPipeError:
        return 141
    except (CommandError, OSError) as error:
        print(" ".join(f"{program}: {error}".splitlines()), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler or signal.SIG_DFL)


def _run(name: str, program: str, words: list[str]) -> int:
    if name == "play":
        gc.disable()  # until the window is open: nearly all that is made till then stays in use
    # Only the chosen command is imported, so that the game starts quickly.
    command = importlib.import_module(f"mextrain.cli.{name}")
    try:
        if name == "play" and not words:
            return cast(int, command.play())
        parser = _game_parser() if name == "play" else _Parser(program, description=COMMANDS[name])
        command.add_arguments(parser)
        return cast(int, command.run(parser.parse_args(words)))
    finally:
        gc.enable()
        _flush_output()


def _flush_output() -> None:
    """Here a closed pipe or a full disk can be reported. At exit it would be a traceback."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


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
