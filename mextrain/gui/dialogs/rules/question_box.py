"""One question about the rules, with a pictured button for each answer."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSpinBox, QWidget

from mextrain.engine import Option
from mextrain.gui import theme, widgets
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_locomotive, round_pen
from mextrain.gui.theme.tile_art import BACK, Face, paint_tile
from mextrain.gui.widgets.controls import OptionCard
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.words.option_words import Answer, Question

# It is drawn with these lengths, and then scaled to the widget.
_UNIT = 26
_LINE = 34
_GAP = 4
_TRAINS = ("you", "partner", "others", "mexican")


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


class Sketch(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[list[str]] = []
        self._font = theme.font(13, bold=True, scaled=False)

    def show_notation(self, notation: str) -> None:
        self._lines = [line.split() for line in notation.split(" / ")]
        self.setFixedHeight(theme.px(18 + 29 * len(self._lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, advance = theme.colours(), QFontMetricsF(self._font).horizontalAdvance
        indent = max(advance(self._caption(place)) for place, *_ in self._lines)
        indent += 2 * _GAP * bool(indent)
        width = indent + max(sum(map(self._width, things)) for _, *things in self._lines)
        height = _LINE * len(self._lines)
        zoom = min(self.width() / (width + 16), self.height() / (height + 6))
        with QPainter(self) as painter:
            ink.plate(painter, QRectF(self.rect()), theme.px(6), colours.felt_edge)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(zoom, zoom)
            painter.translate(-width / 2, (_LINE - height) / 2)
            for place, *things in self._lines:
                painter.save()
                self._paint_line(painter, place, things, indent)
                painter.restore()
                painter.translate(0, _LINE)

    def _caption(self, place: str) -> str:
        return {
            "you": self.tr("Yours"),
            "others": self.tr("Others"),
            "partner": self.tr("Partner"),
            "mexican": self.tr("Mexican"),
            "hand": self.tr("Your hand"),
            "theirs": self.tr("Others"),
            "boneyard": self.tr("Boneyard"),
            "station": self.tr("Station"),
            "rounds": self.tr("Rounds"),
            "set": "",
        }[place]

    def _width(self, thing: str) -> float:
        if thing.startswith("="):
            return QFontMetricsF(self._font).horizontalAdvance(thing[1:]) + 14 + _GAP
        return {"yes": _UNIT, "no": _UNIT, "marker": 1.5 * _UNIT}.get(thing, 2 * _UNIT + 2) + _GAP

    def _paint_line(self, painter: QPainter, place: str, things: list[str], indent: float) -> None:
        colours = theme.colours()
        painter.setFont(self._font)
        painter.setPen(QColor(colours.on_sign))
        box = QRectF(0, -_LINE / 2, indent, _LINE)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self._caption(place))
        painter.translate(indent, 0)
        if place in _TRAINS:
            length = max(_UNIT, sum(map(self._width, things)) - _GAP)
            painter.setPen(round_pen(colours.rail, 1.5))
            painter.drawLines([QLineF(-_GAP, side, length, side) for side in (-4, 4)])
        for thing in things:
            painter.translate(self._width(thing) / 2, 0)
            self._paint_thing(painter, thing)
            painter.translate(self._width(thing) / 2, 0)

    def _paint_thing(self, painter: QPainter, thing: str) -> None:
        colours, width = theme.colours(), self._width(thing) - _GAP
        box = QRectF(-width / 2, -_UNIT / 2, width, _UNIT)
        if thing in ("yes", "no"):
            _paint_verdict(painter, box, thing == "yes")
        elif thing == "marker":
            paint_locomotive(painter, box, QColor(colours.lit), QColor(colours.on_lit))
        elif thing.startswith("="):
            ink.plate(painter, box.adjusted(0, 2, 0, -2), 7, colours.lit)
            painter.setPen(QColor(colours.on_lit))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, thing[1:])
        else:
            if thing.startswith("+"):
                ink.plate(painter, box.adjusted(-2.5, -3.5, 2.5, 4.5), 7, colours.lit)
            paint_tile(painter, _face(thing.lstrip("+")), _UNIT, colours)


def _face(name: str) -> Face:
    if name == "?":
        return BACK
    first, second = map(int, name.split("-"))
    return Face(first, second, numerals=theme.uses_numerals(first))


def _paint_verdict(painter: QPainter, box: QRectF, is_allowed: bool) -> None:
    colours = theme.colours()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.lit if is_allowed else colours.alert))
    painter.drawEllipse(box.adjusted(1, 1, -1, -1))
    painter.setPen(round_pen(colours.on_lit if is_allowed else colours.on_alert, 3))
    if is_allowed:
        painter.drawPolyline(QPolygonF([QPointF(-6, 0), QPointF(-2, 5), QPointF(6, -5)]))
    else:
        painter.drawLines([QLineF(-5, -5, 5, 5), QLineF(-5, 5, 5, -5)])
