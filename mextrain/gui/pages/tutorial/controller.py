"""An ordinary round on a fixed deal, in which the learner is offered one move at a time."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QObject, Signal

from mextrain.engine import Match, Move, Rules, Seat, View
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.store import SavedMatch

RULES = Rules(highest=9, players=2, hand_size=8, rounds=1)
# Against the Normal computer this deal brings up each thing that the lessons teach, in order.
SEED = "first journey 69581"
SCRIPT = tuple(
    Move.parse(text)
    for text in (
        *("9-7@0", "8-7@0", "8-6@0", "done", "9-2@M", "draw", "pass"),
        *("5-4@M", "5-3@0", "4-4@M", "4-2@M", "5-2@0"),
    )
)
LEARNER = 0


class TutorialController(GameController):
    """It is never saved."""

    strayed = Signal()  # the move was legal, but not the one being taught

    def __init__(self, settings: Settings, parent: QObject) -> None:
        name = settings.player_name.strip() or QCoreApplication.translate("Tutorial", "You")
        match = Match(RULES, SEED, [Seat(name), Seat("Casey", "normal")])
        super().__init__(SavedMatch(0, match), None, settings, parent)

    @property
    def lesson(self) -> int:
        """How many of the script's moves have been made."""
        return sum(step.seat == LEARNER for step in self.match.round.history)

    @property
    def allows_help(self) -> bool:
        return False

    def view(self) -> View:
        view = super().view()
        return view._replace(legal=(SCRIPT[self.lesson],)) if view.legal else view

    def play(self, *moves: Move) -> None:
        if moves and self.is_off_script(moves[0]):
            self.strayed.emit()
        else:
            super().play(*moves[:1])

    def is_off_script(self, move: Move) -> bool:
        return move in super().view().legal and move != SCRIPT[self.lesson]

    def _plan_automatic_move(self) -> None:
        """Drawing and passing are lessons too."""
