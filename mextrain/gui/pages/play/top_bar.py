"""The row above the table: the round, and the buttons that are always at hand."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.bots.cast import remark_in
from mextrain.gui import theme, widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.text.cast_words import CastWords
from mextrain.gui.text.score_words import day_text
from mextrain.gui.widgets.controls import ActionButton, FittedLabel, Portrait
from mextrain.host import Action, Kind, SeatState
from mextrain.words.rule_words import progress

SHOWN_MS = 7000


class TopBar(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.home = ActionButton(actions.home, self, self.tr("‹ Back"))
        self.title = FittedLabel(self, 17, theme.colours().text, bold=True)
        self.remarks = Remarks(self)
        self.remarks.speaking.connect(self.title.setHidden)
        self.tidy = ActionButton(actions.tidy, self)
        self.pause = ActionButton(actions.pause, self)
        self.close_up = ActionButton(actions.close_up, self)
        self._close_up = actions.close_up
        self._close_up.toggled.connect(self._name_other_view)
        self._name_other_view()
        self.scores = ActionButton(actions.scores, self, self.tr("Scores"))
        self.hint = ActionButton(actions.hint, self)
        self.undo = ActionButton(actions.undo, self)
        self.help = ActionButton(actions.help, self, "?")
        self.help.setAccessibleName(actions.help.text())
        self.home.setAccessibleName(actions.home.text())
        self.tidy.hide()
        layout = widgets.row(self.home, on=self, margins=(12, 1, 12, 4), spacing=8)
        layout.addSpacing(6)
        layout.addWidget(self.title, 1)
        layout.addWidget(self.remarks, 1)
        for button in self.findChildren(ActionButton)[1:]:
            layout.addWidget(button)
        if theme.scale() > 1.25:  # large print needs the height for the table
            self.setStyleSheet("QPushButton { padding-top: 2px; padding-bottom: 2px }")

    def _name_other_view(self) -> None:
        is_close = self._close_up.isChecked()
        self.close_up.setText(self.tr("Whole table") if is_close else self.tr("Close-up"))

    def show_match(self, controller: GameController) -> None:
        state, view = controller.state, controller.view()
        title = self.tr("{round} · engine {engine}-{engine}").format(
            round=progress(view.round_number, view.rules, state.sheet.extended_to),
            engine=view.engine,
        )
        marks = [self.tr("With help")] if state.assisted else []
        if state.kind is Kind.RANKED:
            marks = [self.tr("Daily match")]
        elif day := state.day:
            marks = [self.tr("Daily, {date}").format(date=day_text(day)), self.tr("Unranked")]
        self.title.setText(" · ".join([title, *marks]))
        self.hint.setVisible(Action.HINT in state.offers and bool(controller.link.seats))
        self.pause.setVisible(controller.can_pause)
        is_paused = controller.phase is Phase.PAUSED
        self.pause.setText(self.tr("Continue") if is_paused else self.tr("Pause"))
        self.undo.setVisible(bool(controller.link.seats))


class Remarks(QWidget):
    """Shows what a computer character says, for a few seconds, in place of the round's title."""

    speaking = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._earlier: SeatState | None = None
        self._portrait = Portrait("", 30)
        self.speech = FittedLabel(self, 16, theme.colours().text)
        self.speech.setContentsMargins(theme.px(10), 0, theme.px(10), 0)
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self._fall_silent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        widgets.row(self._portrait, (self.speech, 1), on=self, margins=0, spacing=theme.px(4))
        self.hide()

    def follow(self, state: SeatState, may_speak: bool) -> None:
        """Speak if the round's remark falls among the moves since the last call."""
        earlier, self._earlier = self._earlier, state
        if not (may_speak and earlier and state.continues(earlier)):
            self._fall_silent()
            return
        has_news = len(state.log) > len(earlier.log)
        remark = remark_in(state.view, state.log, state.seats) if has_news else None
        if remark and remark.step >= len(earlier.log):
            name = state.seats[remark.seat].name
            self._portrait.name = name
            self.speech.pill = theme.colours().fill(remark.seat), theme.colours().on_fill
            self.speech.setText(f"{name}: {CastWords().remark(remark, state.seats)}")
            widgets.announce(self.speech, self.speech.text())
            self.speaking.emit(True)
            self.show()
            self._timer.start()

    def _fall_silent(self) -> None:
        self.hide()
        self.speaking.emit(False)
