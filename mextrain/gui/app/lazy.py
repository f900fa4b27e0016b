"""Every page and dialog, imported when it is first shown, so that the game starts quickly.

All other modules of the window import at the top.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mextrain.engine import Match
from mextrain.gui.core.context import Context
from mextrain.gui.core.navigator import PageName

if TYPE_CHECKING:
    from mextrain.gui.app.current_match import CurrentMatch
    from mextrain.gui.app.current_party import CurrentParty
    from mextrain.gui.dialogs.about import AboutDialog
    from mextrain.gui.dialogs.backups import Backups
    from mextrain.gui.dialogs.help.dialog import HelpDialog
    from mextrain.gui.dialogs.preferences import PreferencesDialog
    from mextrain.gui.dialogs.review.dialog import ReviewDialog
    from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
    from mextrain.gui.pages.daily.board_link import BoardLink
    from mextrain.gui.pages.daily.end_note import DailyEndNote
    from mextrain.gui.pages.pad.open_pads import OpenPads
    from mextrain.gui.pages.pad.page import PadPage
    from mextrain.gui.pages.replay.page import ReplayPage
    from mextrain.gui.pages.together.hosting import Hosting


def page(name: PageName, context: Context) -> QWidget:
    """A new page. If it has a `refresh()`, that is called before each showing."""
    match name:
        case "start":
            from mextrain.gui.pages.start.page import StartPage

            return StartPage(context)
        case "family":
            from mextrain.gui.pages.setup.family import FamilyPage

            return FamilyPage(context)
        case "custom":
            from mextrain.gui.pages.setup.custom import CustomPage

            return CustomPage(context)
        case "rivals":
            from mextrain.gui.pages.rivals.page import RivalsPage

            return RivalsPage(context)
        case "together":
            from mextrain.gui.pages.together.set_up import TogetherPage

            return TogetherPage(context)
        case "join":
            from mextrain.gui.pages.together.join import JoinPage

            return JoinPage(context)
        case "pad":
            from mextrain.gui.pages.pad.setup import PadSetupPage

            return PadSetupPage(context)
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


def current_match() -> type[CurrentMatch]:
    from mextrain.gui.app.current_match import CurrentMatch

    return CurrentMatch


def current_party() -> type[CurrentParty]:
    from mextrain.gui.app.current_party import CurrentParty

    return CurrentParty


def hosting() -> type[Hosting]:
    """With it comes the web server."""
    from mextrain.gui.pages.together.hosting import Hosting

    return Hosting


def open_pads() -> type[OpenPads]:
    from mextrain.gui.pages.pad.open_pads import OpenPads

    return OpenPads


def pad_page() -> type[PadPage]:
    from mextrain.gui.pages.pad.page import PadPage

    return PadPage


def replay_page() -> type[ReplayPage]:
    from mextrain.gui.pages.replay.page import ReplayPage

    return ReplayPage


def about_dialog() -> type[AboutDialog]:
    from mextrain.gui.dialogs.about import AboutDialog

    return AboutDialog


def backups() -> type[Backups]:
    from mextrain.gui.dialogs.backups import Backups

    return Backups


def help_dialog() -> type[HelpDialog]:
    from mextrain.gui.dialogs.help.dialog import HelpDialog

    return HelpDialog


def preferences_dialog() -> type[PreferencesDialog]:
    from mextrain.gui.dialogs.preferences import PreferencesDialog

    return PreferencesDialog


def review_dialog() -> type[ReviewDialog]:
    from mextrain.gui.dialogs.review.dialog import ReviewDialog

    return ReviewDialog


def score_sheet_dialog() -> type[ScoreSheetDialog]:
    from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog

    return ScoreSheetDialog


def daily_end_note() -> type[DailyEndNote]:
    from mextrain.gui.pages.daily.end_note import DailyEndNote

    return DailyEndNote


def open_match_file(context: Context, path: Path | None, window: QWidget) -> None:
    """With no `path`, the player chooses one."""
    from mextrain.gui.dialogs import match_files

    if path:
        match_files.open_path(context, path, window)
    else:
        match_files.choose_and_open(context, window)


def board_link() -> type[BoardLink]:
    from mextrain.gui.pages.daily.board_link import BoardLink

    return BoardLink


def send_waiting_results(context: Context) -> None:
    """Daily results, to the shared board. With none waiting, no network code is loaded."""
    from mextrain.store.daily_board import BoardRecords

    if BoardRecords(context.store).waiting():
        board_link().of(context).send_waiting()


def spoiler_warning(context: Context, match: Match) -> str | None:
    from mextrain.gui.pages.daily import spoiler_warning

    return spoiler_warning.spoiler_warning(context, match)
