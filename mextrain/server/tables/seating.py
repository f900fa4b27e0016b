"""Who sits at a table and on what terms: all that is kept of it besides the match."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Any

from mextrain.bots.cast import CAST
from mextrain.engine import LADDER, BadName, Label, Rules, Seat, check_new_name, name_key
from mextrain.engine.seats import COMPUTER_NAMES
from mextrain.host.pace import PACES
from mextrain.host.policy import AIDS
from mextrain.server.tables.refusals import Refused

Json = dict[str, Any]

FORMAT_VERSION = 1
_TOKEN = re.compile(r"[0-9a-fA-F]{32}")
# No signs that look alike, so that a link can be read out.
_SIGNS = "23456789abcdefghjkmnpqrstvwxyz"


def new_code() -> str:
    """Twelve signs that nobody can guess: 58 bits."""
    return "".join(secrets.choice(_SIGNS) for _ in range(12))


def digest(secret: str) -> str:
    """What is kept of a token or a code. Each is long and random, so a plain hash will do."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def token_digest(token: object) -> str:
    if not isinstance(token, str) or not _TOKEN.fullmatch(token):
        raise Refused("unknown_token", "Send a token of 32 hex digits: Authorization: Bearer TOKEN")
    return digest(token)


def checked_name(name: object) -> str:
    try:
        return check_new_name(name.strip() if isinstance(name, str) else name)
    except BadName as bad:
        raise Refused("bad_name", str(bad), fault=bad.fault.name.lower()) from None


@dataclass
class Place:
    """A seat. Once play has begun, the match has the last word on its name and level."""

    name: str | None = None
    level: str | None = None  # of a computer's own seat
    holder: str | None = None  # the digest of a person's token
    is_local: bool = False  # a person at the host's own computer
    ready_at: str | None = None
    invitation: str | None = None  # the digest of the code that gives this seat away
    expected: str | None = None  # the name of the guest whom an empty seat is meant for

    @property
    def is_empty(self) -> bool:
        return self.level is None and self.holder is None


