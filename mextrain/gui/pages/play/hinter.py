"""Asks for a hint, points it out on the table, and puts it away when its move is made."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from mextrain.engine import Aid, Move, View
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.narrator import Narrator
from mextrain.gui.pages.play.side_panel import SidePanel
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.host import Action


class Hinter(QObject):
    asked = Signal()

    def __init__(
        self, controller: GameController, table: TableWidget, panel: SidePanel, narrator: Narrator
    ) -> None:
        super().__init__(table)
        self._controller, self._table = controller, table
        self._panel, self._narrator = panel, narrator
        self._asked_at: View | None = None
        self._had_one_before = False
        self.escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), table, enabled=False)
        self.escape.activated.connect(self._escape)
        panel.hint_given.connect(self._point_out)

    def toggle(self) -> None:
        if self._panel.shows_hint:
            self._dismiss()
            return
        self._had_one_before = self._is_on_record()
        if self._controller.use_aid(Action.HINT):
            self._asked_at = self._controller.view()
            self._panel.ask_hint()
            self.asked.emit()
            if (hint := self._panel.hint) and not hint.notice.isHidden():
                self._narrator.remark(hint.notice.text(), is_alert=True)

    def follow(self) -> None:
        """A hint ends with its move, but one for a whole opening stays until that is laid."""
        before, view, panel = self._asked_at, self._controller.view(), self._panel
        if panel.hint:
            is_new = self._is_on_record() and not self._had_one_before
            panel.hint.notice.setVisible(is_new and self._controller.state.assisted)
        if not panel.shows_hint or not before or before == view:
            return
        if view.in_opening and view.legal and view.seat == before.seat and self._is_on_record():
            self._asked_at = view
            panel.ask_hint()
        else:
            panel.close_hint()

    def _is_on_record(self) -> bool:
        seat = self._controller.shown_seat
        return seat is not None and Aid.HINT in self._controller.state.aids[seat]

    def _point_out(self, move: Move) -> None:
        if move.tile and not self._table.canvas.gesture:
            self._table.chooser.propose(move.tile, move.train)
            self._table.keyboard.go_to(move.tile)

    def _escape(self) -> None:
        if self._table.peek:
            self._table.close_peek()
        else:
            self._dismiss()

    def _dismiss(self) -> None:
        self._table.canvas.cancel_gesture()
        self._table.chooser.cancel()
        self._panel.close_hint()
        self._table.keyboard.take_focus()
