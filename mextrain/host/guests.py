"""Who is at a table and on what terms: all that is stored of it besides the match."""

from __future__ import annotations

import re
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from mextrain.engine import (
    LADDER,
    BadName,
    Label,
    Rules,
    ScoreSheet,
    books,
    check_new_name,
    name_key,
)
from mextrain.engine.rules import most_players
from mextrain.engine.seats import COMPUTER_NAMES, computers_at
from mextrain.host.commands import Cause, Refused, malformed_if_bad
from mextrain.host.state import Json

if TYPE_CHECKING:
    from mextrain.host.wire import SeatRequest, SetUpRequest

FORMAT_VERSION = 2
_TOKEN = re.compile(r"[0-9a-fA-F]{32}")
# No signs that look alike, so that a link can be read out.
_SIGNS = "23456789abcdefghjkmnpqrstvwxyz"
_BREAK_SECONDS = 8 * 3600  # with no result for so long, another evening begins


def new_code() -> str:
    """Twelve signs that nobody can guess: 58 bits."""
    return "".join(secrets.choice(_SIGNS) for _ in range(12))


def digest(secret: str) -> str:
    """What is kept of a token or a code. Each is long and random, so a plain hash will do."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def token_digest(token: str) -> str:
    if not _TOKEN.fullmatch(token):
        message = "Send a token of 32 hex digits: Authorization: Bearer TOKEN"
        raise Refused(Cause.UNKNOWN_TOKEN, message)
    return digest(token)


def checked_name(name: object) -> str:
    try:
        return check_new_name(name.strip() if isinstance(name, str) else name)
    except BadName as bad:
        raise Refused(Cause.BAD_NAME, str(bad), fault=bad.fault.name.lower()) from None


class Chair(NamedTuple):
    """A seat and who holds it. Once play has begun, the match's seat has its name and level."""

    name: str | None = None
    level: str | None = None  # of a computer's own seat
    holder: str | None = None  # the digest of a person's token
    is_local: bool = False  # a person at the host's own computer
    ready_at: str | None = None
    invitation: str | None = None  # the digest of the code that gives this seat away
    expected: str | None = None  # the name of the guest whom an empty seat is meant for
    first_holder: str | None = None  # the holder who sat down under this name

    @property
    def is_empty(self) -> bool:
        return self.level is None and self.holder is None

    @property
    def who(self) -> str:
        """Text that stays with the sitter through a change of seat or of phone."""
        return digest(self.first_holder or self.name or "")[:8]

    def held_by(self, holder: str | None) -> Chair:
        """The same person's seat, under another token or none."""
        return Chair(self.name, holder=holder, first_holder=self.first_holder)


class Knock(NamedTuple):
    """Someone who asks the host to be let in, for a seat, or for their own seat back."""

    number: int
    name: str
    status: str = "waiting"


