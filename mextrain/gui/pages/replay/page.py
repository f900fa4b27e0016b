"""Steps or scrubs through an ended round with every hand and the boneyard face up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QSlider, QWidget

from mextrain.engine import Event, Match, Revealed, Tile
from mextrain.gui import theme, widgets
from mextrain.gui.core import pace
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Navigator
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.setup import known_people
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.host.pace import NEW_TURN
from mextrain.words.move_words import MoveWords

QUICKEST_STEP_MS = 250
_MARGIN = 12
_HANDS_SHARE, _HANDS_SHARE_WHEN_TALL = 0.32, 0.42
_UNITS = (48, 42, 36, 32, 28, 25, 22)
_GAP = 2
_BESIDE_BAR = 6
_NAME_SHARE = 0.16


class HandRow(NamedTuple):
    name: QLabel
    strip: widgets.TileStrip
    note: QLabel


class FaceUp(QWidget):
    """A row for each hand, scrolled to the seat that moves, and one for the boneyard."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._score = match.rules.score
        self._names = [*(seat.name for seat in match.seats), self.tr("Boneyard")]
        colours = [*map(theme.colours().seat, range(match.rules.players)), theme.colours().text]
        self.rows = [
            _row(name, colour, match.rules.highest)
            for name, colour in zip(self._names, colours, strict=True)
        ]
        self.hands_area, self.boneyard_area = _area(self.rows[:-1]), _area(self.rows[-1:])
        self._mover = 0
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self._follow_mover)
        self.hands_area.verticalScrollBar().rangeChanged.connect(lambda: self._following.start(0))
        widgets.column(self.hands_area, self.boneyard_area, on=self, margins=0, spacing=theme.px(6))

    def show_tiles(self, revealed: Revealed, mover: int | None) -> None:
        for row, hand in zip(self.rows, revealed.hands, strict=False):
            row.strip.set_tiles(hand)
            row.note.setText(self._pips(self._score(hand)))
        self.rows[-1].strip.set_tiles(revealed.boneyard)
        self.rows[-1].note.setText(self._boneyard_note(bool(revealed.boneyard)))
        if mover is not None:
            self._mover = mover
            self._following.start(0)  # The rows are laid out anew first.

    def fit(self, deal: Revealed, width: int, most_height: int) -> None:
        """Sized for the deal and then left alone, so that the table does not jump about."""
        bar = self.hands_area.verticalScrollBar().sizeHint().width()
        room = self._fit_words(width - bar - _BESIDE_BAR)
        piles = [*deal.hands, deal.boneyard]
        for unit in _UNITS:
            heights = [
                _height(row, pile, unit, room) for row, pile in zip(self.rows, piles, strict=True)
            ]
            hands, boneyard = sum(heights[:-1]) + _GAP * (len(heights) - 2), heights[-1]
            if hands + boneyard <= most_height:
                break
        line = self.rows[-1].strip.minimumSizeHint().height()
        boneyard = min(boneyard, max(1, (most_height - hands) // line) * line)
        self.boneyard_area.setFixedHeight(boneyard)
        self.hands_area.setFixedHeight(min(hands, max(line, most_height - boneyard)))

    def _boneyard_note(self, has_tiles: bool) -> str:
        return self.tr("next first") if has_tiles else self.tr("empty")

    def _pips(self, count: int) -> str:
        return self.tr("%n pip(s)", "", count)

    def _fit_words(self, width: int) -> int:
        """Give the names and notes steady widths, and return what is left for the tiles."""
        bold, plain = QFontMetrics(theme.font(bold=True)), QFontMetrics(theme.font())
        names = [bold.horizontalAdvance(name) + 2 for name in self._names]
        name_width = min(max(names), max(names[-1], int(width * _NAME_SHARE)))
        notes = (self._pips(888), self._boneyard_note(True))
        note_width = max(map(plain.horizontalAdvance, notes)) + theme.px(8)
        has_notes = note_width < width * _NAME_SHARE
        for row, name in zip(self.rows, self._names, strict=True):
            row.name.setText(bold.elidedText(name, Qt.TextElideMode.ElideRight, name_width))
            row.name.setFixedWidth(name_width)
            row.note.setFixedWidth(note_width)
            row.note.setVisible(has_notes)
        return width - name_width - theme.px(10) - (note_width + theme.px(10)) * has_notes

    def _follow_mover(self) -> None:
        strip = self.rows[self._mover].strip
        bar, height = self.hands_area.verticalScrollBar(), self.hands_area.height()
        bar.setValue(min(strip.y(), max(bar.value(), strip.y() + strip.height() - height)))


def _row(name: str, colour: str, highest: int) -> HandRow:
    row = HandRow(widgets.label(name, "strong"), widgets.TileStrip(highest), widgets.label())
    row.name.setStyleSheet(f"color: {colour}")
    row.name.setToolTip(widgets.tooltip(name))
    row.name.setAccessibleName(name)
    row.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row


def _area(rows: Sequence[HandRow]) -> QScrollArea:
    content = QWidget()
    lines = widgets.column(on=content, margins=(0, 0, _BESIDE_BAR, 0), spacing=_GAP)
    for row in rows:
        line = widgets.row(row.name, (row.strip, 1), row.note, spacing=theme.px(10))
        for words in (row.name, row.note):
            line.setAlignment(words, Qt.AlignmentFlag.AlignTop)
        lines.addLayout(line)
    lines.addStretch()
    area = widgets.scrolling(content)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _height(row: HandRow, tiles: Sequence[Tile], unit: int, room: int) -> int:
    """Set the row up for tiles of this size, and say how tall it then is."""
    row.strip.set_unit(unit)
    row.strip.set_tiles(tiles)
    for words in (row.name, row.note):
        words.setFixedHeight(row.strip.minimumSizeHint().height())
    return row.strip.heightForWidth(room)


class ReplayPage(QWidget):
    """The train of `home_seat`, or else of the first person, is the nearest."""

    closed = Signal()
    sounded = Signal(str)

    def __init__(
        self,
        match: Match,
        round_number: int,
        move_count: int,
        settings: Settings,
        actions: Actions,
        home_seat: int | None = None,
    ) -> None:
        super().__init__()
        self.match = match
        self._settings = settings
        self._rounds = match.ended_rounds()
        people = [number for number, seat in enumerate(match.seats) if seat.is_person]
        self._home_seat = min(people, default=0) if home_seat is None else home_seat
        is_mine = [match.seats[seat].name for seat in people] == [known_people.host(settings)]
        self._words = MoveWords(match.seats, people[0] if is_mine else None)
        self._frames: list[tuple[Revealed, Sequence[Event]]] = []
        self._shown = 0
        self._load(round_number)
        self.table_widget = TableWidget(self._picture(0), settings, self)
        self.table_widget.table.sounded.connect(self.sounded)
        self.table_widget.chooser.hurried.connect(self.table_widget.table.motion.finish)
        self.hands = FaceUp(match)
        self.caption = FittedLabel(self, 16, theme.colours().text, bold=True)
        self.back_button = widgets.button(self.tr("‹ Back"), self.closed.emit)
        titles = [self.tr("Round {number}").format(number=each.number) for each in self._rounds]
        self.round_choice = widgets.choice(self.tr("Round"), items=titles)
        self.round_choice.setCurrentIndex(round_number - 1)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Move"))
        self.counter = widgets.label()
        self.previous_button = self._step_button("‹", self.tr("Previous move"), -1)
        self.next_button = self._step_button("›", self.tr("Next move"), 1)
        self.play_button = widgets.button(self.tr("Play"))
        self.play_button.setCheckable(True)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.next_button.click)
        self._lay_out()
        self.slider.setRange(0, len(self._frames) - 1)
        self.slider.setValue(move_count)
        self.show_move(self.slider.value())
        self.slider.valueChanged.connect(self.show_move)
        self.round_choice.currentIndexChanged.connect(self._choose_round)
        self.play_button.toggled.connect(self._run)
        self.play_button.setChecked(not people and not move_count)  # it is there to be watched
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self._escape)
        for action in (actions.zoom_in, actions.zoom_out, actions.tidy):
            action.setEnabled(True)
        actions.tidy.triggered.connect(self.table_widget.table.tidy)

    @property
    def position(self) -> tuple[int, int]:
        """The round's number and how many of its moves have been made."""
        return self.round_choice.currentIndex() + 1, self.slider.value()

    def reopen(self, navigator: Navigator) -> None:
        """Have a new page take this one's place."""
        navigator.show_replay(self.match, *self.position)

    def detach(self) -> None:
        self._timer.stop()
        self.table_widget.canvas.cancel_gesture()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.slider.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_hands()

    def _fit_hands(self) -> None:
        share = _HANDS_SHARE if self.height() < theme.px(800) else _HANDS_SHARE_WHEN_TALL
        height = int(self.height() * share)
        self.hands.fit(self._frames[0][0], self.width() - 2 * _MARGIN, height)
        self.hands.show_tiles(self._frames[self._shown][0], None)

    def _lay_out(self) -> None:
        heads = (self.back_button, self.round_choice, (self.caption, 1))
        self.top = widgets.row(*heads, margins=(_MARGIN, 3, _MARGIN, 6), spacing=10)
        buttons = (self.previous_button, self.play_button, self.next_button)
        transport = widgets.row(*buttons, (self.slider, 1), self.counter)
        self.below = QWidget()
        widgets.column(transport, self.hands, on=self.below, margins=(_MARGIN, 6) * 2, spacing=8)
        parts = (self.top, (self.table_widget, 1), self.below)
        self.column = widgets.column(*parts, on=self, margins=0, spacing=0)

    def _step_button(self, sign: str, name: str, step: int) -> QPushButton:
        button = widgets.button(sign, lambda: self.slider.setValue(self.slider.value() + step))
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setAutoRepeat(True)
        return button

    def _load(self, round_number: int) -> None:
        self._round = self._rounds[round_number - 1]
        replayed = self._round.at(0)
        self._frames = [(replayed.revealed(), ())]
        for move in self._round.moves:
            events = replayed.play(move)
            self._frames.append((replayed.revealed(), events))

    def _picture(self, move_count: int) -> Picture:
        table = self._frames[move_count][0].table
        return Picture(table, self.match.seats, table.totals, self._home_seat)

    def show_move(self, move_count: int) -> None:
        revealed, events = self._frames[move_count]
        is_next, self._shown = move_count == self._shown + 1, move_count
        self.table_widget.show_picture(self._picture(move_count), events if is_next else ())
        caption = self._words.happened(events) or self._words.round_start(revealed.table)
        self.caption.setText(caption)
        last = len(self._frames) - 1
        counter = self.tr("Move {move} of {moves}")
        widest = self.counter.fontMetrics().horizontalAdvance(counter.format(move=888, moves=888))
        self.counter.setMinimumWidth(widest)
        self.counter.setText(counter.format(move=move_count, moves=last))
        self.hands.show_tiles(revealed, events[0].seat if events else revealed.table.turn)
        widgets.announce(self, self.caption.text())
        if move_count == last:
            self.play_button.setChecked(False)

    def _choose_round(self, index: int) -> None:
        self.slider.setValue(0)
        self._load(index + 1)
        self.slider.setRange(0, len(self._frames) - 1)
        self.show_move(0)
        self._fit_hands()

    def _run(self, is_running: bool) -> None:
        self.play_button.setText(self.tr("Pause") if is_running else self.tr("Play"))
        if not is_running:
            self._timer.stop()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start(max(QUICKEST_STEP_MS, pace.wait(self._settings, NEW_TURN)))

    def _escape(self) -> None:
        if self.table_widget.peek:
            self.table_widget.close_peek()
        else:
            self.closed.emit()
