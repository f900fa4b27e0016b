"""The state that answers each request of docs/protocol.md. A `token` here is the digest of one."""

from typing import cast

from mextrain.host import wire
from mextrain.host.commands import Action
from mextrain.host.state import Json, SeatState, joined, own_fields
from mextrain.host.table import Table


def state(table: Table, token: str, page: str) -> wire.TableState:
    """All that a token may know, between changes. `page` is the version of the guests' page."""
    seated = table.state_for(table.guests.seat_of(token)) if table.has_begun else None
    return cast(wire.TableState, joined(shared_part(table, seated, page), own_part(table, token)))


def own_part(table: Table, token: str) -> Json:
    """The fields that depend on who asks."""
    guests = table.guests
    seat, is_owner = guests.seat_of(token), token == guests.owner
    own: Json = {"you": seat, "allowed": []}
    if table.has_begun:
        view = table.view_for(seat)
        allowed = table.allowed(view) if seat is not None else table.allowed(view) & {Action.EXPORT}
        if is_owner:
            allowed |= table.allowed(table.view_for(None))
        own = own_fields(view, allowed)
    status = guests.asks[token].status if token in guests.asks else None
    return own | {
        "host": is_owner,
        "done": guests.done.get(token, []),
        "waiting": list(questions(table).values()) if is_owner else [],
        "asked": "later" if status == "waiting" and token not in questions(table) else status,
    }


def shared_part(table: Table, seated: SeatState | None, page: str) -> Json:
    """The other fields. Any seat's state serves as `seated`, unless the seats open at once."""
    guests, phase = table.guests, table.phase
    fields = seated.shared_fields() if seated else _lobby_fields(table)
    is_over = table.has_begun and table.match.is_over
    results = guests.results(table.match.sheet() if is_over else None)
    for number, (entry, chair) in enumerate(zip(fields["seats"], guests.chairs, strict=True)):
        is_computer = chair.level is not None
        entry["here"] = is_computer or table.is_here(chair)
        entry["ready"] = is_computer or chair.ready_at == table.version
        if table.opens_at_once:
            entry["ready"] = number not in table.acting
        entry["empty"] = chair.is_empty
        entry["local"] = chair.is_local
        entry["expected"] = chair.expected
        entry["who"] = chair.who
    return fields | {
        "protocol": wire.PROTOCOL,
        "v": table.changes,
        "page": page,
        "phase": phase,
        "match": table.match.label.id if table.has_begun else None,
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
        "at": table.version,
        "acting": [],
        "rules": table.guests.rules,
        "seats": [
            {"name": chair.name, "level": chair.level, "away": False, "aids": []}
            for chair in table.guests.chairs
        ],
        "offers": sorted(action.value for action in table.policy.offers),
        "view": None,
        "scores": [],
        "hands": None,
        "record": None,
    }


def questions(table: Table) -> dict[str, wire.WireKnock]:
    """What the host can say yes to now, by the asker's token."""
    guests, found = table.guests, dict[str, wire.WireKnock]()
    is_under_way = table.phase in ("play", "scores")
    for token, (number, name, status) in (table.knocks | guests.asks).items():
        seat = guests.seat_named(name) if token in guests.asks else None
        is_new = is_under_way and seat is None
        new_seat = is_new and "join" in table.can
        computer = guests.last_computer() if is_new else None
        has_room = token not in guests.asks or new_seat or (seat, computer) != (None, None)
        if status == "waiting" and has_room:
            found[token] = wire.WireKnock(
                number=number, name=name, seat=seat, new_seat=new_seat, computer=computer
            )
    return found