@dataclass
class GuestList:
    """A table's people and terms, as plain data. Tokens are in it only as digests."""

    id: str = ""
    owner: str = ""
    rules: Json = field(default_factory=dict)
    chairs: list[Chair] = field(default_factory=list)
    aids: list[str] = field(default_factory=list)
    pace: str = "normal"
    rules_name: str | None = None
    watchers: list[str] = field(default_factory=list)
    leavers: list[str] = field(default_factory=list)  # watchers who may join again
    is_locked: bool = False
    is_closed: bool = False
    grows: bool = False  # whoever joins the lobby gets a seat
    asks: dict[str, Knock] = field(default_factory=dict)  # of watchers, by token
    evening: Json = field(default_factory=dict)  # the `last` sheet, its `time` and the `tally`
    set_ups: int = 0
    messages: int = 0  # the number of the latest phrase, host's command or knock
    done: dict[str, list[str]] = field(default_factory=dict)  # each token's latest requests
    host_notes: Json = field(default_factory=dict)
    layout: Json = field(default_factory=dict)  # the racks of the people at the host's computer

    def to_dict(self) -> Json:
        data = {**vars(self), "version": FORMAT_VERSION}
        data["places"] = [chair._asdict() for chair in data.pop("chairs")]
        return data

    @classmethod
    def from_dict(cls, data: Json) -> GuestList:
        values = dict(data)
        if values.pop("version") > FORMAT_VERSION:
            raise Refused(Cause.UNKNOWN_VERSION, "This table needs a newer Mexican Train.")
        chairs = [Chair(**chair) for chair in values.pop("places")]
        asks = {token: Knock(*ask) for token, ask in values.pop("asks", {}).items()}
        return cls(chairs=chairs, asks=asks, **values)

    def results(self, sheet: ScoreSheet | None = None) -> Json:
        """The `evening` unless it is past, and with that match's result. Most wins come first."""
        so_far = self.evening if time.time() < self.evening.get("time", 0) + _BREAK_SECONDS else {}
        if not sheet:
            return so_far
        rows = {row["name"]: row for row in so_far.get("tally", ())}
        for seat, name in enumerate(sheet.names):
            gained = {"played": 1, "wins": int(seat in sheet.winners), "points": sheet.totals[seat]}
            before = rows.get(name, {})
            rows[name] = {"name": name} | {key: before.get(key, 0) + n for key, n in gained.items()}
        tally = sorted(rows.values(), key=lambda row: (-row["wins"], row["points"] / row["played"]))
        return {"time": time.time(), "last": sheet.to_dict(), "tally": tally}

    def seat_of(self, token: str) -> int | None:
        for seat, chair in enumerate(self.chairs):
            if chair.holder == token:
                return seat
        return None

    def knows(self, token: str) -> bool:
        return token == self.owner or token in self.watchers or self.seat_of(token) is not None

    def stand_up(self, token: str) -> None:
        """Let someone with no seat watch, until they join again."""
        self.watchers.append(token)
        self.leavers.append(token)

    def forget_watcher(self, token: str) -> None:
        self.watchers = [each for each in self.watchers if each != token]
        self.leavers = [each for each in self.leavers if each != token]
        self.asks.pop(token, None)

    @property
    def room(self) -> int:
        """How many more guests the lobby would seat."""
        if not self.grows:
            return sum(chair.is_empty for chair in self.chairs)
        return most_players(self.rules["highest"]) - sum(bool(each.holder) for each in self.chairs)

    def seat_named(self, name: str) -> int | None:
        """The seat of the person of that name."""
        keys = [chair.name and not chair.level and name_key(chair.name) for chair in self.chairs]
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def last_computer(self) -> int | None:
        return max((seat for seat, chair in enumerate(self.chairs) if chair.level), default=None)

    def sit(self, guest: Chair) -> bool:
        """Seat a guest in the lobby, and say whether there was room."""
        chairs = self.chairs
        free = [seat for seat, each in enumerate(chairs) if each.is_empty and not each.invitation]
        seat = self.seat_for(guest.name or "", free)
        if seat is None and self.grows:
            seat = self.last_computer()
        if seat is not None:
            chairs[seat] = guest
        elif not self.grows or len(chairs) + self._side() > most_players(self.rules["highest"]):
            return False
        else:
            chairs.append(guest)
            if self._side() > 1:
                chairs.append(self.computer("normal"))
            self._fit_rules()
        self.forget_watcher(guest.holder or "")
        return True

    def close_up(self) -> None:
        """Take the empty seats out of a lobby that grows, unless partners would change."""
        taken = [chair for chair in self.chairs if not chair.is_empty]
        if self.grows and self._side() == 1 and 2 <= len(taken) < len(self.chairs):
            self.chairs = taken
            self._fit_rules()

    def _side(self) -> int:
        return 2 if self.rules.get("partners") else 1

    def _fit_rules(self) -> None:
        rules = Rules.from_dict(self.rules)
        fitted = books.adjusted(rules, books.nearest_book(rules), players=len(self.chairs))
        self.rules = fitted.to_dict()

    def seat_for(self, name: str, among: Iterable[int]) -> int | None:
        """The seat that is meant for a name, else the first meant for nobody, else the first."""

        def rank(seat: int) -> int:
            expected = self.chairs[seat].expected
            return 1 if not expected else 0 if name_key(expected) == name_key(name) else 2

        return min(among, key=rank, default=None)

    def free_name(self, wanted: object, but_seat: int | None = None) -> str:
        """A checked name that no other seat has."""
        name = checked_name(wanted)
        names = (chair.name for seat, chair in enumerate(self.chairs) if seat != but_seat)
        if name_key(name) in {name_key(other) for other in names if other}:
            raise Refused(Cause.NAME_TAKEN, f"Someone at this table is already called {name}.")
        return name

    def computer(self, level: str | None) -> Chair:
        """A chair for a computer, under a name that nobody here has."""
        if level not in LADDER:
            message = f"A level is one of {', '.join(LADDER)}, not {level!r:.40}."
            raise Refused(Cause.MALFORMED, message)
        taken = [chair.name for chair in self.chairs if chair.name]
        return Chair(next(computers_at(level, taken)).name, level)

    def set_terms(self, asked: SetUpRequest) -> None:
        """Take whichever of `aids`, `pace` and `grows` a request gives."""
        self.aids = sorted(set(asked.get("aids", self.aids)))
        self.pace = asked.get("pace", self.pace)
        self.grows = asked.get("grows", self.grows)

    def set_game(self, asked: SetUpRequest) -> None:
        """Take a request's `rules`, and its `seats` if it has them. Guests keep a seat."""
        has_seats = "seats" in asked or not self.chairs
        unseated = self._set_chairs(asked.get("seats", [])) if has_seats else []
        players = len(self.chairs)
        fitted = {**self.rules, "players": players} if self.rules else None
        with malformed_if_bad('"rules": '):
            self.rules = _rules(asked.get("rules", fitted), players).to_dict()
            if "rules" in asked:
                self.rules_name = Label(rules_name=asked.get("rules_name")).rules_name
        self.set_ups += 1
        for guest in unseated:
            if not (self.grows and self.seat_named(guest.name or "") is None and self.sit(guest)):
                self.stand_up(guest.holder or "")

    def _set_chairs(self, wanted: Sequence[SeatRequest | str | None]) -> list[Chair]:
        """Returns the guests who are left with no seat."""
        if not 2 <= len(wanted) <= len(COMPUTER_NAMES):
            raise Refused(Cause.MALFORMED, f'"seats" must list 2 to {len(COMPUTER_NAMES)} seats.')
        guests = [chair for chair in self.chairs if chair.holder and not chair.is_local]
        chairs = self.chairs = [Chair()] * len(wanted)
        for seat, entry in enumerate(wanted):
            if isinstance(entry, dict):
                chairs[seat] = self._named_chair(entry)
        guests = [guest for guest in guests if self.seat_of(guest.holder or "") is None]
        free = [seat for seat, entry in enumerate(wanted) if entry is None or chairs[seat].expected]
        named = {name_key(chair.expected) for chair in chairs if chair.expected}
        unseated = []
        for guest in sorted(guests, key=lambda guest: name_key(guest.name or "") not in named):
            if (chosen := self.seat_for(guest.name or "", free)) is None:
                unseated.append(guest)
            else:
                self.free_name(guest.name)
                chairs[chosen] = guest
                free.remove(chosen)
        for seat, entry in enumerate(wanted):
            if isinstance(entry, str):
                chairs[seat] = self.computer(entry)
        self.watchers = [each for each in self.watchers if self.seat_of(each) is None]
        return unseated

    def _named_chair(self, entry: SeatRequest) -> Chair:
        if "guest" in entry:
            return Chair(expected=checked_name(entry["guest"]))
        name = self.free_name(entry.get("name"))
        if "token" not in entry:
            return Chair(name, self.computer(entry.get("level")).level)
        holder = token_digest(entry["token"])
        if self.seat_of(holder) is not None:
            raise Refused(Cause.MALFORMED, "Each seat needs a token of its own.")
        return Chair(name, holder=holder, is_local=True)


def _rules(asked: str | dict[str, Any] | None, players: int) -> Rules:
    """A preset by its name, or the usual rules with those changes, fitted to the seats."""
    if isinstance(asked, str):
        return Rules.preset(asked, players=players)
    if asked is None:
        raise ValueError("give the name of a preset, or an object")
    if asked.get("players", players) != players:
        raise ValueError(f"they are for {asked['players']!r:.20} players, not {players}")
    return Rules.preset("classic-medium", **{"players": players, **asked})
