"""The organiser's desk: a stored tournament, its clock, its TV and its phones."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard, TvWindow
from mextrain.pad import Pad
from mextrain.store import MatchNotFound, tournaments
from mextrain.tournament.tournament import Tournament, sitting_of, with_sitting

if TYPE_CHECKING:
    from mextrain.gui.pages.pad.page import PadPage
    from mextrain.gui.pages.tournament.phones import Phones

_PHONES_KEY = "tournament/phones"  # the seed of the tournament that phones are scoring
_DEPTH = 11  # of the standings, until they take more than two columns


class TournamentTv(TvWindow):
    def __init__(self, window: QWidget) -> None:
        super().__init__(TournamentWords().title(), window)
        colour, flag = theme.colours().text, Qt.AlignmentFlag
        self.headline, self.clock = (FittedLabel(self, 40, colour, bold=True) for _ in "ab")
        for label, side in ((self.headline, flag.AlignLeft), (self.clock, flag.AlignRight)):
            label.setAlignment(side | flag.AlignVCenter)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.boards: list[Scoreboard] = []
        self.standings, self._grid = Scoreboard(), QGridLayout()
        boards = widgets.row((self._grid, 1), (self.standings, 1), spacing=16)
        top = widgets.row((self.headline, 1), (self.clock, 1))
        self._parts = widgets.column((top, 1), (boards, 8))
        self.column.addLayout(self._parts, 1)

    def show_tournament(self, tournament: Tournament) -> None:
        words, ranks, is_over = TournamentWords(), tournament.ranking, tournament.is_over
        self.headline.setText(self.tr("The results") if is_over else words.game(tournament.plan))
        pads = tournament.tables.values()
        tables = {name: sitting_of(pad).table - 1 for pad in pads for name in pad.names}
        rows = [BoardRow(tables.get(r.name, -1), r.name, r.total, r.place) for r in ranks]
        shown = [
            (words.table(sitting_of(pad)), [*map(BoardRow, count(), pad.names, pad.sheet.totals)])
            for pad in pads
        ]
        if is_over:
            medals = [row._replace(has_medal=True) for row in rows if (row.place or 0) <= 3]
            shown, rows = [("", medals)], rows[len(medals) :]
        if len(shown) != len(self.boards):
            self._make_boards(len(shown))
        for board, (title, lines) in zip(self.boards, shown, strict=True):
            board.show_rows(lines, title)
        self.standings.rows_deep = max(_DEPTH, math.ceil(len(rows) / 3))
        self.standings.show_rows(rows, self.tr("Points"))
        # Until a round is in, people only want to find their seats.
        self.standings.setVisible(any(rank.points for rank in ranks))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._parts.setContentsMargins(*[self.height() // 26] * 4)  # many a TV crops its picture
        self.headline.growth = self.clock.growth = self.height() / theme.px(500)

    def _make_boards(self, many: int) -> None:
        for old in self.boards:
            old.hide()
            old.deleteLater()
        self.boards = [Scoreboard(depth=18) for _ in range(many)]
        for index, board in enumerate(self.boards):
            self._grid.addWidget(board, *divmod(index, math.ceil(math.sqrt(many))))


class Desk(QObject):
    """It outlives the pages, so that phones and the TV go on. Its methods raise StoreError."""

    changed = Signal()
    ticked = Signal(str)  # the clock's text
    tournament: Tournament  # from the first `reload`

    def __init__(self, context: Context, seed: str, window: QWidget) -> None:
        super().__init__(window)
        self.context, self.seed, self._window = context, seed, window
        self.phones: Phones | None = None
        self.pad_page: PadPage | None = None
        self._seconds: int | None = None
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)

    def reload(self) -> None:
        if not (found := Tournament(tournaments.load(self.context.store, self.seed))).pads:
            raise MatchNotFound("the tournament is not among the saved games")
        self._take(found)
        # Phones come back by themselves after a kill. Their button says why if they cannot.
        if self.context.settings.recall(_PHONES_KEY, "") == self.seed and not found.is_over:
            with suppress(OSError):
                self.serve_phones()

    def save(
        self, changed: Mapping[int, Pad], new: Sequence[Pad] = (), dropped: Collection[int] = ()
    ) -> None:
        store = self.context.store
        name = store.load_pad(next(iter(self.tournament.pads))).rules_name
        tournaments.save(store, changed, new, dropped, name)
        self.reload()

    def follow(self, pad_id: int, pad: Pad) -> None:
        """Take note of one pad that has been saved."""
        if self.tournament.pads.get(pad_id, pad) != pad:
            self._take(Tournament({**self.tournament.pads, pad_id: pad}))

    def watch(self, page: PadPage) -> None:
        """Follow what the organiser enters on a pad's page."""
        self.pad_page = page
        page.changed.connect(partial(self._follow_page, page))
        page.detached.connect(partial(setattr, self, "pad_page", None))

    def timed(self, pad_id: int, pad: Pad) -> Pad:
        """The pad, finished if it has just ended a round and the time is up."""
        has_ended_round = pad.round_number > self.tournament.tables.get(pad_id, pad).round_number
        return pad.finished() if has_ended_round and self.seconds == 0 and pad.can_finish() else pad

    @property
    def seconds(self) -> int | None:
        """What is left of the game's time, or None without a limit or a table still playing."""
        plan = self.tournament.plan
        if not plan.minutes or all(pad.is_over for pad in self.tournament.tables.values()):
            return None
        return max(0, math.ceil(plan.ends_at - time.time())) if plan.ends_at else 60 * plan.minutes

    def run_clock(self, seconds: int) -> None:
        """Start it, or add to its time."""
        ends_at = max(self.tournament.plan.ends_at, int(time.time())) + seconds
        tables = self.tournament.tables
        self.save({id_: with_sitting(pad, ends_at=ends_at) for id_, pad in tables.items()})

    def serve_phones(self) -> Phones:
        """Start the server if it is not running. Raises OSError."""
        from mextrain.gui.pages.tournament.phones import Phones

        self.phones = self.phones or Phones(self)
        self.context.settings.remember(_PHONES_KEY, self.seed)
        self.context.settings.sync()
        return self.phones

    def stop_phones(self) -> None:
        self.context.settings.remember(_PHONES_KEY, "")
        if self.phones:
            self.phones.listener.stop()
            self.phones = None

    @property
    def tv(self) -> TournamentTv | None:
        return self._window.findChild(TournamentTv)

    def show_tv(self) -> None:
        (self.tv or TournamentTv(self._window)).show_beside(self._window)
        self._take(self.tournament)

    def close(self) -> None:
        if self.phones:
            self.phones.listener.stop()
        if self.tv:
            self.tv.close()
        self.deleteLater()

    def _follow_page(self, page: PadPage) -> None:
        if page.entry.draft():  # half a score must not end a game
            return
        pad = self.timed(page.scorer.id, page.scorer.pad)
        self.follow(page.scorer.id, pad)
        if pad != page.scorer.pad:
            page.change(pad)

    def _take(self, tournament: Tournament) -> None:
        self.tournament = tournament
        if self.tv:
            self.tv.show_tournament(tournament)
        self.changed.emit()
        self._timer.start()
        self._tick()

    def _tick(self) -> None:
        before, self._seconds = self._seconds, self.seconds
        text = TournamentWords().clock(self._seconds)
        if before and self._seconds == 0:
            QApplication.beep()
            widgets.announce(self._window, text)
        if not self._seconds or not self.tournament.plan.ends_at:
            self._timer.stop()
        if self.tv:
            self.tv.clock.setText(text)
        self.ticked.emit(text)
