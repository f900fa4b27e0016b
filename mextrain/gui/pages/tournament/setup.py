"""Setting up a tournament: the format, the rules, and before each game the people."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QRadioButton, QSpinBox, QWidget

from mextrain.engine import name_key
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.people_panel import PeopleTicks
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets.button_row import card_layout
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.layouts import Reflow, WheelGuard, chain_tabs
from mextrain.gui.widgets.names import NameEdit
from mextrain.pad.pad import Format
from mextrain.store import tournaments
from mextrain.tournament.tournament import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    TABLE_SIZES,
    first_draw,
    table_count,
)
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
        self.lay_out_form(form, self.start_button)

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
