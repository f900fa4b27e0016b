"""Steps or scrubs through an ended round with every hand and the boneyard face up."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QSlider, QWidget

from mextrain.engine import Event, Match, Revealed
from mextrain.gui import theme, widgets
from mextrain.gui.core import pace
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Navigator
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.setup import known_people
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.hands import HandsGrid, ShownHand
from mextrain.host.pace import NEW_TURN
from mextrain.words.move_words import MoveWords

QUICKEST_STEP_MS = 250
_MARGIN = 12
_HANDS_SHARE, _HANDS_SHARE_WHEN_TALL = 0.32, 0.42
_UNITS = (48, 42, 36, 32, 28, 25, 22)
_NAME_SHARE = 0.16


class FaceUp(QWidget):
    """A row for each hand, scrolled to the seat that moves, and one for the boneyard."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._score = match.rules.score
        self._names = [*(seat.name for seat in match.seats), self.tr("Boneyard")]
        self._shown_names = self._names
        self._colours = [*map(theme.colours().seat, range(len(match.seats))), theme.colours().text]
        self._grids = [HandsGrid(match.rules.highest, 12) for _ in range(2)]
        self.hands_area, self.boneyard_area = map(widgets.scrolling, self._grids)
        for area in (self.hands_area, self.boneyard_area):
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._mover = 0
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self._follow_mover)
        self.hands_area.verticalScrollBar().rangeChanged.connect(lambda: self._following.start(0))
        widgets.column(self.hands_area, self.boneyard_area, on=self, margins=0, spacing=theme.px(6))

    def show_tiles(self, revealed: Revealed, mover: int | None) -> None:
        notes = [self.tr("%n pip(s)", "", self._score(hand)) for hand in revealed.hands]
        notes.append(self.tr("next first") * bool(revealed.boneyard))
        piles = [*revealed.hands, revealed.boneyard]
        *hands, boneyard = map(ShownHand, self._shown_names, self._colours, piles, notes)
        self._grids[0].show_hands(hands)
        self._grids[1].show_hands([boneyard])
        self.rows = [row for grid in self._grids for row in grid.rows]
        if mover is not None:
            self._mover = mover
            self._following.start(0)  # The rows are laid out anew first.

    def fit(self, deal: Revealed, width: int, most_height: int) -> None:
        """Sized for the deal and then left alone, so that the table does not jump about."""
        self.show_tiles(deal, None)
        bold = QFontMetrics(theme.font(bold=True))
        names = [bold.horizontalAdvance(name) + 2 for name in self._names]
        name_width = min(max(names), max(names[-1], int(width * _NAME_SHARE)))
        note_width = max(note.sizeHint().width() for _, _, note, _ in self.rows)
        cut = Qt.TextElideMode.ElideRight
        self._shown_names = [bold.elidedText(name, cut, name_width) for name in self._names]
        for (name, _, note, _), whole in zip(self.rows, self._names, strict=True):
            name.setAccessibleName(whole)
            name.setAlignment(Qt.AlignmentFlag.AlignTop)  # in view when its row is not wholly
            note.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
            name.setFixedWidth(name_width)
            note.setFixedWidth(note_width)
            note.setVisible(note_width < width * _NAME_SHARE)
        width -= self.hands_area.verticalScrollBar().sizeHint().width()
        for unit in _UNITS:
            hands, boneyard = (grid.height_at(unit, width) for grid in self._grids)
            if hands + boneyard <= most_height:
                break
        line = self.rows[-1][1].minimumSizeHint().height()
        boneyard = min(boneyard, max(1, (most_height - hands) // line) * line)
        self.boneyard_area.setFixedHeight(boneyard)
        self.hands_area.setFixedHeight(min(hands, max(line, most_height - boneyard)))

    def _follow_mover(self) -> None:
        strip = self.rows[self._mover][1]
        bar, height = self.hands_area.verticalScrollBar(), self.hands_area.height()
        bar.setValue(min(strip.y(), max(bar.value(), strip.y() + strip.height() - height)))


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
        for action in (actions.zoom_in, actions.zoom_out, actions.tidy, actions.lock):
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
        round_ = self._rounds[round_number - 1]
        replayed = round_.at(0)
        self._frames: list[tuple[Revealed, Sequence[Event]]] = [(replayed.revealed(), ())]
        for move in round_.moves:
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
