"""A person's rating, as a line of words."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from mextrain.engine import name_key
from mextrain.gui.core.jobs import Worker
from mextrain.gui.core.settings import Settings
from mextrain.gui.text.rating_words import rating_sentence
from mextrain.rating.ratings import Rating
from mextrain.store import GameSummary
from mextrain.store.statistics import ratings_from


class RatingLine(QLabel):
    """It works the ratings out in the background, and hides itself if the preferences say so."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._ratings: dict[str, Rating] = {}
        self._person = ""
        self._worker = Worker(self)
        self._worker.answered.connect(self._take)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        settings.changed.connect(self._show)

    @property
    def rating(self) -> Rating | None:
        return self._ratings.get(name_key(self._person))

    def set_games(self, games: Sequence[GameSummary]) -> None:
        self._worker.start(lambda _: ratings_from(games))

    def set_person(self, name: str) -> None:
        self._person = name
        self._show()

    def _take(self, ratings: dict[str, Rating]) -> None:
        self._ratings = {name_key(name): rating for name, rating in ratings.items()}
        self._show()

    def _show(self) -> None:
        self.setText("" if self._worker.is_busy else rating_sentence(self.rating))
        self.setVisible(self._settings.show_rating and bool(self._person))
