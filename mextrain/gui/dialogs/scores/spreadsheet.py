"""The score sheet as CSV."""

from __future__ import annotations

import csv
import io
import unicodedata

from PySide6.QtCore import QCoreApplication, QLocale

from mextrain.engine import ScoreSheet
from mextrain.gui.text import score_words

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(sheet: ScoreSheet) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel misreads names."""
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

    text = io.StringIO()
    # Spreadsheets expect semicolons wherever the comma is the decimal sign.
    delimiter = ";" if QLocale.system().decimalPoint() == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int) -> str | int:
    """An apostrophe in front keeps a spreadsheet from running a name as a formula."""
    if isinstance(cell, int):
        return cell
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
