"""The requests of docs/protocol.md, carried out at a `Table`.

A `token` here is the digest of one. Each request is to be made within `table.changing()`.
"""

from collections.abc import Callable
from contextlib import suppress

from mextrain.engine import name_key
from mextrain.host import wire
from mextrain.host.commands import (
    AddSeat,
    Cause,
    Extend,
    Finish,
    NextRound,
    Refused,
    StandIn,
    StepOut,
    TakeSeat,
    malformed_if_bad,
    parse_command,
)
from mextrain.host.guests import Chair, Knock, checked_name, digest, new_code
from mextrain.host.table import Table
from mextrain.host.table_state import questions

PHRASES = ("hello", "nice", "thanks", "oops", "your_turn", "moment", "again", "good_game")
WATCHERS = 20
KNOCKS = 10
_KEPT_IDS = 8  # for each token
_FULL_SECONDS = 30  # after which someone may have gone from a full table


# A guest's requests


def join(table: Table, token: str, asked: wire.JoinRequest) -> None:
    """Give a token a seat, or let it watch, and perhaps ask the host for one."""
    _check_protocol(asked)
    guests = table.guests
    is_watching = token in guests.watchers and token not in guests.leavers
    wants_seat = asked.get("sit") or asked.get("ask") or "seat" in asked
    if guests.seat_of(token) is not None or (is_watching and not wants_seat):
        return
    earlier = guests.asks.get(token)
    is_trusted = is_watching and not (earlier and earlier.status == "refused")
    is_welcome = is_trusted or token == guests.owner or not guests.is_locked
    if table.phase == "closed" and is_welcome and (guests.grows or asked.get("watch")):
        if not guests.knows(token):
            _watch(table, token)
            guests.leavers.append(token)
        return
    _check_open(table)
    guests.forget_watcher(token)
    if "seat" in asked:
        _accept_invitation(table, token, asked["seat"])
    elif not is_welcome:
        raise Refused(Cause.NOT_ALLOWED, "The host has locked this table.", reason="locked")
    elif asked.get("watch"):
        _watch(table, token)
    elif (
        asked.get("ask") and guests.seat_named(name := checked_name(asked.get("name"))) is not None
    ):
        _ask(table, token, name, earlier)
    elif not _sit(table, token, name := guests.free_name(asked.get("name"))):
        if guests.grows or asked.get("ask"):
            _ask(table, token, name, earlier)
        else:
            _watch(table, token)


def act(table: Table, token: str, asked: wire.ActRequest) -> wire.AnswerFields:
    """Carry out a seat's `do`."""
    return _once(table, token, asked, lambda: _act(table, token, asked))


def knock(table: Table, token: str, asked: wire.KnockRequest) -> wire.KnockAnswer:
    """Ask to be let in without the link. The asker repeats this until the host has decided."""
    _check_protocol(asked)
    if token not in table.knocks and not table.guests.knows(token):
        name = checked_name(asked.get("name"))
        table.knocks[token] = _new_knock(table, table.knocks, name)
    status = "admitted" if table.guests.knows(token) else table.knocks[token].status
    return {"status": status, "link": f"t/{table.guests.id}/" if status == "admitted" else None}


def _act(table: Table, token: str, asked: wire.ActRequest) -> None:
    do, seat = asked["do"], table.guests.seat_of(token)
    if do == "leave":
        _leave(table, token, seat)
    elif seat is None:
        raise Refused(Cause.NOT_ALLOWED, "You are watching, and have no seat.")
    elif do.startswith("say:"):
        if (phrase := do.removeprefix("say:")) not in PHRASES:
            raise Refused(Cause.MALFORMED, f"A phrase is one of {', '.join(PHRASES)}.")
        table.post(table.said, seat, phrase)
    elif do == "return":
        if table.is_away(seat):
            table.post(table.told, seat, "return")
            table.submit(None, StandIn(seat, None))
    elif do in ("step_out", "drop_out"):
        table.post(table.told, seat, "stand_in" if do == "step_out" else do)
        table.submit(None, StepOut(seat, do == "drop_out"))
    elif (at := asked.get("at")) is None:
        raise Refused(Cause.MALFORMED, '"at" must be given, as text.')
    elif do == "ready":
        table.check_version(at, seat)
        if table.phase not in ("lobby", "scores"):
            raise Refused(Cause.NOT_ALLOWED, "There is no deal to be ready for.")
        table.guests.chairs[seat] = table.guests.chairs[seat]._replace(ready_at=at)
    else:
        table.submit(seat, parse_command(do), at)


def _sit(table: Table, token: str, name: str) -> bool:
    # In play an empty seat has a hand, which is the host's to give away.
    return not table.has_begun and table.guests.sit(Chair(name, holder=token, first_holder=token))


