"""`mextrain import FILE`: add a spreadsheet's games to History as score pads."""

import argparse
import datetime
import json
from contextlib import closing
from pathlib import Path

from mextrain import paths
from mextrain.cli.backup import refusal
from mextrain.pad.importing import read_games
from mextrain.pad.workbooks import BadSheet
from mextrain.store import Store, StoreError, imports


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, text, .xlsx or .ods")
    parser.add_argument(
        "--date", type=date, metavar="YYYY-MM-DD", help="for games that the file gives no date"
    )
    parser.add_argument("--json", action="store_true", help="print the games added as JSON")


def date(text: str) -> datetime.date:
    day = datetime.date.fromisoformat(text)
    if not 1971 <= day.year < 2100:
        raise ValueError(text)
    return day


def run(arguments: argparse.Namespace) -> int:
    try:
        games = read_games(arguments.file, arguments.date)
        if not all(game.day for game in games):
            raise BadSheet("It has a game with no date. Give one with --date YYYY-MM-DD.")
        with closing(Store.open(paths.home())) as store:
            imports.add(store, new := imports.new_games(imports.Recorded.of(store), games, {}))
    except (BadSheet, StoreError, OSError) as error:
        raise refusal(arguments.file, error) from None
    if arguments.json:
        added = ((g.day, dict(zip(g.names, g.totals, strict=True))) for g in new.values())
        print(json.dumps([{"date": str(day), "totals": totals} for day, totals in added]))
    else:
        print(f"Games added: {len(new)}. In History already: {len(games) - len(new)}.")
    return 0
