"""The one way to set up a table of people."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from mextrain.engine import Seat
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.form import MatchForm
from mextrain.gui.pages.setup.people_panel import PeoplePanel


class SetupPage(MatchForm):
    """The people carry over between all such pages."""

    def __init__(
        self, context: Context, key: str, title: str, book: str = "family", has_guests: bool = False
    ) -> None:
        people = PeoplePanel(context, has_guests=has_guests)
        super().__init__(context, key, title, book, people)
        self.people = people
        self.open_hands = QCheckBox(self.tr("Play with open hands"), self.people)
        self.open_hands.setChecked(context.settings.recall(f"{key}/open_hands", False))
        self.open_hands.setVisible(not has_guests)
        if not has_guests:
            note = self.tr("People see each other’s tiles, which is good for teaching children.")
            self.people.body.addWidget(self.open_hands)
            self.people.body.addWidget(widgets.label(note, "muted", wrap=True))
        self.people.changed.connect(self.on_change)
        self.people.filled.connect(
            lambda: self.start_button.setFocus(Qt.FocusReason.TabFocusReason)
        )
        self.open_hands.toggled.connect(partial(context.settings.remember, f"{key}/open_hands"))
        self.open_hands.toggled.connect(self.on_change)

    def refresh(self) -> None:
        # Each page of the first release kept seats of its own.
        self.people.refresh(former_key=f"{self.key}/seats")
        super().refresh()

    def seats(self) -> list[Seat]:
        return self.people.seats()

    def player_fields(self) -> list[QWidget]:
        return [*self.people.fields, self.open_hands]

    def hands_are_open(self) -> bool:
        return self.open_hands.isChecked() and self._people() > 1

    def problem(self) -> str:
        return super().problem() or self.people.problem()

    def how_it_will_go(self) -> str:
        if self._people() == 0:
            return self.tr("Only computers are seated, so you will watch them play.")
        if self._people() == 1:
            return self.tr("One person plays, and computers take the other seats.")
        if self.hands_are_open():
            return self.tr("You take turns at this screen, and nobody’s tiles are hidden.")
        return self.tr("You take turns at this screen, and each sees only their own tiles.")

    def on_change(self) -> None:
        self.open_hands.setEnabled(self._people() > 1)
        super().on_change()

    def _people(self) -> int:
        return sum(seat.is_person for seat in self.seats())
