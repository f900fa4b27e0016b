"""The page of standings, head-to-head results, records and statistics."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.dialogs.spreadsheet import Cell, table_bytes
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.standings.filters import Filters, refill
from mextrain.gui.text import isolated, joined, record_words
from mextrain.gui.text.score_words import day_text, decimal
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.gui.widgets.item_views import on_open
from mextrain.store import feats, standings
from mextrain.store.standings import Result, Scope, Standing
from mextrain.words.phrases import tr

if TYPE_CHECKING:
    from mextrain.gui.pages.standings.people import StatisticsPanel

TABLE, HEAD_TO_HEAD, RECORDS, STATISTICS = range(4)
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
        return Listing([tr("Opponents"), tr("Matches"), *ways], rows)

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
        titles = [tr("Records"), tr("Name"), tr("Result"), tr("Date")]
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
    title = tr("Standings")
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


class StandingsPage(widgets.Page):
    """Call `refresh` each time before it is shown. The first three tabs share the filters."""

    def __init__(self, context: Context) -> None:
        title = tr("Standings")
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self._context = context
        self._has_games = False
        self.report: Report | None = None
        self._are_people_stale = True
        self.people: StatisticsPanel | None = None

        self.print_button = widgets.button(self.tr("Print…"), self._print)
        ways = {self.tr("PDF") + "…": self._save_pdf, self.tr("Spreadsheet (CSV)…"): self._save_csv}
        self.save_button = widgets.menu_button(self.tr("Save as"), ways)
        self.header.addWidget(self.print_button)
        self.header.addWidget(self.save_button)
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(self.print_button.click)

        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(title)
        for name in (title, self.tr("Head to head"), self.tr("Records"), self.tr("Statistics")):
            self.tabs.addTab(name)
        self._league_area = widgets.scrolling(self._league())
        self._people_area = widgets.scrolling(QWidget())
        for part in (self.tabs, self._league_area, self._people_area):
            self.body.addWidget(part)
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self._show_tab)

    def refresh(self) -> None:
        games = self._context.store.results()
        self._has_games, self._are_people_stale = bool(games), True
        self.filters.set_games(games)
        self._count()

    def _league(self) -> QWidget:
        self.filters = Filters(self._context)
        self.filters.changed.connect(self._count)
        self.summary = widgets.label(role="muted", wrap=True)
        self.order = widgets.choice(self.tr("Order by"))
        self.person = widgets.choice(self.tr("Player"))
        self._label = widgets.label()
        for column in ORDERS:
            self.order.addItem(headings()[column], column)
        self.order.setCurrentIndex(self.order.findData(WINS))
        self.grid = FiguresTable(self.title.text())
        self.grid.horizontalHeader().sectionClicked.connect(self._rank_by)
        on_open(self.grid, self._show_rivals)
        self.empty = widgets.label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for box in (self.order, self.person):
            box.currentIndexChanged.connect(self._show_tab)

        league = QWidget()
        line = widgets.row((self.summary, 1), self._label, self.order, self.person)
        parts = (self.filters, line, (self.grid, 1), (self.empty, 1))
        widgets.column(*parts, on=league, margins=(0, theme.px(6), 0, 0), spacing=theme.px(8))
        return league

    def _count(self) -> None:
        games = self.filters.games()
        self.report = Report(games) if games else None
        you = self._context.store.person_named(known_people.host(self._context.settings))
        names = [line.name for line in self.report.lines] if self.report else []
        refill(self.person, names, self.person.currentText() or you)
        self._show_tab()

    def _show_tab(self) -> None:
        tab, report = self.tabs.currentIndex(), self.report
        self._league_area.setVisible(tab != STATISTICS)
        self._people_area.setVisible(tab == STATISTICS)
        reason = self.tr("There is no table to print or save here.")
        for button in (self.print_button, self.save_button):
            widgets.grey_out(button, "" if report and tab != STATISTICS else reason)
        if tab == STATISTICS:
            self._show_people()
            return
        asked = {TABLE: self.order, HEAD_TO_HEAD: self.person}.get(tab) if report else None
        self._label.setText(asked.accessibleName() if asked else "")
        for box in (self.order, self.person):
            box.setVisible(box is asked)
        self.summary.setText(report.summary() if report else "")
        has_rows = report is not None and self._fill_grid(report, tab)
        self.grid.setVisible(has_rows)
        self.empty.setVisible(not has_rows)
        self.empty.setText(self._why_empty(tab))

    def _fill_grid(self, report: Report, tab: int) -> bool:
        report.order = self.order.currentData()
        if tab == TABLE:
            self.grid.show_table(report.table(), report.order)
        elif tab == HEAD_TO_HEAD:
            self.grid.show_table(report.rivals(self.person.currentText()))
        else:
            self.grid.show_table(report.records)
        return self.grid.rowCount() > 0

    def _why_empty(self, tab: int) -> str:
        if not self._has_games:
            return self.tr("Figures appear here once a match has been finished.")
        if self.report is None:
            return self.tr("No match fits these choices.")
        if tab == HEAD_TO_HEAD:
            return self.tr("In these matches they met no other person.")
        return self.tr("Records are set without hints, undo or a stand-in.")

    def _show_people(self) -> None:
        """The tab is loaded and built, and its figures worked out, only when it is looked at."""
        if self.people is None:
            from mextrain.gui.pages.standings.people import StatisticsPanel

            self.people = StatisticsPanel(self._context)
            self.people.store_changed.connect(self.refresh)
            self._people_area.setWidget(self.people)
        if self._are_people_stale:
            self._are_people_stale = False
            self.people.set_matches(self._context.store.games(is_over=True))

    def _rank_by(self, column: int) -> None:
        if self.tabs.currentIndex() == TABLE and column in ORDERS:
            self.order.setCurrentIndex(self.order.findData(column))

    def _show_rivals(self) -> None:
        name = self.grid.item(self.grid.currentRow(), NAME)
        if self.tabs.currentIndex() == TABLE and name is not None:
            self.person.setCurrentText(name.text())
            self.tabs.setCurrentIndex(HEAD_TO_HEAD)

    def _print(self) -> None:
        if self.report:
            printing.send(printout(self.report, self.filters.description()), self)

    def _save_pdf(self) -> None:
        if self.report:
            match_files.save_pdf(self, printout(self.report, self.filters.description()))

    def _save_csv(self) -> None:
        if self.report:
            content = self.report.csv_bytes(self.filters.scope())
            match_files.save_csv(self, self.title.text(), content)
