"""The named pages. Each is imported when it is first shown, so that the game starts quickly."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from mextrain.gui.core.context import Context, PageName


def build_page(name: PageName, context: Context, stack: QWidget) -> QWidget:
    """A new page. If it has a `refresh()`, that is called before each showing."""
    match name:
        case "start":
            from mextrain.gui.pages.start.page import StartPage

            return StartPage(context, stack)  # a parent given later would restyle it all
        case "setup":
            from mextrain.gui.pages.setup.page import SetupPage

            return SetupPage(context)
        case "join":
            from mextrain.gui.pages.together.join import JoinPage

            return JoinPage(context)
        case "pad":
            from mextrain.gui.pages.pad.setup import PadSetupPage

            return PadSetupPage(context)
        case "tournament":
            from mextrain.gui.pages.tournament.setup import TournamentSetupPage

            return TournamentSetupPage(context)
        case "history":
            from mextrain.gui.pages.history.page import HistoryPage

            return HistoryPage(context)
        case "standings":
            from mextrain.gui.pages.standings.page import StandingsPage

            return StandingsPage(context)
        case "puzzle":
            from mextrain.gui.pages.puzzle.page import PuzzlePage

            return PuzzlePage(context)
        case "daily":
            from mextrain.gui.pages.daily.page import DailyPage

            return DailyPage(context)
