"""The window's side of a table: what to show of it and when, and its computers' clock."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain import host
from mextrain.bots import Cancel
from mextrain.engine import DONE, DRAW, PASS, Event, EventKind, Move, Tile, View
from mextrain.engine.refusals import explain
from mextrain.gui.core import pace
from mextrain.gui.core.jobs import Worker
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.scene.rack.arrangement import Arrangement, layable, own_end, planned_opening
from mextrain.gui.scene.table.picture import Picture
from mextrain.host.pace import DEAL, hunt_step


class QtScheduler(QObject):
    """A `mextrain.host.Scheduler` that waits at the pace of the settings."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._waited: Callable[[], None] = lambda: None
        self._thought: Callable[[Move | None], None] = lambda move: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end_wait)
        self._worker = Worker(self)
        self._worker.answered.connect(self._end_thought)
        self._worker.failed.connect(self._end_thought)

    def wait(self, ms: float, then: Callable[[], None], at_least: int = 0) -> None:
        self._waited = then
        self._timer.start(max(at_least, pace.wait(self._settings, ms)))

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        self._thought = then
        self._worker.start(lambda job: work(job.cancel))

    def cancel(self) -> None:
        self._timer.stop()
        self._worker.cancel()

    def _end_wait(self) -> None:
        self._waited()

    def _end_thought(self, move: Move | None = None) -> None:
        self._thought(move)


class Phase(Enum):
    PAUSED = auto()
    DEALING = auto()  # the deal and the hunt for the engine are being shown
    PERSON = auto()  # someone at this screen is to move
    OTHERS = auto()  # a computer is, or someone elsewhere
    HAND_OFF = auto()
    ROUND_OVER = auto()


