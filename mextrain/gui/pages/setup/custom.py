"""Sets up a match under any rules, with a seed that friends can share."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit

from mextrain.engine import Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.spoilers import guarded_day
from mextrain.gui.pages.setup.cards import card_layout
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.seeds import new_seed, tidy_seed

_SEED_KEY = "custom/seed"


class CustomPage(SetupPage):
    def __init__(self, context: Context) -> None:
        title = QCoreApplication.translate("CustomPage", "Custom table")
        super().__init__(context, "custom", title, "classic-medium")
        self.seed_edit = QLineEdit(placeholderText=self.tr("A surprise"))
        self.seed_edit.setAccessibleName(self.tr("Seed"))
        self.seed_edit.setMinimumWidth(theme.px(150))
        self.seed_edit.textChanged.connect(self._follow_seed)
        self.seed_edit.editingFinished.connect(self._tidy_seed)
        self.copy_seed = widgets.button(self.tr("Copy"), self._copy_seed)
        self.new_seed = widgets.button(self.tr("New"), self._renew_seed)
        self.new_seed.setAccessibleName(self.tr("New seed"))
        self.seed_note = widgets.label(role="muted", wrap=True)
        self.seed_note.setMinimumWidth(1)
        row = QHBoxLayout()
        row.setSpacing(theme.px(6))
        row.addWidget(self.seed_edit, 1)
        row.addWidget(self.copy_seed)
        row.addWidget(self.new_seed)
        card = QFrame()
        layout = card_layout(card, self.tr("Seed"))
        layout.addLayout(row)
        layout.addWidget(self.seed_note)
        self.add_card(card, [self.seed_edit, self.copy_seed, self.new_seed])

    def refresh(self) -> None:
        super().refresh()
        # Friends may have been given this seed, so it stays until it has been played.
        self.seed_edit.setText(self.context.settings.recall(_SEED_KEY, "") or new_seed())

    def seed(self) -> str:
        return tidy_seed(self.seed_edit.text()) or new_seed()

    def problem(self) -> str:
        if guarded_day(self.context, self.seed()):
            return self.tr(
                "That seed would give away the deal of a daily match that is still to be played. "
                "Choose another."
            )
        return super().problem()

    def begin(self, rules: Rules, seats: list[Seat]) -> None:
        super().begin(rules, seats)
        self._renew_seed()

    def _follow_seed(self, typed: str) -> None:
        if tidy_seed(typed) in (typed, ""):
            note = self.tr(
                "Friends who type the same seed and choose the same rules are dealt the same tiles."
            )
        else:
            note = self.tr("Understood as the seed {seed}").format(seed=tidy_seed(typed))
        self.seed_note.setText(note)
        self.seed_edit.setAccessibleDescription(note)
        self.copy_seed.setText(self.tr("Copy"))
        self.context.settings.remember(_SEED_KEY, tidy_seed(typed))
        self.on_change()

    def _tidy_seed(self) -> None:
        self.seed_edit.setText(tidy_seed(self.seed_edit.text()))

    def _renew_seed(self) -> None:
        self.seed_edit.setText(new_seed())

    def _copy_seed(self) -> None:
        self.seed_edit.setText(self.seed())
        QGuiApplication.clipboard().setText(self.seed_edit.text())
        self.copy_seed.setText(self.tr("Copied"))
