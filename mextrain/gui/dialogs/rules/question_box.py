"""One question about the rules, with a pictured button for each answer."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from mextrain.engine import Option
from mextrain.gui import theme, widgets
from mextrain.gui.dialogs.rules.sketch import Sketch
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.option_card import OptionCard
from mextrain.words.option_words import Answer, Question


class AnswerButton(OptionCard):
    def __init__(self) -> None:
        super().__init__(is_exclusive=True)
        self.value: object = None
        self.sketch = Sketch()
        self.label = widgets.label(wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self.sketch)
        self.body.addWidget(self.label, 1)

    def show_answer(self, answer: Answer, is_chosen: bool) -> None:
        self.value = answer.value
        self.sketch.show_notation(answer.sketch)
        self.label.setText(answer.label)
        self.setAccessibleName(answer.label)
        self.setAccessibleDescription(answer.sentence)
        self.setToolTip(widgets.tooltip(answer.sentence))
        self.setChecked(is_chosen)
        # Tab stops on the answer that is given, and the arrow keys reach the others.
        policy = Qt.FocusPolicy
        self.setFocusPolicy(policy.StrongFocus if is_chosen else policy.ClickFocus)


class QuestionBox(QWidget):
    """Listed values get `buttons`, and a range of numbers gets the `number` field."""

    answered = Signal(object)

    def __init__(self, option: Option, question: Question) -> None:
        super().__init__()
        self._option = option
        self._value: object = None
        self.setAccessibleName(question.text)
        self.row = widgets.row(spacing=theme.px(8))
        self.buttons = [AnswerButton() for _ in question.answers if option.values]
        for button in self.buttons:
            button.toggled.connect(partial(self._choose, button))
            self.row.addWidget(button, 1)
        self.number = QSpinBox()
        self.number.setKeyboardTracking(False)
        self.number.setAccessibleName(question.text)
        self.number.setMinimumWidth(theme.px(100))
        self.number.valueChanged.connect(self.answered.emit)
        WheelGuard(self).watch(self.number)
        self.sentence = widgets.label(role="muted", wrap=True)
        below = widgets.row(self.number, (self.sentence, 1), spacing=theme.px(12))
        if not self.buttons:
            sketch = Sketch()
            sketch.show_notation(question.answers[0].sketch)
            sketch.setFixedWidth(theme.px(170))
            self.row.addWidget(sketch)
            self.row.addLayout(below, 1)
        heading = widgets.label(question.text, "heading", wrap=True)
        layout = widgets.column(heading, self.row, on=self, margins=0, spacing=theme.px(6))
        if self.buttons:
            layout.addLayout(below)

    def show_question(self, question: Question, value: object, most: int | None = None) -> None:
        """`most` narrows the option's numbers."""
        self._value = value
        for button, answer in zip(self.buttons, question.answers, strict=False):
            button.show_answer(answer, answer.value == value)
        self.sentence.setText(next(a.sentence for a in question.answers if a.value == value))
        numbers = self._option.numbers
        self.number.setVisible(value in numbers)
        if isinstance(value, int) and value in numbers:
            with QSignalBlocker(self.number):
                self.number.setRange(numbers[0], most or numbers[-1])
                self.number.setSingleStep(numbers[0] if self.buttons else 1)
                self.number.setValue(value)
            self.number.setAccessibleDescription(self.sentence.text())

    def _choose(self, button: AnswerButton, is_checked: bool) -> None:
        if is_checked and button.value != self._value:
            self.answered.emit(button.value)
