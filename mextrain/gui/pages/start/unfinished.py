"""The start screen's list of matches in progress."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.progress_words import ProgressWords
from mextrain.gui.widgets.choice import Choice

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context
    from mextrain.store import GameSummary

# More would slow the launch. History lists every match.
MOST_SHOWN = 12


class UnfinishedCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.choices: list[Choice] = []
        self.setProperty("role", "card")
        self._list = widgets.scrolling(QWidget())
        self._list.setMinimumHeight(theme.px(64))
        self._list.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(theme.px(14), theme.px(10), theme.px(14), theme.px(12))
        layout.addWidget(widgets.label(self.tr("Continue"), "heading"))
        layout.addWidget(self._list, 1)

    def refresh(self) -> None:
        matches = self._context.store.games(is_over=False)
        self.choices = [self._choice(summary) for summary in matches[:MOST_SHOWN]]
        rows = QWidget()
        layout = QVBoxLayout(rows)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(theme.px(6))
        for choice in self.choices:
            layout.addWidget(choice)
        if not matches:
            promise = self.tr("Every move is saved. A match that you leave will wait for you here.")
            layout.addWidget(widgets.label(promise, "muted", wrap=True))
        elif len(matches) > MOST_SHOWN:
            more = self.tr("{count} more in History").format(count=len(matches) - MOST_SHOWN)
            layout.addWidget(
                widgets.button(more, partial(self._context.navigator.show_page, "history"))
            )
        layout.addStretch(1)
        # Later, as the click that led here may still be in the hands of one of the old rows.
        self._list.takeWidget().deleteLater()
        self._list.setWidget(rows)

    def _choice(self, summary: GameSummary) -> Choice:
        words = ProgressWords(summary, self._context.today())
        choice = Choice(
            words.title(), words.progress(), partial(self._context.navigator.resume, summary.id)
        )
        choice.setAccessibleName(self.tr("Continue: {match}").format(match=words.title()))
        return choice
