"""The named pages and side windows. Each is imported when first shown, for a quick start."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from mextrain.engine import Rules
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context, PageName
from mextrain.gui.widgets.basics import EnterPressesButtons
from mextrain.gui.widgets.layouts import FocusInView

if TYPE_CHECKING:
    from mextrain.gui.dialogs.help.dialog import HelpDialog
    from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
    from mextrain.gui.dialogs.scores.scores import Scores

_PAGES: dict[PageName, str] = {
    "start": "start.page.StartPage",
    "setup": "setup.page.SetupPage",
    "join": "together.join.JoinPage",
    "pad": "pad.setup.PadSetupPage",
    "tournament": "tournament.setup.TournamentSetupPage",
    "history": "history.page.HistoryPage",
    "standings": "standings.page.StandingsPage",
    "puzzle": "puzzle.page.PuzzlePage",
    "daily": "daily.page.DailyPage",
}


class SideWindows(QObject):
    """At most one of each kind is open, and none blocks the match."""

    def __init__(self, context: Context, commands: Actions, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._commands = context, commands
        self._window = window
        self._enter_key = EnterPressesButtons(self)
        FocusInView(window)
        self._open: dict[str, QDialog] = {}

    def show_help(self, rules: Rules, name: str) -> None:
        from mextrain.gui.dialogs.help.dialog import HelpDialog

        dialog = cast(
            HelpDialog, self._open.get("help") or HelpDialog(self._commands, self._window)
        )
        dialog.set_rules(rules, name)
        self._present("help", dialog)

    def update_help(self, rules: Rules, name: str) -> None:
        if dialog := self._open.get("help"):
            cast("HelpDialog", dialog).set_rules(rules, name)

    def show_preferences(self) -> None:
        from mextrain.gui.dialogs.preferences import PreferencesDialog

        dialog = self._open.get("preferences") or PreferencesDialog(self._context, self._window)
        self._present("preferences", dialog)

    def show_about(self) -> None:
        from mextrain.gui.dialogs.about import AboutDialog

        self._present("about", AboutDialog(self._window))

    def show_scores(self, scores: Scores, day: datetime.date | None = None) -> None:
        from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog

        self._present("scores", ScoreSheetDialog(self._context, scores, self._window, day))

    def update_scores(self, scores: Callable[[], Scores]) -> None:
        if dialog := self._open.get("scores"):
            cast("ScoreSheetDialog", dialog).set_scores(scores())

    def close(self, *kinds: str) -> None:
        """Close the dialogs named, or else all."""
        for kind in kinds or list(self._open):
            if dialog := self._open.pop(kind, None):
                dialog.close()

    def _present(self, kind: str, dialog: QDialog) -> None:
        if self._open.get(kind) is not dialog:
            self.close(kind)
            self._open[kind] = dialog
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.finished.connect(self._forget)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()

    def _forget(self) -> None:
        self._open = {kind: each for kind, each in self._open.items() if each is not self.sender()}


def build_page(name: PageName, context: Context, stack: QWidget) -> QWidget:
    """A new page. If it has a `refresh()`, that is called before each showing."""
    module, _, class_name = _PAGES[name].rpartition(".")
    kind = getattr(import_module(f"mextrain.gui.pages.{module}"), class_name)
    # The start screen is given its parent at once, as one given later would restyle it all.
    return cast(QWidget, kind(context, stack) if name == "start" else kind(context))
