"""The score sheet as CSV."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import ScoreSheet
from mextrain.gui.dialogs.spreadsheet import table_bytes
from mextrain.gui.text import joined, score_words


def csv_bytes(sheet: ScoreSheet) -> bytes:
    names = [seat.name for seat in sheet.seats]
    running = QCoreApplication.translate("Spreadsheet", "{name} (total)")
    table: list[list[str | int]] = [
        [
            score_words.round_heading(),
            score_words.engine_heading(),
            *names,
            score_words.went_out_heading(),
            *(running.format(name=name) for name in names),
        ]
    ]
    for row in sheet.rows():
        # Programs compare these with the headings, so they lack the marks that isolate a name.
        went_out = joined([names[seat] for seat in row.went_out]) or score_words.went_out(
            sheet, row
        )
        # The engine is a bare number, as a spreadsheet would take 12-12 for a date.
        table.append([row.number, row.engine, *row.pips, went_out, *row.totals])
    table.append([score_words.total_heading(), "", *sheet.totals, "", *sheet.totals])
    return table_bytes(table)