class GameController(QObject):
    """Signals over a `TableLink`, local or not. It shows nothing until `start`.

    `computers` are given if they play on this thread. They then wait while the window is paused
    or shows the deal.
    """

    changed = Signal(list)  # with the Events that led to it, if any
    dealt = Signal()
    refused = Signal(object)  # a Refusal
    strayed = Signal()  # a move was legal, but not the one being taught
    match_ended = Signal()

    def __init__(
        self,
        link: host.TableLink,
        layout: KeptLayout,
        settings: Settings,
        computers: host.ComputerSeats | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.link = link
        self.layout = layout
        self.computers = computers
        self.hot_seat = host.HotSeat(link.seats, layout.open_hands)
        self.phase = Phase.PAUSED
        self._settings = settings
        self._clock = QtScheduler(settings, self)
        self._known = self._last_shown = link.state(None)
        self._is_plan_waiting = False  # to be laid when the turn comes
        self._hunted = 0  # draws of the hunt shown so far
        layout.enter_round(self._known.view.round_number)
        link.listen(self._follow_table, self._follow_refusal)
        settings.changed.connect(self._follow_setting)

    # What may be shown

    @property
    def shown_seat(self) -> int | None:
        """Whose hand is on the screen."""
        return self.hot_seat.shown

    @property
    def state(self) -> host.SeatState:
        """The shown seat's, or else a spectator's."""
        return self.link.state(self.shown_seat)

    @property
    def present(self) -> list[int]:
        """This screen's seats that no stand-in is playing."""
        return self.hot_seat.present(self.state)

    @property
    def can_pause(self) -> bool:
        """Whether this screen is watching its own computers play."""
        return self.computers is not None and not self.present

    @property
    def can_look_back(self) -> bool:
        """Whether ended rounds can be replayed and reviewed, for which a guest needs the record."""
        return self.computers is not None or self.state.is_over

    @property
    def still_opening(self) -> tuple[int, ...]:
        """The seats that have yet to finish, while all open in private. Else nobody."""
        view = self.state.view
        is_private = view.opens_at_once and all(step.seat == view.seat for step in view.history)
        return self.state.acting if is_private else ()

    @property
    def can_seat_latecomer(self) -> bool:
        return self.allows(host.Action.TAKE_SEAT) or "join" in self.state.can

    @property
    def can_lay_plan(self) -> bool:
        """Now, or when the turn comes for someone who is waiting to open."""
        view = self.view()
        shown = self.arrangement().only(view.hand)
        if self.phase is Phase.OTHERS and view.seat is not None and not view.opened[view.seat]:
            return view.rules.opening == "chain" and bool(layable(shown, own_end(view), ()))
        return bool(planned_opening(shown, view))

    def allows(self, action: host.Action) -> bool:
        """Whether the host would now let this screen do it."""
        if action is host.Action.UNDO:
            return bool(self._returnable()) or self._undoer() is not None
        if action in (host.Action.HINT, host.Action.REDO, host.Action.TAKE_BACK):
            return self.phase is Phase.PERSON and action in self.state.allowed
        return action in self.state.allowed | self.link.state(None).allowed

    def view(self) -> View:
        view = self.state.view
        if self.phase is Phase.DEALING:
            return _during_hunt(view, self._hunted)
        if self.phase is Phase.HAND_OFF:
            view = view._replace(turn=self.hot_seat.awaited)
        return view if self.phase is Phase.PERSON else view._replace(legal=())

    def picture(self) -> Picture:
        state, view, seats = self.state, self.view(), self.link.seats
        return Picture(
            view,
            state.seats,
            state.sheet.totals,
            home_seat=min(seats, default=0),
            arrangement=self.arrangement().only(view.hand),
            rack_count=max((max(1, state.view.hand_counts[seat]) for seat in seats), default=0),
            engine_placed=self.phase is not Phase.DEALING,
            returnable=self._returnable(),
            is_plan_waiting=self._is_plan_waiting,
            still_opening=self.still_opening,
            sheet=state.sheet,
        )

    def arrangement(self) -> Arrangement:
        """The shown seat's, with the places of tiles that it has laid.

        Its plan is joined up afresh, as a move can change what the plan starts from.
        """
        if self.shown_seat is None:
            return Arrangement()
        view = self.view()
        return self.layout.rack(self.shown_seat).including(view.hand).joined(view)

    # Starting and stopping

    def start(self) -> None:
        """Begin, or go on after `pause`."""
        if self.state.view.history:
            self._advance()
            return
        self._hunted, self._is_plan_waiting = 0, False
        self.hot_seat.hide()
        self._enter(Phase.DEALING)
        self._clock.wait(DEAL, self._hunt)
        self.changed.emit([])
        self.dealt.emit()

    def pause(self) -> None:
        self._enter(Phase.PAUSED)
        self.hot_seat.hide()
        self.changed.emit([])

    def toggle_pause(self) -> None:
        if self.phase is Phase.PAUSED:
            self._advance()
        else:
            self.pause()

    def close(self) -> None:
        self._enter(Phase.PAUSED)
        self.link.close()
        if self.computers:
            self.computers.close()

    def hurry(self) -> None:
        if self.phase is Phase.DEALING:
            self._advance()
        elif self.phase is Phase.OTHERS and self.computers:
            self.computers.hurry()

    # What people do

    def play(self, *moves: Move) -> None:
        """Make the shown person's moves. If they cannot be made, `refused` says why."""
        if moves and self.phase is not Phase.PERSON:
            self.refused.emit(explain(self.view()._replace(seat=None), moves[0]))
        elif moves:
            self._is_plan_waiting = False
            # Noted now, so that undo can return each tile to the place that it leaves.
            self.layout.set_rack(self.shown_seat or 0, self.arrangement())
            self.link.send(self.shown_seat, host.Play(moves))

    def lay_plan(self) -> None:
        """Out of turn, it is laid when the turn comes, unless this is called again."""
        if self.phase is Phase.OTHERS:
            self._is_plan_waiting = not self._is_plan_waiting
            self.changed.emit([])
            return
        view = self.view()
        shown = self.arrangement().only(view.hand)
        moves = planned_opening(shown, view)
        # Done is said for them only if it leaves nothing to choose.
        if self._is_plan_waiting and len(moves) == len(shown.plan) > 0:
            left, end = shown.plan[-1]
            if left != end and shown.spare and all(end not in tile for tile in shown.spare):
                moves.append(DONE)
        self.play(*moves)

    def show_hand(self) -> None:
        if self.phase is Phase.HAND_OFF:
            self.hot_seat.show()
            self.link.send(self.shown_seat, host.HandSeen())
        if self.phase is Phase.HAND_OFF:  # a distant host has not answered yet
            self._advance()

    def hide_hand(self) -> None:
        """Go back behind the hand-off screen."""
        if self.phase is Phase.PERSON:
            self.hot_seat.hide()
            self._advance()

    def rearrange(self, arrangement: Arrangement) -> None:
        if self.shown_seat is not None:
            # A change to a waiting plan calls it off, so that half a thought is never laid.
            self._is_plan_waiting &= arrangement.plan == self.arrangement().plan
            self.layout.set_rack(self.shown_seat, arrangement)
            self.layout.save()
            self.changed.emit([])

    def use_aid(self, action: host.Action) -> bool:
        """Tell the host of a hint or of Arrange, and say whether it is allowed."""
        is_allowed = self.allows(action)
        if is_allowed:
            self.link.send(self.shown_seat, host.UseAid(action))
        return is_allowed

    def take_back(self, tile: Tile) -> None:
        """Return an opening tile, and those laid after it, to the hand."""
        if tile in self._returnable():
            self.link.send(self.shown_seat, host.TakeBack(tile))

    def undo(self) -> None:
        if returnable := self._returnable():
            self.take_back(returnable[-1])
        elif (seat := self._undoer()) is not None:
            self.link.send(seat, host.Undo())

    def redo(self) -> None:
        if self.allows(host.Action.REDO):
            self.link.send(self.shown_seat, host.Redo())

    def next_round(self) -> None:
        self.link.send(None, host.NextRound())

    def order(self, command: host.Command) -> None:
        """Change the match's seats or its length, as the table's owner."""
        self.link.send(None, command)
        if self.phase is Phase.PAUSED:
            self._advance()

    def _returnable(self) -> tuple[Tile, ...]:
        return self.state.returnable if self.phase is Phase.PERSON else ()

    def _undoer(self) -> int | None:
        seats = () if self.phase is Phase.PAUSED else self.link.seats
        return next(
            (seat for seat in seats if host.Action.UNDO in self.link.state(seat).allowed), None
        )

    # Following the table

    def _follow_table(self) -> None:
        before, self._known = self._known, self.link.state(None)
        view = self._known.view
        self.layout.enter_round(view.round_number)
        if self.phase is Phase.PAUSED or (self.phase is Phase.DEALING and not view.history):
            self.changed.emit([])
        elif view.round_number > before.view.round_number:
            self.start()
        else:
            self.hot_seat.follow(self._known)
            # An opening at once is in no state but its own seat's.
            earlier = self._last_shown if before.view.opens_at_once else before
            self._advance(self.state.events_after(earlier))
        if self._known.is_over and not before.is_over:
            self.match_ended.emit()

    def _follow_refusal(self, refused: host.Refused) -> None:
        if refused.refusal:
            self.refused.emit(refused.refusal)
        elif refused.cause is host.Cause.OFF_SCRIPT:
            self.strayed.emit()

    def _follow_setting(self, name: str) -> None:
        if name == "auto_draw" and self.phase is Phase.PERSON:
            self._plan_automatic_move()

    def _advance(self, events: Sequence[Event] = ()) -> None:
        self.hot_seat.follow(self._known)
        self._last_shown = self.state
        if self._known.view.is_over:
            self._enter(Phase.ROUND_OVER)
        elif self.hot_seat.awaited is not None:
            self._enter(Phase.HAND_OFF)
        elif set(self._known.acting) & set(self.present):
            self._enter(Phase.PERSON)
            self._plan_automatic_move()
        else:
            self._enter(Phase.OTHERS)
        self.changed.emit(list(events))

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._clock.cancel()
        if self.computers and phase in (Phase.PAUSED, Phase.DEALING):
            self.computers.pause()
        elif self.computers:
            self.computers.resume()

    def _hunt(self) -> None:
        view = self._known.view
        if self._hunted == len(view.hunt) or not pace.wait(self._settings, hunt_step(view)):
            self._advance()
            return
        self._hunted += 1
        self._clock.wait(hunt_step(view), self._hunt)
        self.changed.emit([Event(EventKind.DREW, view.hunt[self._hunted - 1])])

    def _plan_automatic_move(self) -> None:
        view = self.view()
        self._clock.cancel()
        is_taught = self.state.kind is host.Kind.TUTORIAL  # drawing and passing are lessons too
        if self._is_plan_waiting and self.can_lay_plan:
            self._clock.wait(pace.AUTOMATIC_MOVE, self._lay_waiting_plan)
        elif self._settings.auto_draw and not is_taught and view.legal in ((DRAW,), (PASS,)):
            must_be_read = view.has_drawn and self.hot_seat.has_private_hands
            least = pace.SEE_DRAWN_TILE * must_be_read
            self._clock.wait(pace.AUTOMATIC_MOVE, lambda: self.play(view.legal[0]), least)

    def _lay_waiting_plan(self) -> None:
        if self._is_plan_waiting:
            self.lay_plan()


def _during_hunt(view: View, shown: int) -> View:
    """The view as it was after `shown` draws of the hunt, before the engine was placed."""
    to_come = view.hunt[shown:]
    holder = view.engine_holder
    counts = tuple(
        count - to_come.count(seat) + (seat == holder)
        for seat, count in enumerate(view.hand_counts)
    )
    hand = view.hand
    if view.seat is not None:
        if view.seat == holder:
            hand += (Tile(view.engine, view.engine),)
        hand = hand[: counts[view.seat]]
    boneyard = view.boneyard_count + len(to_come) + view.engine_was_fetched
    return view._replace(hand=hand, hand_counts=counts, boneyard_count=boneyard, legal=())
