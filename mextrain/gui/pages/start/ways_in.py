"""The start screen's ways to play, beyond Continue, the Classics and the daily."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from mextrain.engine import Rules
from mextrain.gui import theme
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs.rules.saved import SavedRules, remember_rules
from mextrain.gui.pages.daily.midnight import Midnight
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.start import emblems
from mextrain.gui.text import daily_words, isolated
from mextrain.gui.widgets.choice import Choice
from mextrain.store.puzzles import PuzzleRecords, PuzzleState

_NARROWEST = 230
_LOWEST_WITH_DETAILS = 650


class WayIn(NamedTuple):
    title: str
    detail: str
    emblem: emblems.Drawing
    open: Callable[[], object]


class WaysInCard(QFrame):
    """A button for each way in, in as many columns as fit. `buttons` has them by key."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._columns = 4
        self._is_brief = False
        self._lines: list[QHBoxLayout] = []
        self.buttons: dict[str, Choice] = {}
        self.setProperty("role", "card")
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(*[theme.px(10)] * 4)
        self._rows.setSpacing(theme.px(8))
        self.midnight = Midnight(context, self)
        self.midnight.passed.connect(self.follow_puzzle)

    def ways(self) -> dict[str, WayIn]:
        """In the order shown. A new way to play is one more entry here."""
        page = self._context.navigator.show_page
        pins = {
            f"pinned/{name}": WayIn(
                isolated(name),
                self.tr("Your house rules"),
                emblems.pinned,
                partial(self._set_up_with, name, rules),
            )
            for name, rules in SavedRules(self._context).pinned().items()
        }
        return {
            **pins,
            "rivals": WayIn(
                self.tr("Your own table"),
                self.tr("Choose your rivals"),
                emblems.rivals,
                partial(page, "rivals"),
            ),
            "family": WayIn(
                self.tr("Family"),
                self.tr("At this screen"),
                emblems.locomotives,
                partial(page, "family"),
            ),
            "together": WayIn(
                self.tr("Play together"),
                self.tr("Hands on phones"),
                emblems.phones,
                partial(page, "together"),
            ),
            "join": WayIn(
                self.tr("Join a table"),
                self.tr("Nearby or by link"),
                emblems.joining,
                partial(page, "join"),
            ),
            "custom": WayIn(
                self.tr("Custom table"),
                self.tr("Any rules, any set"),
                emblems.tiles,
                partial(page, "custom"),
            ),
            "pad": WayIn(
                self.tr("Score pad"), self.tr("For real tiles"), emblems.pad, partial(page, "pad")
            ),
            "puzzle": WayIn(
                self.tr("Daily puzzle"),
                self._puzzle_detail(),
                emblems.puzzle,
                partial(page, "puzzle"),
            ),
        }

    def refresh(self) -> None:
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.buttons = {}
        for key, way in self.ways().items():
            button = Choice(way.title, way.detail, way.open, emblems.Emblem(way.emblem))
            button.title.setProperty("role", "strong")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self.buttons[key] = button
        self._place()

    def fit(self, width: float, page_height: float) -> None:
        """Lay the buttons out for this much room, given at 100%. A low page gets titles alone."""
        shape = max(1, int(width // _NARROWEST)), page_height < _LOWEST_WITH_DETAILS
        if shape != (self._columns, self._is_brief):
            self._columns, self._is_brief = shape
            self._place()

    def follow_puzzle(self) -> None:
        """For a new day or another person."""
        if button := self.buttons.get("puzzle"):
            button.detail.setText(self._puzzle_detail())
            button.setAccessibleDescription(button.detail.text())
            self._place()

    def _puzzle_detail(self) -> str:
        context, today = self._context, self._context.today()
        records = PuzzleRecords(context.store, known_people.host(context.settings))
        streak, outcome = records.streak(today), records.on(today).outcome
        if not streak or outcome is PuzzleState.SHOWN:
            return self.tr("Two minutes, one hand")
        is_solved = outcome is PuzzleState.SOLVED
        text = self.tr("Solved · {streak}") if is_solved else self.tr("New · {streak}")
        return text.format(streak=daily_words.streak(streak))

    def _set_up_with(self, name: str, rules: Rules) -> None:
        remember_rules(self._context.settings, "custom", rules, name)
        self._context.navigator.show_page("custom")

    def _place(self) -> None:
        """Rows are of about one length, and each is filled."""
        count = math.ceil(len(self.buttons) / self._columns)
        while len(self._lines) < count:
            self._lines.append(QHBoxLayout())
            self._rows.addLayout(self._lines[-1])
        for number in range(len(self._lines)):
            self._rows.setStretch(number, int(number < count))
        for index, button in enumerate(self.buttons.values()):
            button.detail.setHidden(self._is_brief)
            button.setToolTip(button.detail.text() if self._is_brief else "")
            self._lines[index * count // len(self.buttons)].addWidget(button, 1)
