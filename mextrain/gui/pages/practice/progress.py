"""Whether a person gives away fewer pips than they did, and the way to their earlier mistakes."""

from __future__ import annotations

from statistics import fmean

from PySide6.QtWidgets import QPushButton, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.text.score_words import decimal
from mextrain.store.mistakes import MistakeRecords

# The latest rounds are compared with as many before them. A smaller change in pips is no trend.
_MOST_ROUNDS, _LEAST_ROUNDS = 14, 3


class MistakesButton(QPushButton):
    """It shows only while some are due."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._person = context, ""
        self.clicked.connect(lambda: context.navigator.show_mistakes(self._person))

    def offer(self, person: str) -> None:
        self._person = person
        count = MistakeRecords(self._context.store, person).due_count(self._context.today())
        self.setText(self.tr("Your mistakes ({count})").format(count=count))
        self.setVisible(count > 0)


class GivenAway(QWidget):
    """A line of Statistics, for a person who has reviewed a round."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store = context.store
        self.trend = widgets.label(wrap=True)
        self.mistakes = MistakesButton(context)
        widgets.row((self.trend, 1), self.mistakes, on=self, margins=0)

    def set_person(self, person: str) -> None:
        rounds = MistakeRecords(self._store, person).given_away()
        self.mistakes.offer(person)
        self.trend.setText(self._told(rounds) if rounds else "")
        self.setVisible(bool(rounds))

    def _told(self, rounds: list[float]) -> str:
        count = min(_MOST_ROUNDS, len(rounds) // 2)
        has_trend = count >= _LEAST_ROUNDS
        latest = rounds[-count:] if has_trend else rounds
        text = self.tr(
            "Pips given away lately: {now} a round, over %n reviewed round(s).", "", len(latest)
        ).format(now=decimal(fmean(latest)))
        if not has_trend:
            return text
        before = fmean(rounds[-2 * count : -count])
        trend = self.tr("Before that, it was {before}.")
        return f"{text} {trend.format(before=decimal(before))}"
