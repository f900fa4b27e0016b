"""`mextrain backup FILE`: write everything in the data folder to one file."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from mextrain import paths
from mextrain.cli import CommandError
from mextrain.store import Store, StoreError, backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write, or replace")


def run(arguments: argparse.Namespace) -> int:
    with closing(Store.open(paths.home())) as store:
        try:
            losses, older = backup.back_up(store, arguments.file)
        except (StoreError, OSError) as error:
            raise refusal(arguments.file, error) from None
        for notice in losses:
            print(f"The saved matches were {notice.kind.value}: {notice.path}", file=sys.stderr)
        if older:
            print(f"The older backup may hold more, and is kept as {older}", file=sys.stderr)
        print(f"Backed up. Matches and score pads: {store.game_count()}.")
    return 1 if losses or older else 0  # so that a script notices that games may be missing


def refusal(file: Path, error: Exception) -> CommandError:
    return CommandError(f"{file}: {getattr(error, 'strerror', None) or error}")
