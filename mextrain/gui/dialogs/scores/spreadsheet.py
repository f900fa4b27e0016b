"""The score sheet as CSV."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import ScoreSheet
from mextrain.gui.dialogs.spreadsheet import table_bytes
from mextrain.gui.text import score_words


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
    # The engine is a bare number, as a spreadsheet would take 12-12 for a date.
    table += [
        [row.number, row.engine, *row.pips, score_words.went_out(sheet, row), *row.totals]
        for row in sheet.rows()
    ]
    table.append([score_words.total_heading(), "", *sheet.totals, "", *sheet.totals])
    return table_bytes(table)
