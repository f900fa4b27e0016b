"""`mextrain replay FILE`: check every move of a match file and print its score sheet."""

import argparse
import sys
import unicodedata
from collections.abc import Iterable

from mextrain.cli import CommandError
from mextrain.engine import Match
from mextrain.store import read_match_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .mextrain file, finished or not")


def run(arguments: argparse.Namespace) -> int:
    try:
        match = read_match_file(arguments.file)
    except ValueError as error:
        raise CommandError(f"{arguments.file}: {error}") from None
    # A name that this console cannot show must not cost the whole sheet.
    encoding = sys.stdout.encoding or "utf-8"
    print(score_sheet(match).encode(encoding, "replace").decode(encoding))
    return 0


def score_sheet(match: Match) -> str:
    def names(seats: Iterable[int]) -> str:
        return ", ".join(match.seats[seat].name for seat in seats)

    table = [["Round", "Engine", *(seat.name for seat in match.seats), "Went out"]]
    for row in match.sheet().rows():
        scores = [f"{pips} ({total})" for pips, total in zip(row.pips, row.totals, strict=True)]
        went_out = names(row.went_out) or "nobody (blocked)"
        table.append([str(row.number), f"{row.engine}-{row.engine}", *scores, went_out])
    table.append(["Total", "", *map(str, match.totals()), ""])

    rules = match.rules
    game = rules.preset_name or f"custom, double-{rules.highest}"
    moves = sum(len(round_.history) for round_ in match.rounds)
    heading = f"Mexican Train: {game}, {rules.players} players"
    if match.is_over:
        winners = match.winners()
        result = f"{'Winners' if len(winners) > 1 else 'Winner'}: {names(winners)}"
    else:
        played = len(match.sheet().rounds)
        if rules.target:
            result = f"Unfinished: round {played + 1} of a match to {rules.target}."
        else:
            result = f"Unfinished: {played} of {match.sheet().last_round} rounds played."
        if leaders := match.sheet().leaders:
            result += f" In the lead: {names(list(leaders))}"
    return "\n".join(
        [
            f"{heading}, assisted" if match.assisted else heading,
            f"Moves checked: {moves}, all legal. Running totals are in brackets.",
            "",
            *_aligned(table),
            "",
            result,
        ]
    )


def _aligned(table: list[list[str]]) -> list[str]:
    """Every column but the last is set to the right."""
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    lines = []
    for *cells, last in table:
        padded = [" " * (widths[place] - _width(cell)) + cell for place, cell in enumerate(cells)]
        lines.append("  ".join([*padded, last]).rstrip())
    return lines


def _width(text: str) -> int:
    """Columns on a terminal: two for a Chinese character or an emoji, none for an accent."""
    spacing = (sign for sign in text if unicodedata.category(sign) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in spacing)