@dataclass
class Seating:
    """A table's people and terms, as plain data. Tokens are in it only as digests."""

    id: str
    owner: str
    rules: Json = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    aids: list[str] = field(default_factory=list)
    pace: str = "normal"
    rules_name: str | None = None
    watchers: list[str] = field(default_factory=list)
    leavers: list[str] = field(default_factory=list)  # watchers who may join again
    is_locked: bool = False
    is_closed: bool = False
    set_ups: int = 0
    messages: int = 0  # the number of the latest phrase or host's command
    host_notes: Json = field(default_factory=dict)
    layout: Json = field(default_factory=dict)  # the racks of the people at the host's computer
    version: int = FORMAT_VERSION

    def to_dict(self) -> Json:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Json) -> Seating:
        if data["version"] > FORMAT_VERSION:
            raise Refused("unknown_version", "This table needs a newer Mexican Train.")
        return cls(**{**data, "places": [Place(**place) for place in data["places"]]})

    def seat_of(self, token: str) -> int | None:
        holders = [place.holder for place in self.places]
        return holders.index(token) if token in holders else None

    def knows(self, token: str) -> bool:
        return token == self.owner or token in self.watchers or self.seat_of(token) is not None

    def seat_for(self, name: str, among: Iterable[int]) -> int | None:
        """The seat that is meant for a name, else the first meant for nobody, else the first."""

        def rank(seat: int) -> int:
            expected = self.places[seat].expected
            return 1 if not expected else 0 if name_key(expected) == name_key(name) else 2

        return min(among, key=rank, default=None)

    def check_free(self, name: str, but_seat: int | None = None) -> None:
        names = (place.name for seat, place in enumerate(self.places) if seat != but_seat)
        if name_key(name) in {name_key(other) for other in names if other}:
            raise Refused("name_taken", f"Someone at this table is already called {name}.")

    def computer(self, level: object) -> Place:
        """A place for a computer, under a name that nobody here has."""
        if level not in LADDER:
            raise Refused("malformed", f"A level is one of {', '.join(LADDER)}, not {level!r:.40}.")
        taken = {name_key(place.name) for place in self.places if place.name}
        names = (*(seat.name for seat in CAST if seat.level == level), *COMPUTER_NAMES)
        return Place(next(name for name in names if name_key(name) not in taken), str(level))

    def seats(self) -> list[Seat]:
        """The seats of a match that begins now, with no place empty."""
        return [Seat(place.name or "", place.level) for place in self.places]

    def set_terms(self, asked: Json) -> None:
        """Take whichever of `aids` and `pace` a request gives."""
        aids, pace = asked.get("aids", self.aids), asked.get("pace", self.pace)
        known = sorted(aid.value for aid in AIDS)
        if not isinstance(aids, list) or not all(aid in known for aid in aids):
            raise Refused("malformed", f'"aids" must be a list of any of {", ".join(known)}.')
        if pace not in list(PACES):
            raise Refused("malformed", f'"pace" must be one of {", ".join(PACES)}.')
        self.aids, self.pace = sorted(set(aids)), pace

    def set_game(self, asked: Json) -> None:
        """Take a request's `rules`, and its `seats` if it has them. Guests keep a place."""
        if "seats" in asked or not self.places:
            self._set_places(asked.get("seats"))
        fitted = {**self.rules, "players": len(self.places)} if self.rules else None
        self.rules = _rules(asked.get("rules", fitted), len(self.places)).to_dict()
        if "rules" in asked:
            self.rules_name = _rules_name(asked.get("rules_name"))
        self.set_ups += 1

    def _set_places(self, wanted: object) -> None:
        if not isinstance(wanted, list) or not 2 <= len(wanted) <= len(COMPUTER_NAMES):
            raise Refused("malformed", f'"seats" must list 2 to {len(COMPUTER_NAMES)} seats.')
        guests = [place for place in self.places if place.holder and not place.is_local]
        self.places = [Place() for _ in wanted]
        for seat, entry in enumerate(wanted):
            if isinstance(entry, dict):
                self.places[seat] = self._named_place(entry)
        guests = [guest for guest in guests if self.seat_of(guest.holder or "") is None]
        free = [
            seat for seat, entry in enumerate(wanted) if entry is None or self.places[seat].expected
        ]
        named = {name_key(place.expected) for place in self.places if place.expected}
        unseated = []
        for guest in sorted(guests, key=lambda guest: name_key(guest.name or "") not in named):
            if (chosen := self.seat_for(guest.name or "", free)) is None:
                unseated.append(guest.holder or "")
            else:
                self.check_free(guest.name or "")
                self.places[chosen] = guest
                free.remove(chosen)
        for seat, entry in enumerate(wanted):
            if entry is not None and not isinstance(entry, dict):
                self.places[seat] = self.computer(entry)
        self.watchers = [each for each in self.watchers if self.seat_of(each) is None] + unseated
        self.leavers += unseated

    def _named_place(self, entry: Json) -> Place:
        if "guest" in entry:
            return Place(expected=checked_name(entry["guest"]))
        name = checked_name(entry.get("name"))
        self.check_free(name)
        if "token" not in entry:
            return Place(name, self.computer(entry.get("level")).level)
        holder = token_digest(entry["token"])
        if self.seat_of(holder) is not None:
            raise Refused("malformed", "Each seat needs a token of its own.")
        return Place(name, holder=holder, is_local=True)


def _rules_name(name: Any) -> str | None:
    try:
        return Label(rules_name=name).rules_name
    except ValueError as error:
        raise Refused("malformed", str(error)) from None


def _rules(asked: object, players: int) -> Rules:
    """A preset by its name, or the usual rules with those changes, fitted to the seats."""
    try:
        if isinstance(asked, str):
            return Rules.preset(asked, players=players)
        if not isinstance(asked, dict):
            raise ValueError("give the name of a preset, or an object")
        if asked.get("players", players) != players:
            raise ValueError(f"they are for {asked['players']!r:.20} players, not {players}")
        return Rules.preset("classic-medium", **{"players": players, **asked})
    except ValueError as error:
        raise Refused("malformed", f'"rules": {error}') from None
