"""Whose hand a screen shows when several people share it."""

from __future__ import annotations

from collections.abc import Iterable

from mextrain.engine.checks import listed
from mextrain.host.state import SeatState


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
        turn, present = state.view.turn, self.present(state)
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
