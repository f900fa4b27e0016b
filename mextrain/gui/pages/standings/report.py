"""The standings as tables of words, for the screen, the notice board and a spreadsheet."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from PySide6.QtGui import QFontMetricsF

from mextrain.gui import theme
from mextrain.gui.dialogs import printing
from mextrain.gui.dialogs.spreadsheet import Cell, table_bytes
from mextrain.gui.text import isolated, joined, record_words
from mextrain.gui.text.score_words import day_text, decimal
from mextrain.gui.widgets.figures import Listing
from mextrain.store import feats, standings
from mextrain.store.standings import Result, Scope, Standing
from mextrain.words.phrases import tr

# How each column of the table ranks people, the best first.
ORDERS: dict[int, Callable[[Standing], tuple[float, ...]]] = {
    2: lambda line: (-line.matches,),
    3: standings.merit,
    4: lambda line: (line.average_place,),
    5: lambda line: (line.pips_a_round,),
    6: lambda line: (-line.went_out,),
    7: lambda line: (-line.days,),
}
NAME, WINS = 1, 3
_MOST_IN_CROSSTABLE = 8
_ROOMY_ROWS = 10
# The rows that Letter paper holds in three tables, and in the first two alone.
_ROWS_IN_THREE, _ROWS_IN_TWO = 24, 28
_HEADING_POINTS = 8
_MOST_LETTERS = 18


def headings() -> list[str]:
    counts = [tr("Place"), tr("Name"), tr("Matches"), tr("Wins")]
    return [*counts, tr("Average place"), tr("Pips a round"), tr("Went out"), tr("Attendance")]


class Report:
    """What one or more finished games add up to. `order` is the column that ranks people."""

    def __init__(self, games: Sequence[Result], order: int = WINS) -> None:
        self.games, self.order = games, order
        self.days = standings.days_of(games)
        self.lines = standings.table(games)

    def ranked(self) -> list[tuple[int, Standing]]:
        return standings.ranked(self.lines, ORDERS[self.order])

    def summary(self) -> str:
        """Such as "12 matches · 5 days · 3 Jan 2026 – 7 Mar 2026"."""
        parts = [
            tr("%n match(es)", "", len(self.games)),
            tr("%n day(s) of play", "", len(self.days)),
            " – ".join(map(day_text, sorted({self.days[0], self.days[-1]}))),
        ]
        if early := sum(game.ended_early for game in self.games):
            parts.append(tr("{count} ended early").format(count=early))
        return " · ".join(parts)

    def table(self) -> Listing:
        attendance = tr("{days} of {all}")
        rows = [
            [
                *map(str, (rank, line.name, line.matches, line.wins)),
                *(decimal(line.average_place, 2), decimal(line.pips_a_round), str(line.went_out)),
                attendance.format(days=line.days, all=len(self.days)),
            ]
            for rank, line in self.ranked()
        ]
        return Listing(headings(), rows, [NAME])

    def rivals(self, name: str) -> Listing:
        ways = [tr("Finished ahead"), tr("Tied"), tr("Finished behind")]
        found = standings.head_to_head(self.games, name)
        rows = [[each.name, *map(str, (each.matches, *each[1:]))] for each in found]
        return Listing([tr("Against"), tr("Matches"), *ways], rows)

    def crosstable(self, most: int) -> Listing:
        """How often each of the first few finished ahead of each other, and behind."""
        names, rows = [line.name for _, line in self.ranked()[:most]], []
        for name in names:
            found = standings.head_to_head(self.games, name)
            met = {each.name: f"{each.ahead}–{each.behind}" for each in found}
            rows.append([name, *(met.get(other, "") for other in names)])
        return Listing(["", *names], rows, [0])

    @cached_property
    def records(self) -> Listing:
        titles = [tr("Record"), tr("Name"), tr("Result"), tr("Date")]
        rows = [
            [
                record_words.title(feat),
                joined(best.holders),
                record_words.mark(best),
                day_text(best.game.when),
            ]
            for feat, best in feats.bests(self.games).items()
        ]
        return Listing(titles, rows, range(len(titles)))

    def csv_bytes(self, scope: Scope) -> bytes:
        """Each row bears the dates, so that the tables of several seasons can be joined."""
        first, last = tr("First day"), tr("Last day")
        period = [str(scope.first or self.days[0]), str(scope.last or self.days[-1])]
        rows: list[list[Cell]] = [[*headings(), tr("Ended early"), first, last]]
        for rank, line in self.ranked():
            figures = (round(each, 2) if isinstance(each, float) else each for each in line)
            rows.append([rank, *("" if each == math.inf else each for each in figures), *period])
        return table_bytes(rows)


def printout(report: Report, description: str) -> printing.Printout:
    title = tr("Mexican Train standings")
    parts = [
        printing.heading(description),
        printing.paragraph(report.summary()),
        _html(report.table(), 12 if len(report.lines) <= _ROOMY_ROWS else 10),
    ]
    if report.records.rows:
        parts += [printing.heading(tr("Records"), above=16), _html(report.records, 10)]
    crosstable = report.crosstable(_MOST_IN_CROSSTABLE)
    if any(cell for row in crosstable.rows for cell in row[1:]):
        key = tr("Head to head: matches finished ahead, and behind")
        above = len(report.lines) + len(report.records.rows)
        would_split = _ROWS_IN_THREE - len(crosstable.rows) < above <= _ROWS_IN_TWO
        parts += [printing.heading(key, above=16, starts_page=would_split), _html(crosstable, 10)]
    return printing.page(title, parts)


def _width(texts: Iterable[str], points: int, is_bold: bool = False) -> float:
    """That of the widest, in points."""
    font = theme.font(100, is_bold, scaled=False)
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
