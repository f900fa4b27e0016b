"""The play page of someone who has a seat at a shared table."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication

from mextrain.engine import Event
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.sounds import turn_sound
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.pages.together.company_bar import CompanyBar
from mextrain.gui.pages.together.party import Party


class TogetherPlayPage(PlayPage):
    def __init__(self, controller: GameController, party: Party, actions: Actions) -> None:
        super().__init__(controller, party.context.settings, actions)
        self._party = party
        self._was_waiting = False
        self.company = CompanyBar(party)
        self.column.insertWidget(1, self.company)
        party.changed.connect(self._show_readiness)

    def onward_text(self) -> str:
        return self.tr("Play again") if self._party.hosting else self.tr("Leave the table")

    def refresh(self, events: Sequence[Event] = ()) -> None:
        super().refresh(events)
        phase = self.controller.phase
        if self._was_waiting and phase in (Phase.PERSON, Phase.HAND_OFF):
            self.sounded.emit(turn_sound(self.controller.view().turn or 0))
            QApplication.alert(self.window())
        self._was_waiting = phase in (Phase.OTHERS, Phase.DEALING)

    def _show_readiness(self) -> None:
        roster = self._party.roster
        if self.round_end and roster and roster.phase == "scores":
            is_waiting = self._party.is_waiting_for_others
            self.round_end.onward_button.setEnabled(not is_waiting)
            if is_waiting:
                self.round_end.onward_button.setText(self.tr("Waiting for the others…"))
