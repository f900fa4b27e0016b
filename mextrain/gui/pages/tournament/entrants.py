"""Who plays: ticked at the start, and again before each game."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from mextrain.engine import name_key
from mextrain.gui import widgets
from mextrain.gui.pages.setup.people_panel import PeopleTicks
from mextrain.gui.widgets.button_row import card_layout
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.names import NameEdit
from mextrain.tournament.tournament import MOST_ENTRANTS
from mextrain.words.phrases import tr


class Entrants(QFrame):
    """`names` are those ticked. A typed name is ticked, and added if it is new."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.names: list[str] = []
        self.ticks, self.edit = PeopleTicks(first_shown=2 * MOST_ENTRANTS), NameEdit()
        self.edit.setAccessibleName(self.tr("Someone new"))
        self.edit.setPlaceholderText(self.edit.accessibleName())
        self.add_button = widgets.button(self.tr("Add"), self._add)
        layout = card_layout(self, self.tr("Who is playing?"))
        layout.addLayout(widgets.row((self.edit, 1), self.add_button))
        layout.addWidget(self.ticks)
        layout.addStretch()
        self.edit.returnPressed.connect(self._add)
        self.ticks.ticked.connect(self._tick)

    def show_people(self, known: Sequence[str], ticked: Sequence[str]) -> None:
        self.names = list(dict.fromkeys(ticked))
        self.ticks.set_people(sorted({*known, *ticked}, key=name_key))
        chain_tabs([self.edit, self.add_button, *self.ticks.fields])
        self._show()

    def _add(self) -> None:
        if (typed := self.edit.name()) and len(self.names) < MOST_ENTRANTS:
            known = list(self.ticks.boxes)
            alike = (each for each in known if name_key(each) == name_key(typed))
            name = typed if typed in known else next(alike, typed)
            self.edit.clear()
            self.show_people(known, [*self.names, name])

    def _tick(self, name: str, is_ticked: bool) -> None:
        self.names = [each for each in self.names if each != name] + [name] * is_ticked
        self._show()

    def _show(self) -> None:
        self.ticks.show_seated(self.names, has_room=len(self.names) < MOST_ENTRANTS)
        self.changed.emit()


class DrawDialog(FormDialog):
    """Takes leavers and late arrivals before a draw. `seated` gives those whom it would seat."""

    def __init__(self, seated: Callable[[list[str]], list[str]], parent: QWidget) -> None:
        super().__init__(parent, 680, 480, asks=True, title=tr("Draw the tables"))
        self._seated, self.entrants = seated, Entrants()
        self.count = widgets.label(role="strong")
        self.ok_button.setText(self.windowTitle())
        self.fill(self.tr("Untick those who have left."), self.entrants)
        self.outer.insertWidget(1, self.count)
        self.entrants.changed.connect(self._check)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name adds it, and must not draw the tables too."""
        if event.key() == Qt.Key.Key_Escape or not self.entrants.edit.hasFocus():
            super().keyPressEvent(event)

    def _check(self) -> None:
        count = len(self._seated(self.entrants.names))
        self.count.setText(self.tr("%n player(s)", "", count))
        widgets.grey_out(self.ok_button, "" if count >= 2 else self.tr("Add someone to play with."))
