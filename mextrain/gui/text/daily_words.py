"""The daily's sentences that more than one part of the window needs."""

import datetime

from PySide6.QtCore import QDate, QLocale

from mextrain.daily.days import RULES
from mextrain.store.daily import Attempt, AttemptState
from mextrain.words.phrases import tr


def long_date(day: datetime.date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def progress(attempt: Attempt) -> str:
    if attempt.state is AttemptState.DONE:
        return tr("Done, with %n pip(s)", "", sum(attempt.rounds))
    if attempt.state is AttemptState.GIVEN_UP:
        return tr("Given up")
    text = tr("Round {number} of {rounds}")
    return text.format(number=len(attempt.rounds) + 1, rounds=RULES.rounds)


def streak(days: int) -> str:
    return tr("Streak: %n day(s)", "", days) if days else ""
