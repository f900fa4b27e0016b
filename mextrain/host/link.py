"""A device's side of a table: its link, and whose hand its screen shows."""

from collections.abc import Callable, Iterable
from typing import Protocol

from mextrain.engine.checks import check_type, listed
from mextrain.host.commands import Command, Refused
from mextrain.host.state import SeatState
from mextrain.host.table import Table


class TableLink(Protocol):
    """The seats that a device holds, which may be none, their states, and a way to act."""

    @property
    def seats(self) -> tuple[int, ...]: ...

    def state(self, seat: int | None) -> SeatState:
        """The latest state of one of `seats`, or with None a spectator's."""

    def send(self, seat: int | None, command: Command) -> None:
        """Ask for a command at the latest state. The answer may come before this returns."""

    def listen(self, changed: Callable[[], object], refused: Callable[[Refused], object]) -> None:
        """Name the two functions that get the answers, and news of what others do."""

    def close(self) -> None:
        """Stop calling those functions."""


class LocalLink:
    """A link to a table on the same thread. By default it holds the seats of all the people."""

    def __init__(self, table: Table, seats: Iterable[int] | None = None) -> None:
        check_type("table", table, Table)
        people = (number for number, seat in enumerate(table.match.seats) if seat.is_person)
        self.seats = tuple(people if seats is None else listed("seats", seats))
        self._table = table
        self._states: dict[int | None, SeatState] = {}
        self._changed: Callable[[], object] = lambda: None
        self._refused: Callable[[Refused], object] = _raise
        self._unsubscribe = table.subscribe(self._follow)

    def state(self, seat: int | None) -> SeatState:
        if seat not in self._states:
            self._check(seat)
            self._states[seat] = self._table.state_for(seat)
        return self._states[seat]

    def send(self, seat: int | None, command: Command) -> None:
        self._check(seat)
        try:
            self._table.submit(seat, command, self.state(seat).version)
        except Refused as refused:
            self._refused(refused)

    def listen(self, changed: Callable[[], object], refused: Callable[[Refused], object]) -> None:
        self._changed, self._refused = changed, refused

    def close(self) -> None:
        self._unsubscribe()

    def _follow(self) -> None:
        self._states = {}
        self._changed()

    def _check(self, seat: int | None) -> None:
        if seat is not None and seat not in self.seats:
            raise ValueError(f"this link does not hold seat {seat}")


def _raise(refused: Refused) -> None:
    raise refused


class HotSeat:
    """The seats of one screen. Unless hands are open, each is shown only when its owner asks."""

    def __init__(self, seats: Iterable[int], open_hands: bool = False) -> None:
        self.seats = tuple(listed("seats", seats))
        self.solo_seat = self.seats[0] if len(self.seats) == 1 else None
        self.has_open_hands = open_hands and len(self.seats) > 1
        self.has_private_hands = not open_hands and len(self.seats) > 1
        self.shown = self.solo_seat
        self.awaited: int | None = None  # who must take the screen before play goes on
        self._line_up: object = None

    def present(self, state: SeatState) -> list[int]:
        """This screen's seats that no stand-in is playing."""
        return [seat for seat in self.seats if not state.seats[seat].is_computer]

    def follow(self, state: SeatState) -> None:
        """Take in a new state of the table, which may be a spectator's."""
        present = self.present(state)
        # When all open at once, the people at one screen still take it in turn.
        movers = [seat for seat in (self.shown, *state.acting) if seat in state.acting]
        turn = next((seat for seat in movers if seat in present), state.view.turn)
        line_up = state.view.round_number, [state.seats[seat].level for seat in self.seats]
        if turn is None or line_up != self._line_up:
            self.hide()
        self._line_up, self.awaited = line_up, None
        if turn not in present:
            if self.has_private_hands and present != [self.shown]:
                self.hide()
        elif self.has_private_hands and self.shown != turn:
            self.shown, self.awaited = None, turn
        else:
            self.shown = turn

    def show(self) -> None:
        """The awaited person has taken the screen."""
        if self.awaited is not None:
            self.shown, self.awaited = self.awaited, None

    def hide(self) -> None:
        """Put the hand away, unless it is the only one."""
        self.shown = self.solo_seat
