"""Runs a match: whose turn it is, whose hand may show, and saving before anything is shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain import bots, daily
from mextrain.engine import DRAW, PASS, Event, EventKind, IllegalMove, Move, Seat, Tile, View
from mextrain.engine.refusals import explain
from mextrain.gui.core import pace
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.extras import Extras
from mextrain.gui.pages.play.thinker import Player, Thinker
from mextrain.gui.scene.rack.arrangement import Arrangement
from mextrain.gui.scene.table.picture import Picture
from mextrain.host import undo
from mextrain.store import SavedMatch, Store


class Phase(Enum):
    PAUSED = auto()
    DEALING = auto()  # the deal and the hunt for the engine are being shown
    PERSON = auto()
    COMPUTER = auto()
    HAND_OFF = auto()
    ROUND_OVER = auto()


class GameController(QObject):
    changed = Signal(list)  # with the Events that led to it, if any
    dealt = Signal()
    refused = Signal(object)  # a Refusal
    was_saved = Signal()
    match_ended = Signal()

    def __init__(
        self, saved: SavedMatch, store: Store | None, settings: Settings, parent: QObject
    ) -> None:
        """Without a store nothing is saved. Nothing happens until `start`."""
        super().__init__(parent)
        self.saved = saved
        self.match = saved.match
        self.extras = Extras(saved.extras)
        self.phase = Phase.PAUSED
        self.shown_seat = self.solo_seat  # whose hand is on the screen
        self._store = store
        self._settings = settings
        self._hunted = 0  # draws of the hunt shown so far
        self._answer: Move | None = None
        self._then: Callable[[], None] | None = None
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._take_answer)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._stop_waiting)
        settings.changed.connect(self._follow_setting)

    # Who is at the table

    @property
    def people(self) -> list[int]:
        """The seats that belong to people, also those that a computer is minding."""
        return [number for number, seat in enumerate(self.match.seats) if seat.is_person]

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.match.seats) if not seat.is_computer]

    @property
    def solo_seat(self) -> int | None:
        return self.people[0] if len(self.people) == 1 else None

    @property
    def has_private_hands(self) -> bool:
        return len(self.people) > 1 and not self.extras.open_hands

    @property
    def allows_help(self) -> bool:
        """Whether hints, undo and Arrange may be used."""
        return not self.saved.ranked

    # What may be shown

    def view(self) -> View:
        view = self.match.round.view(self.shown_seat)
        if self.phase is Phase.DEALING:
            return _during_hunt(view, self._hunted)
        return view if self.phase is Phase.PERSON else view._replace(legal=())

    def picture(self) -> Picture:
        view, counts = self.view(), self.match.round.view(None).hand_counts
        return Picture(
            view,
            self.match.seats,
            tuple(self.match.totals()),
            home_seat=min(self.people, default=0),
            arrangement=self.arrangement().only(view.hand),
            rack_count=max((max(1, counts[seat]) for seat in self.people), default=0),
            engine_placed=self.phase is not Phase.DEALING,
            returnable=self._returnable(view),
        )

    def arrangement(self) -> Arrangement:
        """The shown seat's, with the places of tiles that it has laid."""
        if self.shown_seat is None:
            return Arrangement()
        return self.extras.rack(self.shown_seat).including(self.view().hand)

    # Starting and stopping

    def start(self) -> None:
        """Begin, or go on after `pause`."""
        if self.match.round.history:
            self._advance()
            return
        self._hunted = 0
        self._enter(Phase.DEALING)
        self._wait(pace.wait(self._settings, pace.DEAL), self._hunt)
        self.changed.emit([])
        self.dealt.emit()

    def pause(self) -> None:
        self._enter(Phase.PAUSED)
        self.shown_seat = self.solo_seat
        self.changed.emit([])

    def toggle_pause(self) -> None:
        if self.phase is Phase.PAUSED:
            self._advance()
        else:
            self.pause()

    def close(self) -> None:
        self._enter(Phase.PAUSED)
        self._thinker.close()

    def hurry(self) -> None:
        if self.phase is Phase.DEALING:
            self._advance()
        elif self.phase is Phase.COMPUTER:
            self._stop_waiting()

    # What people do

    def play(self, *moves: Move) -> None:
        """Make the shown person's moves, or say why the first cannot be made."""
        view = self.view()
        if moves and moves[0] not in view.legal:
            self.refused.emit(explain(view if view.legal else view._replace(seat=None), moves[0]))
        elif moves:
            self.extras.redo = []
            # Noted now, so that undo can return each tile to the place that it leaves.
            self.extras.set_rack(view.turn or 0, self.arrangement())
            self._commit(moves)

    def show_hand(self) -> None:
        if self.phase is Phase.HAND_OFF:
            self.shown_seat = self.match.round.turn
            self.extras.undo_floor = len(self.match.round.history)
            self.save()
            self._advance()

    def hide_hand(self) -> None:
        """Go back behind the hand-off screen."""
        if self.phase is Phase.PERSON and self.has_private_hands:
            self.shown_seat = None
            self._advance()

    def next_round(self) -> None:
        if self.phase is Phase.ROUND_OVER and not self.match.is_over:
            self.match.next_round()
            self.extras.forget_round()
            self.shown_seat = self.solo_seat
            self.save()
            self.start()

    def rearrange(self, arrangement: Arrangement) -> None:
        if self.shown_seat is not None:
            self.extras.set_rack(self.shown_seat, arrangement)
            self.save()
            self.changed.emit([])

    def set_stand_in(self, number: int, level: str | None) -> None:
        """Let a computer of `level` mind a person's seat, or with None hand it back."""
        self.match.set_seat(number, Seat(self.match.seats[number].name, level, level is not None))
        self.extras.redo = []
        self.shown_seat = self.solo_seat
        self.save()
        self._advance()

    def mark_assisted(self) -> None:
        self.match.assisted = True
        self.save()

    # Undo and redo

    @property
    def can_undo(self) -> bool:
        return bool(self._returnable(self.view())) or self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return self.phase is Phase.PERSON and self.allows_help and bool(self.extras.redo)

    def take_back(self, tile: Tile) -> None:
        """Return an opening tile, and those laid after it, to the hand. It is no assistance."""
        tiles = self._returnable(self.view())
        if tile in tiles:
            self._rewind(len(self.match.round.history) - len(tiles) + tiles.index(tile))

    def undo(self) -> None:
        if returnable := self._returnable(self.view()):
            self.take_back(returnable[-1])
        elif (target := self._undo_target()) is not None:
            self.match.assisted = True
            self._rewind(target)

    def redo(self) -> None:
        if self.can_redo:
            *earlier, moves = self.extras.redo
            self.extras.redo = earlier
            self._commit(moves)

    def _returnable(self, view: View) -> tuple[Tile, ...]:
        return tuple(undo.returnable(view)) if self.phase is Phase.PERSON else ()

    def _undo_target(self) -> int | None:
        history = self.match.round.history
        if not self.allows_help or self.match.is_over or self.phase is Phase.PAUSED:
            return None
        if self.solo_seat is not None:
            return undo.previous_decision(history, self.solo_seat) if self.present else None
        if self.match.round.is_over:
            return None
        return undo.last_tile(history, self.present, self.extras.undo_floor)

    def _rewind(self, move_count: int) -> None:
        self.extras.redo = [*self.extras.redo, self.match.round.moves[move_count:]]
        self.extras.undo_floor = min(self.extras.undo_floor, move_count)
        self.match.rewind(move_count)
        self.save()
        self._advance()

    # The turn of play

    def save(self) -> None:
        if self._store:
            self._store.save(self.saved)
            self.was_saved.emit()

    def _commit(self, moves: Sequence[Move]) -> None:
        events: list[Event] = []
        try:
            for move in moves:
                events += self.match.round.play(move)
        except IllegalMove:
            self.extras.redo = []  # only a redo list that was tampered with can get here
        self.save()
        self._advance(events)
        if self.match.is_over:
            self.match_ended.emit()

    def _advance(self, events: Sequence[Event] = ()) -> None:
        turn = self.match.round.turn
        if turn is None:
            self._enter(Phase.ROUND_OVER)
            self.shown_seat = self.solo_seat
        elif self.match.seats[turn].is_computer:
            self._enter(Phase.COMPUTER)
            if self.has_private_hands and self.present != [self.shown_seat]:
                self.shown_seat = None
            self._ask_computer(turn)
        elif self.has_private_hands and self.shown_seat != turn:
            self._enter(Phase.HAND_OFF)
            self.shown_seat = None
        else:
            self._enter(Phase.PERSON)
            self.shown_seat = turn
            self._plan_automatic_move()
        self.changed.emit(list(events))

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._timer.stop()
        self._thinker.cancel()
        self._answer = self._then = None

    def _wait(self, ms: int, then: Callable[[], None]) -> None:
        self._then = then
        self._timer.start(ms)

    def _stop_waiting(self) -> None:
        self._timer.stop()
        then, self._then = self._then, None
        if then:
            then()

    def _hunt(self) -> None:
        hunt = self.match.round.view(None).hunt
        step = pace.wait(self._settings, min(pace.HUNT_STEP, pace.HUNT_AT_MOST / (len(hunt) or 1)))
        if self._hunted == len(hunt) or not step:
            self._advance()
            return
        self._hunted += 1
        self._wait(step, self._hunt)
        self.changed.emit([Event(EventKind.DREW, hunt[self._hunted - 1])])

    def _computer(self, seat: int) -> Player:
        if self.saved.daily:
            return daily.opponent()
        # The match's seed would tell a computer the deal, so its own seed is only its seat.
        return bots.create(self.match.seats[seat].level or "normal", seed=seat)

    def _ask_computer(self, seat: int) -> None:
        view = self.match.round.view(seat)
        if not view.history or view.history[-1].seat != seat:
            ms = pace.NEW_TURN
        else:
            ms = pace.OPENING_TILE if view.in_opening else pace.SAME_TURN
        self._wait(pace.wait(self._settings, ms), self._play_answer)
        if len(view.legal) == 1:
            self._answer = view.legal[0]
        else:
            self._thinker.ask(self._computer(seat), view)

    def _take_answer(self, move: Move) -> None:
        self._answer = move
        self._play_answer()

    def _play_answer(self) -> None:
        """A computer moves once it has both chosen and waited its time."""
        if self._answer is not None and not self._timer.isActive():
            self._commit([self._answer])

    def _plan_automatic_move(self) -> None:
        view = self.view()
        self._timer.stop()
        if self._settings.auto_draw and view.legal in ((DRAW,), (PASS,)):
            ms = pace.wait(self._settings, pace.AUTOMATIC_MOVE)
            if view.has_drawn and self.has_private_hands:
                ms = max(ms, pace.SEE_DRAWN_TILE)
            self._wait(ms, lambda: self.play(view.legal[0]))

    def _follow_setting(self, name: str) -> None:
        if name == "auto_draw" and self.phase is Phase.PERSON:
            self._plan_automatic_move()


def _during_hunt(view: View, shown: int) -> View:
    """The view as it was after `shown` draws of the hunt, before the engine was placed."""
    to_come = view.hunt[shown:]
    holds_engine = view.rules.engine != "placed"
    counts = tuple(
        count - to_come.count(seat) + (holds_engine and seat == view.starter)
        for seat, count in enumerate(view.hand_counts)
    )
    hand = view.hand
    if view.seat is not None:
        if holds_engine and view.seat == view.starter:
            hand += (Tile(view.engine, view.engine),)
        hand = hand[: counts[view.seat]]
    boneyard = view.boneyard_count + len(to_come)
    return view._replace(hand=hand, hand_counts=counts, boneyard_count=boneyard, legal=())