def _ask(table: Table, token: str, name: str, earlier: Knock | None) -> None:
    """Watch until the host answers. Asking twice leaves the host with the same question."""
    _watch(table, token)
    asks = table.guests.asks
    is_repeat = earlier and earlier[1:] == (name, "waiting")
    asks[token] = earlier if earlier and is_repeat else _new_knock(table, asks, name)


def _new_knock(table: Table, others: dict[str, Knock], name: str) -> Knock:
    if sum(each.status == "waiting" for each in others.values()) >= KNOCKS:
        raise Refused(Cause.TOO_MANY, "Too many people are waiting.", wait=_FULL_SECONDS)
    table.guests.messages += 1
    return Knock(table.guests.messages, name)


def _accept_invitation(table: Table, token: str, code: str) -> None:
    chairs = table.guests.chairs
    invitations = [chair.invitation for chair in chairs]
    if digest(code) not in invitations:
        raise Refused(Cause.NOT_ALLOWED, "That link to a seat works only once.", reason="used")
    _give_seat(table, token, invitations.index(digest(code)))


def _give_seat(table: Table, token: str, seat: int) -> None:
    chairs = table.guests.chairs
    table.guests.forget_watcher(token)
    chairs[seat] = chairs[seat].held_by(token)
    if table.is_away(seat) and table.phase != "over":
        table.submit(None, StandIn(seat, None))


def _watch(table: Table, token: str) -> None:
    guests = table.guests
    if token == guests.owner:
        return
    if len(guests.watchers) >= WATCHERS:
        if not (gone := [each for each in guests.watchers if each not in table.here]):
            message = "No more people can watch this table."
            raise Refused(Cause.TOO_MANY, message, reason="full", wait=_FULL_SECONDS)
        guests.forget_watcher(gone[0])
    guests.watchers.append(token)


def _leave(table: Table, token: str, seat: int | None) -> None:
    guests = table.guests
    guests.forget_watcher(token)
    if seat is not None:
        _vacate(table, seat)
        table.post(table.told, seat, "leave")
        if token != guests.owner and len(guests.watchers) < WATCHERS:
            guests.stand_up(token)


# The host's orders


def order(table: Table, token: str, asked: wire.HostRequest) -> wire.AnswerFields:
    """Carry out the host's `do`, and tell everyone."""
    if token != table.guests.owner:
        raise Refused(Cause.NOT_ALLOWED, "Only the host may do that.")
    return _once(table, token, asked, lambda: _order(table, asked))


def _order(table: Table, asked: wire.HostRequest) -> wire.AnswerFields | None:
    table.check_version(asked.get("at"), table.guests.seat_of(table.guests.owner))
    word, *parts = asked["do"].split(":", 2)
    if word in ("admit", "refuse") and parts:
        _answer(table, word == "admit", *parts)
    elif word == "extend" and len(parts) == 1:
        with malformed_if_bad():
            more = Extend(int(parts[0]))
        table.post(table.told, None, word)
        table.submit(None, more)
    elif parts and parts[0] != "watchers":
        seat = _seat(table, parts.pop(0), asked.get("who"))
        deed = {"step_out": "stand_in", "stand_in": "hand_back" if parts == [""] else word}
        table.post(table.told, seat, deed.get(word, word))
        return _order_for_seat(table, word, seat, parts)
    elif word != "finish" or table.phase != "over":  # it may end while the host confirms
        table.post(table.told, None, word)
        _order_for_table(table, asked)
    return None


def _order_for_table(table: Table, asked: wire.HostRequest) -> None:
    guests = table.guests
    match do := asked["do"]:
        case "start":
            table.start()
        case "next":
            table.submit(None, NextRound())
        case "finish":
            table.submit(None, Finish())
        case "again":
            table.return_to_lobby()
            guests.close_up()
        case "lock" | "unlock":
            guests.is_locked = do == "lock"
        case "remove:watchers":
            guests.watchers, guests.leavers, guests.asks, guests.is_locked = [], [], {}, True
        case "close" | "open":
            guests.is_closed = do == "close"
        case "set_up":
            guests.set_terms(asked)
            if "rules" in asked or "seats" in asked:
                table.check_lobby()
                guests.set_game(asked)
        case _:
            raise Refused(Cause.MALFORMED, f"A host cannot ask for {do!r:.40}.")


