"""The card that chooses the rules: a rule book or saved rules, their length, and what they say."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QMenu, QRadioButton, QWidget

from mextrain.engine import OPTIONS, Rules, books, rule_text
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs.rules.card import RuleCard
from mextrain.gui.dialogs.rules.dialog import RulesDialog
from mextrain.gui.dialogs.rules.saved import FULL_GAME, LONGEST_NAME, SavedRules, remember_choice
from mextrain.gui.pages.setup.cards import button_row, card_layout
from mextrain.gui.text import isolated
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.names import showable
from mextrain.pad.briefing import tiles_each
from mextrain.words.book_words import BookWords
from mextrain.words.rule_words import preset_title, rules_title

_EVERY_DOUBLE = OPTIONS["rounds"].numbers[-1]


class RulesPanel(QFrame):
    """It remembers its choice under `key`, and starts from `book`. Call `refresh` before showing.

    The chosen rules are fitted to the seats. A length and a fetched engine are laid over
    them, so that neither needs rules of its own.
    """

    changed = Signal()

    def __init__(self, context: Context, key: str, book: str) -> None:
        super().__init__()
        self._context, self._key, self._first_book = context, key, book
        self._saved = SavedRules(context)
        self._listed: list[tuple[Rules, str]] = []
        self._chosen, self._name = Rules.preset(book), ""
        self._players = self._people = self._chosen.players
        self.picker = QComboBox(placeholderText=self.tr("Your own mix"), minimumContentsLength=8)
        self.picker.setAccessibleName(self.tr("House rules"))
        self.picker.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.picker.activated.connect(lambda index: self.choose(*self._listed[index]))
        WheelGuard(self).watch(self.picker)
        self.sizes = widgets.label(role="strong", wrap=True)
        self.summary = widgets.label(wrap=True)
        self.warning = widgets.label(role="warning", wrap=True)
        self.lengths = {
            FULL_GAME: QRadioButton(self.tr("Full Game")),
            1: QRadioButton(self.tr("Quick Round")),
            **{count: QRadioButton(self.tr("%n round(s)", "", count)) for count in (3, 5)},
            _EVERY_DOUBLE: QRadioButton(self.tr("Every double")),
        }
        self.fetch = QCheckBox(self.tr("No hunt for the engine"))
        self.fetch_note = widgets.label(
            self.tr(
                "If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a "
                "few players with dozens of tiles."
            ),
            "muted",
            wrap=True,
        )
        self._length = FULL_GAME
        for length, button in self.lengths.items():
            button.toggled.connect(partial(self._choose_length, length))
        self.fetch.toggled.connect(partial(context.settings.remember, f"{key}/fetch"))
        self.fetch.toggled.connect(self._show_rules)
        self.change_button = widgets.button(self.tr("How does your family play?"), self._change)
        self.more_button = widgets.button(self.tr("More") + "  ")
        self.more_button.setMenu(self._menu())
        self.fields: list[QWidget] = [self.picker, self.change_button, self.more_button]
        self.fields += [self.fetch, *self.lengths.values()]
        layout = card_layout(self, self.tr("The rules"))
        for widget in (
            *(self.picker, self.sizes, self.summary, self.warning),
            button_row(self.change_button, self.more_button),
            *(self.fetch, self.fetch_note, widgets.label(self.tr("How long?"), "heading")),
            button_row(*self.lengths.values()),
        ):
            layout.addWidget(widget)

    def refresh(self) -> None:
        settings, saved = self._context.settings, self._saved.all()
        rules, name = Rules.preset(self._first_book), settings.recall(f"{self._key}/rules_name", "")
        with suppress(ValueError):
            rules = Rules.from_dict(settings.recall(f"{self._key}/rules", dict[str, Any]()))
        self.fetch.setChecked(settings.recall(f"{self._key}/fetch", False))
        was_quick = settings.recall(f"{self._key}/quick", False)  # as the first release kept it
        length = settings.recall(f"{self._key}/length", int(was_quick))
        self.lengths.get(length, self.lengths[FULL_GAME]).setChecked(True)
        self.choose(saved.get(name, rules), name)

    def choose(self, rules: Rules, name: str = "") -> None:
        saved = self._saved.all()
        self._listed = [(each, its_name) for its_name, each in saved.items()]
        self._listed += [(Rules.preset(book), "") for book in books.BOOKS]
        self._chosen, self._name = rules, name if name in saved else ""
        self.picker.clear()
        self.picker.addItems([*map(isolated, saved), *map(preset_title, books.BOOKS)])
        book = books.nearest_book(rules)
        if self._name:
            self.picker.setCurrentIndex(list(saved).index(name))
        elif not books.differences(rules, book):
            self.picker.setCurrentIndex(len(saved) + books.BOOKS.index(book))
        remember_choice(self._context.settings, self._key, rules, self._name)
        self._show_rules()

    def set_players(self, players: int) -> None:
        """More than a table can seat, as on a score pad, count as the most that it can."""
        allowed = OPTIONS["players"].values
        if players != self._people:
            self._people, self._players = players, max(min(allowed), min(players, max(allowed)))
            self._show_rules()

    def rules(self) -> Rules | None:
        """None while the set is too small for the seats."""
        try:
            rules = self._full_game(self._players)
        except ValueError:
            return None
        if self._length == FULL_GAME:
            return rules
        return replace(rules, rounds=min(self._length, rules.highest + 1), target=0)

    def name(self) -> str:
        """The name that the rules are saved under, or ""."""
        return self._name

    def problem(self) -> str:
        """Why these rules cannot be played, or nothing."""
        return "" if self.rules() else BookWords().set_too_small(self._chosen.highest)

    def _fitted(self, players: int) -> Rules:
        return books.adjusted(self._chosen, books.nearest_book(self._chosen), players=players)

    def _full_game(self, players: int) -> Rules:
        rules = self._fitted(players)
        return (
            replace(rules, hunt="fetch") if self._has_hunt() and self.fetch.isChecked() else rules
        )

    def _tiles_each(self, rules: Rules) -> int:
        return tiles_each(rules, self._people) if self._people > self._players else rules.hand_size

    def _has_hunt(self) -> bool:
        return books.has_effect(self._chosen, "hunt") and self._chosen.hunt != "fetch"

    def _shown(self) -> Rules:
        return self.rules() or self._chosen

    def _choose_length(self, length: int, is_chosen: bool) -> None:
        if is_chosen:
            self._length = length
            self._context.settings.remember(f"{self._key}/length", length)
            self._show_rules()

    def _show_rules(self) -> None:
        rules, book, words = self._shown(), books.nearest_book(self._chosen), BookWords()
        full_game = self._full_game(rules.players)
        is_a_book = not self._name and not books.differences(full_game, book)
        self.sizes.setText(words.sizes(rules, self._tiles_each(rules)))
        is_laid_over = self._length != FULL_GAME
        summary = words.summary(full_game, book, ("rounds", "target") if is_laid_over else ())
        self.summary.setText(words.about(book) if is_a_book else summary)
        self.warning.setText(words.warnings(rules))
        self.warning.setVisible(bool(self.warning.text()))
        self.picker.setAccessibleDescription(f"{self.sizes.text()}. {self.summary.text()}")
        self.fetch.setVisible(self._has_hunt())
        self.fetch_note.setVisible(self._has_hunt())
        self.pin_action.setEnabled(bool(self._name))
        self.pin_action.setChecked(self._name in self._saved.pinned())
        self.delete_action.setEnabled(bool(self._name))
        self.changed.emit()

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(self.tr("Print the rule card…"), lambda: self._card().send_to_printer(self))
        self.pdf_action = menu.addAction(
            self.tr("Save the rule card as a PDF…"), lambda: self._card().save_pdf(self)
        )
        menu.addSeparator()
        self.copy_action = menu.addAction(self.tr("Copy the rules as text"), self._copy)
        self.paste_action = menu.addAction(self.tr("Paste rules…"), self._paste)
        menu.addSeparator()
        self.pin_action = menu.addAction(self.tr("Pin to the start screen"))
        self.pin_action.setCheckable(True)
        self.pin_action.triggered.connect(lambda is_pinned: self._saved.pin(self._name, is_pinned))
        self.delete_action = menu.addAction(self.tr("Delete"), self._ask_to_delete)
        return menu

    def _card(self) -> RuleCard:
        return RuleCard(self._shown(), self._name)

    def _change(self) -> None:
        self._ask(self._full_game(self._shown().players), self._name)

    def _ask(self, rules: Rules, name: str) -> None:
        dialog = RulesDialog(self._context, rules, name, self._players, self)
        dialog.chosen.connect(self._take_answers)
        dialog.open()

    def _take_answers(self, rules: Rules, name: str) -> None:
        self.fetch.setChecked(False)  # the hunt was one of the questions
        if (rules.rounds, rules.target) != (self._chosen.rounds, self._chosen.target):
            self.lengths[FULL_GAME].setChecked(True)
        self.choose(rules, name)

    def _copy(self) -> None:
        rules = self._shown()
        if self._name:  # the name must mean to a friend what it means here
            rules = self._fitted(rules.players)
        QGuiApplication.clipboard().setText(
            rule_text.to_text(rules, self._name or rules_title(rules))
        )
        widgets.tell(self, self.tr("The rules are copied. Paste them into a message to a friend."))

    def _paste(self) -> None:
        try:
            rules, name = rule_text.from_text(QGuiApplication.clipboard().text())
        except ValueError as error:
            widgets.tell(self, BookWords().paste_fault(error))
        else:
            self._ask(rules, showable(name, LONGEST_NAME))

    def _ask_to_delete(self) -> None:
        question = self.tr("Delete the house rules “{name}”?").format(name=isolated(self._name))
        widgets.ask(self, question, self.tr("Delete"), partial(self._delete, self._name))

    def _delete(self, name: str) -> None:
        self._saved.delete(name)
        self.choose(self._chosen)
