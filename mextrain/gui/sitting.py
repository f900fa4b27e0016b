"""The match that this window is sitting at: claiming it, and letting it go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mextrain.engine import Match, Seat
from mextrain.gui.actions import Actions
from mextrain.gui.look import widgets
from mextrain.gui.services import Services
from mextrain.store import SavedMatch, StoreError

if TYPE_CHECKING:
    from mextrain.gui.play.controller import GameController
    from mextrain.gui.play.screen import GameScreen


class Sitting(QObject):
    began = Signal()
    saved = Signal()

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services = services
        self._window = window
        self._is_tutorial = False
        self.controller: GameController | None = None

    @property
    def match(self) -> Match:
        assert self.controller
        return self.controller.match

    def start(self, match: Match, open_hands: bool) -> None:
        self._sit(self._services.store.create(match, {"open_hands": open_hands}))

    def resume(self, match_id: int) -> None:
        if self.controller and not self._is_tutorial and self.controller.saved.id == match_id:
            self.controller.pause()
            self.began.emit()
            self.controller.start()
            return
        try:
            saved = self._services.store.claim(match_id)
        except StoreError as error:
            from mextrain.gui.history.notices import error_text

            widgets.tell(self._window, error_text(error))
        else:
            self._sit(saved)

    def start_tutorial(self) -> None:
        from mextrain.gui.tutorial.controller import TutorialController

        self._services.settings.tutorial_offered = True
        self._begin(TutorialController(self._services.settings, self), is_tutorial=True)

    def rematch(self) -> None:
        """The same rules and players on a new deal. After the guided round, the start screen."""
        from mextrain.gui.screens.seeds import new_seed

        if self._is_tutorial or not self.controller:
            self._services.show_page("start")
            return
        seats = [Seat(seat.name) if seat.is_person else seat for seat in self.match.seats]
        self.start(Match(self.match.rules, new_seed(), seats), self.controller.extras.open_hands)

    def leave(self) -> None:
        controller, self.controller = self.controller, None
        if controller:
            controller.close()
            controller.deleteLater()
            if not self._is_tutorial:
                self._services.store.release(controller.saved.id)

    def build_screen(self, actions: Actions) -> GameScreen:
        from mextrain.gui.play.screen import GameScreen
        from mextrain.gui.tutorial.controller import TutorialController
        from mextrain.gui.tutorial.screen import TutorialScreen

        if isinstance(self.controller, TutorialController):
            return TutorialScreen(self.controller, self._services, actions)
        assert self.controller
        return GameScreen(self.controller, self._services, actions)

    def export(self) -> None:
        from mextrain.gui import match_files

        match_files.export(self.match, self._window)

    def choose_stand_ins(self) -> None:
        from mextrain.gui.play.stand_ins import StandInDialog

        if self.controller:
            StandInDialog(self.controller, self._window).open()

    def _sit(self, saved: SavedMatch) -> None:
        from mextrain.gui.play.controller import GameController

        services = self._services
        self._begin(GameController(saved, services.store, services.settings, self), False)

    def _begin(self, controller: GameController, is_tutorial: bool) -> None:
        self.leave()
        self.controller, self._is_tutorial = controller, is_tutorial
        controller.was_saved.connect(self.saved)
        controller.match_ended.connect(self._match_ended)
        self.began.emit()
        controller.start()

    def _match_ended(self) -> None:
        if self.controller and self.controller.saved.daily:
            from mextrain.gui.daily.hooks import match_finished

            match_finished(self._services, self.controller.saved)
