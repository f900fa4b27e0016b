"""The card that chooses who plays, and in which order."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QToolButton, QWidget

from mextrain.engine import LADDER, OPTIONS, Seat, name_key
from mextrain.engine.rules import can_pair, sides_of
from mextrain.engine.seats import CAST, computers_at
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.setup.memory import SEATS_KEY, SeatChoice, recall_seats
from mextrain.gui.text import isolated, listed
from mextrain.gui.theme.art import paint_locomotive, paint_portrait
from mextrain.gui.widgets.button_row import ButtonRow, button_row, card_layout, reveal
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.names import NameEdit, numbered_name, showable, unused
from mextrain.words.rule_words import level_name

FEWEST, MOST = min(OPTIONS["players"].values), max(OPTIONS["players"].values)
_GUEST = 1  # in the list of who can play a seat
_BADGE = 38


class SeatRow(QWidget):
    """It starts with a character's face, or else with a locomotive in the colour of its `side`."""

    changed = Signal()

    def __init__(self, number: int, has_computers: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.side, self._level = number, None
        self.name = NameEdit()
        self.name.setAccessibleName(self.tr("Name of seat {number}").format(number=number + 1))
        self.name.setMinimumWidth(theme.px(90))
        self.name.textChanged.connect(self.changed)
        kinds = [self.tr("Person here"), self.tr("Guest on a phone")]
        self.level = widgets.choice(
            self.tr("Who plays seat {number}").format(number=number + 1), items=kinds
        )
        self.level.setParent(self)
        for level in LADDER:
            self.level.addItem(self.tr("Computer, {level}").format(level=level_name(level)), level)
        self.level.setMinimumWidth(theme.px(120))
        self.level.setVisible(has_computers)
        self.level.currentIndexChanged.connect(self._follow_level)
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
    button.setProperty("role", "narrow")  # leaves room for the name
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return button


class PeoplePanel(QFrame):
    """It remembers its seats under `key`. Call `refresh` before showing.

    `filled` says that Enter was pressed in the last person's name. The page answers `guest_button`.
    """

    changed = Signal()
    filled = Signal()
    seat_chosen = Signal(int)  # the player has said who plays this seat

    def __init__(
        self, context: Context, key: str = SEATS_KEY, most: int = MOST, has_computers: bool = True
    ) -> None:
        super().__init__()
        self._context, self._key, self._has_computers = context, key, has_computers
        self.count, self._most = 0, most
        self._host = ""
        self._is_filling = False
        self.ticks = PeopleTicks()
        self.ticks.ticked.connect(self._tick)
        self.rows: list[SeatRow] = []  # each is made when first needed, as it is slow to style
        self._column = widgets.column(spacing=theme.px(5))
        self.add_button = widgets.button(self.tr("Add a person"), partial(self.add, False))
        self.guest_button = widgets.button(self.tr("Add a guest"))
        self.shuffle_button = widgets.button(self.tr("Shuffle"), self._shuffle)
        self._buttons = (self.add_button, self.guest_button, self.shuffle_button)
        self.sides = widgets.note("muted")
        self.body = card_layout(self, self.tr("Who is playing?"))
        self.body.addWidget(self.ticks)
        self.body.addLayout(self._column)
        self.body.addWidget(button_row(*self._buttons))

    @property
    def fields(self) -> list[QWidget]:
        """In tab order."""
        in_rows = [field for row in self.rows for field in row.fields]
        return [*self.ticks.fields, *in_rows, *self._buttons]

    def refresh(self) -> None:
        settings = self._context.settings
        self._host = showable(settings.player_name).strip()
        known = self._context.store.people()
        self.ticks.set_people([*unused(filter(None, [self._host]), known), *known])
        entries = recall_seats(settings, self._key)
        if not 0 < len(entries) <= self._most:
            rivals = islice(computers_at("normal", [self._host]), 2 * self._has_computers)
            entries = [SeatChoice(), SeatChoice(), *map(_entry, rivals)]
        self._fill(entries)
        self._follow()

    def entries(self) -> list[SeatChoice]:
        return [row.entry() for row in self.rows[: self.count]]

    def set_entries(self, entries: Sequence[SeatChoice]) -> None:
        self._fill(entries)
        self._on_edit()

    def seats(self) -> list[Seat]:
        return [row.seat() for row in self.rows[: self.count]]

    def guests(self) -> dict[int, str]:
        """The seats of those on a device of their own, each with the name expected or ""."""
        return {
            number: seat.name if entry.name or seat.name == self._host else ""
            for number, (entry, seat) in enumerate(zip(self.entries(), self.seats(), strict=True))
            if entry.is_guest
        }

    def seat(self, computer: Seat) -> bool:
        """False if the table is full."""
        if has_room := self.count < self._most:
            self.set_entries([*self._movable(), _entry(computer)])
        return has_room

    def unseat(self, seat: Seat) -> None:
        entries = self._movable()
        del entries[self.seats().index(seat)]
        self.set_entries(entries or [SeatChoice()])

    def replace_computers(self, computers: Sequence[Seat]) -> None:
        people = [entry for entry in self.entries() if not entry.level] or [SeatChoice()]
        self.set_entries([*people, *map(_entry, computers)])

    def pair_people(self) -> None:
        """Seat people opposite people, and computers opposite computers, if they are not yet."""
        entries, sides = self._movable(), sides_of(self.count, can_pair(self.count))
        if sum(len({not entries[seat].level for seat in side}) > 1 for side in sides) > 1:
            entries.sort(key=lambda entry: bool(entry.level))
            self.set_entries(entries[::2] + entries[1::2])

    def show_sides(self, has_partners: bool) -> None:
        names, sides = [seat.name for seat in self.seats()], sides_of(self.count, has_partners)
        for side in sides:
            for number in side:
                self.rows[number].side = side[0]
                self.rows[number].update()
        pairs = " · ".join(listed([names[number] for number in side]) for side in sides)
        advice = self.tr("Partners sit opposite. Move a seat to change the pairs.")
        self.sides.setText(f"{pairs}\n{advice}")
        self.sides.setVisible(len(sides) < self.count)

    def problem(self) -> str:
        """Why these seats cannot play, or nothing."""
        if self.count < FEWEST:
            return self.tr("Add someone to play with.")
        names = [seat.name for seat in self.seats()]
        keys = list(map(name_key, names))
        for number, name in enumerate(names):
            if keys[number] in keys[:number]:
                clash = self.tr("Two seats are called “{name}”. Give each its own name.")
                return clash.format(name=isolated(name))
        return ""

    def _add_row(self, number: int) -> None:
        row = SeatRow(number, self._has_computers, self)
        row.changed.connect(self._on_edit)
        row.name.returnPressed.connect(partial(self._leave_name, number))
        row.level.activated.connect(lambda: self.seat_chosen.emit(number))
        row.up.clicked.connect(partial(self._move, number, -1))
        row.down.clicked.connect(partial(self._move, number, 1))
        row.remove.clicked.connect(partial(self._remove, number))
        self._column.addWidget(row)
        chain_tabs([*(before.remove for before in self.rows[-1:]), *row.fields])
        self.rows.append(row)

    def _fill(self, entries: Sequence[SeatChoice]) -> None:
        self.count = len(entries)
        for number in range(len(self.rows), self.count):
            self._add_row(number)
        self._is_filling = True
        for row, entry in zip(self.rows, entries, strict=False):
            row.show_entry(entry)
        for number, row in enumerate(self.rows):
            row.setVisible(number < self.count)
            row.remove.setVisible(self.count > (1 if self._has_computers else FEWEST))
        self.add_button.setVisible(self.count < self._most)
        self.guest_button.setVisible(self.count < self._most and self._has_computers)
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
        entries = self.entries()
        taken = [entry.name for entry in entries if entry.name]
        people = [number for number, entry in enumerate(entries) if not entry.level]
        # Alone and nameless, a person is the "You" of the Classics.
        host = known_people.host(self._context.settings) if len(people) == 1 else self._host
        for number, (row, entry) in enumerate(zip(self.rows, entries, strict=False)):
            if entry.level:
                free = computers_at(entry.level, [*taken, self._host])
                names: Iterator[str] = (seat.name for seat in free)
            else:
                offers = map(numbered_name, range(number + 1, number + self._most + 2))
                hosts = [host] if host and number == people[0] else []
                names = unused([*hosts, *offers], taken)
            row.name.setPlaceholderText(next(names, str(number + 1)))
            if not entry.name:
                taken.append(row.name.placeholderText())

    def _free_seat(self) -> int | None:
        """Where a ticked person goes: a nameless person's seat, a new one, or a computer's."""
        entries, seats = self.entries(), self.seats()
        nameless = [
            number
            for number, seat in enumerate(seats)
            if seat.is_person and not entries[number].name and seat.name not in self.ticks.boxes
        ]
        new = [self.count] if self.count < self._most else []
        computers = [number for number, seat in enumerate(seats) if seat.is_computer]
        return next(iter([*nameless, *new, *computers]), None)

    def _tick(self, name: str, is_ticked: bool) -> None:
        entries = self.entries()
        if is_ticked and (free := self._free_seat()) is not None:
            is_guest = entries[free].is_guest if free < self.count else bool(self.guests())
            entries[free : free + 1] = [SeatChoice(name, None, is_guest)]
        elif not is_ticked:
            keys = [name_key(seat.name) if seat.is_person else None for seat in self.seats()]
            del entries[keys.index(name_key(name))]
            entries = entries or [SeatChoice()]
            if name_key(name) == name_key(self._host):
                self._host = ""  # else the next nameless seat would take their name
        self.set_entries(entries)

    def _movable(self) -> list[SeatChoice]:
        """The entries, with the host's and the computers' names written in, to move with them."""
        return [
            entry._replace(name=seat.name) if seat.name == self._host or entry.level else entry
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

    def add(self, is_guest: bool) -> None:
        """A guest takes a nameless seat here, or the lobby would keep it for nobody."""
        entries = self.entries()
        people = [number for number, entry in enumerate(entries) if not entry.level]
        spare = (number for number in people[1:] if is_guest and entries[number] == SeatChoice())
        number = next(spare, self.count)
        entries[number : number + 1] = [SeatChoice(is_guest=is_guest)]
        self.set_entries(entries)
        reveal(self.rows[number].name)

    def _remove(self, number: int, _checked: bool = False) -> None:
        entries = self._movable()
        del entries[number]
        self.set_entries(entries)
        self.rows[min(number, self.count - 1)].name.setFocus()

    def _leave_name(self, number: int) -> None:
        later = [row for row in self.rows[number + 1 : self.count] if not row.entry().level]
        if later:
            later[0].name.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.filled.emit()


def _entry(computer: Seat) -> SeatChoice:
    return SeatChoice(computer.name, computer.level)


class PeopleTicks(ButtonRow):
    """The most recent come first, and the rest wait behind a button."""

    ticked = Signal(str, bool)

    def __init__(self, first_shown: int = 12) -> None:
        super().__init__()
        self._first_shown = first_shown
        self.boxes: dict[str, QCheckBox] = {}
        self.fields: list[QWidget] = []

    def set_people(self, names: Sequence[str]) -> None:
        for old in self.fields:
            old.hide()
            old.deleteLater()
        self.boxes = {name: self._box(name) for name in names}
        self.all_button = widgets.button(self.tr("Show all"), self._show_all, "compact")
        self.all_button.setParent(self)
        self.fields = [*self.boxes.values(), self.all_button]
        for place, box in enumerate(self.boxes.values()):
            box.setVisible(place < self._first_shown)
        self.all_button.setVisible(len(names) > self._first_shown)
        self.setVisible(bool(names))

    def show_seated(self, seated: Sequence[str], has_room: bool) -> None:
        keys = set(map(name_key, seated))
        for name, box in self.boxes.items():
            box.setChecked(name_key(name) in keys)
            is_free = has_room or box.isChecked()
            widgets.grey_out(box, "" if is_free else self.tr("The table is full."))

    def _box(self, name: str) -> QCheckBox:
        metrics = QFontMetrics(theme.font())
        short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, theme.px(200))
        box = QCheckBox(widgets.without_mnemonics(isolated(short)), self)
        box.setAccessibleName(name)
        box.clicked.connect(lambda: self.ticked.emit(name, box.isChecked()))
        return box

    def _show_all(self) -> None:
        for box in self.boxes.values():
            box.show()
        self.fields[self._first_shown].setFocus()
        self.all_button.hide()
