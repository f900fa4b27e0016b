"""What a guest can ask of a table: `join`, `act` and `knock`."""

from __future__ import annotations

import asyncio

from mextrain import host
from mextrain.host import Action, StandIn, UseAid
from mextrain.host.commands import parse_command
from mextrain.server.tables import limits, thinking
from mextrain.server.tables.refusals import Refused, spend
from mextrain.server.tables.seating import Json, Place, Seating, checked_name, digest
from mextrain.server.tables.table import PROTOCOL, Knock, Table

PHRASES = ("hello", "nice", "thanks", "oops", "your_turn", "moment", "again", "good_game")


def join(table: Table, token: str, asked: Json) -> None:
    """Give a token a seat, or let it watch."""
    _check_protocol(asked)
    seating = table.seating
    is_watching = token in seating.watchers and token not in seating.leavers
    wants_seat = asked.get("sit") is True or "seat" in asked
    if seating.seat_of(token) is not None or (is_watching and not wants_seat):
        return
    is_new = not seating.knows(token)
    if is_new:
        spend(table.newcomers)
    check_open(table)
    with table.changing():
        if "seat" in asked:
            _accept_invitation(table, token, asked["seat"])
        elif seating.is_locked and token != seating.owner:
            raise Refused("not_allowed", "The host has locked this table.", reason="locked")
        elif asked.get("watch") is True or not _sit(table, token, checked_name(asked.get("name"))):
            _watch(table, token)
            return
        _forget_watcher(seating, token)


async def act(table: Table, token: str, asked: Json) -> Json:
    """Carry out a guest's `do`. Returns any fields that the answer gains."""
    do, seat = text_field(asked, "do"), table.seating.seat_of(token)
    check_open(table)
    if do == "leave":
        with table.changing():
            _leave(table, token, seat)
    elif seat is None:
        raise Refused("not_allowed", "You are watching, and have no seat.")
    elif do.startswith("say:"):
        _say(table, seat, do.removeprefix("say:"))
    elif do == "return":
        if table.is_away(seat):
            with table.changing():
                table.tell(table.told, seat, "return")
                table.submit(None, StandIn(seat, None))
    elif do == "ready":
        check_at(table, asked)
        if table.phase not in ("lobby", "scores"):
            raise Refused("not_allowed", "There is no deal to be ready for.")
        with table.changing() as seating:
            seating.places[seat].ready_at = table.at
    else:
        try:
            command = parse_command(do)
        except host.Refused as refused:
            raise Refused(**refused.to_dict()) from None
        check_at(table, asked)
        table.submit(seat, command)
        if isinstance(command, UseAid):
            return await _advise(table, seat, command.action)
    return {}


def knock(table: Table, token: str, asked: Json) -> Json:
    """Ask to be let in without the link. The asker repeats this until the host has decided."""
    _check_protocol(asked)
    knocks = table.knocks

    def give_up() -> None:
        if knocks.pop(token, None):
            table.presence.announce()

    if table.seating.knows(token):
        return {"status": "admitted", "link": f"t/{table.seating.id}/"}
    if token not in knocks:
        spend(table.newcomers)
        name = checked_name(asked.get("name"))
        if sum(each.status == "waiting" for each in knocks.values()) >= limits.KNOCKS:
            raise Refused("too_many", "Too many people are waiting.", int(limits.HERE_SECONDS))
        with table.changing() as seating:
            seating.messages += 1
        knocks[token] = Knock(seating.messages, name)
    spend(table.requests, token)
    table.presence.hear(token, give_up)
    status = knocks[token].status
    return {"status": status, "link": f"t/{table.seating.id}/" if status == "admitted" else None}


def text_field(asked: Json, name: str) -> str:
    if not isinstance(value := asked.get(name), str):
        raise Refused("malformed", f'"{name}" must be given, as text.')
    return value


def check_at(table: Table, asked: Json) -> None:
    if text_field(asked, "at") != table.at:
        raise Refused("stale", "The table has moved on since then.")


def check_open(table: Table) -> None:
    if table.phase == "closed":
        raise Refused("not_allowed", "The host has closed this table.", reason="closed")
    if table.is_stopped:
        raise Refused("unavailable", "The server is stopping.", 1)


def vacate(table: Table, seat: int) -> None:
    """Take a seat from its token. In play the name stays, as the match has it."""
    place = table.seating.places[seat]
    table.seating.places[seat] = Place(place.name if table.host else None)


def _check_protocol(asked: Json) -> None:
    if type(protocol := asked.get("protocol")) is not int:
        raise Refused("malformed", f'"protocol" must be given: this table speaks {PROTOCOL}.')
    if protocol != PROTOCOL:
        raise Refused("unknown_version", f"This table speaks protocol {PROTOCOL}.")


def _sit(table: Table, token: str, name: str) -> bool:
    places = table.seating.places
    table.seating.check_free(name)
    free = [seat for seat, place in enumerate(places) if place.is_empty and not place.invitation]
    # In play an empty seat has a hand, which is the host's to give away.
    if table.host or (seat := table.seating.seat_for(name, free)) is None:
        return False
    places[seat] = Place(name, holder=token)
    return True


def _accept_invitation(table: Table, token: str, code: object) -> None:
    places = table.seating.places
    invitations = [place.invitation for place in places]
    if not isinstance(code, str) or digest(code) not in invitations:
        raise Refused("not_allowed", "That link to a seat works only once.", reason="used")
    seat = invitations.index(digest(code))
    places[seat] = Place(places[seat].name, holder=token)
    _forget_watcher(table.seating, token)
    if table.is_away(seat) and table.phase != "over":
        table.submit(None, StandIn(seat, None))


def _watch(table: Table, token: str) -> None:
    seating = table.seating
    _forget_watcher(seating, token)
    if token == seating.owner:
        return
    if len(seating.watchers) >= limits.WATCHERS:
        gone = [each for each in seating.watchers if not table.presence.is_here(each)]
        if not gone:
            wait = int(limits.HERE_SECONDS)
            raise Refused("too_many", "No more people can watch this table.", wait, reason="full")
        _forget_watcher(seating, gone[0])
    seating.watchers.append(token)


def _forget_watcher(seating: Seating, token: str) -> None:
    seating.watchers = [each for each in seating.watchers if each != token]
    seating.leavers = [each for each in seating.leavers if each != token]


def _leave(table: Table, token: str, seat: int | None) -> None:
    seating = table.seating
    _forget_watcher(seating, token)
    if seat is not None:
        vacate(table, seat)
        table.tell(table.told, seat, "leave")
        if token != seating.owner and len(seating.watchers) < limits.WATCHERS:
            seating.watchers.append(token)
            seating.leavers.append(token)


def _say(table: Table, seat: int, key: str) -> None:
    if key not in PHRASES:
        raise Refused("malformed", f"A phrase is one of {', '.join(PHRASES)}.")
    spend(table.phrases, str(seat))
    with table.changing():
        table.tell(table.said, seat, key)


async def _advise(table: Table, seat: int, action: Action) -> Json:
    """Asking again about one position costs no second search."""
    assert table.host
    question = table.at, action
    if table.advice.get(seat, (None,))[0] != question:
        table.advice[seat] = question, thinking.advice(action, table.host.state_for(seat))
    found = await asyncio.shield(table.advice[seat][1])
    # A hint for a position that has passed would mislead.
    return found if action is Action.ARRANGE or table.at == question[0] else {}
