"""The History screen: every match and score pad."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.backups import Backups
from mextrain.gui.pages.history.match_list import MatchList
from mextrain.gui.pages.setup import known_people


class HistoryPage(widgets.Page):
    """Call `refresh` each time before it is shown."""

    def __init__(self, context: Context) -> None:
        title = QCoreApplication.translate("HistoryPage", "History")
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self._context = context
        self.files_menu = QMenu(self)
        self.files_menu.addAction(self.tr("Open a match file…"), self._open_file)
        self.files_menu.addSeparator()
        self.files_menu.addAction(self.tr("Back up everything…"), self._back_up)
        self.files_menu.addAction(self.tr("Restore a backup…"), self._restore)
        self.files_button = widgets.button(self.tr("Files and backup"))
        self.files_button.setMenu(self.files_menu)
        self.header.addWidget(self.files_button)
        self.match_list = MatchList(context)
        self.body.addWidget(widgets.scrolling(self.match_list))
        self.match_list.store_changed.connect(self.refresh)

    def refresh(self) -> None:
        self.match_list.model.reload(known_people.host(self._context.settings))
        table = self.match_list.form.table
        self.setFocusProxy(table if table.isVisibleTo(self) else self.files_button)

    def _open_file(self) -> None:
        match_files.choose_and_open(self._context, self)

    def _back_up(self) -> None:
        Backups.of(self._context, self.window()).back_up()

    def _restore(self) -> None:
        Backups.of(self._context, self.window()).restore()
