"""A spreadsheet's file as sheets of text: CSV, tab-separated text, .xlsx and .ods."""

from __future__ import annotations

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mextrain.words.phrases import tr

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
MOST_MEGABYTES, _MOST_UNPACKED, _MOST_CELLS = 10, 200_000_000, 5_000_000
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_XLSX_CELL = re.compile(rb'<c r="([A-Z]{1,9})(\d{1,12})"[^>]*(?<!/)>')
_ODS_GAP = re.compile(rb'rows-repeated="\d{5,}"')

Row = tuple[int, dict[int, str]]  # its index, and the text of its filled cells by column


class BadSheet(ValueError):
    """Why a file cannot be imported, as a sentence for the player."""


class Worksheet(NamedTuple):
    """The rows that hold anything. If `is_turned`, rows and columns have been swapped."""

    name: str
    rows: list[Row]
    is_turned: bool = False

    def turned(self) -> Worksheet:
        columns: dict[int, dict[int, str]] = {}
        for index, cells in self.rows:
            for column, text in cells.items():
                columns.setdefault(column, {})[index] = text
        return Worksheet(self.name, sorted(columns.items()), not self.is_turned)

    def address(self, row: int, column: int) -> str:
        """Such as B7, or March!B7 in a file of several sheets."""
        if self.is_turned:
            row, column = column, row
        letters = ""
        while column >= 0:
            letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
        return f"{self.name}{'!' * bool(self.name)}{letters}{row + 1}"


def read_sheets(path: Path) -> list[Worksheet]:
    """Raises `BadSheet` or OSError."""
    from python_calamine import CalamineError, CalamineWorkbook

    with path.open("rb") as file:
        data = file.read(MOST_MEGABYTES * 1_000_000 + 1)
    try:
        if len(data) > MOST_MEGABYTES * 1_000_000 or _unpacks_too_large(data):
            text = tr("It is too large: the limit is {size} MB, and five million cells.")
            raise BadSheet(text.format(size=MOST_MEGABYTES))
        if not data.startswith(_WORKBOOK_STARTS):
            return [Worksheet("", _filled(_text_rows(data)))]
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        is_named = len(book.sheet_names) > 1
        return [
            Worksheet(each.name * is_named, _filled(each.to_python(skip_empty_area=False)))
            for each in sheets
        ]
    except (CalamineError, csv.Error, zipfile.BadZipFile, zlib.error, RuntimeError):
        text = tr("It is not a spreadsheet, or is damaged or locked with a password.")
        raise BadSheet(text) from None


def _text_rows(data: bytes) -> Iterable[list[str]]:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    lines = [line for line in text[:100_000].splitlines() if line.strip()]
    # Not csv.Sniffer, which a title misleads. The comma is last, as it is also a decimal sign.
    counts = {sign: sum(sign in line for line in lines) for sign in "\t;|,"}
    separator = next(sign for sign in counts if 2 * counts[sign] >= max(counts.values()))
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _filled(rows: Iterable[Iterable[object]]) -> list[Row]:
    texts = (
        {column: text for column, cell in enumerate(row) if cell != "" and (text := _text(cell))}
        for row in rows
    )
    return [row for row in enumerate(texts) if row[1]]


def _text(cell: object) -> str:
    return " ".join(str(cell).split()).removesuffix(".0" if isinstance(cell, float) else "")


def _unpacks_too_large(data: bytes) -> bool:
    """The library holds a sheet as one block, from its first cell to its farthest."""
    if not data.startswith(_WORKBOOK_STARTS[0]):
        return False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            return True
        for xml in map(archive.read, archive.infolist()):
            cells = [found.groups() for found in _XLSX_CELL.finditer(xml)] or [(b"", b"0")]
            last = max({column for column, _ in cells}, key=lambda column: (len(column), column))
            width = sum((letter - 64) * 26**place for place, letter in enumerate(last[::-1]))
            if width * max(int(row) for _, row in cells) > _MOST_CELLS:
                return True
            for table in xml.split(b"</table:table>"):
                if _ODS_GAP.search(table, 0, max(0, table.rfind(b"office:value-type"))):
                    return True
    return False
