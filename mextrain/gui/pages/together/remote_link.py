"""The `TableLink` to a table that is reached over HTTP."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject

from mextrain.gui.net.client import Reply
from mextrain.gui.pages.together.party import Party
from mextrain.host import Command, NextRound, Refused, SeatState


class RemoteLink(QObject):
    """It holds the party's seats, or for a shared screen none. Play must have begun."""

    def __init__(self, party: Party, shows_hands: bool = True) -> None:
        super().__init__(party)
        self.seats = party.client.seats if shows_hands else ()
        self._party = party
        self._states = party.client.states
        self._changed: Callable[[], object] = lambda: None
        self._refused: Callable[[Refused], object] = lambda refused: None
        party.client.changed.connect(self._follow)

    def state(self, seat: int | None) -> SeatState:
        if seat is not None and seat not in self.seats:
            raise ValueError(f"this link does not hold seat {seat}")
        return self._states[seat]

    def send(self, seat: int | None, command: Command) -> None:
        party, body = self._party, {"do": str(command), "at": self._states[None].version}
        if isinstance(command, NextRound):
            party.go_on()
        elif seat is None:
            party.command(str(command))
        else:
            party.client.post("act", seat, body, self._answered)

    def listen(self, changed: Callable[[], object], refused: Callable[[Refused], object]) -> None:
        self._changed, self._refused = changed, refused

    def close(self) -> None:
        self.listen(lambda: None, lambda refused: None)
        self.deleteLater()

    def _follow(self) -> None:
        states = self._party.client.states
        # Others come and go without changing the match. A lost seat brings a new link.
        if states != self._states and states.keys() >= {None, *self.seats}:
            self._states = states
            self._changed()

    def _answered(self, answer: Reply) -> None:
        if answer.cause == "illegal":
            with suppress(ValueError, LookupError, AttributeError):
                self._refused(Refused.from_dict(answer.body))
        else:
            self._party.tell_refusal(answer)
