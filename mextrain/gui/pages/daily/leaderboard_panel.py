"""A day's leaderboard, and the ways to add to it."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QTabBar

from mextrain.daily import leaderboard, rivals
from mextrain.daily.days import PLAYER_SEAT
from mextrain.daily.leaderboard import Entry, Source, days_of_month, month_table
from mextrain.engine import Match, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.daily.board_link import BoardLink, BoardWords, needs_the_player
from mextrain.gui.pages.daily.dialogs import BoardDialog, PasteDialog
from mextrain.gui.pages.daily.sharing import Pasted, Sharing
from mextrain.gui.pages.daily.standings import (
    DayTable,
    MonthTable,
    RivalScores,
    ranked_entries,
    unranked_entries,
)
from mextrain.gui.text import isolated
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords
from mextrain.words import rule_words

_PREVIEW_HEIGHT = 400


class LeaderboardPanel(QFrame):
    """Computes and fetches only between `show_day` and `rest`."""

    day_requested = Signal(object)
    said = Signal()  # there is something new to read in `news`

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._records = DailyRecords(context.store)
        self._board = BoardRecords(context.store)
        self._day = context.today()
        self._person = ""
        self._is_resting = True
        self.link = BoardLink.of(context)
        self.link.changed.connect(self._update)
        self.link.answered.connect(self._fetch)
        self.rivals = RivalScores(self._records, self)
        self.rivals.changed.connect(self._update)
        self._expert = Worker(self)
        self._expert.answered.connect(self._show_expert)
        self._build()

    def _build(self) -> None:
        self.setProperty("role", "card")
        self.remove = widgets.button(self.tr("Remove friend's result"), self._remove_friend)
        self.watch = widgets.button(self.tr("Watch Expert play your tiles"), self._watch)
        self.reload = widgets.button(self.tr("Refresh"), self._contact_board)
        self.explanation = widgets.label(role="muted", wrap=True)
        self.spans = QTabBar(expanding=False, drawBase=False)
        self.spans.addTab(self.tr("The day"))
        self.spans.addTab(self.tr("The month"))
        self.spans.currentChanged.connect(self._update)
        self.table, self.month = DayTable(), MonthTable()
        self.table.selectionModel().selectionChanged.connect(self._offer_removal)
        self.news = widgets.label(wrap=True)
        self.board_status = widgets.label(role="muted", wrap=True)
        self.share = widgets.button(self.tr("Share"), self._share)
        self.paste = widgets.button(self.tr("Add a friend's result") + "…", self._ask_for_message)
        self.join = widgets.button(self.tr("Shared board") + "…")
        head = widgets.row((widgets.label(self.tr("Leaderboard"), "heading"), 1), self.reload)
        self.buttons = widgets.row(self.share, self.paste, self.join)
        top = (head, self.spans, self.explanation, (self.table, 1), (self.month, 1))
        foot = (self.watch, self.remove, self.news, self.board_status, self.buttons)
        margins = map(theme.margin, (16, 12, 16, 12))
        layout = widgets.column(*top, *foot, on=self, margins=margins, spacing=8)
        for button in (self.watch, self.remove):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignLeft)
        self._say("")

    def show_day(self, day: datetime.date, person: str) -> None:
        if (day, person) != (self._day, self._person):
            self._expert.cancel()
            self._say("")
        self._day, self._person, self._is_resting = day, person, False
        self.rivals.want(day)
        self._fetch()
        self._update()

    def rest(self) -> None:
        self._is_resting = True
        self.rivals.stop()
        self._expert.cancel()
        self._say("")
        self.spans.setCurrentIndex(0)

    def ask_for_board(self) -> None:
        dialog = BoardDialog(self, self._context, self._person)
        dialog.accepted.connect(self._contact_board)
        dialog.open()

    def paste_clipboard(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._show_pasted(Sharing().add_friends(self._records, text, self._context.today()))

    def _entries(self) -> list[Entry]:
        day, store = self._day, self._context.store
        entries = [*ranked_entries(store, day), *unranked_entries(store, day)]
        return entries + [
            Entry(rule_words.level_name(level), rounds, Source.COMPUTER)
            for level, rounds in self.rivals.known(day).items()
        ]

    def _update(self) -> None:
        if self._is_resting:
            return
        entries = self._entries()
        rows = leaderboard.table(entries, self.link.board(self._day))
        self.table.show_rows(rows, self._person)
        self._offer_removal()
        self.explanation.setText(
            self.tr("The lowest total wins. The computers are playing your seat…")
            if self.rivals.is_working
            else self.tr("The lowest total wins. Each computer played the same tiles in your seat.")
        )
        self.table.setVisible(not self._shows_month())
        self.month.setVisible(self._shows_month())
        if self._shows_month():
            self._show_month()
        attempt = self._records.attempt(self._day, self._person)
        can_share = attempt is not None and attempt.result is not None
        here = (Source.HERE, Source.PRACTICE)
        has_played = any(each.name == self._person and each.source in here for each in entries)
        self.watch.setVisible(has_played and not self._shows_month())
        reason = "" if can_share else self.tr("Finish a ranked match to share it.")
        widgets.grey_out(self.share, reason)
        widgets.set_role(self.share, "primary" if can_share else "")
        status = BoardWords().describe(self._board, self.link, self._day, self._person)
        self.board_status.setText(status)
        self.board_status.setVisible(bool(status))
        is_stuck = needs_the_player(self._board, self.link)
        widgets.set_role(self.board_status, "warning" if is_stuck else "muted")
        self.reload.setVisible(bool(status))

    def _shows_month(self) -> bool:
        return self.spans.currentIndex() == 1

    def _show_month(self) -> None:
        days, store = days_of_month(self._day, self._context.today()), self._context.store
        rows = month_table((ranked_entries(store, day), self.link.board(day)) for day in days)
        self.month.show_rows(rows, self._person)
        text = self.tr(
            "{month}: a ranked match earns a point, and one more for each person you beat that day."
        )
        month = QLocale().toString(QDate(self._day.year, self._day.month, 1), "MMMM yyyy")
        self.explanation.setText(text.format(month=month))
        # A day at a time, as each answer leads back here, and no further once the board fails.
        missing = [day for day in days if self.link.board(day) is None]
        if missing and not self.link.is_busy and self.link.trouble is None:
            self.link.fetch(missing[0])

    def _say(self, text: str, is_problem: bool = False) -> None:
        self.news.setText(text)
        self.news.setVisible(bool(text))
        widgets.set_role(self.news, "warning" if is_problem else "")
        if text:
            widgets.announce(self, text)
            self.said.emit()

    def _fetch(self) -> None:
        if not self._is_resting:
            self.link.fetch(self._day)

    def _contact_board(self) -> None:
        self._fetch()
        self.link.send_waiting()

    def _watch(self) -> None:
        day = self._day
        self._expert.start(lambda job: rivals.played_by("expert", day, job.cancel))
        self._say(self.tr("Thinking…"))

    def _show_expert(self, played: Match) -> None:
        seats = list(played.seats)
        seats[PLAYER_SEAT] = Seat(rule_words.level_name("expert"), "expert")
        match = Match(played.rules, played.seed, seats)
        match.rounds = played.rounds
        self._say("")
        self._context.navigator.show_replay(match, 1)

    def _share(self) -> None:
        attempt = self._records.attempt(self._day, self._person)
        if attempt is None or attempt.result is None:
            return
        text = Sharing().message(attempt.result, self._records.streak(self._person, self._day))
        QGuiApplication.clipboard().setText(text)
        copied = self.tr(
            "This is copied. Paste it into a chat or an e-mail: it gives no tile away."
        )
        has_room = self.screen().availableGeometry().height() >= theme.px(_PREVIEW_HEIGHT)
        widgets.tell(self, f"{copied}\n\n{text}" if has_room else copied)

    def _ask_for_message(self) -> None:
        dialog = PasteDialog(self, self._records, self._context.today())
        dialog.pasted.connect(self._show_pasted)
        dialog.open()

    def _show_pasted(self, pasted: Pasted) -> None:
        if pasted.day is not None:
            self.day_requested.emit(pasted.day)
        self._say(" ".join(pasted.lines), pasted.has_problems)

    def _offer_removal(self) -> None:
        entry = None if self._shows_month() else self.table.selected()
        self.remove.setVisible(entry is not None and entry.source is Source.FRIEND)

    def _remove_friend(self) -> None:
        if (entry := self.table.selected()) is not None:
            self._records.remove_friend(self._day, entry.name)
            self._say(self.tr("The result of {name} is removed.").format(name=isolated(entry.name)))
            self.table.setFocus()
            self._update()
