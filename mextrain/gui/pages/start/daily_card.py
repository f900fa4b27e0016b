"""The daily's place on the start screen."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.daily import people
from mextrain.gui.pages.daily.midnight import Midnight
from mextrain.gui.text import daily_words
from mextrain.store.daily import AttemptState, DailyRecords


class DailyCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setProperty("role", "card")
        self.status = widgets.label(wrap=True)
        self.streak = widgets.label(role="muted", wrap=True)
        self.button = widgets.button("", lambda: context.navigator.show_page("daily"))
        heading = QHBoxLayout()
        heading.addWidget(widgets.label(self.tr("Daily match"), "heading", wrap=True), 1)
        heading.addWidget(self.button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(theme.px(14), theme.px(10), theme.px(14), theme.px(10))
        layout.setSpacing(theme.px(2))
        layout.addLayout(heading)
        layout.addWidget(self.status)
        layout.addWidget(self.streak)
        Midnight(context, self).passed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        records = DailyRecords(self._context.store)
        person = people.current(self._context)
        today = self._context.today()
        attempt = records.attempt(records.day_in_hand(person, today), person)
        if attempt is None:
            self.status.setText(self.tr("New: the same deal for everyone today"))
            self.button.setText(self.tr("Today's match"))
        elif attempt.day < today:
            self.status.setText(self.tr("Yesterday's is unfinished, and today's is new"))
            self.button.setText(self.tr("Yesterday's match"))
        else:
            is_open = attempt.state is AttemptState.UNDER_WAY
            self.status.setText(daily_words.progress(attempt))
            self.button.setText(self.tr("Today's match") if is_open else self.tr("Leaderboard"))
        self.streak.setText(daily_words.streak(records.streak(person, today)))
        self.streak.setVisible(bool(self.streak.text()))
        self.button.setAccessibleDescription(f"{self.status.text()}. {self.streak.text()}")
