"""What the card at the end of a ranked daily adds: the computers' scores, a rank and a streak."""

from PySide6.QtCore import QObject

from mextrain.daily import leaderboard, rivals
from mextrain.daily.days import PLAYER_SEAT
from mextrain.gui.core.context import Context
from mextrain.gui.pages.daily.board_link import BoardLink
from mextrain.gui.pages.daily.leaderboard_panel import RivalScores, ranked_entries
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.text import daily_words
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords
from mextrain.words.rule_words import level_name


class DailyEndNote(QObject):
    """Adds them to the page's closing news, and updates them as they come in."""

    def __init__(self, context: Context, saved: SavedMatch, page: PlayPage) -> None:
        super().__init__(page)
        assert saved.daily is not None
        self._store, self._match, self._day = context.store, saved.match, saved.daily
        self._link = BoardLink.of(context)
        self._link.answered.connect(self._fetch)
        self._link.changed.connect(page.show_closing_news)
        self._rivals = RivalScores(DailyRecords(context.store), self)
        self._rivals.changed.connect(page.show_closing_news)
        page.controller.match_ended.connect(self._fetch)
        others = page.closing_news
        page.closing_news = lambda: "\n".join(filter(None, (self._text(), others())))
        self._fetch()

    def _fetch(self) -> None:
        if self._match.is_over:
            self._link.fetch(self._day)
            self._rivals.want(self._day)

    def _text(self) -> str:
        records, person = DailyRecords(self._store), self._match.seats[PLAYER_SEAT].name
        attempt = records.attempt(self._day, person)
        if attempt is None or attempt.result is None:
            return ""
        entries, board = ranked_entries(self._store, self._day), self._link.board(self._day)
        tallies = leaderboard.tallied(entries, board)
        standing = daily_words.streak(records.streak(person, self._day))
        if tallies.total() > 1:
            rank = leaderboard.ranks(tallies.items())[attempt.result.total]
            text = self.tr("Place {rank} of {people} on the leaderboard")
            standing = f"{text.format(rank=rank, people=tallies.total())} · {standing}"
        known = self._rivals.known(self._day)
        scores = " · ".join(
            f"{level_name(level)} {sum(known[level]) if level in known else '…'}"
            for level in rivals.LEVELS
        )
        text = self.tr("You scored {score}. With your tiles: {others}")
        return f"{text.format(score=attempt.result.total, others=scores)}\n{standing}"