def _order_for_seat(
    table: Table, word: str, seat: int, rest: list[str]
) -> wire.AnswerFields | None:
    guests, chairs = table.guests, table.guests.chairs
    match word, rest:
        case "stand_in", [level] if table.has_begun:
            table.submit(None, StandIn(seat, level or None))
        case (("step_out" | "drop_out"), []):
            table.submit(None, StepOut(seat, word == "drop_out"))
        case "stand_in", [level]:
            if chairs[seat].holder:
                message = "Someone sits there. Stand-ins come once play begins."
                raise Refused(Cause.NOT_ALLOWED, message)
            chairs[seat] = Chair()
            if level:
                chairs[seat] = guests.computer(level)
        case (("remove" | "reseat"), []) if chairs[seat].level or not chairs[seat].name:
            raise Refused(Cause.NOT_ALLOWED, "No person has that seat.")
        case "remove", []:
            _vacate(table, seat)
            guests.is_locked = True
        case "reseat", []:
            return _invite(chairs, seat)
        case "take_seat", [name] if table.has_begun:
            table.submit(None, TakeSeat(seat, guests.free_name(name, seat)))
            return _invite(chairs, seat)
        case "rename", [name] if chairs[seat].name:
            table.check_lobby()
            chairs[seat] = chairs[seat]._replace(name=guests.free_name(name, seat))
        case "swap", [other]:
            table.check_lobby()
            number = _seat(table, other)
            chairs[seat], chairs[number] = chairs[number], chairs[seat]
        case _:
            raise Refused(Cause.MALFORMED, f"A host cannot ask for {word!r:.40} in that way.")
    return None


def _seat(table: Table, number: str, who: str | None = None) -> int:
    """The seat of that number, or wherever `who` sits now."""
    sitters = [chair.who for chair in table.guests.chairs]
    if who and who not in sitters:
        raise Refused(Cause.STALE, "That person has no seat any more.", reason="gone")
    if number in map(str, range(len(sitters))) and who in (None, sitters[int(number)]):
        return int(number)
    if not who:
        raise Refused(Cause.MALFORMED, f"There is no seat {number!r:.20}.")
    return sitters.index(who)


def _invite(chairs: list[Chair], seat: int) -> wire.AnswerFields:
    code = new_code()
    chairs[seat] = chairs[seat].held_by(None)._replace(invitation=digest(code))
    return {"link": f"#seat={code}"}


def _answer(table: Table, is_yes: bool, number: str, computer: str | None = None) -> None:
    """Say yes or no to someone in `waiting`. With yes they may take over that `computer`'s seat."""
    guests = table.guests
    waiting = questions(table)
    token = next((token for token, each in waiting.items() if str(each["number"]) == number), "")
    if not token:
        raise Refused(Cause.NOT_ALLOWED, "That person is no longer waiting.")
    if token not in guests.asks or not is_yes:
        knocks = guests.asks if token in guests.asks else table.knocks
        knocks[token] = knocks[token]._replace(status="admitted" if is_yes else "refused")
        return
    question = waiting[token]
    name, seat = question["name"], question["seat"]
    deed = "return" if seat is not None else "admit"
    if seat is None and computer is None and question["new_seat"]:
        table.submit(None, AddSeat(name))
        seat = len(guests.chairs) - 1
    elif seat is None:
        seat = _seat(table, computer or str(question["computer"]))
        table.submit(None, TakeSeat(seat, name))
    _give_seat(table, token, seat)
    table.post(table.told, seat, deed)
    # Another who asked under this name must not be given the seat by a second press.
    guests.asks = {t: ask for t, ask in guests.asks.items() if name_key(ask.name) != name_key(name)}


def _seat_those_who_asked(table: Table) -> None:
    """A lobby that has room needs no yes."""
    for token, (_, name, status) in list(table.guests.asks.items()):
        with suppress(Refused):
            if status == "waiting" and table.phase == "lobby":
                _sit(table, token, table.guests.free_name(name))


# What both have in common


def _once(
    table: Table, token: str, asked: wire.ActRequest, work: Callable[[], wire.AnswerFields | None]
) -> wire.AnswerFields:
    """Do the work of a request, unless one with its `id` has been carried out."""
    guests, done = table.guests, table.guests.done.get(token, [])
    if asked.get("id") in done:
        return {}
    if asked["do"] != "open":
        _check_open(table)
    more = work()
    _seat_those_who_asked(table)
    table.deal_if_ready()
    if "id" in asked:
        guests.done[token] = [*done, asked["id"]][-_KEPT_IDS:]
        guests.done = {each: ids for each, ids in guests.done.items() if guests.knows(each)}
    return more or {}


def _vacate(table: Table, seat: int) -> None:
    """Take a seat from its token. In play the name stays, as the match has it."""
    chairs = table.guests.chairs
    chairs[seat] = chairs[seat].held_by(None) if table.has_begun else Chair()
    if table.guests.grows and table.phase in ("play", "scores"):
        table.submit(None, StepOut(seat))


def _check_open(table: Table) -> None:
    if table.phase == "closed":
        raise Refused(Cause.NOT_ALLOWED, "The host has closed this table.", reason="closed")


def _check_protocol(asked: wire.KnockRequest) -> None:
    if asked["protocol"] != wire.PROTOCOL:
        raise Refused(Cause.UNKNOWN_VERSION, f"This table speaks protocol {wire.PROTOCOL}.")
