"""What the set-up of a match and of a score pad share: people, rules, and a Start that explains."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from mextrain.engine import Rules
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from mextrain.gui.pages.setup.rules_panel import RulesPanel
from mextrain.gui.widgets.controls import steady_button
from mextrain.gui.widgets.layouts import Reflow, chain_tabs

_WIDEST = 1400


class SetupForm(widgets.Page):
    """A subclass calls `lay_out`, and says how to `begin`."""

    def __init__(self, context: Context, title: str, people: PeoplePanel, key: str) -> None:
        super().__init__(title, lambda: context.navigator.show_page("start"))
        self.context, self.people = context, people
        self.rules_panel = RulesPanel(context, key)
        self.start_button = steady_button("", self._start, "primary")
        people.body.addWidget(self.rules_panel.partners)
        people.body.addWidget(people.sides)
        people.changed.connect(self.on_change)
        self.rules_panel.changed.connect(self.on_change)

    def lay_out(self, extra: QWidget, middle: QWidget | None = None) -> None:
        """The people, a `middle` card, and the rules with an `extra` card, as the room allows."""
        self.lay_out_form(form := QWidget(), self.start_button)
        self._rules = QWidget(form)
        widgets.column(self.rules_panel, extra, on=self._rules, margins=0)
        self._left, self._right = _stack(self.people), _stack(self._rules)
        self._columns = widgets.row((self._left, 13), self._right, on=form, margins=0)
        if middle:
            self._columns.insertLayout(1, _stack(middle), 9)
        self._rules_beside_from = 1160 if middle else 0
        Reflow(self).add(self._columns, 800)

    def fields(self) -> list[QWidget]:
        """In tab order."""
        return [*self.people.fields, self.rules_panel.partners, *self.rules_panel.fields]

    def refresh(self) -> None:
        self.people.refresh()
        self.rules_panel.refresh()
        chain_tabs([*self.fields(), self.start_button, self.back_button])

    def problem(self) -> str:
        """Why play cannot start, or nothing."""
        return self.people.problem() or self.rules_panel.problem()

    def how_it_will_go(self) -> str:
        return ""

    def begin(self, rules: Rules) -> None:
        """Start was pressed, and nothing stands in the way."""
        raise NotImplementedError

    def on_change(self) -> None:
        self.rules_panel.set_players(self.people.count)
        self.people.show_sides(self.rules_panel.partners.isChecked())
        problem = self.problem()
        self.message.setText(problem or self.how_it_will_go())
        widgets.set_role(self.message, "warning" if problem else "muted")
        widgets.grey_out(self.start_button, problem)
        self.start_button.setAccessibleDescription(self.message.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - theme.px(_WIDEST)) // 2
        self.setContentsMargins(spare, 0, spare, 0)
        is_beside = self.width() >= theme.px(self._rules_beside_from)
        column = self._right if is_beside else self._left
        if column.indexOf(self._rules) < 0:
            column.insertWidget(column.count() - 1, self._rules)
        self._columns.setStretchFactor(self._right, 10 * is_beside)

    def _start(self) -> None:
        self.on_change()  # what is allowed may have changed with the date
        if (rules := self.rules_panel.rules()) and not self.problem():
            self.begin(rules)


def _stack(card: QWidget) -> QBoxLayout:
    """A column in which a card is no taller than it needs."""
    column = widgets.column(card)
    column.addStretch()
    return column
