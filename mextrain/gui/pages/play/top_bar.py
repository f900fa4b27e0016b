"""The row above the table: the round, and the buttons that are always at hand."""

from __future__ import annotations

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mextrain.gui import theme
from mextrain.gui.core.actions import Actions
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.remarks import Remarks
from mextrain.gui.widgets.controls import ActionButton, FittedLabel
from mextrain.host import Action, Kind
from mextrain.words.rule_words import progress


class TopBar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.home = ActionButton(actions.home, self, self.tr("‹ Menu"))
        self.title = FittedLabel(self, 17, theme.colours().text, bold=True)
        self.remarks = Remarks(self)
        self.remarks.speaking.connect(self.title.setHidden)
        self.tidy = ActionButton(actions.tidy, self)
        self.close_up = ActionButton(actions.close_up, self)
        self._close_up = actions.close_up
        self._close_up.toggled.connect(self._name_other_view)
        self._name_other_view()
        self.pause = ActionButton(actions.pause, self)
        self.scores = ActionButton(actions.scores, self, self.tr("Scores"))
        self.hint = ActionButton(actions.hint, self)
        self.undo = ActionButton(actions.undo, self)
        self.help = ActionButton(actions.help, self, "?")
        self.help.setAccessibleName(actions.help.text())
        self.home.setAccessibleName(actions.home.text())
        self.tidy.hide()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 1, 12, 4)
        layout.setSpacing(8)
        layout.addWidget(self.home)
        layout.addSpacing(6)
        layout.addWidget(self.title, 1)
        layout.addWidget(self.remarks, 1)
        for button in (self.tidy, self.pause, self.close_up, self.scores, self.hint, self.undo):
            layout.addWidget(button)
        layout.addWidget(self.help)
        if theme.scale() > 1.25:  # large print needs the height for the table
            self.setStyleSheet("QPushButton { padding-top: 2px; padding-bottom: 2px }")

    def _name_other_view(self) -> None:
        is_close = self._close_up.isChecked()
        self.close_up.setText(self.tr("Whole table") if is_close else self.tr("Close-up"))

    def show_match(self, controller: GameController) -> None:
        state, view = controller.state, controller.view()
        title = self.tr("{round} · engine {engine}").format(
            round=progress(view.round_number, view.rules), engine=view.engine
        )
        if state.kind is Kind.RANKED:
            title = self.tr("{title} · ranked daily: no hints, undo or Arrange").format(title=title)
        elif day := state.day:
            date = QLocale().toString(QDate(*day.timetuple()[:3]), QLocale.FormatType.ShortFormat)
            title = self.tr("{title} · daily of {date}, unranked").format(title=title, date=date)
        elif state.assisted:
            title = self.tr("{title} · assisted").format(title=title)
        self.title.setText(title)
        self.hint.setVisible(Action.HINT in state.offers and bool(controller.link.seats))
        self.pause.setVisible(controller.can_pause)
        is_paused = controller.phase is Phase.PAUSED
        self.pause.setText(self.tr("Go on") if is_paused else self.tr("Pause"))
        self.undo.setVisible(bool(controller.link.seats))
