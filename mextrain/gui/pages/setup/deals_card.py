"""The card with the code that gives friends the same deals."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QWidget

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import guarded_day
from mextrain.gui.pages.setup.starting import new_seed, tidy_seed
from mextrain.gui.widgets.button_row import button_row, card_layout, reveal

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
        self.note = widgets.label(role="muted", wrap=True)
        self.note.setMinimumWidth(1)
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
            note = self.tr("Understood as {code}").format(code=tidy_seed(typed))
        self.note.setText(note)
        self.edit.setAccessibleDescription(note)
        self.copy.setText(self.tr("Copy"))
        self._context.settings.remember(_SEED_KEY, tidy_seed(typed))
        self.changed.emit()

    def _copy(self) -> None:
        self.edit.setText(self._seed())
        QGuiApplication.clipboard().setText(self.edit.text())
        self.copy.setText(self.tr("Copied"))
