"""One reviewed decision: the hand, the move made and the better one."""

from __future__ import annotations

from PySide6.QtWidgets import QFormLayout, QFrame

from mextrain.bots.coach.review import Verdict
from mextrain.gui.coach.words import CoachWords, as_laid
from mextrain.gui.look import widgets


class VerdictCard(QFrame):
    def __init__(self, words: CoachWords, highest: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._words = words
        self.hand, self.played, self.best = (widgets.TileStrip(highest, 24) for _ in range(3))
        self.why = widgets.label(wrap=True)
        self._form = QFormLayout(self)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow(widgets.label(self.tr("Your hand"), "muted"), self.hand)
        self._form.addRow(widgets.label(self.tr("You played"), "muted"), self.played)
        self._form.addRow(widgets.label(self.tr("Expert’s choice"), "muted"), self.best)
        self._form.addRow(self.why)

    def show_verdict(self, verdict: Verdict) -> None:
        view, played = verdict.decision
        self.hand.set_tiles(view.hand)
        self.played.set_tiles(as_laid(view, played))
        self.best.set_tiles(as_laid(view, verdict.best))
        self._form.setRowVisible(self.played, bool(self.played.tiles))
        self._form.setRowVisible(self.best, bool(self.best.tiles and verdict.cost))
        if verdict.cost is None:
            text = self.tr("Expert would have played the same. {reasons}")
        elif verdict.is_flagged or verdict.cost.helps_rivals:
            text = self.tr("Expert’s choice: {move}. {reasons}")
        else:
            text = self.tr("Expert’s choice: {move}. Yours was about as good.")
        move = self._words.name_of(view, verdict.best)
        self.why.setText(text.format(move=move, reasons=self._words.reasons(verdict.reasons)))
