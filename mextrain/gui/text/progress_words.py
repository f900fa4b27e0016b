"""How far a stored match has come."""

import datetime

from PySide6.QtCore import QDate, QLocale, QObject, QTime

from mextrain.gui.text import isolated
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.store import GameKind, GameSummary
from mextrain.words.rule_words import progress, rules_title


class ProgressWords(QObject):
    def __init__(self, summary: GameSummary, today: datetime.date) -> None:
        super().__init__()
        self._summary, self._today = summary, today

    def title(self) -> str:
        if self._summary.sitting:
            return TournamentWords().title()
        if self._summary.daily:
            marks = [] if self._summary.ranked else [self.tr("Unranked")]
            return " · ".join([self.tr("Daily match"), *marks])
        title = rules_title(self._summary.rules, self._summary.rules_name)
        is_pad = self._summary.kind is GameKind.PAD
        return self.tr("Score pad: {rules}").format(rules=title) if is_pad else title

    def progress(self) -> str:
        """Such as "Round 3 of 7 · Casey 30, Jo 45 · today, 14:32"."""
        if at := self._summary.sitting:
            return f"{TournamentWords().game(at)} · {self._when()}"
        round_ = progress(self._summary.round_number, self._summary.rules)
        return " · ".join((round_, self._scores(), self._when()))

    def _scores(self) -> str:
        """The people's totals and the best computer's, lowest first."""
        seats, totals = self._summary.seats, self._summary.totals
        if not self._summary.rounds_ended:
            people = [seat for seat in seats if seat.is_person]
            return ", ".join(isolated(seat.name) for seat in people or seats)
        ranked = sorted(range(len(seats)), key=totals.__getitem__)
        rival = next((number for number in ranked if not seats[number].is_person), None)
        shown = [number for number in ranked if seats[number].is_person or number == rival]
        return ", ".join(f"{isolated(seats[n].name)}\N{NO-BREAK SPACE}{totals[n]}" for n in shown)

    def _when(self) -> str:
        updated, short = self._summary.updated, QLocale.FormatType.ShortFormat
        day = self._summary.daily or updated.date()
        date = {0: self.tr("today"), 1: self.tr("yesterday")}.get(
            (self._today - day).days
        ) or QLocale().toString(QDate(day.year, day.month, day.day), short)
        if day != updated.date():
            return date
        return f"{date}, {QLocale().toString(QTime(updated.hour, updated.minute), short)}"
