"""The play page of someone who has a seat at a shared table."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication

from mextrain.engine import Event
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.sounds import turn_sound
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.pages.together.client import TableClient
from mextrain.gui.pages.together.company_bar import CompanyBar


class TogetherPlayPage(PlayPage):
    def __init__(self, controller: GameController, client: TableClient, actions: Actions) -> None:
        super().__init__(controller, client.context.settings, actions)
        self._client = client
        self._was_waiting = False
        self.company = CompanyBar(client)
        self.column.insertWidget(1, self.company)
        client.changed.connect(self._show_readiness)

    def onward_text(self) -> str:
        return self.tr("Play again") if self._client.hosting else self.tr("Leave the table")

    def refresh(self, events: Sequence[Event] = ()) -> None:
        super().refresh(events)
        phase = self.controller.phase
        if self._was_waiting and phase in (Phase.PERSON, Phase.HAND_OFF):
            self.sounded.emit(turn_sound(self.controller.view().turn or 0))
            QApplication.alert(self.window())
        self._was_waiting = phase in (Phase.OTHERS, Phase.DEALING)

    def _show_readiness(self) -> None:
        if self.round_end and self._client.state["phase"] == "scores":
            is_waiting = self._client.is_ready
            self.round_end.onward_button.setEnabled(not is_waiting)
            if is_waiting:
                self.round_end.onward_button.setText(self.tr("Waiting for the others…"))
