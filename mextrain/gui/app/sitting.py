"""The match that this window is sitting at: claiming it, and letting it go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mextrain.engine import Match, Seat
from mextrain.gui import widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.store import SavedMatch, StoreError

if TYPE_CHECKING:
    from mextrain.gui.pages.play.controller import GameController
    from mextrain.gui.pages.play.page import PlayPage


class Sitting(QObject):
    began = Signal()
    saved = Signal()

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._window = window
        self._is_tutorial = False
        self.controller: GameController | None = None

    @property
    def match(self) -> Match:
        assert self.controller
        return self.controller.match

    def start(self, match: Match, open_hands: bool) -> None:
        self._sit(self._context.store.create(match, {"open_hands": open_hands}))

    def resume(self, match_id: int) -> None:
        if self.controller and not self._is_tutorial and self.controller.saved.id == match_id:
            self.controller.pause()
            self.began.emit()
            self.controller.start()
            return
        try:
            saved = self._context.store.claim(match_id)
        except StoreError as error:
            from mextrain.gui.text.store_words import error_text

            widgets.tell(self._window, error_text(error))
        else:
            self._sit(saved)

    def start_tutorial(self) -> None:
        from mextrain.gui.pages.tutorial.controller import TutorialController

        self._context.settings.tutorial_offered = True
        self._begin(TutorialController(self._context.settings, self), is_tutorial=True)

    def rematch(self) -> None:
        """The same rules and players on a new deal. After the guided round, the start screen."""
        from mextrain.gui.pages.setup.seeds import new_seed

        if self._is_tutorial or not self.controller:
            self._context.show_page("start")
            return
        seats = [Seat(seat.name) if seat.is_person else seat for seat in self.match.seats]
        self.start(Match(self.match.rules, new_seed(), seats), self.controller.extras.open_hands)

    def leave(self) -> None:
        controller, self.controller = self.controller, None
        if controller:
            controller.close()
            controller.deleteLater()
            if not self._is_tutorial:
                self._context.store.release(controller.saved.id)

    def build_screen(self, actions: Actions) -> PlayPage:
        from mextrain.gui.pages.play.page import PlayPage
        from mextrain.gui.pages.tutorial.controller import TutorialController
        from mextrain.gui.pages.tutorial.page import TutorialPage

        if isinstance(self.controller, TutorialController):
            return TutorialPage(self.controller, self._context, actions)
        assert self.controller
        return PlayPage(self.controller, self._context, actions)

    def export(self) -> None:
        from mextrain.gui.dialogs import match_files

        match_files.export(self.match, self._window)

    def choose_stand_ins(self) -> None:
        from mextrain.gui.pages.play.stand_ins import StandInDialog

        if self.controller:
            StandInDialog(self.controller, self._window).open()

    def _sit(self, saved: SavedMatch) -> None:
        from mextrain.gui.pages.play.controller import GameController

        context = self._context
        self._begin(GameController(saved, context.store, context.settings, self), False)

    def _begin(self, controller: GameController, is_tutorial: bool) -> None:
        self.leave()
        self.controller, self._is_tutorial = controller, is_tutorial
        controller.was_saved.connect(self.saved)
        controller.match_ended.connect(self._match_ended)
        self.began.emit()
        controller.start()

    def _match_ended(self) -> None:
        if self.controller and self.controller.saved.daily:
            from mextrain.gui.pages.daily.hooks import match_finished

            match_finished(self._context, self.controller.saved)
