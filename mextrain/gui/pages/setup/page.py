"""The one set-up of a match: for people at this screen, guests on phones and computers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from mextrain.engine import Label, Match, Rules
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.cast_panel import CastPanel
from mextrain.gui.pages.setup.deals_card import DealsCard
from mextrain.gui.pages.setup.form import SetupForm
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.starting import start_or_continue
from mextrain.gui.text import listed
from mextrain.words.phrases import tr

if TYPE_CHECKING:
    from mextrain.host.wire import TableState

_OPEN_HANDS_KEY = "setup/open_hands"


class SetupPage(SetupForm):
    """With a `lobby` it starts from that as it is now, so that what the host leaves alone stays."""

    def __init__(self, context: Context, lobby: TableState | None = None) -> None:
        super().__init__(context, tr("New game"), PeoplePanel(context), "setup")
        self._has_lobby, settings = lobby is not None, context.settings
        self.cast = CastPanel(context, self.people, self.rules_panel)
        self.deals = DealsCard(context, self.rules_panel.menu)
        self.deals.changed.connect(self.on_change)
        self.open_hands = QCheckBox(self.tr("Play with open hands"))
        self.open_hands.setToolTip(
            self.tr("People see each other’s tiles, which is good for teaching children.")
        )
        was_open = any(settings.recall(f"{old}/open_hands", False) for old in ("family", "custom"))
        self.open_hands.setChecked(settings.recall(_OPEN_HANDS_KEY, was_open))
        self.open_hands.toggled.connect(partial(settings.remember, _OPEN_HANDS_KEY))
        self.open_hands.toggled.connect(self.on_change)
        self.people.body.addWidget(self.open_hands)
        self.people.filled.connect(
            lambda: self.start_button.setFocus(Qt.FocusReason.TabFocusReason)
        )
        self.lay_out(self.deals, self.cast)
        if lobby:
            self.refresh()
            self._show_lobby(lobby)

    def fields(self) -> list[QWidget]:
        return [
            *(*self.people.fields, self.rules_panel.partners, self.open_hands),
            *(*self.cast.fields, *self.rules_panel.fields, *self.deals.fields),
        ]

    def refresh(self) -> None:
        super().refresh()
        self.cast.refresh()

    def problem(self) -> str:
        if self.people.guests() and self.deals.is_on():
            return self.tr("Guests always get new deals. Close “Same deals as a friend”.")
        if self._has_lobby and not self.people.guests():
            return self.tr("Make at least one seat a guest's.")
        return super().problem() or self.deals.problem()

    def how_it_will_go(self) -> str:
        if self.people.guests():
            return self.tr("Next you get a code for your guests. Whoever scans it has a seat.")
        if self._people() == 0:
            return self.tr("Only computers are seated, so you will watch them play.")
        if self._people() == 1:
            names = [seat.name for seat in self.people.seats() if seat.is_computer]
            return self.tr("You play with {names}.").format(names=listed(names))
        if self.open_hands.isChecked():
            return self.open_hands.toolTip()
        return self.tr("You take turns at this screen, and each sees only their own tiles.")

    def on_change(self) -> None:
        has_guests = bool(self.people.guests())
        self.open_hands.setVisible(self._people() > 1 and not has_guests)
        self.start_button.setText(
            self.tr("Open the table") if has_guests else self.tr("Start the match")
        )
        super().on_change()

    def begin(self, rules: Rules) -> None:
        seats, name = self.people.seats(), self.rules_panel.label() or None
        if guests := self.people.guests():
            self.context.navigator.host_table(rules, seats, guests, name)
            return

        def start() -> None:
            match = Match(rules, self.deals.take_seed(), seats)
            match.label = Label(rules_name=name)
            is_open = self.open_hands.isChecked() and self._people() > 1
            self.context.navigator.start_match(match, is_open)

        start_or_continue(self.context, self, rules, seats, start)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.start_button if not self.problem() else self.people.rows[0].name).setFocus()

    def _people(self) -> int:
        return sum(seat.is_person for seat in self.people.seats())

    def _show_lobby(self, lobby: TableState) -> None:
        self.people.set_entries(
            [
                SeatChoice(seat["name"] or seat["expected"] or "", seat["level"], not seat["local"])
                for seat in lobby["seats"]
            ]
        )
        if self.rules_panel.rules() != (rules := Rules.from_dict(lobby["rules"])):
            self.rules_panel.choose(rules, lobby["rules_name"] or "")
