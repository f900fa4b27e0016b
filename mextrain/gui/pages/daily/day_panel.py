"""One person's result for the chosen day, the Play button and the calendar."""

from __future__ import annotations

import datetime

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from mextrain.gui import theme, widgets
from mextrain.gui.pages.daily.calendar import DailyCalendar
from mextrain.gui.text import daily_words
from mextrain.store.daily import Attempt, AttemptState, DailyRecords


class DayPanel(QFrame):
    play_requested = Signal()

    def __init__(self, records: DailyRecords) -> None:
        super().__init__()
        self._records = records
        self.offers_ranked_try = False
        self.setProperty("role", "card")
        self.date = widgets.label(wrap=True)
        self.status = widgets.label(role="heading", wrap=True)
        self.note = widgets.label(role="muted", wrap=True)
        self.play = widgets.button("", self.play_requested.emit)
        self.calendar = DailyCalendar()
        self.streak = widgets.label()
        self.today_button = widgets.button(self.tr("Today"))
        foot = widgets.row((self.streak, 1), self.today_button)
        layout = widgets.column(
            self.date,
            self.status,
            self.note,
            self.play,
            on=self,
            margins=map(theme.margin, (16, 12, 16, 12)),
            spacing=theme.margin(6),
        )
        layout.addSpacing(theme.margin(6))
        layout.addWidget(self.calendar, 1)
        layout.addLayout(foot)

    def show_day(self, day: datetime.date, person: str, today: datetime.date) -> None:
        ranked = {attempt.day: attempt for attempt in self._records.attempts_by(person)}
        practice = self._records.practice_by(person)
        self.calendar.show_days(day, today, _marks(list(ranked.values()), practice))
        self.streak.setText(daily_words.streak(self._records.streak(person, today)))
        widgets.grey_out(self.today_button, self.tr("This is today.") if day == today else "")
        self.date.setText(daily_words.long_date(day))
        attempt = ranked.get(day)
        told = attempt or _best_of_each_day(practice).get(day)
        self.status.setText(daily_words.progress(told) if told else self.tr("Not played yet"))
        is_practising = any(p.day == day and p.state is AttemptState.UNDER_WAY for p in practice)
        is_ranked = attempt.state is AttemptState.UNDER_WAY if attempt else day == today
        self.offers_ranked_try = is_ranked
        if is_ranked:
            self.play.setText(self.tr("Continue") if attempt else self.tr("Play today's match"))
        else:
            resume, begin = self.tr("Continue unranked"), self.tr("Play unranked")
            self.play.setText(resume if is_practising else begin)
        self.note.setText(self._note(attempt, day == today))
        self.play.setAccessibleDescription(f"{self.date.text()}. {self.status.text()}")
        widgets.set_role(self.play, "primary" if is_ranked else "")

    def _note(self, ranked: Attempt | None, is_today: bool) -> str:
        if ranked is None and not is_today:
            return self.tr("Only a first try begun on the day itself is ranked.")
        if ranked and ranked.state is AttemptState.DONE:
            return self.tr("That is your ranked score. Playing again does not change it.")
        if ranked and ranked.state is AttemptState.GIVEN_UP:
            return self.tr("Your ranked try was deleted before it was finished.")
        if not is_today:
            return self.tr("You began this match on its day, so it is still ranked.")
        return self.tr("Your first try is ranked, and is played without help.")


def _best_of_each_day(practice: list[Attempt]) -> dict[datetime.date, Attempt]:
    worst_first = sorted(
        practice, key=lambda each: (each.state is AttemptState.DONE, -sum(each.rounds))
    )
    return {attempt.day: attempt for attempt in worst_first}


def _marks(ranked: list[Attempt], practice: list[Attempt]) -> dict[datetime.date, str]:
    """A day's ranked total, or else its best unranked one in brackets; dots while under way."""
    marks = {}
    for attempt in _best_of_each_day(practice).values():
        marks[attempt.day] = (
            f"({sum(attempt.rounds)})" if attempt.state is AttemptState.DONE else "…"
        )
    for attempt in ranked:
        if attempt.state is not AttemptState.GIVEN_UP:
            marks[attempt.day] = (
                str(sum(attempt.rounds)) if attempt.state is AttemptState.DONE else "…"
            )
    return marks
