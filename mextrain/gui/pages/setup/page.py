"""The one way to set up a table: people, rules, and a Start that explains itself."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine import Label, Match, Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.lineup import Lineup
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.pages.setup.starting import start_or_continue
from mextrain.gui.widgets.layouts import Reflow, chain_tabs

_WIDEST = 1180


class SetupPage(widgets.Page):
    """The people carry over between such pages. The rules are remembered under `key`.

    A subclass may `add_card`, and override `begin`, `seed`, `problem` and `how_it_will_go`.
    """

    def __init__(
        self, context: Context, key: str, title: str, book: str = "family", has_guests: bool = False
    ) -> None:
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self.context, self._key = context, key
        self._own_fields: list[QWidget] = []
        self.people = PeoplePanel(context, has_guests=has_guests)
        self.rules_panel = RulesPanel(context, key, book)
        self.open_hands = QCheckBox(self.tr("Play with open hands"), self.people)
        self.open_hands.setChecked(context.settings.recall(f"{key}/open_hands", False))
        self.open_hands.setVisible(not has_guests)
        if not has_guests:
            note = self.tr("People see each other’s tiles, which is good for teaching children.")
            self.people.body.addWidget(self.open_hands)
            self.people.body.addWidget(widgets.label(note, "muted", wrap=True))
        self._lineup = Lineup()
        self.message = widgets.label(wrap=True)
        self.message.setMinimumWidth(1)
        self.help_button = widgets.button(self.tr("How to play"), self._show_help)
        self.help_button.setAccessibleName(self.help_button.text())
        self.start_button = widgets.button(self.tr("Start the match"), self._start, "primary")
        self.start_button.setMinimumSize(theme.px(180), theme.px(42))
        self.start_button.setAutoDefault(True)
        self._lay_out()
        self.people.changed.connect(self.on_change)
        self.people.filled.connect(
            lambda: self.start_button.setFocus(Qt.FocusReason.TabFocusReason)
        )
        self.rules_panel.changed.connect(self.on_change)
        self.open_hands.toggled.connect(partial(context.settings.remember, f"{key}/open_hands"))
        self.open_hands.toggled.connect(self.on_change)

    def add_card(self, card: QWidget, fields: list[QWidget]) -> None:
        """Put a card under the rules. `fields` are in tab order."""
        self._right.insertWidget(self._right.count() - 1, card)
        self._own_fields += fields

    def refresh(self) -> None:
        # Each page of the first release kept seats of its own.
        self.people.refresh(former_key=f"{self._key}/seats")
        self.rules_panel.refresh()
        chain_tabs(
            [
                *(*self.people.fields, self.open_hands, *self.rules_panel.fields),
                *(*self._own_fields, self.start_button, self.back_button, self.help_button),
            ]
        )

    def seed(self) -> str:
        return new_seed()

    def problem(self) -> str:
        """Why the match cannot start, or nothing."""
        return self.rules_panel.problem() or self.people.problem()

    def how_it_will_go(self) -> str:
        if self._people() == 0:
            return self.tr("Only computers are seated, so you will watch them play.")
        if self._people() == 1:
            return self.tr("One person plays, and computers take the other seats.")
        if self._hands_are_open():
            return self.tr("You take turns at this screen, and nobody’s tiles are hidden.")
        return self.tr("You take turns at this screen, and each sees only their own tiles.")

    def begin(self, rules: Rules, seats: list[Seat]) -> None:
        """Start was pressed, and nothing stands in the way."""
        match = Match(rules, self.seed(), seats)
        match.label = Label(rules_name=self.rules_panel.name() or None)
        self.context.navigator.start_match(match, self._hands_are_open())

    def on_change(self) -> None:
        self.rules_panel.set_players(self.people.count)
        problem = self.problem()
        self.open_hands.setEnabled(self._people() > 1)
        self._lineup.set_names([seat.name for seat in self.people.seats()])
        self.message.setText(problem or self.how_it_will_go())
        widgets.set_role(self.message, "warning" if problem else "muted")
        self.start_button.setEnabled(not problem)
        self.start_button.setAccessibleDescription(self.message.text())
        self.help_button.setEnabled(self.rules_panel.rules() is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - theme.px(_WIDEST)) // 2
        self.setContentsMargins(spare, 0, spare, 0)
        is_narrow = self.width() < theme.px(640)
        self.help_button.setText("?" if is_narrow else self.help_button.accessibleName())

    def focusInEvent(self, event: QFocusEvent) -> None:
        can_start = self.start_button.isEnabled()
        (self.start_button if can_start else self.people.rows[0].name).setFocus()

    def _lay_out(self) -> None:
        form, columns = QWidget(), QHBoxLayout()
        left, self._right = QVBoxLayout(), QVBoxLayout()
        for column, card, share in ((left, self.people, 6), (self._right, self.rules_panel, 5)):
            column.addWidget(card)
            column.addStretch()
            columns.addLayout(column, share)
        Reflow(self).add(columns, 980)
        down = QVBoxLayout(form)
        down.setContentsMargins(0, 0, 0, 0)
        down.setSpacing(theme.px(12))
        down.addLayout(columns)
        down.addWidget(self._lineup, 1)
        footer = QHBoxLayout()
        footer.setSpacing(theme.px(16))
        footer.addWidget(self.message, 1)
        footer.addWidget(self.start_button)
        self.header.addWidget(self.help_button)
        self.body.addWidget(widgets.scrolling(form), 1)
        self.body.addLayout(footer)
        # Else the margins and words that suit a wide window would keep it from narrowing.
        self.setMinimumWidth(1)

    def _people(self) -> int:
        return sum(seat.is_person for seat in self.people.seats())

    def _hands_are_open(self) -> bool:
        return self.open_hands.isChecked() and self._people() > 1

    def _show_help(self) -> None:
        self.context.navigator.show_help(self.rules_panel.rules(), self.rules_panel.name())

    def _start(self) -> None:
        # Asked again, as a seed becomes free or reserved when the date changes.
        self.on_change()
        rules, seats = self.rules_panel.rules(), self.people.seats()
        if rules and not self.problem():
            start_or_continue(self.context, self, rules, seats, partial(self.begin, rules, seats))
