"""The standings as a page for the notice board."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication

from mextrain.gui.dialogs import printing
from mextrain.gui.pages.standings.report import Report
from mextrain.gui.text import isolated
from mextrain.gui.widgets.figures import Listing

_MOST_IN_CROSSTABLE = 8
_ROOMY_ROWS = 10
# The rows that Letter paper holds in three tables, and in the first two alone.
_ROWS_IN_THREE, _ROWS_IN_TWO = 24, 28
_HEADING_POINTS = 8
_MOST_LETTERS = 18


def printout(report: Report, description: str) -> printing.Printout:
    title = QCoreApplication.translate("StandingsPaper", "Mexican Train standings")
    parts = [
        printing.heading(description),
        printing.paragraph(report.summary()),
        _html(report.table(), 12 if len(report.lines) <= _ROOMY_ROWS else 10),
    ]
    if report.records.rows:
        records = QCoreApplication.translate("StandingsPaper", "Records")
        parts += [printing.heading(records, above=16), _html(report.records, 10)]
    crosstable = report.crosstable(_MOST_IN_CROSSTABLE)
    if any(cell for row in crosstable.rows for cell in row[1:]):
        key = QCoreApplication.translate(
            "StandingsPaper", "Head to head: matches finished ahead, and behind"
        )
        above = len(report.lines) + len(report.records.rows)
        would_split = _ROWS_IN_THREE - len(crosstable.rows) < above <= _ROWS_IN_TWO
        parts += [printing.heading(key, above=16, starts_page=would_split), _html(crosstable, 10)]
    return printing.page(title, parts)


def _width(texts: Iterable[str], points: int, is_bold: bool = False) -> float:
    """That of the widest, in points."""
    font = QFont(QGuiApplication.font().family())
    font.setPixelSize(100)
    font.setBold(is_bold)
    return max(map(QFontMetricsF(font).horizontalAdvance, texts), default=0) * points / 100


def _share(heading: str, cells: list[str], points: int) -> float:
    """A column's claim to room: that of its widest cell, or of its heading's widest word."""
    word = _width(heading.replace("-", "- ").split(), _HEADING_POINTS, is_bold=True)
    return max(word, _width((cell[:_MOST_LETTERS] for cell in cells), points)) + _HEADING_POINTS


def _html(table: Listing, points: int) -> str:
    # Left to itself, the table breaks names to keep its headings on one line.
    shares = [
        _share(heading, cells, points)
        for heading, *cells in zip(table.headings, *table.rows, strict=True)
    ]
    rows = [[*map(isolated, row)] for row in (table.headings, *table.rows)]
    head = f"font-size: {_HEADING_POINTS}pt; font-weight: bold; padding: 3px"
    styles = (head, f"font-size: {points}pt; padding: 3px")
    return printing.table(rows, shares, styles=styles, left=table.words)
