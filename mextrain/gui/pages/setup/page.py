"""The one set-up of a match: for people at this screen, guests on phones and computers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QMenu, QWidget

from mextrain.engine import Label, Match, Rules
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import guarded_day
from mextrain.gui.pages.setup.cast_panel import CastPanel
from mextrain.gui.pages.setup.form import SetupForm
from mextrain.gui.pages.setup.memory import FormerSetUp, SeatChoice, former_set_ups
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.starting import new_seed, start_or_continue, tidy_seed
from mextrain.gui.widgets.button_row import button_row, card_layout, reveal
from mextrain.words.phrases import tr

if TYPE_CHECKING:
    from mextrain.host.wire import TableState

_OPEN_HANDS_KEY = "setup/open_hands"
_PLAYED_KEY = "setup/carried_over"  # the former set-ups whose rules have been played here
_SEED_KEY, _IS_ON_KEY = "custom/seed", "setup/same_deals"


class DealsCard(QFrame):
    """It is opened from `menu`. Friends may have its code, so that stays until it is played."""

    changed = Signal()

    def __init__(self, context: Context, menu: QMenu) -> None:
        super().__init__()
        self._context = context
        self.action = menu.addAction(self.tr("Same deals as a friend"))
        self.action.setCheckable(True)
        self.action.setChecked(context.settings.recall(_IS_ON_KEY, False))
        self.action.toggled.connect(self._switch)
        self.edit = QLineEdit()
        self.edit.setAccessibleName(self.tr("Deal code"))
        self.note = widgets.note("muted")
        self.copy = widgets.button(self.tr("Copy"), self._copy)
        self.close_button = widgets.button(self.tr("Close"), self.action.toggle)
        self.fields: list[QWidget] = [self.edit, self.copy, self.close_button]
        layout = card_layout(self, self.action.text())
        for part in (self.edit, self.note, button_row(self.copy, self.close_button)):
            layout.addWidget(part)
        self.edit.textChanged.connect(self._follow)
        self.edit.editingFinished.connect(lambda: self.edit.setText(self._seed()))
        self.edit.setText(context.settings.recall(_SEED_KEY, "") or new_seed())
        if not self.is_on():
            self.hide()

    def is_on(self) -> bool:
        return self.action.isChecked()

    def problem(self) -> str:
        if self.is_on() and guarded_day(self._context, self._seed()):
            return self.tr("That code would give away a daily match that is still to be played.")
        return ""

    def take_seed(self) -> str:
        """The seed of the match that is starting. A code is used once."""
        if not self.is_on():
            return new_seed()
        seed = self._seed()
        self.edit.setText(new_seed())
        self.action.setChecked(False)
        return seed

    def _seed(self) -> str:
        return tidy_seed(self.edit.text()) or new_seed()

    def _switch(self, is_on: bool) -> None:
        self._context.settings.remember(_IS_ON_KEY, is_on)
        self.setVisible(is_on)
        if is_on:
            self.edit.selectAll()
            reveal(self.edit, self)
        self.changed.emit()

    def _follow(self, typed: str) -> None:
        if tidy_seed(typed) in (typed, ""):
            note = self.tr("With the same code and the same rules, you are dealt the same tiles.")
        else:
            note = self.tr("Understood as {text}").format(text=tidy_seed(typed))
        self.note.setText(note)
        self.edit.setAccessibleDescription(note)
        self.copy.setText(self.tr("Copy"))
        self._context.settings.remember(_SEED_KEY, tidy_seed(typed))
        self.changed.emit()

    def _copy(self) -> None:
        self.edit.setText(self._seed())
        QGuiApplication.clipboard().setText(self.edit.text())
        self.copy.setText(self.tr("Copied"))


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
        was_open = any(each.open_hands for each in former_set_ups(settings, "setup")[:1])
        self.open_hands.setChecked(settings.recall(_OPEN_HANDS_KEY, was_open))
        self.open_hands.toggled.connect(partial(settings.remember, _OPEN_HANDS_KEY))
        self.open_hands.toggled.connect(self.on_change)
        self.people.body.addWidget(self.open_hands)
        self.people.guest_button.clicked.connect(self._add_guest)
        self.people.seat_chosen.connect(self._follow_seat)
        self.rules_panel.picked.connect(lambda: self._bring_back(self._former_like()))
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
        self._offered = self.people.entries(), self.rules_panel.choice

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
            return ""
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
        if former := self._former_like():  # from now on, what was chosen here counts
            self.context.settings.remember(_PLAYED_KEY, [*self._played(), former.key])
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

    def _played(self) -> list[str]:
        return self.context.settings.recall(_PLAYED_KEY, list[str]())

    def _former(self) -> list[FormerSetUp]:
        """The set-ups of earlier releases whose choices are still to be brought back."""
        found = [] if self._has_lobby else former_set_ups(self.context.settings, "setup")
        return [each for each in found if each.key not in self._played()]

    def _former_like(self) -> FormerSetUp | None:
        """The one that was left at the chosen rules. With guests, Play together comes first."""
        rules, name, *_ = self.rules_panel.choice
        alike = [
            each
            for each in self._former()
            if each.choice.name == name and (name or each.choice.rules == rules)
        ]
        has_guests = bool(self.people.guests())
        return min(alike, key=lambda each: (each.key == "together") != has_guests, default=None)

    def _bring_back(self, former: FormerSetUp | None) -> None:
        """Seats that the player has just chosen stay."""
        if former:
            self.rules_panel.lay_over(**former.choice._asdict())
            self.open_hands.setChecked(former.open_hands)
            if former.seats and self.people.entries() == self._offered[0]:
                self.people.set_entries(former.seats)
                self._offered = self.people.entries(), self._offered[1]

    def _add_guest(self) -> None:
        if not (had_guests := bool(self.people.guests())):
            self._bring_back_together()
        if had_guests or not self.people.guests():
            self.people.add(is_guest=True)

    def _bring_back_together(self) -> None:
        """For the first guest, unless rules have just been chosen."""
        if self.rules_panel.choice == self._offered[1]:
            self._bring_back(next((old for old in self._former() if old.key == "together"), None))

    def _follow_seat(self, number: int) -> None:
        if list(self.people.guests()) == [number]:
            self._bring_back_together()

    def _show_lobby(self, lobby: TableState) -> None:
        self.people.set_entries(
            [
                SeatChoice(seat["name"] or seat["expected"] or "", seat["level"], not seat["local"])
                for seat in lobby["seats"]
            ]
        )
        if self.rules_panel.rules() != (rules := Rules.from_dict(lobby["rules"])):
            self.rules_panel.choose(rules, lobby["rules_name"] or "")
