"""The card that chooses the rules: a rule book or saved rules, their length, and what they say."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QFrame,
    QMenu,
    QRadioButton,
    QWidget,
)

from mextrain.engine import OPTIONS, Rules, books, rule_text
from mextrain.engine.rules import can_pair
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.printing import Printout
from mextrain.gui.dialogs.rules.card import RuleCard
from mextrain.gui.dialogs.rules.dialog import LONGEST_NAME, RulesDialog, SavedRules
from mextrain.gui.pages.setup.memory import (
    FULL_GAME,
    RulesChoice,
    former_set_ups,
    recall_rules,
    remember_rules,
)
from mextrain.gui.text import isolated
from mextrain.gui.widgets.button_row import button_row, card_layout
from mextrain.gui.widgets.names import showable
from mextrain.pad.briefing import tiles_each
from mextrain.words.book_words import BookWords
from mextrain.words.rule_words import preset_title, rules_title

_LENGTHS = (FULL_GAME, 1, 3, 5, OPTIONS["rounds"].numbers[-1])


class RulesPanel(QFrame):
    """It remembers its choice under `key`, such as "pad". Call `refresh` before showing.

    The chosen rules are fitted to the seats. A length, partners and a fetched engine are laid
    over them, so that none needs rules of its own. The page places the tick for `partners`.
    """

    changed = Signal()
    picked = Signal()  # from the list

    def __init__(self, context: Context, key: str) -> None:
        super().__init__()
        self._context, self._key = context, key
        self._saved = SavedRules(context)
        self._listed: list[RulesChoice] = []
        # Rules that an earlier release kept without a name are listed after the books.
        self._unnamed = [
            RulesChoice(rules)
            for rules, name, *_ in (each.choice for each in former_set_ups(context.settings, key))
            if not name and books.differences(rules, books.nearest_book(rules))
        ]
        self.choice = RulesChoice(Rules(), book="classic-medium")
        self._players = self._people = self.choice.rules.players
        self.picker = widgets.choice(self.tr("House rules"), 8)
        self.picker.setPlaceholderText(self.tr("Your rules"))
        self.picker.activated.connect(lambda index: self.choose(*self._listed[index][:3]))
        self.picker.activated.connect(self.picked)
        self.sizes = widgets.label(role="strong", wrap=True)
        self.summary = widgets.label(wrap=True)
        self.warning = widgets.label(role="warning", wrap=True)
        self.lengths = {length: QRadioButton() for length in _LENGTHS}
        self.partners = QCheckBox(self.tr("Play with partners"))
        self.fetch = QCheckBox(self.tr("No drawing for the engine"))
        self.fetch_note = widgets.label(
            self.tr(
                "If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a "
                "few players with dozens of tiles."
            ),
            "muted",
            wrap=True,
        )
        for length, button in self.lengths.items():
            button.toggled.connect(partial(self._choose_length, length))
        self.fetch.toggled.connect(lambda fetch: self.lay_over(fetch=fetch))
        self.partners.toggled.connect(lambda partners: self.lay_over(partners=partners))
        self.change_button = widgets.button(self.tr("How does your family play?"), self._change)
        self.more_button = widgets.menu_button(self.tr("More"))
        self.menu = self.more_button.menu()
        self._fill_menu(self.menu)
        self.fields: list[QWidget] = [self.picker, self.change_button, self.more_button]
        self.fields += [self.fetch, *self.lengths.values()]
        layout = card_layout(self, self.tr("Rules"))
        for widget in (
            *(self.picker, self.sizes, self.summary, self.warning),
            button_row(self.change_button, self.more_button),
            *(self.fetch, self.fetch_note, widgets.label(self.tr("How many rounds?"), "heading")),
        ):
            layout.addWidget(widget)
        layout.addLayout(widgets.column(*self.lengths.values(), spacing=0))

    def refresh(self) -> None:
        saved, own = self._saved.all(), self._saved.own()
        usual = RulesChoice(saved[own], own, partners=saved[own].partners) if own else None
        choice = recall_rules(self._context.settings, self._key, usual)
        self._show(choice._replace(rules=saved.get(choice.name, choice.rules)))

    def choose(self, rules: Rules, name: str = "", book: str = "") -> None:
        """`name` may be that of a book, as in a match's label."""
        book = book or (name if name in books.BOOKS else "")
        partners = rules.partners or self.choice.partners
        self.lay_over(rules=rules, name=name, book=book, partners=partners)

    def set_players(self, players: int) -> None:
        """More than a table can seat, as on a score pad, count as the most that it can."""
        allowed = OPTIONS["players"].values
        if players != self._people:
            self._people, self._players = players, max(min(allowed), min(players, max(allowed)))
            self._show_rules()

    def rules(self) -> Rules | None:
        """None while the set is too small for the seats."""
        try:
            return self._at_length(self._full_game(self._players), self.choice.length)
        except ValueError:
            return None

    def shown(self) -> Rules:
        """The rules, if need be for fewer seats."""
        return self.rules() or self.choice.rules

    def label(self) -> str:
        """The name that the rules are saved under, or their book if they would pass for another."""
        book = self.choice.book
        return self.choice.name or (book if book != books.nearest_book(self.shown()) else "")

    def problem(self) -> str:
        """Why these rules cannot be played, or nothing."""
        if self.choice.partners and not can_pair(self._people):
            return self.tr("Partners need an even number of players, from four up.")
        return "" if self.rules() else BookWords().set_too_small(self.choice.rules.highest)

    def _fitted(self, players: int) -> Rules:
        rules = self.choice.rules
        return books.adjusted(rules, books.nearest_book(rules), players=players)

    def _full_game(self, players: int) -> Rules:
        rules = replace(self._fitted(players), partners=self.choice.partners and can_pair(players))
        return replace(rules, hunt="fetch") if self._has_hunt() and self.choice.fetch else rules

    def _at_length(self, rules: Rules, length: int) -> Rules:
        return replace(rules, rounds=min(length, rules.highest + 1), target=0) if length else rules

    def _has_hunt(self) -> bool:
        """With real tiles nobody needs the pad's leave to fetch the engine."""
        rules = self.choice.rules
        return self._key != "pad" and books.has_effect(rules, "hunt") and rules.hunt != "fetch"

    def _choose_length(self, length: int, is_chosen: bool) -> None:
        if is_chosen:
            self.lay_over(length=length)

    def lay_over(self, **changes: Any) -> None:
        self._show(self.choice._replace(**changes))
        remember_rules(self._context.settings, self._key, self.choice)

    def _show(self, choice: RulesChoice) -> None:
        saved = self._saved.all()
        name = choice.name if choice.name in saved else ""
        book = self._saved.book_of(name) or choice.book
        book = book if book in books.BOOKS else books.nearest_book(choice.rules)
        length = choice.length if choice.length in _LENGTHS else FULL_GAME
        self.choice = choice._replace(name=name, book=book, length=length)
        self._listed = [RulesChoice(rules, its_name) for its_name, rules in saved.items()]
        self._listed += [RulesChoice(Rules.preset(each), book=each) for each in books.BOOKS]
        self._listed += self._unnamed
        self.picker.clear()
        self.picker.addItems([*map(isolated, saved), *map(preset_title, books.BOOKS)])
        self.picker.addItems([rules_title(each.rules) for each in self._unnamed])
        if name:
            self.picker.setCurrentIndex(list(saved).index(name))
        elif not books.differences(choice.rules, book):
            self.picker.setCurrentIndex(len(saved) + books.BOOKS.index(book))
        elif RulesChoice(choice.rules) in self._unnamed:
            self.picker.setCurrentIndex(self._listed.index(RulesChoice(choice.rules)))
        _tick(self.fetch, choice.fetch)
        _tick(self.partners, choice.partners)
        self.delete_action.setVisible(bool(name))
        self._show_rules()

    def _show_rules(self) -> None:
        rules, choice, words = self.shown(), self.choice, BookWords()
        full_game = self._full_game(rules.players)
        is_crowd = self._people > self._players
        self.sizes.setText(words.sizes(rules, tiles_each(rules, self._people) if is_crowd else 0))
        omitted = ("partners", "rounds", "target") if choice.length else ("partners",)
        is_a_book = set(books.differences(full_game, choice.book)) <= {"partners"}
        summary = words.summary(full_game, choice.book, omitted)
        self.summary.setText(words.about(choice.book) if is_a_book else summary)
        self.warning.setText(words.warnings(rules))
        self.warning.setVisible(bool(self.warning.text()))
        self.picker.setAccessibleDescription(f"{self.sizes.text()}. {self.summary.text()}")
        self.fetch.setVisible(self._has_hunt())
        self.fetch_note.setVisible(self._has_hunt())
        self._show_lengths(full_game)
        self.changed.emit()

    def _show_lengths(self, full_game: Rules) -> None:
        """A length that is the Full Game's is offered once."""
        titles = {FULL_GAME: self.tr("Full Game: {length}"), 1: self.tr("Quick Round: {length}")}
        chosen = self._at_length(full_game, self.choice.length)
        for length, button in self.lengths.items():
            rules = self._at_length(full_game, length)
            button.setText(titles.get(length, "{length}").format(length=BookWords().length(rules)))
            button.setHidden(bool(length) and rules == full_game)
        _tick(self.lengths[FULL_GAME if chosen == full_game else self.choice.length], True)

    def _fill_menu(self, menu: QMenu) -> None:
        self.help_action = menu.addAction(self.tr("How to play"), self._show_help)
        match_files.add_paper_menu(menu, self.tr("The rule card"), self._card, self)
        menu.addSeparator()
        self.copy_action = menu.addAction(self.tr("Copy the rules as text"), self._copy)
        self.paste_action = menu.addAction(self.tr("Paste rules…"), self._paste)
        self.delete_action = menu.addAction(self.tr("Delete"), self._ask_to_delete)
        menu.addSeparator()

    def _card(self) -> Printout:
        return RuleCard(self.shown(), self.label()).printout()

    def _show_help(self) -> None:
        self._context.navigator.show_help(self.shown(), self.label())

    def _change(self) -> None:
        self._ask(self._full_game(self.shown().players), self.choice.name, self.choice.book)

    def _ask(self, rules: Rules, name: str, book: str = "") -> None:
        dialog = RulesDialog(self._context, rules, name, self._players, self, book)
        dialog.chosen.connect(self._take_answers)
        dialog.open()

    def _take_answers(self, rules: Rules, name: str, book: str) -> None:
        before = self.choice
        is_as_long = (rules.rounds, rules.target) == (before.rules.rounds, before.rules.target)
        choice = RulesChoice(rules, name, book, partners=rules.partners)
        if name:  # saved rules become the usual ones everywhere
            for key in ("setup", "pad"):
                remember_rules(self._context.settings, key, choice)
        self.lay_over(**choice._replace(length=before.length if is_as_long else 0)._asdict())

    def _copy(self) -> None:
        rules = self.shown()
        if self.choice.name:  # the name must mean to a friend what it means here
            rules = self._fitted(rules.players)
        text = rule_text.to_text(rules, self.choice.name or rules_title(rules, self.label()))
        QGuiApplication.clipboard().setText(text)
        widgets.tell(self, self.tr("Copied. Paste it into a message."))

    def _paste(self) -> None:
        try:
            rules, name = rule_text.from_text(QGuiApplication.clipboard().text())
        except ValueError as error:
            widgets.tell(self, BookWords().paste_fault(error))
        else:
            self._ask(rules, showable(name, LONGEST_NAME))

    def _ask_to_delete(self) -> None:
        name = self.choice.name
        question = self.tr("Delete the house rules “{name}”?").format(name=isolated(name))
        widgets.ask(self, question, self.tr("Delete"), partial(self._delete, name))

    def _delete(self, name: str) -> None:
        self._saved.delete(name)
        self.lay_over(name="")


def _tick(button: QAbstractButton, is_ticked: bool) -> None:
    """Show a choice, without making it."""
    with QSignalBlocker(button):
        button.setChecked(is_ticked)
