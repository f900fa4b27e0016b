"""The row above the table: the round, and the buttons that are always at hand."""

from __future__ import annotations

from PySide6.QtWidgets import QHBoxLayout, QWidget

from mextrain.gui import look
from mextrain.gui.actions import Actions
from mextrain.gui.look.controls import ActionButton, FittedLabel
from mextrain.gui.play.controller import GameController


class TopBar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.home = ActionButton(actions.home, self, self.tr("‹ Menu"))
        self.title = FittedLabel(self, 17, look.theme().text, bold=True)
        self.tidy = ActionButton(actions.tidy, self)
        self.scores = ActionButton(actions.scores, self, self.tr("Scores"))
        self.hint = ActionButton(actions.hint, self)
        self.undo = ActionButton(actions.undo, self)
        self.help = ActionButton(actions.help, self, "?")
        self.help.setAccessibleName(actions.help.text())
        self.home.setAccessibleName(actions.home.text())
        self.tidy.hide()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 3, 12, 6)
        layout.setSpacing(8)
        layout.addWidget(self.home)
        layout.addSpacing(6)
        layout.addWidget(self.title, 1)
        for button in (self.tidy, self.scores, self.hint, self.undo, self.help):
            layout.addWidget(button)

    def show_match(self, controller: GameController) -> None:
        match = controller.match
        title = self.tr("Round {round} of {rounds} · engine {engine}").format(
            round=match.round.number, rounds=match.rules.rounds, engine=match.round.engine
        )
        if controller.saved.ranked:
            title = self.tr("{title} · ranked daily: no hints, undo or Arrange").format(title=title)
        elif match.assisted:
            title = self.tr("{title} · assisted").format(title=title)
        self.title.setText(title)
        self.hint.setVisible(controller.allows_help and bool(controller.people))
        self.undo.setVisible(bool(controller.people))
