"""What the Family and Custom screens share: seats, open hands, and a Start that explains itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from mextrain.engine import Match, Rules
from mextrain.gui import theme, widgets
from mextrain.gui.pages.setup.known_people import SEATS_KEYS
from mextrain.gui.pages.setup.seats_editor import SeatsEditor
from mextrain.gui.widgets.layouts import chain_tabs

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

_WIDEST = 1180


class SetupPage(widgets.Page):
    """A subclass fills `form`, calls `adopt`, and says what its `rules` and `seed` are."""

    def __init__(self, context: Context, settings_key: str) -> None:
        super().__init__("", lambda: context.show_page("start"))
        self.context = context
        self._seats_key = SEATS_KEYS[settings_key]
        self._open_hands_key = f"{settings_key}/open_hands"
        self.form = QWidget()
        self.message = widgets.label(wrap=True)
        self.message.setMinimumWidth(1)
        self.help_button = widgets.button(self.tr("How to play"), self._show_help)
        self.start_button = widgets.button(self.tr("Start the match"), self._start, "primary")
        self.start_button.setMinimumSize(theme.px(180), theme.px(42))
        self.start_button.setAutoDefault(True)
        self.header.addWidget(self.help_button)
        footer = QHBoxLayout()
        footer.setSpacing(theme.px(16))
        footer.addWidget(self.message, 1)
        footer.addWidget(self.start_button)
        self.body.addWidget(widgets.scrolling(self.form), 1)
        self.body.addLayout(footer)
        # Else the margins and words that suit a wide window would keep it from narrowing.
        self.setMinimumWidth(1)
        self.help_button.setAccessibleName(self.help_button.text())

    def adopt(self, seats: SeatsEditor, open_hands: QCheckBox, fields: list[QWidget]) -> None:
        """Take charge of the form's shared fields. `fields` are the others, in tab order."""
        self.seats, self.open_hands = seats, open_hands
        settings = self.context.settings
        seats.set_entries(settings.recall(self._seats_key, list[object]()))
        open_hands.setChecked(settings.recall(self._open_hands_key, False))
        seats.changed.connect(self.on_change)
        for row in seats.rows:
            row.name.returnPressed.connect(self._leave_name)
        open_hands.toggled.connect(self.on_change)
        in_rows = [field for row in seats.rows for field in (row.name, row.level, row.remove)]
        ends: list[QWidget] = [self.start_button, self.back_button, self.help_button]
        chain_tabs([*in_rows, seats.add_button, open_hands, *fields, *ends])

    def refresh(self) -> None:
        # Somebody may have been renamed since.
        self.seats.set_entries(self.context.settings.recall(self._seats_key, list[object]()))
        self.seats.set_people(self.context.settings.player_name, self.context.store.people())
        self.on_change()

    def rules(self) -> Rules | None:
        """None while the form holds rules that cannot work."""
        raise NotImplementedError

    def seed(self) -> str:
        raise NotImplementedError

    def problem(self) -> str:
        """Why the match cannot start, or nothing."""
        return self.seats.problem()

    def on_change(self) -> None:
        self.context.settings.remember(self._seats_key, self.seats.entries())
        self.context.settings.remember(self._open_hands_key, self.open_hands.isChecked())
        problem = self.problem()
        self.open_hands.setEnabled(self._people() > 1)
        self.message.setText(problem or self._how_it_will_go())
        widgets.set_role(self.message, "warning" if problem else "muted")
        self.start_button.setEnabled(not problem)
        self.start_button.setAccessibleDescription(self.message.text())
        self.help_button.setEnabled(self.rules() is not None)

    def on_start(self) -> None:
        """The form has been used for a match."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - theme.px(_WIDEST)) // 2
        self.setContentsMargins(spare, 0, spare, 0)
        is_narrow = self.width() < theme.px(640)
        self.help_button.setText("?" if is_narrow else self.help_button.accessibleName())

    def focusInEvent(self, event: QFocusEvent) -> None:
        can_start = self.start_button.isEnabled()
        (self.start_button if can_start else self.seats.rows[0].name).setFocus()

    def _leave_name(self) -> None:
        """Enter goes on to the next person's name, and after the last one to Start."""
        rows = self.seats.rows[: self.seats.count]
        here = next(index for index, row in enumerate(rows) if row.name is self.sender())
        later = [row.name for row in rows[here + 1 :] if row.level.currentData() is None]
        (*later, self.start_button)[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _people(self) -> int:
        return sum(seat.is_person for seat in self.seats.seats())

    def _hands_are_open(self) -> bool:
        return self.open_hands.isChecked() and self._people() > 1

    def _how_it_will_go(self) -> str:
        if self._people() == 0:
            return self.tr("Only computers are seated, so you will watch them play.")
        if self._people() == 1:
            return self.tr("One person plays, and computers take the other seats.")
        if self._hands_are_open():
            return self.tr("You take turns at this screen, and nobody’s tiles are hidden.")
        return self.tr("You take turns at this screen, and each sees only their own tiles.")

    def _show_help(self) -> None:
        self.context.show_help(self.rules())

    def _start(self) -> None:
        # Asked again, as a seed becomes free or reserved when the date changes.
        self.on_change()
        rules = self.rules()
        if rules and not self.problem():
            match = Match(rules, self.seed(), self.seats.seats())
            self.on_start()
            self.context.start_match(match, self._hands_are_open())
