"""One line of the list of who sits where."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QToolButton, QWidget

from mextrain.engine import LADDER, Seat
from mextrain.engine.seats import CAST
from mextrain.gui import theme, widgets
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.theme.art import paint_locomotive, paint_portrait
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.names import NameEdit
from mextrain.words.rule_words import level_name

_GUEST = 1  # in the list of who can play a seat
_BADGE = 38


class SeatRow(QWidget):
    """It starts with a character's face, or else with a locomotive in the colour of its `side`."""

    changed = Signal()

    def __init__(self, number: int, has_computers: bool) -> None:
        super().__init__()
        self.side, self._level = number, None
        self.name = NameEdit()
        self.name.setAccessibleName(self.tr("Name of seat {number}").format(number=number + 1))
        self.name.setMinimumWidth(theme.px(90))
        self.name.textChanged.connect(self.changed)
        self.level = QComboBox(self)
        self.level.setAccessibleName(self.tr("Who plays seat {number}").format(number=number + 1))
        self.level.addItems([self.tr("Person here"), self.tr("Guest on a phone")])
        for level in LADDER:
            self.level.addItem(self.tr("Computer, {level}").format(level=level_name(level)), level)
        self.level.setMinimumWidth(theme.px(120))
        self.level.setVisible(has_computers)
        self.level.currentIndexChanged.connect(self._follow_level)
        WheelGuard(self).watch(self.level)
        self.up = _tool("↑", self.tr("Move seat {number} up").format(number=number + 1))
        self.down = _tool("↓", self.tr("Move seat {number} down").format(number=number + 1))
        self.remove = _tool("×", self.tr("Remove seat {number}").format(number=number + 1))
        self.fields: list[QWidget] = [self.name, self.level, self.up, self.down, self.remove]
        margins = (theme.px(_BADGE), 0, 0, 0)
        widgets.row((self.name, 1), *self.fields[1:], on=self, margins=margins, spacing=theme.px(3))

    def entry(self) -> SeatChoice:
        is_guest = self.level.currentIndex() == _GUEST
        return SeatChoice(self.name.name(), self.level.currentData(), is_guest)

    def seat(self) -> Seat:
        """Left without a name, it goes by the one shown faintly in its field."""
        return Seat(self.name.name() or self.name.placeholderText(), self.level.currentData())

    def show_entry(self, entry: SeatChoice) -> None:
        person = _GUEST if entry.is_guest and not self.level.isHidden() else 0
        self.level.setCurrentIndex(self.level.findData(entry.level) if entry.level else person)
        self.name.setText(entry.name)
        self.name.setCursorPosition(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, size = theme.colours(), theme.px(_BADGE - 5)
        box = QRectF(0, (self.height() - size) / 2, size, size)
        with QPainter(self) as painter:
            if self.name.placeholderText() and self.seat() in CAST:
                paint_portrait(painter, self.seat().name, box)
            else:
                fill = QColor(colours.fill(self.side % len(colours.seats)))
                paint_locomotive(painter, box, fill, QColor(colours.on_fill))

    def _follow_level(self) -> None:
        """A character's name does not pass to whoever takes its seat."""
        former, self._level = self._level, self.level.currentData()
        if self.name.name() and Seat(self.name.name(), former) in CAST:
            self.name.clear()
        self.changed.emit()


def _tool(sign: str, name: str) -> QToolButton:
    button = QToolButton()
    button.setText(sign)
    button.setStyleSheet(f"padding: {theme.px(5)}px {theme.px(2)}px")  # leaves room for the name
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return button
