"""The question about an odd score, and the card that ends the game."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.widgets.controls import SteadyButton
from mextrain.pad import Doubt, Pad, doubts


class DoubtBar(QFrame):
    """It never takes the keyboard, so the next score typed still goes where it should."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self.doubt: Doubt | None = None
        self.text = widgets.label(wrap=True)
        self.text.setMinimumWidth(1)
        self.correct_button = widgets.button(self.tr("Correct it"), role="compact")
        self.keep_button = widgets.button(self.tr("It is right"), role="compact")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(*map(theme.margin, (12, 4, 6, 4)))
        layout.addWidget(self.text, 1)
        layout.addWidget(self.correct_button)
        layout.addWidget(self.keep_button)

    def show_pad(self, pad: Pad) -> None:
        """Ask about the latest doubt, if there is any."""
        before, self.doubt = self.doubt, next(reversed(doubts(pad)), None)
        self.setVisible(self.doubt is not None)
        if self.doubt and self.doubt != before:
            self.text.setText(PadWords(pad).question(self.doubt))
            widgets.announce(self, self.text.text())


class EndCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.records = widgets.label(role="warning", wrap=True)
        advice = self.tr(
            "It is in History and counts in the standings. Choose a cell to correct it."
        )
        self.scores_button = widgets.button(self.tr("Print or save…"))
        self.correct_button = widgets.button(self.tr("Correct a score"))
        self.resume_button = widgets.button(self.tr("Play on"))
        self.again_button = SteadyButton(self.tr("Another game"))
        self.again_button.setProperty("role", "primary")
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.margin(10))
        column.addWidget(widgets.label(self.tr("The game is saved"), "heading", wrap=True))
        column.addWidget(widgets.label(advice, "muted", wrap=True))
        column.addWidget(self.records)
        column.addStretch()
        self.fields: list[QWidget] = [self.scores_button, self.correct_button]
        self.fields += [self.resume_button, self.again_button]
        for button in self.fields:
            column.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[theme.margin(14)] * 4)
        layout.addWidget(widgets.scrolling(content))

    def show_pad(self, pad: Pad, records: str) -> None:
        self.resume_button.setVisible(pad.sheet.ended_early)
        self.records.setText(records)
        self.records.setVisible(bool(records))
