"""The lines of a score sheet, for the window, the printer, CSV and the command line alike."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.engine import Match


class SheetRow(NamedTuple):
    """An ended round. `went_out` is empty if it was blocked; `totals` include its `pips`."""

    number: int
    engine: int
    went_out: tuple[int, ...]
    pips: tuple[int, ...]
    totals: tuple[int, ...]


def sheet_rows(match: Match) -> list[SheetRow]:
    rows = []
    totals = (0,) * match.rules.players
    for round_ in match.ended_rounds():
        pips = tuple(round_.scores())
        totals = tuple(map(sum, zip(totals, pips, strict=True)))
        rows.append(SheetRow(round_.number, round_.engine, round_.went_out, pips, totals))
    return rows
