"""Steps or scrubs through an ended round with every hand and the boneyard face up."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QPushButton, QSlider, QWidget

from mextrain.bots.coach.review import Verdict
from mextrain.engine import Event, Match, Revealed
from mextrain.gui import theme, widgets
from mextrain.gui.core import pace
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.replay.face_up import FaceUp
from mextrain.gui.pages.setup import known_people
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.tile_marks import marks_for
from mextrain.host.pace import NEW_TURN
from mextrain.words.coach_words import CoachWords
from mextrain.words.move_words import MoveWords

QUICKEST_STEP_MS = 250
_MARGIN = 12
_HANDS_SHARE, _HANDS_SHARE_WHEN_TALL = 0.32, 0.42
_LESSON_HEIGHT = 44


class ReplayPage(QWidget):
    """With a `lesson` it keeps to that round, and shows the verdict at the move it is about."""

    closed = Signal()
    sounded = Signal(str)

    def __init__(
        self,
        match: Match,
        round_number: int,
        move_count: int,
        settings: Settings,
        actions: Actions,
        lesson: Verdict | None = None,
    ) -> None:
        super().__init__()
        self.match = match
        self.lesson = lesson
        self._settings = settings
        self._rounds = match.ended_rounds()
        people = [number for number, seat in enumerate(match.seats) if seat.is_person]
        learner = lesson.decision.view.seat if lesson else None
        self._home_seat = min(people, default=0) if learner is None else learner
        self._coach = CoachWords([seat.name for seat in match.seats])
        is_mine = [match.seats[seat].name for seat in people] == [known_people.host(settings)]
        self._words = MoveWords(match.seats, people[0] if is_mine else None)
        self._frames: list[tuple[Revealed, Sequence[Event]]] = []
        self._shown = 0
        self._load(round_number)
        self.table_widget = TableWidget(self._picture(0), settings, self)
        self.table_widget.table.sounded.connect(self.sounded)
        self.table_widget.chooser.hurried.connect(self.table_widget.table.motion.finish)
        self.hands = FaceUp(match, learner)
        self.caption = FittedLabel(self, 16, theme.colours().text, bold=True)
        self.teaching = FittedLabel(self, 16, theme.colours().text)
        self.teaching.setFixedHeight(theme.px(_LESSON_HEIGHT))
        self.teaching.setContentsMargins(_MARGIN, 0, _MARGIN, 2)
        back = self.tr("‹ Back to the review") if lesson else self.tr("‹ Back")
        self.back_button = widgets.button(back, self.closed.emit, "primary" if lesson else "")
        self.round_choice = QComboBox()
        self.round_choice.setAccessibleName(self.tr("Round"))
        for round_ in self._rounds:
            self.round_choice.addItem(self.tr("Round {round}").format(round=round_.number))
        self.round_choice.setCurrentIndex(round_number - 1)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Move"))
        self.counter = widgets.label()
        self.previous_button = self._step_button("‹", self.tr("Previous move"), -1)
        self.next_button = self._step_button("›", self.tr("Next move"), 1)
        self.play_button = widgets.button(self.tr("Play"))
        self.play_button.setCheckable(True)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step_on)
        self._lay_out()
        self.teaching.setVisible(lesson is not None)
        self.round_choice.setVisible(lesson is None)
        self.slider.setRange(0, len(self._frames) - 1)
        self.slider.setValue(move_count)
        self._show(self.slider.value())
        self.slider.valueChanged.connect(self._show)
        self.round_choice.currentIndexChanged.connect(self._choose_round)
        self.play_button.toggled.connect(self._run)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self._escape)
        for action in (actions.zoom_in, actions.zoom_out, actions.tidy):
            action.setEnabled(True)
        actions.tidy.triggered.connect(self.table_widget.table.tidy)
        self.setFocusProxy(self.slider)

    @property
    def position(self) -> tuple[int, int]:
        """The round's number and how many of its moves have been made."""
        return self.round_choice.currentIndex() + 1, self.slider.value()

    def detach(self) -> None:
        self._timer.stop()
        self.table_widget.canvas.cancel_gesture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_hands()

    def _fit_hands(self) -> None:
        share = _HANDS_SHARE if self.height() < theme.px(800) else _HANDS_SHARE_WHEN_TALL
        height = int(self.height() * share) - (self.teaching.height() if self.lesson else 0)
        self.hands.fit(self._frames[0][0], self.width() - 2 * _MARGIN, height)
        self.hands.show_tiles(self._frames[self._shown][0], None)

    def _lay_out(self) -> None:
        heads = (self.back_button, self.round_choice, (self.caption, 1))
        top = widgets.row(*heads, margins=(_MARGIN, 3, _MARGIN, 6), spacing=10)
        buttons = (self.previous_button, self.play_button, self.next_button)
        transport = widgets.row(*buttons, (self.slider, 1), self.counter)
        below = widgets.column(transport, self.hands, margins=(_MARGIN, 6, _MARGIN, 6), spacing=8)
        parts = (top, self.teaching, (self.table_widget, 1), below)
        widgets.column(*parts, on=self, margins=0, spacing=0)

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
        if self.lesson and move_count == self.lesson.decision.move_count:
            table = table._replace(legal=self.lesson.best[:1])  # which lights its train
        return Picture(table, self.match.seats, table.totals, self._home_seat)

    def _show(self, move_count: int) -> None:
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
        if self.lesson:
            self._teach(self.lesson, is_there=move_count == self.lesson.decision.move_count)
        widgets.announce(self, self.caption.text())
        if move_count == last:
            self.play_button.setChecked(False)

    def _teach(self, lesson: Verdict, is_there: bool) -> None:
        """At its own move the lesson takes the caption too. Elsewhere a reminder of it stays."""
        coach = self._coach
        verdict = f"{coach.played(lesson)}."
        if lesson.cost:
            verdict += f" {coach.preferred(lesson)}."
        judgement = f"{coach.name_of(*lesson.decision)}: {coach.judgement(lesson)}"
        self.teaching.setText(judgement if is_there else verdict)
        self.hands.rows[self._home_seat].strip.set_marks(marks_for(lesson) if is_there else {})
        if is_there:
            self.caption.setText(verdict)
            self.hands.show_tiles(self._frames[self._shown][0], self._home_seat)
            if (move := lesson.best[0]).tile:
                self.table_widget.table.choose(move.tile, move.train)

    def _choose_round(self, index: int) -> None:
        self.slider.setValue(0)
        self._load(index + 1)
        self.slider.setRange(0, len(self._frames) - 1)
        self._show(0)
        self._fit_hands()

    def _run(self, is_running: bool) -> None:
        self.play_button.setText(self.tr("Pause") if is_running else self.tr("Play"))
        if not is_running:
            self._timer.stop()
            return
        if self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._timer.start(max(QUICKEST_STEP_MS, pace.wait(self._settings, NEW_TURN)))

    def _step_on(self) -> None:
        self.slider.setValue(self.slider.value() + 1)

    def _escape(self) -> None:
        if self.table_widget.peek:
            self.table_widget.close_peek()
        else:
            self.closed.emit()
