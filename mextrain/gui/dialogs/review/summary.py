"""How much of a score was the deal, the play and luck."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from mextrain.bots.coach.review import Review
from mextrain.gui import theme, widgets

_WIDTHS = (4, 4, 4, 5, 3)


class Summary(QFrame):
    """A sum from left to right, whose parts add up to the score as they are shown."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._captions = (
            self.tr("An average hand, well played"),
            self.tr("The tiles you were dealt"),
            self.tr("Your choices"),
            self.tr("Draws, and how the others played"),
            self.tr("Your score"),
        )
        self.figures = [widgets.label(role="heading") for _ in self._captions]
        grid = QGridLayout(self)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(theme.px(12))
        for column, (figure, text) in enumerate(zip(self.figures, self._captions, strict=True)):
            caption = widgets.label(text, "muted", wrap=True)
            for row, label in enumerate((caption, figure)):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
                grid.addWidget(label, row, column)
            grid.setColumnStretch(column, _WIDTHS[column])
        self.setToolTip(self.tr("The parts are estimates."))

    def show_review(self, review: Review) -> None:
        average, deal, play = map(round, (review.average, review.deal, review.play))
        luck = review.score - average - deal - play
        texts = (str(average), *map(self._effect, (deal, play, luck)), str(review.score))
        for figure, text, caption in zip(self.figures, texts, self._captions, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{caption}: {text}")

    def _effect(self, pips: int) -> str:
        """In words, as a plus sign reads as praise to anyone who is not used to low scores."""
        if not pips:
            return "0"
        return (self.tr("cost {pips}") if pips > 0 else self.tr("saved {pips}")).format(
            pips=abs(pips)
        )
