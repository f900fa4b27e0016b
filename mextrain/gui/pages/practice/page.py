"""The table at which a reviewed position is tried again."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from mextrain.engine import Event
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.widgets.controls import CoachStrip
from mextrain.host.policy import Retry


class PracticePage(PlayPage):
    """The table, under a strip that compares this try with the first. `left` leads back."""

    again_wanted = Signal()

    def __init__(
        self, controller: GameController, settings: Settings, actions: Actions, retry: Retry
    ) -> None:
        super().__init__(controller, settings, actions)
        self._seat, self._first_score = retry.seat, retry.first_score
        strip = CoachStrip()
        self.comparison = strip.text
        self.again_button = strip.add_button(self.tr("Try again"), self.again_wanted.emit)
        self.back_button = strip.add_button(self.tr("Back to the review"), self.left.emit)
        self.column.insertWidget(1, strip)

    def refresh(self, events: Sequence[Event] = ()) -> None:
        super().refresh(events)
        self.comparison.setText(self._compared())

    def _show_round_end(self) -> None:
        """No next round follows, so the strip tells the result in place of the card."""
        self.narrator.say(self._compared())
        self.back_button.setFocus()

    def _compared(self) -> str:
        state = self.controller.state
        if not state.view.is_over:
            text = self.tr("Practice is not saved or rated. The first time, you scored {first}.")
            return text.format(first=self._first_score)
        text = self.tr("This time you scored {score}. The first time, you scored {first}.")
        return text.format(score=state.sheet.rounds[-1].scores[self._seat], first=self._first_score)
