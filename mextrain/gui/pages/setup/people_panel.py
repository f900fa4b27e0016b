"""The card that chooses who plays, and in which order."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from mextrain.engine import OPTIONS, Seat, name_key
from mextrain.engine.seats import CAST
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.cards import button_row, card_layout
from mextrain.gui.pages.setup.people_ticks import PeopleTicks
from mextrain.gui.pages.setup.seat_choices import SHARED_KEY, SeatChoice, entries_from
from mextrain.gui.pages.setup.seat_row import SeatRow
from mextrain.gui.text import isolated
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.names import computer_names, numbered_name, showable, unused

FEWEST, MOST = min(OPTIONS["players"].values), max(OPTIONS["players"].values)
_FIRST_TIME = (
    SeatChoice(is_guest=False),
    SeatChoice(),
    SeatChoice("", "normal"),
    SeatChoice("", "normal"),
)


class PeoplePanel(QFrame):
    """Panels with one `key` share their seats. Call `refresh` before showing.

    A seat left without a name goes by the one shown faintly in its field.
    `filled` says that Enter was pressed in the last person's name.
    """

    changed = Signal()
    filled = Signal()

    def __init__(
        self,
        context: Context,
        key: str = SHARED_KEY,
        most: int = MOST,
        has_computers: bool = True,
        has_guests: bool = False,
    ) -> None:
        super().__init__()
        self._context, self._key = context, key
        self._has_computers, self._has_guests = has_computers, has_guests
        self.count = FEWEST
        self._host = ""
        self._is_filling = False
        self.ticks = PeopleTicks()
        self.ticks.ticked.connect(self._tick)
        self.rows = [SeatRow(number, has_computers, has_guests) for number in range(most)]
        lines = QVBoxLayout()
        lines.setSpacing(theme.px(5))
        for number, row in enumerate(self.rows):
            lines.addWidget(row)
            row.name.textChanged.connect(self._on_edit)
            row.name.returnPressed.connect(partial(self._leave_name, number))
            row.level.currentIndexChanged.connect(self._on_edit)
            row.up.clicked.connect(partial(self._move, number, -1))
            row.down.clicked.connect(partial(self._move, number, 1))
            row.remove.clicked.connect(partial(self._remove, number))
        self.add_button = widgets.button(self.tr("Add a seat"), self._add)
        self.shuffle_button = widgets.button(self.tr("Shuffle the seats"), self._shuffle)
        self.body = card_layout(self, self.tr("Who is playing?"))
        self.body.addWidget(self.ticks)
        self.body.addLayout(lines)
        self.body.addWidget(button_row(self.add_button, self.shuffle_button))

    @property
    def fields(self) -> list[QWidget]:
        """In tab order."""
        in_rows = [field for row in self.rows for field in row.fields]
        return [*self.ticks.fields, *in_rows, self.add_button, self.shuffle_button]

    def refresh(self, former_key: str = "") -> None:
        """`former_key` holds seats to start from while this panel's own key has none."""
        settings = self._context.settings
        self._host = showable(settings.player_name).strip()
        known = self._context.store.people()
        self.ticks.set_people([*unused(filter(None, [self._host]), known), *known])
        chain_tabs(self.fields)
        for key in filter(None, (self._key, former_key)):
            entries = entries_from(settings.recall(key, list[object]()))
            if FEWEST <= len(entries) <= len(self.rows):
                break
        else:
            entries = [each for each in _FIRST_TIME if self._has_computers or not each.level]
        self._fill(entries)
        self._follow()

    def entries(self) -> list[SeatChoice]:
        return [row.entry() for row in self.rows[: self.count]]

    def set_entries(self, entries: Sequence[SeatChoice]) -> None:
        self._fill(entries)
        self._on_edit()

    def seats(self) -> list[Seat]:
        return [
            Seat(row.name.name() or row.name.placeholderText(), row.level.currentData())
            for row in self.rows[: self.count]
        ]

    def guests(self) -> list[int]:
        """The numbers of the seats whose people play on a device of their own."""
        entries = enumerate(self.entries()) if self._has_guests else ()
        return [number for number, entry in entries if entry.is_guest and not entry.level]

    def problem(self) -> str:
        """Why these seats cannot play, or nothing."""
        names = [seat.name for seat in self.seats()]
        keys = list(map(name_key, names))
        for number, name in enumerate(names):
            if keys[number] in keys[:number]:
                clash = self.tr("Two seats are called “{name}”. Give each its own name.")
                return clash.format(name=isolated(name))
        return ""

    def _fill(self, entries: Sequence[SeatChoice]) -> None:
        self.count = len(entries)
        self._is_filling = True
        for row, entry in zip(self.rows, entries, strict=False):
            row.show_entry(entry)
        for number, row in enumerate(self.rows):
            row.setVisible(number < self.count)
            row.remove.setVisible(self.count > FEWEST)
        self.add_button.setVisible(self.count < len(self.rows))
        self._is_filling = False

    def _on_edit(self) -> None:
        if not self._is_filling:
            self._context.settings.remember(self._key, self.entries())
            self._follow()

    def _follow(self) -> None:
        self._suggest_names()
        seated = [seat.name for seat in self.seats() if seat.is_person]
        self.ticks.show_seated(seated, has_room=self._free_seat() is not None)
        self.changed.emit()

    def _suggest_names(self) -> None:
        taken = [entry.name for entry in self.entries() if entry.name]
        has_host = False
        for number, row in enumerate(self.rows[: self.count], start=1):
            is_person = row.level.currentData() is None
            if is_person:
                offers = map(numbered_name, range(number, number + len(self.rows) + 1))
                hosts = [self._host] if self._host and not has_host else []
                names = unused([*hosts, *offers], taken)
            else:
                cast = [each.name for each in CAST if each.level == row.level.currentData()]
                names = unused([*cast, *computer_names(())], [*taken, self._host])
            has_host |= is_person
            row.name.setPlaceholderText(next(names, str(number)))
            if not row.name.name():
                taken.append(row.name.placeholderText())

    def _free_seat(self) -> int | None:
        """Where a ticked person goes: a nameless person's seat, a new one, or a computer's."""
        entries, seats = self.entries(), self.seats()
        nameless = [
            number
            for number, seat in enumerate(seats)
            if seat.is_person and not entries[number].name and seat.name not in self.ticks.boxes
        ]
        new = [self.count] if self.count < len(self.rows) else []
        computers = [number for number, seat in enumerate(seats) if seat.is_computer]
        return next(iter([*nameless, *new, *computers]), None)

    def _tick(self, name: str, is_ticked: bool) -> None:
        entries = self.entries()
        if is_ticked and (free := self._free_seat()) is not None:
            is_guest = entries[free].is_guest if free < self.count else True
            entries[free : free + 1] = [SeatChoice(name, None, is_guest)]
        elif not is_ticked:
            keys = [name_key(seat.name) if seat.is_person else None for seat in self.seats()]
            del entries[keys.index(name_key(name))]
            entries += [SeatChoice()] * (FEWEST - len(entries))
            if name_key(name) == name_key(self._host):
                self._host = ""  # else the next nameless seat would take their name
        self.set_entries(entries)

    def _movable(self) -> list[SeatChoice]:
        """The entries, with the host's suggested name written in, so that it moves with them."""
        return [
            entry._replace(name=seat.name) if seat.name == self._host else entry
            for entry, seat in zip(self.entries(), self.seats(), strict=True)
        ]

    def _move(self, number: int, step: int, _checked: bool = False) -> None:
        """From either end, a seat goes round to the other."""
        entries, place = self._movable(), (number + step) % self.count
        entries.insert(place, entries.pop(number))
        self.set_entries(entries)
        (self.rows[place].up if step < 0 else self.rows[place].down).setFocus()
        self._announce_order()

    def _shuffle(self) -> None:
        self.set_entries(random.sample(self._movable(), self.count))
        self._announce_order()

    def _announce_order(self) -> None:
        widgets.announce(self, ", ".join(seat.name for seat in self.seats()))

    def _add(self) -> None:
        self.set_entries([*self.entries(), SeatChoice()])
        self.rows[self.count - 1].name.setFocus()

    def _remove(self, number: int, _checked: bool = False) -> None:
        entries = self.entries()
        del entries[number]
        self.set_entries(entries)
        self.rows[min(number, self.count - 1)].name.setFocus()

    def _leave_name(self, number: int) -> None:
        later = [row for row in self.rows[number + 1 : self.count] if not row.entry().level]
        if later:
            later[0].name.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.filled.emit()
