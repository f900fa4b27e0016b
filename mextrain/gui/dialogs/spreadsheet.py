"""A table as CSV that spreadsheets open as it was meant."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import QLocale

Cell = str | int | float

_FORMULA_STARTS = ("=", "+", "-", "@")


def table_bytes(table: Iterable[Iterable[Cell]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel misreads names."""
    text = io.StringIO()
    # Spreadsheets expect semicolons wherever the comma is the decimal sign.
    has_comma = QLocale.system().decimalPoint() == ","
    writer = csv.writer(text, delimiter=";" if has_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_written(cell, has_comma) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, has_comma: bool) -> Cell:
    if not isinstance(cell, str):
        return str(cell).replace(".", ",") if has_comma and isinstance(cell, float) else cell
    # An apostrophe in front keeps a spreadsheet from running a name as a formula.
    is_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
