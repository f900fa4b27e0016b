"""The state that answers each request of docs/protocol.md. A `token` here is the digest of one."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from mextrain.host.commands import Action
from mextrain.host.state import Json
from mextrain.host.table import Table
from mextrain.host.wire import PROTOCOL, TableState, WireKnock


def state(table: Table, token: str, page: str) -> TableState:
    """All that a token may know, between changes. `page` is the version of the guests' page."""
    return cast(TableState, _own_state(table, table.changes, token) | {"page": page})


@lru_cache(maxsize=64)
def _own_state(table: Table, changes: str, token: str) -> Json:
    """A mover gets it twice: as the answer, and for their poll."""
    guests, public = table.guests, _public_state(table, changes)
    seat, is_owner = guests.seat_of(token), token == guests.owner
    own: Json = {"you": seat, "host": is_owner, "done": guests.done.get(token, [])}
    if table.has_begun:
        seated = table.state_for(seat)
        allowed = seated.allowed if seat is not None else seated.allowed & {Action.EXPORT}
        if is_owner:
            allowed |= table.state_for(None).allowed
        own |= seated.private_fields(public["view"])
        if table.opens_at_once:
            whole = seated.to_dict()
            own |= {name: whole[name] for name in ("at", "view", "log")}
        own["allowed"] = sorted(action.value for action in allowed)
    waiting = questions(table)
    own["waiting"] = list(waiting.values()) if is_owner else []
    status = guests.asks[token].status if token in guests.asks else None
    own["asked"] = "later" if status == "waiting" and token not in waiting else status
    return public | own


@lru_cache(maxsize=64)
def _public_state(table: Table, changes: str) -> Json:
    """What a watcher may know. It is worked out once for all the seats."""
    guests, phase = table.guests, table.phase
    fields: Json = table.state_for(None).to_dict() if table.has_begun else _lobby_fields(table)
    is_over = table.has_begun and table.match.is_over
    results = guests.results(table.match.sheet() if is_over else None)
    for number, (seat, chair) in enumerate(zip(fields["seats"], guests.chairs, strict=True)):
        is_computer = chair.level is not None
        seat["here"] = is_computer or table.is_here(chair)
        seat["ready"] = is_computer or chair.ready_at == table.version
        if table.opens_at_once:
            seat["ready"] = number not in table.acting
        seat["empty"] = chair.is_empty
        seat["local"] = chair.is_local
        seat["expected"] = chair.expected
        seat["who"] = chair.who
    return fields | {
        "protocol": PROTOCOL,
        "v": changes,
        "at": table.version,
        "phase": phase,
        "match": table.match.label.id if table.has_begun else None,
        "acting": list(table.acting),
        "grows": guests.grows,
        "waits_for_start": table.has_window,
        "last": None if table.has_begun else results.get("last"),
        "tally": results.get("tally", []),
        "locked": guests.is_locked,
        "pace": guests.pace,
        "rules_name": guests.rules_name,
        "watchers": len(table.here.intersection(guests.watchers)),
        "said": list(table.said),
        "told": list(table.told),
    }


def _lobby_fields(table: Table) -> Json:
    return {
        "rules": table.guests.rules,
        "seats": [
            {"name": chair.name, "level": chair.level, "away": False, "aids": []}
            for chair in table.guests.chairs
        ],
        "offers": sorted(action.value for action in table.policy.offers),
        "allowed": [],
        "view": None,
        "scores": [],
        "hands": None,
        "record": None,
    }


def questions(table: Table) -> dict[str, WireKnock]:
    """What the host can say yes to now, by the asker's token."""
    guests, found = table.guests, dict[str, WireKnock]()
    is_under_way = table.phase in ("play", "scores")
    for token, (number, name, status) in (table.knocks | guests.asks).items():
        seat = guests.seat_named(name) if token in guests.asks else None
        is_new = is_under_way and seat is None
        new_seat = is_new and "join" in table.can
        computer = guests.last_computer() if is_new else None
        has_room = token not in guests.asks or new_seat or (seat, computer) != (None, None)
        if status == "waiting" and has_room:
            found[token] = WireKnock(
                number=number, name=name, seat=seat, new_seat=new_seat, computer=computer
            )
    return found
