"""Whether a person gives away fewer pips than they did, and the way to their earlier mistakes."""

from statistics import fmean

from PySide6.QtWidgets import QPushButton

from mextrain.gui.core.context import Context
from mextrain.gui.text.score_words import decimal
from mextrain.store.mistakes import MistakeRecords
from mextrain.words.phrases import tr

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


def given_away(rounds: list[float]) -> str:
    """A line of Statistics, from the pips that each reviewed round cost."""
    count = min(_MOST_ROUNDS, len(rounds) // 2)
    has_trend = count >= _LEAST_ROUNDS
    latest = rounds[-count:] if has_trend else rounds
    text = tr("Pips given away lately: {now} a round, over %n reviewed round(s).", "", len(latest))
    if has_trend:
        before = fmean(rounds[-2 * count : -count])
        text += " " + tr("Before that, it was {before}.").format(before=decimal(before))
    return text.format(now=decimal(fmean(latest)))
