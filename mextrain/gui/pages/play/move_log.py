"""The round's moves in plain words, as a Qt model."""

from __future__ import annotations

from PySide6.QtCore import QObject, QStringListModel

from mextrain.engine import Round
from mextrain.gui.text.move_words import Words


class MoveLog(QStringListModel):
    """It replays the round for itself, so it is right after undo and after a restart too."""

    def __init__(self, words: Words, parent: QObject) -> None:
        super().__init__(parent)
        self._words = words
        self._replayed: Round | None = None

    def follow(self, round_: Round) -> None:
        told = self._replayed
        if (
            not told
            or told.deal != round_.deal
            or round_.history[: len(told.history)] != told.history
        ):
            told = self._replayed = round_.at(0)
            self.setStringList([self._words.round_start(told.view(None))])
        for step in round_.history[len(told.history) :]:
            row = self.rowCount()
            self.insertRow(row)
            self.setData(self.index(row), self._words.happened(told.play(step.move)))
