"""Updates the status line, the banners and the screen reader as the game goes on."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.engine import Event, EventKind, Refusal, Tile
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.scene.table.chooser import Chooser
from mextrain.gui.widgets import announce
from mextrain.gui.widgets.controls import StatusLine
from mextrain.words.move_words import MoveWords

REMARK_MS = 6000
MOST_RECAPPED = 6  # in the status line; each seat's plate has its own
_MOVES = (EventKind.LAID, EventKind.DREW, EventKind.PASSED)


class Narrator(QObject):
    said = Signal(str)  # all that is given to a screen reader

    def __init__(
        self, controller: GameController, chooser: Chooser, words: MoveWords, status: StatusLine
    ) -> None:
        super().__init__(status)
        self._controller = controller
        self._chooser = chooser
        self._scene = chooser.scene
        self._words = words
        self._status = status
        self._prompted: object = None
        self._keys = self.tr("N finds a tile that fits, Enter lays it, and T goes to the trains.")
        self._remark_timer = QTimer(self, singleShot=True)
        self._remark_timer.timeout.connect(self.show_prompt)
        controller.refused.connect(self._refuse)
        chooser.tile_refused.connect(self._refuse_tile)
        chooser.choice_changed.connect(self._follow_choice)

    def tell(self, events: Sequence[Event]) -> None:
        controller = self._controller
        self.show_prompt()
        if controller.phase is Phase.DEALING:
            return
        self._scene.show_headlines(events, self._words)
        news = [self._words.happened(events)]
        moment = (controller.phase, controller.state.version)
        # A page is built paused, and a round's card says its result.
        is_quiet = controller.phase in (Phase.OTHERS, Phase.ROUND_OVER) or (
            controller.phase is Phase.PAUSED and self._prompted is None
        )
        if not is_quiet and moment != self._prompted:
            news.append(self._status.text())
        elif controller.phase is Phase.OTHERS and _is_worth_telling(events):
            self._status.setText(f"{news[0]} {self._status.text()}")
        self._prompted = moment
        self.say(" ".join(news).strip())
        if controller.phase is Phase.PERSON and self._keys:
            announce(self._status, self._keys)
            self._keys = ""

    def remark(self, text: str, is_alert: bool = False) -> None:
        """Put `text` in the line for a few seconds."""
        view = self._scene.picture.view
        whose = self._words.whose_turn(view) + " " if view.legal else ""
        self._status.show_text(whose + text, is_alert)
        self._remark_timer.start(REMARK_MS)
        self.say(text)

    def recap(self) -> None:
        """Show and tell the moves since the viewer's turn once more."""
        state = self._controller.state
        viewer = state.view.turn if state.view.seat is None else state.view.seat
        events = () if viewer is None else state.since_turn(viewer)
        self._scene.recap(events)
        self.say(self._words.happened(events))
        moves = [event for event in events if event.kind in _MOVES][-MOST_RECAPPED:]
        told = self._words.happened(moves) or self.tr("Nobody has moved since your last turn.")
        self._status.setText(told)
        self._remark_timer.start(REMARK_MS)
        if not events:
            self.say(told)

    def show_prompt(self) -> None:
        self._remark_timer.stop()
        self._status.setText(self._prompt())

    def _prompt(self) -> str:
        phase, view, words = self._controller.phase, self._scene.picture.view, self._words
        # The scene lets go of a chosen tile before it is shown the round's end.
        if phase is Phase.ROUND_OVER or view.is_over:
            return words.round_result(self._controller.view().went_out)
        if phase is Phase.PERSON and self._scene.chosen in self._scene.picture.playable:
            return words.choosing(view, self._scene.chosen, self._scene.aimed)
        if self._scene.asked is not None:
            return words.fitting(view, self._scene.asked)
        if self._chooser.is_planning:
            return f"{words.whose_turn(view) if view.legal else ''} {words.planning()}".strip()
        if phase is Phase.OTHERS and self._controller.still_opening:
            return words.still_opening(self._controller.still_opening)
        return {
            Phase.PAUSED: words.paused,
            Phase.DEALING: words.dealing,
            Phase.OTHERS: words.computer_turn,
            Phase.HAND_OFF: words.hand_off,
            Phase.PERSON: words.person_turn,
        }[phase](view)

    def _follow_choice(self) -> None:
        self.show_prompt()
        if self._scene.chosen or self._scene.asked is not None or self._chooser.is_planning:
            self.say(self._status.text())

    def _refuse(self, refusal: Refusal) -> None:
        self.remark(self._words.refusal(refusal), is_alert=True)

    def _refuse_tile(self, tile: Tile) -> None:
        self.remark(self._words.unplayed_tile(self._scene.picture.view, tile), is_alert=True)

    def say(self, text: str) -> None:
        if text:
            announce(self._status, text)
            self.said.emit(text)


def _is_worth_telling(events: Sequence[Event]) -> bool:
    """A lay shows on the table; these are easily missed."""
    quiet = (EventKind.DREW, EventKind.PASSED, EventKind.MARKER_ON)
    return bool(events) and all(event.kind in quiet for event in events)
