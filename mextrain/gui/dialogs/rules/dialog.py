"""“How does your family play?”: from the nearest rule book, by questions, to a family's rules."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QDialog, QLineEdit, QWidget

from mextrain.engine import OPTIONS, Rules, books, name_key
from mextrain.engine.rules import can_pair, largest_hand_size, most_players
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs.rules.question_box import QuestionBox
from mextrain.gui.text import isolated
from mextrain.gui.widgets.layouts import Reflow, fit_to_screen
from mextrain.gui.widgets.names import name_problem, showable
from mextrain.words.book_words import BookWords
from mextrain.words.option_words import OptionWords
from mextrain.words.phrases import tr
from mextrain.words.rule_words import preset_title

# Those on which families differ most. The others are folded away, and found by a word.
FIRST_QUESTIONS = ("highest", "engine", "opening", "after_double", "double_blank", "partners")
LONGEST_NAME = 48
_BOOKS_KEY = "house_rules/books"


class SavedRules:
    def __init__(self, context: Context) -> None:
        self._store, self._warn = context.store, context.navigator.warn
        self._settings = context.settings

    def all(self) -> dict[str, Rules]:
        return self._store.house_rules()

    def named_like(self, name: str) -> str | None:
        return next((saved for saved in self.all() if name_key(saved) == name_key(name)), None)

    def own(self) -> str:
        """The name of the rules that were saved last, or "" if there are none."""
        return (*self._store.pinned_house_rules(), *self.all(), "")[0]

    def book_of(self, name: str) -> str:
        """The book that these rules began from, or "" if that is not known."""
        return str(self._books().get(name, ""))

    def save(self, name: str, rules: Rules, book: str) -> None:
        self._warn_unless(self._store.save_house_rules(name, rules))
        for each in {name, *self._store.pinned_house_rules()}:
            self._store.pin_house_rules(each, each == name)
        self._settings.remember(_BOOKS_KEY, self._books() | {name: book})

    def delete(self, name: str) -> None:
        self._warn_unless(self._store.delete_house_rules(name))

    def _books(self) -> dict[str, object]:
        return self._settings.recall(_BOOKS_KEY, dict[str, object]())

    def _warn_unless(self, is_saved: bool) -> None:
        if not is_saved:
            self._warn(tr("The game cannot save just now, so this may last only until you quit."))


class RulesDialog(QDialog):
    """`chosen` gives the rules, the name that they were saved under or "", and their book.

    The questions are asked for `players` seats, or for as many as the chosen set allows.
    """

    chosen = Signal(object, str, str)

    def __init__(
        self,
        context: Context,
        rules: Rules,
        name: str,
        players: int,
        parent: QWidget | None = None,
        book: str = "",
    ) -> None:
        super().__init__(parent)
        self._saved, self._players = SavedRules(context), players
        self.rules, self.book = rules, book or books.nearest_book(rules)
        self._reflow = Reflow(self)
        self.boxes: dict[str, QuestionBox] = {}
        self.setWindowTitle(self.tr("How does your family play?"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search = QLineEdit(self, clearButtonEnabled=True)
        self.search.setPlaceholderText(self.tr("Find a question by a word, such as “double”"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self._show_rules)
        self.scroller = widgets.scrolling(content := QWidget(), self)
        self._add_questions(content)
        asking = widgets.column(self.search, (self.scroller, 1), spacing=theme.px(10))
        columns = widgets.row((asking, 5), (self._summary_card(), 2))
        footer = self._footer(name)
        widgets.column((columns, 1), footer, on=self, margins=theme.px(14), spacing=theme.px(10))
        self._answer("highest", rules.highest)
        self._at_first = self.rules
        self.book_picker.setFocus()
        fit_to_screen(self, 1080, 720)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self.rules != self._at_first:
            question = self.tr("Close the questions and lose your answers?")
            widgets.ask(self, question, self.tr("Close"), self.reject)
        else:
            super().keyPressEvent(event)

    def _add_questions(self, content: QWidget) -> None:
        self.book_box = self._book_question()
        margins = (0, 0, theme.px(8), 0)
        layout = widgets.column(self.book_box, on=content, margins=margins, spacing=theme.px(20))
        self.more_button = widgets.button(self.tr("More questions"))
        self.more_button.setCheckable(True)
        questions = OptionWords(self.rules).questions()
        del questions["players"]  # they are chosen with the people
        for name in dict.fromkeys((*FIRST_QUESTIONS, *questions)):
            box = self.boxes[name] = QuestionBox(OPTIONS[name], questions[name])
            box.answered.connect(partial(self._answer, name))
            self._reflow.add(box.row, 820 if len(box.buttons) > 2 else 640)
            layout.addWidget(box)
            if name == FIRST_QUESTIONS[-1]:
                layout.addWidget(self.more_button)
        lacking = self.tr("Not offered: branching doubles, or more than one Mexican train.")
        self.not_offered = widgets.label(lacking, "muted", wrap=True)
        self.not_found = widgets.label(self.tr("No question has that word."), wrap=True)
        layout.addWidget(self.not_found)
        layout.addWidget(self.not_offered)
        layout.addStretch(1)
        differing = books.differences(self.rules, self.book)
        self.more_button.setChecked(not set(differing) <= set(FIRST_QUESTIONS))
        self.more_button.toggled.connect(self._show_more)

    def _show_more(self, is_shown: bool) -> None:
        self._show_rules()
        if is_shown:  # They appear below the edge, once they have been laid out.
            QTimer.singleShot(0, self, self._scroll_to_more)

    def _scroll_to_more(self) -> None:
        self.scroller.verticalScrollBar().setValue(self.more_button.y())

    def _book_question(self) -> QWidget:
        question = self.tr("Which rule book is nearest to yours?")
        self.book_picker = widgets.choice(question, items=[*map(preset_title, books.BOOKS)])
        self.book_picker.setCurrentIndex(books.BOOKS.index(self.book))
        self.book_picker.activated.connect(self._start_from)
        self.about_book = widgets.label(role="muted", wrap=True)
        box, heading = QWidget(), widgets.label(question, "heading", wrap=True)
        parts = (heading, self.book_picker, self.about_book)
        widgets.column(*parts, on=box, margins=0, spacing=theme.px(6))
        return box

    def _summary_card(self) -> QWidget:
        self.sizes = widgets.label(role="muted", wrap=True)
        self.warning = widgets.label(role="warning", wrap=True)
        self.summary = widgets.label(wrap=True)
        heading = widgets.label(self.tr("Your rules"), "heading", wrap=True)
        content = QWidget()
        labels = (heading, self.sizes, self.warning, self.summary)
        widgets.column(*labels, on=content, margins=0, spacing=theme.px(8)).addStretch()
        card = widgets.card()
        card.setMinimumWidth(theme.px(190))
        widgets.column(widgets.scrolling(content), on=card, margins=theme.px(12))
        return card

    def _footer(self, name: str) -> QBoxLayout:
        self.name_edit = QLineEdit(name, maxLength=LONGEST_NAME)
        self.name_edit.setPlaceholderText(self.tr("Our rules"))
        self.name_edit.setAccessibleName(self.tr("Name"))
        self.name_edit.setMinimumWidth(theme.px(110))
        self.cancel_button = widgets.button(self.tr("Cancel"), self.reject)
        self.use_button = widgets.button(self.tr("Use without saving"), partial(self._use, ""))
        self.save_button = widgets.button(self.tr("Save and use"), self._save, "primary")
        self.name_edit.returnPressed.connect(self.save_button.click)
        naming = widgets.row(widgets.label(self.tr("Name")), (self.name_edit, 1))
        ending = widgets.row(self.cancel_button, self.use_button, self.save_button)
        footer = widgets.row((naming, 1), ending)
        self._reflow.add(footer, 980)
        return footer

    def _seats_for(self, highest: int) -> int:
        return min(self._players, most_players(highest))

    def _start_from(self, index: int) -> None:
        book = books.BOOKS[index]
        if book == self.book:
            return
        if not books.differences(self.rules, self.book):
            self._take_book(book)
            return
        self.book_picker.setCurrentIndex(books.BOOKS.index(self.book))
        question = self.tr("Start again from the {book} rules? Your answers will be replaced.")
        text = question.format(book=preset_title(book))
        widgets.ask(self, text, self.tr("Start again"), partial(self._take_book, book))

    def _take_book(self, book: str) -> None:
        self.book = book
        self.book_picker.setCurrentIndex(books.BOOKS.index(book))
        self.rules = Rules.preset(book, players=self._seats_for(Rules.preset(book).highest))
        self._show_rules()

    def _answer(self, option: str, value: int) -> None:
        changes = {option: value}
        if option == "highest":
            changes["players"] = self._seats_for(value)
        self.rules = books.adjusted(self.rules, self.book, **changes)
        self._show_rules()

    def _show_rules(self) -> None:
        rules, words = self.rules, BookWords()
        most = {
            "hand_size": largest_hand_size(rules.highest, rules.players),
            "rounds": rules.highest + 1,
        }
        sought = self.search.text().strip()
        for name, question in OptionWords(rules).questions().items():
            if box := self.boxes.get(name):
                box.show_question(question, getattr(rules, name), most.get(name))
                is_unfolded = name in FIRST_QUESTIONS or self.more_button.isChecked()
                is_wanted = question.mentions(sought) if sought else is_unfolded
                box.setVisible(is_wanted and books.has_effect(rules, name))
        reason = self.tr("Partners need an even number of players, from four up.")
        widgets.grey_out(self.boxes["partners"], "" if can_pair(rules.players) else reason)
        if not can_pair(rules.players):
            self.boxes["partners"].sentence.setText(reason)
        self.not_found.setVisible(all(box.isHidden() for box in self.boxes.values()))
        self.more_button.setVisible(not sought)
        self.book_box.setVisible(not sought)
        self.about_book.setText(words.about(self.book))
        self.book_picker.setAccessibleDescription(self.about_book.text())
        self.sizes.setText(words.sizes(rules))
        self.summary.setText(words.summary(rules, self.book))
        is_too_small = rules.players < self._players
        warning = words.set_too_small(rules.highest) if is_too_small else words.warnings(rules)
        self.warning.setVisible(bool(warning))
        widgets.show_note(self.warning, warning, "warning")

    def _save(self) -> None:
        name = showable(self.name_edit.text(), LONGEST_NAME).strip() or self.tr("Our rules")
        same = self._saved.named_like(name)
        if same is None and (problem := name_problem(name, LONGEST_NAME)):
            widgets.tell(self, problem)
            return
        name = same or name
        if same is None or self._saved.all()[same] == self.rules:
            self._write(name)
            return
        question = self.tr("There are house rules called “{name}” already. Replace them?")
        text = question.format(name=isolated(name))
        widgets.ask(self, text, self.tr("Replace"), partial(self._write, name))

    def _write(self, name: str) -> None:
        self._saved.save(name, self.rules, self.book)
        self._use(name)

    def _use(self, name: str) -> None:
        self.chosen.emit(self.rules, name, self.book)
        self.accept()
