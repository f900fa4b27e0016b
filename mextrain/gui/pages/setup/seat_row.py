"""One line of the list of who sits where."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolButton, QWidget

from mextrain.engine import LADDER
from mextrain.gui import theme
from mextrain.gui.pages.setup.seat_choices import SeatChoice
from mextrain.gui.widgets.choice import Locomotives
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.names import NameEdit
from mextrain.words.rule_words import level_name


class SeatRow(QWidget):
    def __init__(self, number: int, has_computers: bool, has_guests: bool) -> None:
        super().__init__()
        self._has_guests, self._is_guest = has_guests, True
        self.name = NameEdit()
        self.name.setAccessibleName(self.tr("Name of seat {number}").format(number=number + 1))
        self.name.setMinimumWidth(theme.px(90))
        self.level = QComboBox(self)
        self.level.setAccessibleName(self.tr("Who plays seat {number}").format(number=number + 1))
        people = (
            [self.tr("At this computer"), self.tr("Guest")] if has_guests else [level_name(None)]
        )
        self.level.addItems(people)
        for level in LADDER:
            self.level.addItem(self.tr("Computer: {level}").format(level=level_name(level)), level)
        self.level.setMinimumWidth(theme.px(120))
        self.level.setVisible(has_computers)
        WheelGuard(self).watch(self.level)
        self.up = _tool("↑", self.tr("Move seat {number} up").format(number=number + 1))
        self.down = _tool("↓", self.tr("Move seat {number} down").format(number=number + 1))
        self.remove = _tool("×", self.tr("Remove seat {number}").format(number=number + 1))
        self.fields: list[QWidget] = [self.name, self.level, self.up, self.down, self.remove]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(theme.px(4))
        layout.addWidget(Locomotives((number % len(theme.colours().seats),), 24))
        for field in self.fields:
            layout.addWidget(field, int(field is self.name))

    def entry(self) -> SeatChoice:
        is_guest = self.level.currentIndex() > 0 if self._has_guests else self._is_guest
        return SeatChoice(self.name.name(), self.level.currentData(), is_guest)

    def show_entry(self, entry: SeatChoice) -> None:
        self._is_guest = bool(entry.is_guest)
        self.name.setText(entry.name)
        self.name.setCursorPosition(0)
        person = int(self._has_guests and self._is_guest)
        self.level.setCurrentIndex(self.level.findData(entry.level) if entry.level else person)


def _tool(sign: str, name: str) -> QToolButton:
    button = QToolButton()
    button.setText(sign)
    button.setToolTip(name)
    button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    button.setAccessibleName(name)
    return button
