"""Setting up a score pad: who is at the table, the rules, and the day."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QVBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.pages.setup.cards import button_row, card_layout
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.gui.widgets.layouts import Reflow, chain_tabs
from mextrain.pad import FEWEST_PEOPLE, MOST_PEOPLE, Scorer

_WIDEST = 1180


class PadSetupPage(widgets.Page):
    def __init__(self, context: Context) -> None:
        super().__init__(self.tr("Score pad"), lambda: context.navigator.show_page("start"))
        self._context = context
        self.people = PeoplePanel(context, "pad/people", MOST_PEOPLE, has_computers=False)
        self.rules_panel = RulesPanel(context, "pad", "family")
        self.day = DayEdit(self.tr("The day of the game"))
        self.day.show_day(context.today(), context.today())
        self.blank_button = widgets.button(self.tr("A blank sheet") + "  ")
        menu = QMenu(self)
        menu.addAction(self.tr("Print…"), lambda: printing.send(self._blank(), self))
        menu.addAction(self.tr("Save as a PDF…"), lambda: match_files.save_pdf(self, self._blank()))
        self.blank_button.setMenu(menu)
        self.message = widgets.label(wrap=True)
        self.message.setMinimumWidth(1)
        self.start_button = widgets.button(self.tr("Start scoring"), self._start, "primary")
        self.start_button.setMinimumSize(theme.px(180), theme.px(42))
        self._lay_out()
        self.people.changed.connect(self._on_change)
        self.rules_panel.changed.connect(self._on_change)
        self.day.changed.connect(self._on_change)
        self.people.filled.connect(self._after_last_name)

    def refresh(self) -> None:
        self.people.refresh()
        self.rules_panel.refresh()
        self.day.show_day(self._context.today(), self._context.today())
        fields = [*self.people.fields, *self.rules_panel.fields, self.day, self.blank_button]
        chain_tabs([*fields, self.start_button, self.back_button])

    def _blank(self) -> printing.Printout:
        rules = self.rules_panel.rules()
        assert rules is not None
        return paper.blank(rules, [entry.name for entry in self.people.entries()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - theme.px(_WIDEST)) // 2
        self.setContentsMargins(spare, 0, spare, 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        rows = self.people.rows[: self.people.count]
        nameless = (row.name for row in rows if not row.name.name())
        next(nameless, self.start_button).setFocus()

    def _lay_out(self) -> None:
        when = QFrame()
        layout = card_layout(when, self.tr("The day"))
        note = self.tr("Choose an earlier day to copy in an old score sheet.")
        layout.addWidget(widgets.label(note, "muted", wrap=True))
        layout.addWidget(button_row(self.day, self.blank_button))
        form = QWidget()
        columns = QHBoxLayout(form)
        columns.setContentsMargins(0, 0, 0, 0)
        for cards in ((self.people,), (self.rules_panel, when)):
            column = QVBoxLayout()
            for card in cards:
                column.addWidget(card)
            column.addStretch()
            columns.addLayout(column, 1)
        Reflow(self).add(columns, 900)
        footer = QHBoxLayout()
        footer.addWidget(self.message, 1)
        footer.addWidget(self.start_button)
        self.body.addWidget(widgets.scrolling(form), 1)
        self.body.addLayout(footer)
        self.setMinimumWidth(1)

    def _after_last_name(self) -> None:
        """Names are typed one after another, and Enter on an empty one ends the list."""
        entries = self.people.entries()
        if entries[-1].name and len(entries) < MOST_PEOPLE:
            self.people.add_button.click()
            return
        if not entries[-1].name and len(entries) > FEWEST_PEOPLE:
            self.people.set_entries(entries[:-1])
        self.start_button.setFocus(Qt.FocusReason.TabFocusReason)

    def _on_change(self) -> None:
        self.rules_panel.set_players(self.people.count)
        problem = self.rules_panel.problem() or self.people.problem() or self.day.problem()
        self.message.setText(problem or self.tr("You play with real tiles, and the pad adds up."))
        widgets.set_role(self.message, "warning" if problem else "muted")
        self.start_button.setEnabled(not problem)
        self.blank_button.setEnabled(self.rules_panel.rules() is not None)

    def _start(self) -> None:
        if (rules := self.rules_panel.rules()) and (day := self.day.day()):
            names, store = [seat.name for seat in self.people.seats()], self._context.store
            pad_id = Scorer.create(store, rules, names, day, self.rules_panel.name())
            self._context.navigator.show_pad(pad_id)
