"""How much of a score was the deal, the play and luck."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from mextrain.bots.coach.review import Review
from mextrain.gui import look
from mextrain.gui.coach.words import signed
from mextrain.gui.look import widgets


class Summary(QFrame):
    """A sum from left to right, whose parts add up to the score as they are shown."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._captions = (
            self.tr("An average hand, well played"),
            self.tr("Your deal"),
            self.tr("Your play"),
            self.tr("Draws and other luck"),
            self.tr("Your score"),
        )
        self.figures = [widgets.label(role="heading") for _ in self._captions]
        self.verdict = widgets.label(wrap=True)
        grid = QGridLayout(self)
        grid.setVerticalSpacing(0)
        for column, (figure, text) in enumerate(zip(self.figures, self._captions, strict=True)):
            caption = widgets.label(text, "muted", wrap=True)
            for row, label in enumerate((figure, caption)):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                grid.addWidget(label, row, column)
            grid.setColumnStretch(column, 1)
        grid.setRowMinimumHeight(2, look.px(8))
        grid.addWidget(self.verdict, 3, 0, 1, len(self.figures))

    def show_review(self, review: Review) -> None:
        average, deal, play = map(round, (review.average, review.deal.mean, review.play.mean))
        luck = review.score - average - deal - play
        texts = (str(average), signed(deal), signed(play), signed(luck), f"= {review.score}")
        for figure, text, caption in zip(self.figures, texts, self._captions, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{caption}: {text}")
        self.verdict.setText(f"{self._about_deal(review)} {self._about_play(review)}")

    def _about_deal(self, review: Review) -> str:
        pips = abs(round(review.deal.mean))
        if pips <= 2 * review.deal.error:
            return self.tr("Your tiles were about average.")
        if review.deal.mean > 0:
            return self.tr("Your tiles were about %n pip(s) worse than average.", "", pips)
        return self.tr("Your tiles were about %n pip(s) better than average.", "", pips)

    def _about_play(self, review: Review) -> str:
        flagged = sum(verdict.is_flagged for verdict in review.verdicts)
        if not review.verdicts:
            return self.tr("You never had a choice to make.")
        if not flagged:
            return self.tr("None of your choices clearly cost you pips.")
        text = self.tr("Of your {total} choices, %n clearly cost you pips.", "", flagged)
        if len(review.verdicts) == 1:
            return self.tr("Your one choice clearly cost you pips.")
        return text.format(total=len(review.verdicts))
