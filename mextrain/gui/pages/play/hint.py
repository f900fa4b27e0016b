"""The hint: one move and one reason, in a strip above the table, where it covers nothing."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from mextrain.bots.coach.adviser import Adviser, Hint, levels_of
from mextrain.engine import Aid, Tile, View
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.narrator import Narrator
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import CoachStrip
from mextrain.host import Action
from mextrain.words.coach_words import CoachWords


class HintStrip(CoachStrip):
    """Asks for a hint, points it out on the table, and goes when its move is made."""

    planned = Signal(object)  # the tiles of a chain, for the plan row

    def __init__(self, controller: GameController, table: TableWidget, narrator: Narrator) -> None:
        super().__init__()
        self._controller, self._table, self._narrator = controller, table, narrator
        self._view: View | None = None  # that the hint is for
        self._is_first = False  # of the match, for this seat
        self.hint: Hint | None = None
        self._worker = Worker(self)
        self._worker.answered.connect(self._show_hint)
        self._worker.failed.connect(self.put_away)
        self.plan_button = self.add_button(self.tr("Plan that train"), self._plan)
        self.close_button = self.add_button(self.tr("Close"), self._dismiss)
        # A hidden widget's shortcut is off.
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self._escape)
        self.hide()

    @property
    def plan(self) -> tuple[Tile, ...]:
        """The train that the hint speaks of, if any."""
        return self.hint.plan if self.hint else ()

    def request(self) -> None:
        """A second press points the same hint out again, so that a double tap loses nothing."""
        if self.hint:
            self._point_out(self.hint)
        elif not self._view:
            self._is_first = not self._is_on_record()
            if self._controller.use_aid(Action.HINT):
                self._ask(self._controller.view())

    def follow(self) -> None:
        """A hint ends with its move, but one for a whole opening stays until that is laid."""
        before, view = self._view, self._controller.view()
        if not before or before == view:
            return
        if view.in_opening and view.legal and view.seat == before.seat and self._is_on_record():
            self._ask(view)
        else:
            self.put_away()

    def put_away(self) -> None:
        """Clear it too: it tells of a hand that the next person must not see."""
        self._worker.cancel()
        self._view = self.hint = None
        self.text.clear()
        self.hide()

    def _ask(self, view: View) -> None:
        self._view, self.hint = view, None
        self.text.setText(self.tr("Thinking…"))
        self.plan_button.hide()
        self.show()
        levels = levels_of(self._controller.state.seats)
        self._worker.start(lambda job: Adviser(levels, job.cancel).hint(view))

    def _show_hint(self, hint: Hint) -> None:
        assert self._view
        state, self.hint = self._controller.state, hint
        self.plan_button.setVisible(bool(hint.plan))
        self._point_out(hint)
        self.say(CoachWords([seat.name for seat in state.seats]).hint(self._view, hint))
        if self._is_first and self._is_on_record() and state.assisted:
            self._is_first = False
            self._narrator.remark(
                self.tr("After a hint, this match counts as played with help."), is_alert=True
            )

    def _point_out(self, hint: Hint) -> None:
        (_, tile, train), table, chooser = hint.line[0], self._table.table, self._table.chooser
        if tile and not self._table.canvas.gesture:
            # A click lays a chosen tile, which must not happen to one who is only planning.
            if not chooser.is_planning and (table.chosen, table.aimed) != (tile, train):
                chooser.propose(tile, train)
            self._table.keyboard.go_to(tile)

    def _is_on_record(self) -> bool:
        seat = self._controller.shown_seat
        return seat is not None and Aid.HINT in self._controller.state.aids[seat]

    def _plan(self) -> None:
        self.planned.emit(self.plan)

    def _escape(self) -> None:
        if self._table.peek:
            self._table.close_peek()
        else:
            self._dismiss()

    def _dismiss(self) -> None:
        self._table.canvas.cancel_gesture()
        self._table.chooser.cancel()
        self.put_away()
        self._table.keyboard.take_focus()
