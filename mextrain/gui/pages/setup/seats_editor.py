"""The list of who sits where, shared by the Family and Custom screens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QComboBox, QCompleter, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.engine import LADDER, Seat, name_key
from mextrain.engine.rules import CHOICES
from mextrain.gui import theme, widgets
from mextrain.gui.text.rule_words import level_name
from mextrain.gui.widgets.choice import Locomotives
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.names import (
    NameEdit,
    computer_names,
    numbered_name,
    showable,
    unused,
)

FEWEST, MOST = min(CHOICES["players"]), max(CHOICES["players"])
_FIRST_TIME = (("", None), ("", None), ("", "normal"), ("", "normal"))


class SeatRow(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.name = NameEdit()
        self.name.setAccessibleName(self.tr("Name of seat {number}").format(number=number + 1))
        self.name.setMinimumWidth(theme.px(100))
        self.level = QComboBox()
        self.level.setAccessibleName(self.tr("Who plays seat {number}").format(number=number + 1))
        self.level.addItem(level_name(None), None)
        for level in LADDER:
            self.level.addItem(self.tr("Computer: {level}").format(level=level_name(level)), level)
        self.remove = widgets.button("×", role="quiet")
        self.remove.setAccessibleName(self.tr("Remove seat {number}").format(number=number + 1))
        self.remove.setToolTip(self.remove.accessibleName())
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(Locomotives((number,), 24))
        layout.addWidget(self.name, 1)
        layout.addWidget(self.level)
        layout.addWidget(self.remove)


class SeatsEditor(QWidget):
    """A seat left without a name goes by the one shown faintly in its field."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.count = FEWEST
        self._host = ""
        self._set_aside: list[tuple[str, str | None]] = []
        self._is_filling = False
        self._known_people = QStringListModel(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(theme.px(6))
        guard = WheelGuard(self)
        self.rows = [SeatRow(number) for number in range(MOST)]
        for number, row in enumerate(self.rows):
            layout.addWidget(row)
            guard.watch(row.level)
            completer = QCompleter(self._known_people, row)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            row.name.setCompleter(completer)
            row.name.textChanged.connect(self._on_edit)
            row.level.currentIndexChanged.connect(self._on_edit)
            row.remove.clicked.connect(partial(self._remove, number))
        self.add_button = widgets.button(self.tr("Add a seat"), self._add)
        layout.addWidget(self.add_button, 0, Qt.AlignmentFlag.AlignLeft)

    def set_people(self, host: str, known: Sequence[str]) -> None:
        """`host` is offered the first person's seat, and `known` names complete as one types."""
        self._host = showable(host).strip()
        self._known_people.setStringList(list(known))
        self._suggest_names()

    def entries(self) -> list[tuple[str, str | None]]:
        """What was typed and chosen, to remember."""
        return [(row.name.name(), row.level.currentData()) for row in self.rows[: self.count]]

    def set_entries(self, entries: Sequence[Any]) -> None:
        """The inverse of `entries`. Anything else gives the seats of a first visit."""
        if not (FEWEST <= len(entries) <= MOST and all(map(is_entry, entries))):
            entries = _FIRST_TIME
        self.count = len(entries)
        self._is_filling = True
        for row, (name, level) in zip(self.rows, entries, strict=False):
            row.name.setText(name)
            row.name.setCursorPosition(0)
            row.level.setCurrentIndex((None, *LADDER).index(level))
        for number, row in enumerate(self.rows):
            row.setVisible(number < self.count)
            row.remove.setVisible(self.count > FEWEST)
        self.add_button.setVisible(self.count < MOST)
        self._is_filling = False
        self._on_edit()

    def set_count(self, count: int) -> None:
        """Seats taken away here come back as they were, unlike those that a person removes."""
        seats = [*self.entries(), *self._set_aside]
        self._set_aside = seats[count:]
        self.set_entries([*seats, *[("", "normal")] * MOST][:count])

    def seats(self) -> list[Seat]:
        return [
            Seat(row.name.name() or row.name.placeholderText(), row.level.currentData())
            for row in self.rows[: self.count]
        ]

    def problem(self) -> str:
        """Why these seats cannot play, or nothing."""
        keys = [name_key(seat.name) for seat in self.seats()]
        for number, seat in enumerate(self.seats()):
            if keys[number] in keys[:number]:
                clash = self.tr("Two seats are called “{name}”. Give each its own name.")
                return clash.format(name=seat.name)
        return ""

    def _on_edit(self) -> None:
        if not self._is_filling:
            self._suggest_names()
            self.changed.emit()

    def _suggest_names(self) -> None:
        taken = [name for name, _ in self.entries() if name]
        has_host = False
        for number, row in enumerate(self.rows[: self.count], start=1):
            is_person = row.level.currentData() is None
            if is_person:
                offers = map(numbered_name, range(number, number + MOST + 1))
                hosts = [self._host] if self._host and not has_host else []
                names = unused([*hosts, *offers], taken)
            else:
                names = computer_names([*taken, self._host])
            has_host |= is_person
            row.name.setPlaceholderText(next(names, str(number)))
            if not row.name.name():
                taken.append(row.name.placeholderText())

    def _add(self) -> None:
        self.set_entries([*self.entries(), ("", None)])
        self.rows[self.count - 1].name.setFocus()

    def _remove(self, number: int, _checked: bool = False) -> None:
        entries = self.entries()
        del entries[number]
        self.set_entries(entries)
        self.rows[min(number, self.count - 1)].name.setFocus()


def is_entry(entry: Any) -> bool:
    is_pair = isinstance(entry, list | tuple) and len(entry) == 2
    return is_pair and isinstance(entry[0], str) and entry[1] in (None, *LADDER)
