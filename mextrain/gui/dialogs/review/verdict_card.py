"""One reviewed decision: the move made and what was wrong with it, the better one, the hand."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QVBoxLayout

from mextrain.bots.coach.review import Verdict
from mextrain.gui import theme, widgets
from mextrain.gui.widgets.tile_marks import MarkedStrip, marks_for
from mextrain.words.coach_words import CoachWords, as_laid

_UNIT = 32


class VerdictCard(QFrame):
    def __init__(self, words: CoachWords, highest: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._words = words
        self.played, self.best = (widgets.label(role="strong", wrap=True) for _ in range(2))
        self.judgement, self.why = (widgets.label(wrap=True) for _ in range(2))
        self.chain = widgets.TileStrip(highest, _UNIT)
        self.hand = MarkedStrip(highest, _UNIT)
        column = QVBoxLayout(self)
        column.setSpacing(theme.px(4))
        for group in (
            (self.played, self.judgement),
            (self.best, self.why, self.chain),
            (widgets.label(self.tr("Your hand"), "muted"), self.hand),
        ):
            for widget in group:
                column.addWidget(widget)
            column.addSpacing(theme.px(6))
        column.addStretch(1)

    def show_verdict(self, verdict: Verdict) -> None:
        words, view = self._words, verdict.decision.view
        self.played.setText(words.played(verdict))
        self.judgement.setText(words.judgement(verdict))
        self.best.setText(words.preferred(verdict))
        self.why.setText(words.reasons(verdict.reasons))
        for label in (self.best, self.why):
            label.setVisible(verdict.cost is not None)
        self.chain.set_tiles(as_laid(view, verdict.best))
        self.chain.setVisible(len(self.chain.tiles) > 1)
        self.hand.set_tiles(view.hand)
        self.hand.set_marks(marks_for(verdict))
