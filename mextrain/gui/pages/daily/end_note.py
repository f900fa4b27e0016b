"""What the card at the end of a ranked daily adds: the person's rank and their streak."""

from __future__ import annotations

from PySide6.QtCore import QObject

from mextrain.daily import leaderboard
from mextrain.daily.days import PLAYER_SEAT
from mextrain.gui.core.context import Context
from mextrain.gui.pages.daily.board_link import BoardLink
from mextrain.gui.pages.daily.entries import ranked_entries
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.text import daily_words
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords


class DailyEndNote(QObject):
    """Adds the rank and streak to the page's closing news, and updates them from the board."""

    def __init__(self, context: Context, saved: SavedMatch, page: PlayPage) -> None:
        super().__init__(page)
        assert saved.daily is not None
        self._store, self._match, self._day = context.store, saved.match, saved.daily
        self._link = BoardLink.of(context)
        self._link.answered.connect(self._fetch)
        self._link.changed.connect(page.show_closing_news)
        page.controller.match_ended.connect(self._fetch)
        others = page.closing_news
        page.closing_news = lambda: "\n".join(filter(None, (self._text(), others())))
        self._fetch()

    def _fetch(self) -> None:
        if self._match.is_over:
            self._link.fetch(self._day)

    def _text(self) -> str:
        records, person = DailyRecords(self._store), self._match.seats[PLAYER_SEAT].name
        attempt = records.attempt(self._day, person)
        if attempt is None or attempt.result is None:
            return ""
        entries, board = ranked_entries(self._store, self._day), self._link.board(self._day)
        tallies = leaderboard.tallied(entries, board)
        if tallies.total() > 1:
            rank = leaderboard.ranks(tallies.items())[attempt.result.total]
            text = self.tr("Rank {rank} of {people} on the leaderboard")
            text = text.format(rank=rank, people=tallies.total())
        else:
            text = self.tr("Rank 1: nobody else is on the leaderboard yet")
        return f"{text} · {daily_words.streak(records.streak(person, self._day))}"
