"""The History screen: every match, and each person's record."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTabWidget

from mextrain.gui import match_files
from mextrain.gui.history.match_list import MatchList
from mextrain.gui.history.notices import notice_text
from mextrain.gui.history.people import PeoplePanel
from mextrain.gui.look import widgets
from mextrain.gui.services import Services


class HistoryScreen(widgets.Page):
    """Call `refresh` each time before it is shown."""

    def __init__(self, services: Services) -> None:
        title = QCoreApplication.translate("HistoryScreen", "History")
        super().__init__(title, lambda: services.show_page("start"))
        self._services = services
        self._told = services.store.notices
        self._are_people_stale = True
        self.open_button = widgets.button(self.tr("Open a file…"), self._open_file)
        self.header.addWidget(self.open_button)
        self.match_list = MatchList(services)
        self.people = PeoplePanel(services)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(title)
        self.tabs.addTab(widgets.scrolling(self.match_list), self.tr("Matches"))
        self.tabs.addTab(widgets.scrolling(self.people), self.tr("People"))
        self.body.addWidget(self.tabs)
        self.tabs.currentChanged.connect(self._update_people)
        self.match_list.store_changed.connect(self.refresh)
        self.people.store_changed.connect(self.refresh)

    def refresh(self) -> None:
        store = self._services.store
        self.match_list.model.reload()
        self._are_people_stale = True
        self._update_people()
        table = self.match_list.form.table
        self.setFocusProxy(table if table.isVisibleTo(self) else self.tabs)
        for notice in store.notices:
            if notice not in self._told:
                self._services.warn(notice_text(notice))
        self._told = store.notices

    def _update_people(self) -> None:
        """The figures are worked out only when their tab is looked at."""
        if self._are_people_stale and self.tabs.currentWidget().isAncestorOf(self.people):
            self._are_people_stale = False
            self.people.set_matches(self.match_list.model.all_matches())

    def _open_file(self) -> None:
        match_files.choose_and_open(self._services, self)
