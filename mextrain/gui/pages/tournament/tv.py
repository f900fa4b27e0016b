"""A tournament on the TV: the clock, each table and the standings, and in the end the medals."""

from __future__ import annotations

import math
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard
from mextrain.gui.widgets.tv_window import TvWindow
from mextrain.tournament.tournament import Tournament, sitting_of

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
        self.headline.setText(self.tr("The medals") if is_over else words.game(tournament.plan))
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
