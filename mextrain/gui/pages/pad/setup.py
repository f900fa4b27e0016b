"""Setting up a score pad: who is at the table, the rules, and the day."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QWidget

from mextrain.engine import Rules
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.pages.setup.form import SetupForm
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.widgets.button_row import button_row, card_layout
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.pad import FEWEST_PEOPLE, MOST_PEOPLE, Scorer
from mextrain.words.phrases import tr


class PadSetupPage(SetupForm):
    def __init__(self, context: Context) -> None:
        people = PeoplePanel(context, "pad/people", MOST_PEOPLE, has_computers=False)
        super().__init__(context, tr("Score pad"), people, "pad")
        self.start_button.setText(self.tr("Start the match"))
        self.day = DayEdit(self.tr("Date"))
        self.day.show_day(context.today(), context.today())
        self.day.changed.connect(self.on_change)
        match_files.add_paper_menu(
            self.rules_panel.menu, self.tr("A blank sheet"), self._blank, self
        )
        when = QFrame()
        layout = card_layout(when, self.day.accessibleName())
        note = self.tr("Choose an earlier day to copy in an old score sheet.")
        layout.addWidget(widgets.label(note, "muted", wrap=True))
        layout.addWidget(button_row(self.day))
        self.lay_out(when)
        self.tournament_button = widgets.button(
            self.tr("Tournament") + "…", lambda: context.navigator.show_page("tournament"), "quiet"
        )
        self.header.addWidget(self.tournament_button)
        self.title.setWordWrap(True)
        people.filled.connect(self._after_last_name)

    def fields(self) -> list[QWidget]:
        return [*super().fields(), self.day, self.tournament_button]

    def refresh(self) -> None:
        self.day.show_day(self.context.today(), self.context.today())
        super().refresh()

    def problem(self) -> str:
        return super().problem() or self.day.problem()

    def begin(self, rules: Rules) -> None:
        if day := self.day.day():
            names, store = [seat.name for seat in self.people.seats()], self.context.store
            pad_id = Scorer.create(store, rules, names, day, self.rules_panel.label())
            self.context.navigator.show_pad(pad_id)

    def focusInEvent(self, event: QFocusEvent) -> None:
        rows = self.people.rows[: self.people.count]
        nameless = (row.name for row in rows if not row.name.name())
        next(nameless, self.start_button).setFocus()

    def _blank(self) -> printing.Printout:
        names = [entry.name for entry in self.people.entries()]
        return paper.blank(self.rules_panel.shown(), names)

    def _after_last_name(self) -> None:
        """Names are typed one after another, and Enter on an empty one ends the list."""
        entries = self.people.entries()
        if entries[-1].name and len(entries) < MOST_PEOPLE:
            self.people.add_button.click()
            return
        if not entries[-1].name and len(entries) > FEWEST_PEOPLE:
            self.people.set_entries(entries[:-1])
        self.start_button.setFocus(Qt.FocusReason.TabFocusReason)
