"""All that a client of a table ever gets, and its JSON. docs/protocol.md lists the fields."""

from __future__ import annotations

import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from mextrain.engine import (
    Aid,
    Event,
    EventKind,
    Move,
    Rules,
    ScoreSheet,
    Seat,
    Step,
    Tile,
    Train,
    View,
)
from mextrain.host.commands import Action
from mextrain.host.policy import Kind

Json = dict[str, Any]


@dataclass(frozen=True)
class SeatState:
    """A table as one seat, or a spectator, may know it."""

    version: str  # names the position, and never comes again
    view: View
    acting: tuple[int, ...]  # the seats that may move now
    sheet: ScoreSheet
    log: tuple[tuple[Event, ...], ...]  # what followed from each step of `view.history`
    allowed: frozenset[Action]  # what this seat may do now; for a spectator, the table's owner
    offers: frozenset[Action]  # what this table ever allows
    kind: Kind
    day: datetime.date | None  # of a daily
    aids: tuple[frozenset[Aid], ...]  # what each seat has had in this match
    assisted: bool
    revealed: tuple[tuple[Tile, ...], ...] | None  # every hand, once the round is over
    record: str | None  # the match file, once the match is over
    dropped: tuple[int, ...] = ()  # the seats that the next round leaves out
    can: frozenset[str] = frozenset()  # which of "join", "drop_out" and "extend" are possible now

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.sheet.seats

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self.sheet.is_over

    @property
    def returnable(self) -> tuple[Tile, ...]:
        """The opening tiles that this seat may take back."""
        return tuple(returnable(self.view)) if Action.TAKE_BACK in self.allowed else ()

    def turns(self) -> list[tuple[int, tuple[Event, ...]]]:
        """The log by turns: each one's seat and events."""
        steps = groupby(zip(self.view.history, self.log, strict=True), lambda pair: pair[0].seat)
        return [
            (seat, tuple(event for _, events in turn for event in events)) for seat, turn in steps
        ]

    def since_turn(self, seat: int) -> tuple[Event, ...]:
        """What the others have done since a seat last ended a turn."""
        turns = self.turns()
        if turns and turns[-1][0] == seat == self.view.turn:
            turns.pop()
        since: tuple[Event, ...] = ()
        while turns and turns[-1][0] != seat:
            since = turns.pop()[1] + since
        return since

    def continues(self, earlier: SeatState) -> bool:
        """Whether nothing but moves, if anything, lies between `earlier` and this."""
        is_same_round = earlier.view.round_number == self.view.round_number
        return is_same_round and self.view.history[: len(earlier.log)] == earlier.view.history

    def events_after(self, earlier: SeatState) -> list[Event]:
        """What has happened since `earlier`: nothing, if an undo or a deal lies between."""
        is_same_round = earlier.view.round_number == self.view.round_number
        if is_same_round and earlier.view.opens_at_once and not self.view.opens_at_once:
            seen = {event for events in earlier.log for event in events}
            return [event for events in self.log for event in events if event not in seen]
        news = self.log[len(earlier.log) :] if self.continues(earlier) else ()
        return [event for events in news for event in events]

    def to_dict(self) -> Json:
        """Plain lists, dicts and text, ready for `json.dumps`."""
        return joined(self.shared_fields(), own_fields(self.view, self.allowed))

    def shared_fields(self) -> Json:
        """The part of `to_dict` that is the same for all seats, unless they open at once."""
        sheet = self.sheet
        return {
            "view": _shared_view(self.view),
            "at": self.version,
            "phase": "over" if self.is_over else "scores" if self.view.is_over else "play",
            "acting": list(self.acting),
            "dropped": list(self.dropped),
            "can": sorted(self.can),
            "rules": self.view.rules.to_dict(),
            "seats": [
                {
                    "name": seat.name,
                    "level": seat.level,
                    "away": seat.away,
                    "aids": sorted(aid.value for aid in aids),
                }
                for seat, aids in zip(self.seats, self.aids, strict=True)
            ],
            "log": [list(map(_event_data, events)) for events in self.log],
            "offers": sorted(action.value for action in self.offers),
            "kind": self.kind.value,
            "day": self.day and self.day.isoformat(),
            "assisted": self.assisted,
            "scores": [list(round_.scores) for round_ in sheet.rounds],
            "totals": list(sheet.totals),
            "places": list(sheet.places),
            "winners": list(sheet.winners),
            "sheet": sheet.to_dict(),
            "hands": self.revealed and [_texts(hand) for hand in self.revealed],
            "record": self.record and json.loads(self.record),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> SeatState:
        """The inverse of `to_dict`."""
        view = _view(data["view"])
        return cls(
            data["at"],
            view,
            tuple(data.get("acting", () if view.turn is None else (view.turn,))),
            ScoreSheet.from_dict(data["sheet"]),
            tuple(tuple(_event(*event) for event in events) for events in data["log"]),
            frozenset(map(Action, data["allowed"])),
            frozenset(map(Action, data["offers"])),
            Kind(data["kind"]),
            data["day"] and datetime.date.fromisoformat(data["day"]),
            tuple(frozenset(map(Aid, seat["aids"])) for seat in data["seats"]),
            data["assisted"],
            data["hands"] and tuple(map(_tiles, data["hands"])),
            data["record"] and json.dumps(data["record"]),
            tuple(data.get("dropped", ())),
            frozenset(data.get("can", ())),
        )


def own_fields(view: View, allowed: frozenset[Action]) -> Json:
    """The part of a state's `to_dict` in which seats differ."""
    return {
        "view": {"seat": view.seat, "hand": _texts(view.hand), "legal": _texts(view.legal)},
        "you": view.seat,
        "returnable": _texts(returnable(view) if Action.TAKE_BACK in allowed else ()),
        "bare_doubles": _texts(view.bare_doubles()),
        "worth": view.rules.score(view.hand),
        "allowed": sorted(action.value for action in allowed),
    }


def joined(shared: Json, own: Json) -> Json:
    """A state from its two parts, each of which has a part of any `view`."""
    return shared | own | {"view": shared["view"] and shared["view"] | own["view"]}


def returnable(view: View) -> list[Tile]:
    """The tiles of the viewer's opening, still under way, that were laid since their last draw."""
    tiles: list[Tile] = []
    if view.in_opening and view.turn == view.seat:
        for seat, move, _ in reversed(view.history):
            if seat != view.seat or move.tile is None:
                break
            tiles.insert(0, move.tile)
    return tiles


_text = cache(str)  # each state names every tile and move of its round again


def _texts(things: Iterable[Tile | Move]) -> list[str]:
    return list(map(_text, things))


def _tiles(texts: list[str]) -> tuple[Tile, ...]:
    return tuple(map(Tile.parse, texts))


@cache
def _event_data(event: Event) -> tuple[Any, ...]:
    data = event.kind.name.lower(), event.seat
    return (*data, event.tile and str(event.tile), event.train) if any(event[2:]) else data


def _event(kind: str, seat: int, tile: str | None = None, train: int = 0) -> Event:
    return Event(EventKind[kind.upper()], seat, Tile.parse(tile) if tile else None, train)


def _shared_view(view: View) -> Json:
    data = view._asdict()
    del data["seat"], data["hand"], data["legal"]
    return data | {
        "absent": view.absent,
        "rules": view.rules.to_dict(),
        "trains": [
            {"tiles": _texts(tiles), "end": end, "marked": marked}
            for tiles, end, marked in view.trains
        ],
        "history": [(seat, _text(move), ends) for seat, move, ends in view.history],
    }


def _view(data: Json) -> View:
    plain = {name: _frozen(data[name]) for name in View._fields}
    return View(**plain)._replace(
        rules=Rules.from_dict(data["rules"]),
        hand=_tiles(data["hand"]),
        trains=tuple(Train(_tiles(t["tiles"]), t["end"], t["marked"]) for t in data["trains"]),
        history=tuple(Step(seat, Move.parse(move), ends) for seat, move, ends in plain["history"]),
        legal=tuple(map(Move.parse, data["legal"])),
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
