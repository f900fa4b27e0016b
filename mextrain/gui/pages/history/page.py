"""The History screen: every match, and each person's record."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTabWidget, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.pages.history.match_list import MatchList
from mextrain.gui.pages.history.people import PeoplePanel


class HistoryPage(widgets.Page):
    """Call `refresh` each time before it is shown."""

    def __init__(self, context: Context) -> None:
        title = QCoreApplication.translate("HistoryPage", "History")
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self._context = context
        self._are_people_stale = True
        self.open_button = widgets.button(self.tr("Open a file…"), self._open_file)
        self.header.addWidget(self.open_button)
        self.match_list = MatchList(context)
        self.people: PeoplePanel | None = None
        self._people_area = widgets.scrolling(QWidget())
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(title)
        self.tabs.addTab(widgets.scrolling(self.match_list), self.tr("Matches"))
        self.tabs.addTab(self._people_area, self.tr("People"))
        self.body.addWidget(self.tabs)
        self.tabs.currentChanged.connect(self._update_people)
        self.match_list.store_changed.connect(self.refresh)

    def refresh(self) -> None:
        self.match_list.model.reload()
        self._are_people_stale = True
        self._update_people()
        table = self.match_list.form.table
        self.setFocusProxy(table if table.isVisibleTo(self) else self.tabs)

    def _update_people(self) -> None:
        """The tab is built, and its figures worked out, only when it is looked at."""
        if not self._are_people_stale or self.tabs.currentWidget() is not self._people_area:
            return
        if self.people is None:
            self.people = PeoplePanel(self._context)
            self.people.store_changed.connect(self.refresh)
            self._people_area.setWidget(self.people)
        self._are_people_stale = False
        self.people.set_matches(self.match_list.model.all_matches())

    def _open_file(self) -> None:
        match_files.choose_and_open(self._context, self)
