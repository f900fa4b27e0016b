"""The standings as a page for the notice board."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QTextDocument

from mextrain.gui.dialogs.printing import Printout
from mextrain.gui.pages.standings.report import Listing, Report
from mextrain.gui.text import isolated
from mextrain.gui.theme.themes import LIGHT

_MOST_IN_CROSSTABLE = 8
_ROOMY_ROWS = 10
# The rows that Letter paper holds in three tables, and in the first two alone.
_ROWS_IN_THREE, _ROWS_IN_TWO = 24, 28
_HEADING_POINTS = 8
_MOST_LETTERS = 18


def printout(report: Report, description: str) -> Printout:
    title = QCoreApplication.translate("StandingsPaper", "Mexican Train standings")
    parts = [
        f'<p style="font-size: 24pt; font-weight: bold; margin: 0">{escape(title)}</p>',
        f'<p style="font-size: 13pt; font-weight: bold; margin: 4px 0">{escape(description)}</p>',
        f'<p style="margin: 0 0 10px">{escape(report.summary())}</p>',
        _html(report.table(), 12 if len(report.lines) <= _ROOMY_ROWS else 10),
    ]
    if report.records.rows:
        parts += [_heading(QCoreApplication.translate("StandingsPaper", "Records"))]
        parts += [_html(report.records, 10)]
    crosstable = report.crosstable(_MOST_IN_CROSSTABLE)
    if any(cell for row in crosstable.rows for cell in row[1:]):
        key = QCoreApplication.translate(
            "StandingsPaper", "Head to head: matches finished ahead, and behind"
        )
        above = len(report.lines) + len(report.records.rows)
        would_split = _ROWS_IN_THREE - len(crosstable.rows) < above <= _ROWS_IN_TWO
        parts += [_heading(key, starts_page=would_split), _html(crosstable, 10)]
    page = QTextDocument()
    page.setDefaultFont(QFont(QGuiApplication.font().family(), 10))
    page.setHtml(f'<body style="color: {LIGHT.text}">{"".join(parts)}</body>')
    return Printout(title, page)


def _heading(text: str, starts_page: bool = False) -> str:
    style = "font-size: 13pt; font-weight: bold; margin: 16px 0 4px"
    style += "; page-break-before: always" if starts_page else ""
    return f'<p style="{style}">{escape(text)}</p>'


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
    widths = [100 * share / sum(shares) for share in shares]

    def cells(texts: list[str], style: str) -> str:
        return "".join(
            f'<td align="{"left" if column in table.words else "center"}" valign="middle" '
            f'width="{widths[column]}%" style="{style}">{escape(isolated(text))}</td>'
            for column, text in enumerate(texts)
        )

    head = cells(list(table.headings), f"font-size: {_HEADING_POINTS}pt; font-weight: bold")
    rows = "".join(f"<tr>{cells(list(row), f'font-size: {points}pt')}</tr>" for row in table.rows)
    style = f"border-collapse: collapse; border-color: {LIGHT.border}; border-style: solid"
    return (
        f'<table width="100%" border="1" cellpadding="3" style="{style}">'
        f'<thead><tr bgcolor="{LIGHT.window}">{head}</tr></thead>{rows}</table>'
    )
