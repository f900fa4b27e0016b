"""The page of standings, head-to-head results, records and statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.standings.filters import DropDown, Filters, refill
from mextrain.gui.pages.standings.report import NAME, ORDERS, WINS, Report, headings, printout
from mextrain.gui.widgets.figures import FiguresTable
from mextrain.gui.widgets.item_views import on_open
from mextrain.words.phrases import tr

if TYPE_CHECKING:
    from mextrain.gui.pages.standings.people import StatisticsPanel

TABLE, HEAD_TO_HEAD, RECORDS, STATISTICS = range(4)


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
        ways = {self.tr("PDF…"): self._save_pdf, self.tr("Spreadsheet (CSV)…"): self._save_csv}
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
        self.order = DropDown(self.tr("Order by"), self)
        self.person = DropDown(self.tr("Results of"), self)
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
            return self.tr("No finished match fits these choices.")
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
