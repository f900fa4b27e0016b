"""Setting up a tournament: the people, the format and the rules."""

from __future__ import annotations

import math

from PySide6.QtWidgets import QFormLayout, QFrame, QRadioButton, QSpinBox, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.pages.tournament.entrants import Entrants
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.button_row import card_layout
from mextrain.gui.widgets.layouts import Reflow, WheelGuard
from mextrain.pad.pad import Format
from mextrain.store import tournaments
from mextrain.tournament.draws import table_count
from mextrain.tournament.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, TABLE_SIZES, first_draw


class TournamentSetupPage(widgets.Page):
    def __init__(self, context: Context) -> None:
        words = TournamentWords()
        super().__init__(words.title(), lambda: context.navigator.show_page("pad"))
        self._context = context
        self.entrants = Entrants()
        self.formats = {key: QRadioButton(text) for key, text in words.formats().items()}
        self.formats["mix"].setChecked(True)
        self.ranking = widgets.label(role="muted", wrap=True)
        self.table_size = QSpinBox(minimum=TABLE_SIZES[0], maximum=TABLE_SIZES[-1], value=5)
        self.games = QSpinBox(minimum=1, maximum=9, value=3)
        self.minutes = QSpinBox(maximum=240, singleStep=5)
        self.minutes.setSpecialValueText(self.tr("No limit"))
        self.rules_panel = RulesPanel(context, "tournament")
        self.message = widgets.label(wrap=True)
        self.start_button = widgets.button(self.tr("Draw the tables"), self._start, "primary")
        self._lay_out()
        WheelGuard(self).watch(self.table_size, self.games, self.minutes)
        self.setFocusProxy(self.entrants.edit)
        toggles = [button.toggled for button in self.formats.values()]
        for signal in (*toggles, self.entrants.changed, self.rules_panel.changed):
            signal.connect(self._on_change)
        self.table_size.valueChanged.connect(self._on_change)

    def refresh(self) -> None:
        self.rules_panel.refresh()
        self.entrants.show_people(self._context.store.people(), self.entrants.names)

    def _lay_out(self) -> None:
        card, self._numbers = QFrame(), QFormLayout()
        self._numbers.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._numbers.addRow(self.tr("Most people at a table"), self.table_size)
        self._numbers.addRow(self.tr("Matches"), self.games)
        self._numbers.addRow(self.tr("Minutes for a match"), self.minutes)
        layout = card_layout(card, self.tr("The format"))
        layout.addLayout(widgets.column(*self.formats.values(), self._numbers, self.ranking))
        right = widgets.column(card, self.rules_panel)
        columns = widgets.row((self.entrants, 1), (right, 1), on=(form := QWidget()), margins=0)
        Reflow(self).add(columns, 900)
        self.body.addWidget(widgets.scrolling(form), 1)
        self.body.addLayout(widgets.row((self.message, 1), self.start_button))
        self.setMinimumWidth(1)

    def _format(self) -> Format:
        return next((key for key, button in self.formats.items() if button.isChecked()), "mix")

    def _on_change(self) -> None:
        self.rules_panel.partners.setChecked(False)  # which tables of odd sizes cannot have
        people, size = len(self.entrants.names), self.table_size.value()
        tables, is_enough = table_count(people, size), people >= FEWEST_ENTRANTS
        self.rules_panel.set_players(math.ceil(people / tables) if is_enough else size)
        self.ranking.setText(TournamentWords().ranking(self._format()))
        self._numbers.setRowVisible(self.games, self._format() != "final")
        few = self.tr("Tick or add {fewest} to {most} people.")
        few = few.format(fewest=FEWEST_ENTRANTS, most=MOST_ENTRANTS)
        problem = self.rules_panel.problem() if is_enough else few
        counts = (self.tr("%n player(s)", "", people), self.tr("%n table(s)", "", tables))
        self.message.setText(problem or " · ".join(counts))
        widgets.grey_out(self.start_button, problem)

    def _start(self) -> None:
        if rules := self.rules_panel.rules():
            context, names, self.entrants.names = self._context, self.entrants.names, []
            numbers = (self.table_size.value(), self.games.value(), self.minutes.value())
            pads = first_draw(names, rules, context.today(), self._format(), *numbers)
            ids = tournaments.save(context.store, {}, pads, (), self.rules_panel.label() or None)
            context.navigator.resume(ids[0])
