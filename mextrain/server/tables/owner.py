"""What the host's token can ask of a table."""

from __future__ import annotations

from mextrain.host import Finish, NextRound, StandIn, TakeSeat
from mextrain.server.tables.guests import check_at, check_open, text_field, vacate
from mextrain.server.tables.refusals import Refused
from mextrain.server.tables.seating import Json, Place, checked_name, digest, new_code
from mextrain.server.tables.table import Table


def command(table: Table, token: str, asked: Json) -> Json:
    """Carry out the host's `do`, and tell everyone. Returns any fields that the answer gains."""
    if token != table.seating.owner:
        raise Refused("not_allowed", "Only the host may do that.")
    do = text_field(asked, "do")
    check_open(table)
    if "at" in asked:
        check_at(table, asked)
    word, *parts = do.split(":", 2)
    if word in ("admit", "refuse") and len(parts) == 1:
        _answer_knock(table, parts[0], "admitted" if word == "admit" else "refused")
        return {}
    seat = _seat(table, parts.pop(0)) if parts and parts[0] != "watchers" else None
    with table.changing():
        table.tell(table.told, seat, "hand_back" if (word, parts) == ("stand_in", [""]) else word)
        if seat is None:
            _run_table(table, do, asked)
            return {}
        return _run_seat(table, word, seat, parts)


def _run_table(table: Table, do: str, asked: Json) -> None:
    seating = table.seating
    match do:
        case "start":
            _check_lobby(table)
            if any(place.is_empty for place in seating.places):
                raise Refused("not_allowed", "A seat is still empty.", reason="empty_seat")
            table.start()
        case "next":
            table.submit(None, NextRound())
        case "finish":
            table.submit(None, Finish())
        case "again":
            if table.phase != "over":
                raise Refused("not_allowed", "The match is not over.")
            table.return_to_lobby()
        case "lock" | "unlock":
            seating.is_locked = do == "lock"
        case "remove:watchers":
            seating.watchers, seating.leavers, seating.is_locked = [], [], True
        case "close":
            seating.is_closed = True
        case "set_up":
            seating.set_terms(asked)
            if "rules" in asked or "seats" in asked:
                _check_lobby(table)
                seating.set_game(asked)
        case _:
            raise Refused("malformed", f"A host cannot ask for {do!r:.40}.")


def _run_seat(table: Table, word: str, seat: int, rest: list[str]) -> Json:
    seating, places = table.seating, table.seating.places
    match word, rest:
        case "stand_in", [level] if table.host:
            table.submit(None, StandIn(seat, level or None))
        case "stand_in", [level]:
            if places[seat].holder:
                raise Refused("not_allowed", "Someone sits there. Stand-ins come once play begins.")
            places[seat] = Place()
            if level:
                places[seat] = seating.computer(level)
        case "remove", []:
            _check_person(places[seat])
            vacate(table, seat)
            seating.is_locked = True
        case "reseat", []:
            _check_person(places[seat])
            return _invite(table, seat, places[seat].name)
        case "take_seat", [name] if table.host:
            seating.check_free(checked_name(name), but_seat=seat)
            table.submit(None, TakeSeat(seat, checked_name(name)))
            return _invite(table, seat, checked_name(name))
        case "rename", [name] if places[seat].name:
            _check_lobby(table)
            seating.check_free(checked_name(name), but_seat=seat)
            places[seat].name = checked_name(name)
        case "swap", [other]:
            _check_lobby(table)
            number = _seat(table, other)
            places[seat], places[number] = places[number], places[seat]
        case _:
            raise Refused("malformed", f"A host cannot ask for {word!r:.40} in that way.")
    return {}


def _invite(table: Table, seat: int, name: str | None) -> Json:
    code = new_code()
    table.seating.places[seat] = Place(name, invitation=digest(code))
    return {"link": f"#seat={code}"}


def _answer_knock(table: Table, number: str, status: str) -> None:
    found = [knock for knock in table.knocks.values() if str(knock.number) == number]
    if not found:
        raise Refused("not_allowed", "That person is no longer waiting.")
    found[0].status = status
    table.presence.announce()


def _seat(table: Table, text: str) -> int:
    if text not in map(str, range(len(table.seating.places))):
        raise Refused("malformed", f"There is no seat {text!r:.20}.")
    return int(text)


def _check_lobby(table: Table) -> None:
    if table.host:
        raise Refused("not_allowed", "Play has already begun.")


def _check_person(place: Place) -> None:
    if place.level or not place.name:
        raise Refused("not_allowed", "No person has that seat.")
