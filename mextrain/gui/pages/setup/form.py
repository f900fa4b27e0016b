"""What every set-up shares: a card of players, the rules, and a Start that explains itself."""

from __future__ import annotations

from functools import partial

from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine import Label, Match, Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.lineup import Lineup
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.pages.setup.starting import start_or_continue
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.layouts import Reflow, chain_tabs

_WIDEST = 1180


class MatchForm(widgets.Page):
    """A subclass brings the card of `players`, and says what its `seats` are.

    It may `add_card`, and override `begin`, `seed`, `problem` and `how_it_will_go`.
    The rules start from `book`, and are remembered under `key`.
    """

    def __init__(self, context: Context, key: str, title: str, book: str, players: QWidget) -> None:
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self.context, self.key = context, key
        self._own_fields: list[QWidget] = []
        self.rules_panel = RulesPanel(context, key, book)
        self._lineup = Lineup()
        self.message = widgets.label(wrap=True)
        self.message.setMinimumWidth(1)
        self.help_button = widgets.button(self.tr("How to play"), self._show_help)
        self.help_button.setAccessibleName(self.help_button.text())
        self.start_button = steady_button(self.tr("Start the match"), self._start, "primary")
        self.start_button.setMinimumSize(theme.px(180), theme.px(42))
        self.start_button.setAutoDefault(True)
        self._lay_out(players)
        self.rules_panel.changed.connect(self.on_change)

    def add_card(self, card: QWidget, fields: list[QWidget]) -> None:
        """Put a card under the rules. `fields` are in tab order."""
        self._right.insertWidget(self._right.count() - 1, card)
        self._own_fields += fields

    def refresh(self) -> None:
        self.rules_panel.refresh()
        chain_tabs(
            [
                *(*self.player_fields(), *self.rules_panel.fields),
                *(*self._own_fields, self.start_button, self.back_button, self.help_button),
            ]
        )

    def seats(self) -> list[Seat]:
        raise NotImplementedError

    def player_fields(self) -> list[QWidget]:
        """Those of the players' card, in tab order."""
        raise NotImplementedError

    def hands_are_open(self) -> bool:
        return False

    def seed(self) -> str:
        return new_seed()

    def problem(self) -> str:
        """Why the match cannot start, or nothing."""
        return self.rules_panel.problem()

    def how_it_will_go(self) -> str:
        raise NotImplementedError

    def begin(self, rules: Rules, seats: list[Seat]) -> None:
        """Start was pressed, and nothing stands in the way."""
        match = Match(rules, self.seed(), seats)
        match.label = Label(rules_name=self.rules_panel.name() or None)
        self.context.navigator.start_match(match, self.hands_are_open())

    def on_change(self) -> None:
        self.rules_panel.set_players(len(self.seats()))
        self._lineup.set_names([seat.name for seat in self.seats()])
        problem = self.problem()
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
        fields = (self.start_button, *self.player_fields())
        next(each for each in fields if each.isEnabled() and not each.isHidden()).setFocus()

    def _lay_out(self, players: QWidget) -> None:
        form, columns = QWidget(), QHBoxLayout()
        left, self._right = QVBoxLayout(), QVBoxLayout()
        for column, card, share in ((left, players, 6), (self._right, self.rules_panel, 5)):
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

    def _show_help(self) -> None:
        self.context.navigator.show_help(self.rules_panel.rules(), self.rules_panel.name())

    def _start(self) -> None:
        # Asked again, as a seed becomes free or reserved when the date changes.
        self.on_change()
        rules, seats = self.rules_panel.rules(), self.seats()
        if rules and not self.problem():
            start_or_continue(self.context, self, rules, seats, partial(self.begin, rules, seats))
