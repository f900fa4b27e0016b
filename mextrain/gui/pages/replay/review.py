"""The replay as a review: it stops at each moment that mattered, asks, and then shows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mextrain.bots.coach.adviser import Adviser, Verdict, levels_of
from mextrain.bots.coach.facts import tiles_of
from mextrain.bots.kernel.plans import LONGEST_PLAN
from mextrain.bots.openings import Line
from mextrain.engine import DONE, IllegalMove, Move, Round, Tile, Train, View
from mextrain.engine.tiles import chained
from mextrain.gui import theme, widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Navigator
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.replay.lesson import Lesson
from mextrain.gui.pages.replay.page import ReplayPage
from mextrain.gui.scene.rack.arrangement import Arrangement, Row
from mextrain.gui.scene.rack.geometry import RackFrame
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import CoachStrip, steady_button
from mextrain.words.coach_words import CoachWords
from mextrain.words.move_words import MoveWords

_BARE_RACK = RackFrame(top=10, left=12, right=12, buttons=0)
_LARGE_PRINT = 1.3


class ReviewPage(ReplayPage):
    """At a moment it shows only what the seat saw. After the last, it is the plain replay."""

    lesson_wanted = Signal(object)  # a Lesson, to be shown on a new page
    practice_wanted = Signal(object)  # a Lesson, to play on from its moment

    def __init__(self, lesson: Lesson, actions: Actions) -> None:
        match, seat, number, count = lesson.place
        super().__init__(match, number, count, lesson.context.settings, actions, seat)
        self.lesson = lesson
        self._coach = CoachWords([each.name for each in match.seats])
        self._refusals = MoveWords(match.seats, seat)
        self._line: Line = ()  # the new try, so far
        self._rack = Arrangement()
        self._is_at_moment = lesson.moment is not None
        self._worker = Worker(self)
        self.strip, self.marks = CoachStrip(lines=3), Marks(self.table_widget)
        self.column.insertWidget(1, self.strip)
        names = [match.seats[each].name for each in lesson.seats]
        self.player = widgets.choice(self.tr("Person"), items=names)
        self.player.setCurrentText(match.seats[seat].name)
        self.player.activated.connect(self._choose_player)
        self.plan_button = steady_button(self.tr("Plan"), self._show_state)
        self.plan_button.setCheckable(True)
        self.done_button = steady_button(self.tr("Done"), lambda: self._try(DONE))
        self.show_button = steady_button(self.tr("Show me"), lambda: self._answer(None))
        self.mine_button = steady_button(self.tr("My move"), self._show_state)
        self.mine_button.setCheckable(True)
        self.replay_button = steady_button(self.tr("Replay"), self._switch)
        self.replay_button.setCheckable(True)
        self.practice_button = steady_button(self.tr("Play from here"), self._practise)
        self.onward_button = steady_button(self.tr("Next"), self._go_on, "primary")
        self.onward_button.waits_for_keys = True
        for widget in (
            *(self.player, self.plan_button, self.done_button, self.show_button, self.mine_button),
            *(self.replay_button, self.practice_button, self.onward_button),
        ):
            self.top.addWidget(widget)
            if theme.scale() > _LARGE_PRINT and not widget.property("role"):
                widget.setProperty("role", "compact")
        chooser = self.table_widget.chooser
        chooser.move_chosen.connect(self._try)
        chooser.tile_refused.connect(self._refuse)
        chooser.tile_taken_back.connect(self._take_back)
        chooser.tile_moved.connect(self._move_tile)
        if lesson.is_ready:
            self._worker.answered.connect(self._answer)
        else:
            self._worker.progressed.connect(self._show_progress)
            self._worker.answered.connect(self._begin)
            self._worker.start(lesson.work)
        self._worker.failed.connect(self.closed)
        self._show_state()

    def reopen(self, navigator: Navigator) -> None:
        self.lesson_wanted.emit(self.lesson)

    def detach(self) -> None:
        super().detach()
        self._worker.cancel()

    # Going from one moment to the next

    def _show_progress(self, done: int, total: int) -> None:
        if total > 1:
            text = self.tr("Round {number} of {rounds}").format(number=done + 1, rounds=total)
            self.strip.text.setText(f"{self._told()} {text}")

    def _begin(self, found: object) -> None:
        self.lesson.take(found)
        self.lesson_wanted.emit(self.lesson)

    def _go_on(self) -> None:
        self.lesson.go_on()
        self.lesson_wanted.emit(self.lesson)

    def _choose_player(self, index: int) -> None:
        self.lesson_wanted.emit(self.lesson.for_seat(self.lesson.seats[index]))

    def _practise(self) -> None:
        self.practice_wanted.emit(self.lesson)

    def _switch(self) -> None:
        """Between the moment and the replay of its round, with every hand face up."""
        self._is_at_moment = not self._is_at_moment
        self.play_button.setChecked(False)
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.lesson.place.move_count)
        self._show_state()

    # Trying it again

    def _tried_round(self) -> Round:
        match, _, number, count = self.lesson.place
        round_ = match.rounds[number - 1].at(count)
        for move in self._line:
            round_.play(move)
        return round_

    def _try(self, move: Move) -> None:
        moment, round_ = self.lesson.moment, self._tried_round()
        if not moment or self.lesson.is_answered or self._worker.is_busy:
            return
        try:
            round_.play(move)
        except IllegalMove as error:
            self.strip.say(self._refusals.refusal(error.refusal))
            return
        self.plan_button.setChecked(False)
        self._line = line = (*self._line, move)
        view = moment.verdict.view
        legal = round_.view(view.seat).legal if view.in_opening and move != DONE else ()
        if legal == (DONE,):
            self._try(DONE)
            return
        if not tiles_of(legal) or len(line) == LONGEST_PLAN - 1:
            levels = levels_of(self.match.seats)
            self._worker.start(lambda job: Adviser(levels, job.cancel).judge(view, line))
        self._show_state()

    def _answer(self, tried: Verdict | None) -> None:
        self._worker.cancel()
        self.lesson.answer(tried)
        self._show_state()

    def _refuse(self, tile: Tile) -> None:
        if (view := self.table_widget.table.picture.view).legal:
            self.strip.say(self._refusals.unplayed_tile(view, tile))

    def _take_back(self, tile: Tile) -> None:
        self._line = self._line[: tiles_of(self._line).index(tile)]
        self._show_state()

    def _move_tile(self, tile: Tile, row: Row, index: int) -> None:
        picture = self.table_widget.table.picture
        self._rack = self._rack.moved(tile, row, index, picture.view)
        shown = self._rack.only(picture.view.hand)
        self.table_widget.show_picture(replace(picture, arrangement=shown))

    # Showing it

    def _show_state(self) -> None:
        lesson, moment, is_here = self.lesson, self.lesson.moment, self._is_at_moment
        is_asking, is_answered = is_here and not lesson.is_answered, lesson.is_answered
        self.marks.marks = {}
        self.table_widget.chooser.set_planning(is_answered or self.plan_button.isChecked())
        self.table_widget.reserve(_BARE_RACK if is_here else None, 0)
        if moment and is_here:
            self._show_moment(moment.verdict)
        else:
            self.show_move(self.slider.value())
        for widget, is_shown in (
            (self.below, lesson.is_ready and not is_here),
            (self.round_choice, lesson.is_ready and not moment),
            (self.player, len(lesson.seats) > 1 and not is_answered),
            (self.done_button, is_asking and bool(moment and moment.verdict.view.in_opening)),
            *((each, is_asking) for each in (self.plan_button, self.show_button)),
            (self.mine_button, is_here and bool(is_answered and moment and _clash(moment.verdict))),
            *((each, is_answered) for each in (self.replay_button, self.practice_button)),
            (self.onward_button, is_answered),
        ):
            widget.setVisible(is_shown)
        can_end = DONE in self.table_widget.table.picture.view.legal
        widgets.grey_out(self.done_button, "" if can_end else self.tr("Lay a tile first."))
        self.strip.say(self._told())
        self.setFocus()

    def _show_moment(self, verdict: Verdict) -> None:
        start = verdict.view.without_other_openings()
        is_open = not self.lesson.is_answered and not self._worker.is_busy
        if self.lesson.is_answered:
            lines = [verdict.played, verdict.best]
            if _clash(verdict):
                del lines[self.mine_button.isChecked()]
            view = _with_laid(start, *lines)
            self.marks.marks = _marks(verdict, lines)
        elif is_open:
            view = self._tried_round().view(start.seat).without_other_openings()
        else:
            view = _with_laid(start, self._line)
        self._rack = self._rack.including(sorted(start.hand, reverse=True))
        seats, home, rack = self.match.seats, start.seat or 0, self._rack.only(view.hand)
        picture = Picture(view, seats, view.totals, home, rack, len(start.hand))
        returnable = tuple(tiles_of(self._line)) if is_open else ()
        self.table_widget.show_picture(replace(picture, returnable=returnable))
        self.table_widget.table.reveal([move.train for move in self.marks.marks])
        text = self.tr("Round {round}, moment {number} of {all}")
        number, count = self.lesson.index + 1, len(self.lesson.moments)
        self.caption.setText(text.format(round=start.round_number, number=number, all=count))

    def _told(self) -> str:
        lesson, moment, tried = self.lesson, self.lesson.moment, self.lesson.tried
        if not lesson.is_ready:
            return self.tr("Going through your moves, seeing only what you saw…")
        if not moment:
            return lesson.summary()
        if not lesson.is_answered:
            return self.tr("There was a better move here than the one you made. Can you find it?")
        verdict = self._coach.verdict(moment.verdict)
        if not tried:
            return verdict
        if tried.pips:
            return f"{self.tr('Not quite.')} {verdict}"
        is_best = tried.played == tried.best
        return f"{self.tr('You found it!') if is_best else self.tr('That is as good.')} {verdict}"

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self._is_at_moment:
            self.slider.setFocus()
        elif self.lesson.is_answered:
            self.onward_button.setFocus()
        else:
            self.table_widget.keyboard.take_focus()


def _clash(verdict: Verdict) -> bool:
    """Whether both lines lay on one train, so that it can show only one at a time."""
    played, best = verdict.played[0], verdict.best[0]
    return bool(played.tile and best.tile) and played.train == best.train


def _marks(verdict: Verdict, shown: list[Line]) -> dict[Move, Mark]:
    """On the lays in which the two lines differ, or else where the better one stops."""
    played, best = ([move for move in line if move.tile] for line in (verdict.played, verdict.best))
    is_kept = verdict.view.in_opening and verdict.played not in shown  # so no wrong tiles
    bad = dict.fromkeys(() if is_kept else {*played} - {*best}, Mark.BAD)
    return bad | dict.fromkeys({*best} - {*played} or best[-1:], Mark.GOOD)


def _with_laid(view: View, *lines: Line) -> View:
    """For drawing only: the tiles of these lines on their trains, and no moves."""
    trains, hand = list(view.trains), view.hand
    for line in lines:
        if tiles := tiles_of(line):
            old = trains[line[0].train]
            end, marked = chained(tiles, old.end)[-1][1], old.marked and line[0].train != view.seat
            trains[line[0].train] = Train((*old.tiles, *tiles), end, marked)
            hand = tuple(tile for tile in hand if tile not in tiles)
    doubles = tuple(each for each in view.open_doubles if trains[each] == view.trains[each])
    counts = list(view.hand_counts)
    counts[view.seat or 0] -= len(tiles_of(lines[-1]))  # only one of them is played
    laid = view._replace(trains=tuple(trains), hand=hand, hand_counts=tuple(counts))
    return laid._replace(open_doubles=doubles, legal=())


class Mark(Enum):
    """Each is the strokes of its sign, on a badge of radius 1, so colour is not the only cue."""

    GOOD = (((-0.5, 0.0), (-0.15, 0.4), (0.5, -0.4)),)
    BAD = (((-0.4, -0.4), (0.4, 0.4)), ((-0.4, 0.4), (0.4, -0.4)))


class Marks(QWidget):
    """Lies over the table. A lay's mark is on its train, or else on its tile in the rack."""

    def __init__(self, table: TableWidget) -> None:
        super().__init__(table)
        self._scene = table.table
        self.marks: Mapping[Move, Mark] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        widgets.column(self, on=table, margins=0)
        self._scene.changed.connect(self._follow_scene)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (_, tile, train), mark in self.marks.items():
                laid = tile and scene.felt.trains[train].tiles.get(tile)
                if item := laid or (tile and scene.rack.tiles.get(tile)):
                    painter.setClipRect(scene.table_area if laid else scene.rack_area)
                    _paint_mark(painter, item.scene_body, mark)

    def _follow_scene(self) -> None:
        if self.marks:
            self.update()


def _paint_mark(painter: QPainter, tile: QRectF, mark: Mark) -> None:
    colours, side = theme.colours(), min(tile.width(), tile.height())
    is_good = mark is Mark.GOOD
    ground = QColor(colours.lit if is_good else colours.alert)
    line, radius = max(3, side / 9), max(9, side / 3.6)
    ring = tile.adjusted(-line / 2, -line / 2, line / 2, line / 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(ground, line))
    painter.drawRoundedRect(ring, side / 6, side / 6)
    centre = ring.topRight() + QPointF(-0.2, -0.2) * radius  # where it hides no pip
    painter.setBrush(ground)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(colours.on_fill if is_good else colours.on_alert), radius / 3))
    for stroke in mark.value:
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])
