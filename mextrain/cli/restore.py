"""`mextrain restore FILE`: merge a backup into the data folder."""

import argparse
from pathlib import Path

from mextrain import paths
from mextrain.cli.backup import refusal
from mextrain.store import StoreError, backup, copies
from mextrain.store.schema import FILE_NAME


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a backup, a mextrain.sqlite3, or a zip of either"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        with backup.read(arguments.file, paths.home()) as found:
            added = found.restore(paths.home())
    except (StoreError, OSError) as error:
        raise refusal(arguments.file, error) from None
    # The window makes such copies by itself, but it may not be started for a while.
    copies.keep(paths.home() / FILE_NAME)
    counts = {
        "Matches added": added.matches,
        "Score pads added": added.pads,
        "Games brought up to date": added.advanced,
        "People added": len(added.people),
        "Saved rules added": len(added.rules),
        "Daily results added": added.daily_results,
        "Board tokens added": added.board_tokens,
        "Notes of the coach added": added.reviews,
    }
    lines = [f"{title}: {count}" for title, count in counts.items() if count]
    lines += ["Settings restored."] if added.settings else []
    print("\n".join(lines) or "Nothing to add: all of it is here already.")
    return 0
