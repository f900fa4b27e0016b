"""Who is at a shared table and on what terms: the part of its state that is not the match."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, cast

from mextrain.engine import Rules, Seat
from mextrain.engine.names import check_name
from mextrain.host import Action
from mextrain.host.state import Json
from mextrain.host.wire import TableState, WireBubble
from mextrain.words.table_words import TableWords


class RosterSeat(NamedTuple):
    """A seat, which in the lobby may have no name yet."""

    name: str
    level: str | None
    is_away: bool  # a stand-in is playing
    is_here: bool  # heard from lately
    is_ready: bool
    is_empty: bool
    is_local: bool  # a person at the host's computer
    expected: str  # the name of the guest whom an empty seat is meant for, if any
    who: str  # stays with the sitter through a change of seat

    @property
    def is_computer(self) -> bool:
        return self.level is not None and not self.is_away

    @property
    def is_missing(self) -> bool:
        """Whether play would wait in vain for this seat."""
        return self.level is None and not self.is_here


@dataclass(frozen=True)
class Roster:
    at: str
    phase: str
    rules: Rules
    rules_name: str
    places: tuple[RosterSeat, ...]
    offers: frozenset[Action]
    pace: str
    is_locked: bool
    watchers: int
    knocks: dict[int, str]  # the names of those who wait to be let in, by their number
    messages: list[WireBubble]
    state: TableState

    @classmethod
    def from_dict(cls, data: Json) -> Roster:
        rules, places = Rules.from_dict(data["rules"]), tuple(map(_place, data["seats"]))
        if len(places) != rules.players:
            raise ValueError("the rules are for another number of seats")
        state = cast(TableState, data)
        return cls(
            str(data["at"]),
            str(data["phase"]),
            rules,
            str(data["rules_name"] or "")[:80],
            places,
            frozenset(map(Action, data["offers"])),
            str(data["pace"]),
            bool(data["locked"]),
            int(data["watchers"]),
            {int(each["number"]): check_name(each["name"]) for each in data["waiting"]},
            TableWords().messages(state),
            state,
        )

    @property
    def guests(self) -> list[int]:
        """The seats that people hold from elsewhere."""
        return [
            seat
            for seat, place in enumerate(self.places)
            if not (place.is_empty or place.is_local or place.is_computer)
        ]


def _place(data: Json) -> RosterSeat:
    seat = None if data["name"] is None else Seat(data["name"], data["level"])
    away, here, ready, empty, local = (
        bool(data[key]) for key in ("away", "here", "ready", "empty", "local")
    )
    name, level = (seat.name, seat.level) if seat else ("", None)
    expected = check_name(data["expected"]) if data.get("expected") else ""
    return RosterSeat(name, level, away, here, ready, empty, local, expected, data.get("who", ""))
