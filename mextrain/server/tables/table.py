"""One table on the server: its lobby, its match, and what each token may see of them."""

from __future__ import annotations

import asyncio
import copy
import datetime
import secrets
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from mextrain import host as hosting
from mextrain.engine import Label, Match, Rules
from mextrain.host import Action, Command, ComputerSeats, NextRound, Policy, TableHost, pace
from mextrain.server import page
from mextrain.server.limits import Allowance
from mextrain.server.tables import limits
from mextrain.server.tables.presence import Presence
from mextrain.server.tables.refusals import Refused
from mextrain.server.tables.seating import Json, Place, Seating
from mextrain.server.tables.thinking import AsyncScheduler

PROTOCOL = 1
_KEPT_MESSAGES = 8
_RETRY_SECONDS = 5.0
_SCORES_SECONDS = 8.0  # for watchers to read them, at a table of computers alone


@dataclass
class Knock:
    """Someone who has found the table on the network, and waits to be let in."""

    number: int
    name: str
    status: str = "waiting"


class Table:
    """A table in memory. It lives on the event loop, and every change is made within `changing`."""

    def __init__(
        self,
        seating: Seating,
        match: Match | None,
        save: Callable[[Json, Match | None], None],
        waits_for_start: bool = False,
    ) -> None:
        self._waits_for_start = waits_for_start
        self.seating = seating
        self.presence = Presence()
        self.host: TableHost | None = None
        self.said: deque[list[Any]] = deque(maxlen=_KEPT_MESSAGES)
        self.told: deque[list[Any]] = deque(maxlen=_KEPT_MESSAGES)
        self.knocks: dict[str, Knock] = {}
        self.advice: dict[int, tuple[object, asyncio.Future[Json]]] = {}
        self.requests = Allowance(limits.REQUESTS_A_SECOND, seconds=1)
        self.phrases = Allowance(limits.PHRASES_A_MINUTE)
        self.newcomers = Allowance(limits.NEW_TOKENS_A_MINUTE)
        self.is_stopped = False
        self._is_left = False
        self._keep = save
        self._kept = seating.to_dict()
        self._computers: ComputerSeats | None = None
        self._later: asyncio.TimerHandle | None = None
        if match:
            self._take(self._host_for(match))
            self._run_computers_in(0)

    @property
    def at(self) -> str:
        return f"{self.seating.set_ups}.{self.host.version if self.host else 'lobby'}"

    @property
    def phase(self) -> str:
        match = self.host.match if self.host else None
        is_over = match is not None and match.is_over
        if self.seating.is_closed or (self._is_left and not is_over):
            return "closed"
        if match is None:
            return "lobby"
        return "over" if is_over else "scores" if match.round.is_over else "play"

    def is_away(self, seat: int) -> bool:
        return self.host is not None and self.host.match.seats[seat].away

    def hear(self, token: str) -> None:
        """Note a request from a token that the table knows."""

        def tell() -> None:
            if self.seating.seat_of(token) is not None or token in self.seating.watchers:
                self.presence.announce()

        if self.presence.hear(token, tell):
            tell()

    # Changes

    @contextmanager
    def changing(self) -> Iterator[Seating]:
        """Save what is changed within, deal if all are ready and tell everyone, or else undo it."""
        try:
            yield self.seating
            self._deal_if_ready()
            if self.seating.to_dict() != self._kept:
                self._save(self.host.match if self.host else None)
        except BaseException:
            self._go_back()
            if self._are_all_ready():
                self._run_computers_in(_RETRY_SECONDS)
            raise
        self._follow_terms()
        self.presence.announce()

    def submit(self, seat: int | None, command: Command) -> None:
        """Pass a command to the match's host, which saves it."""
        if not self.host:
            raise Refused("not_allowed", "Play has not begun.")
        try:
            self.host.submit(seat, command)
        except hosting.Refused as refused:
            raise Refused(**refused.to_dict()) from None
        if isinstance(command, NextRound):
            self._show_deal()

    def start(self) -> None:
        """Deal the first round."""
        seating = self.seating
        match = Match(Rules.from_dict(seating.rules), new_seed(), seating.seats())
        match.label = Label(secrets.token_hex(16), _now(), seating.rules_name)
        seating.host_notes["undo_floor"] = 0
        self._save(match)
        self._take(self._host_for(match))
        self.knocks.clear()
        self._show_deal()

    def return_to_lobby(self) -> None:
        """Put a finished match away. The link and the seats stay."""
        seating = self.seating
        seating.places = [Place() if place.is_empty else place for place in seating.places]
        seating.set_ups += 1
        seating.layout = {}
        self._save(None)
        self._halt_computers()
        self.host = None

    def tell(self, messages: deque[list[Any]], seat: int | None, text: str) -> None:
        self.seating.messages += 1
        messages.append([self.seating.messages, seat, text])

    def _follow_terms(self) -> None:
        """Bring the aids and the computers into line with the seating."""
        if self.host:
            self.host.policy = self._policy()
        if self._computers and self.seating.is_closed:
            self._computers.pause()
        elif self._computers and not self._later:
            self._computers.resume()

    def keep_layout(self, layout: Json) -> None:
        self.seating.layout = copy.deepcopy(layout)
        self._save(self.host.match if self.host else None)

    def stop(self, is_left: bool = False) -> None:
        """Halt the computers and answer the polls. If the host has left, guests see it closed."""
        self.is_stopped, self._is_left = True, is_left
        self._halt_computers()
        self.presence.announce()

    def _halt_computers(self) -> None:
        if self._later:
            self._later.cancel()
        if self._computers:
            self._computers.close()
        self._computers = self._later = None

    def _go_back(self) -> None:
        notes = self.seating.host_notes  # the host holds this very dict, and mends it itself
        self.seating.__dict__.update(vars(Seating.from_dict(copy.deepcopy(self._kept))))
        self.seating.host_notes = notes
        for messages in (self.said, self.told):
            while messages and messages[-1][0] > self.seating.messages:
                messages.pop()

    def _save(self, match: Match | None) -> None:
        data = self.seating.to_dict()
        self._keep(data, match)
        self._kept = data

    def _policy(self) -> Policy:
        return Policy.shared(map(Action, self.seating.aids))

    def _host_for(self, match: Match) -> TableHost:
        return TableHost(match, self._policy(), self.seating.host_notes, lambda: self._save(match))

    def _take(self, host: TableHost) -> None:
        self.host = host
        host.subscribe(self._follow_match)
        scheduler = AsyncScheduler(
            lambda: pace.PACES[self.seating.pace], lambda: self._run_computers_in(_RETRY_SECONDS)
        )
        self._computers = ComputerSeats(host, scheduler)

    def _follow_match(self) -> None:
        self.presence.announce()
        if self.phase == "scores" and not any(place.level is None for place in self.seating.places):
            self._run_computers_in(_SCORES_SECONDS * pace.PACES[self.seating.pace])

    def _show_deal(self) -> None:
        assert self.host
        ms = pace.whole_deal(self.host.state_for(None).view) * pace.PACES[self.seating.pace]
        self._run_computers_in(ms / 1000)

    def _run_computers_in(self, seconds: float) -> None:
        def go_on() -> None:
            self._later = None
            self._follow_terms()
            if self._are_all_ready():  # as at a table of computers alone
                with self.changing():
                    pass

        if self._later:
            self._later.cancel()
        if self._computers:
            self._computers.pause()
            self._later = asyncio.get_running_loop().call_later(seconds, go_on)

    def _are_all_ready(self) -> bool:
        places = self.seating.places
        people = [seat for seat, place in enumerate(places) if place.level is None]
        present = [places[seat] for seat in people if not self.is_away(seat)]
        can_deal = self.phase == "scores" or (self.phase == "lobby" and not self._waits_for_start)
        if not can_deal or (people and not present):
            return False
        return all(place.holder and place.ready_at == self.at for place in present)

    def _deal_if_ready(self) -> None:
        if self._are_all_ready() and self.host:
            self.submit(None, NextRound())
        elif self._are_all_ready():
            self.start()

    # What may be seen

    def state(self, token: str) -> Json:
        """The whole answer for a token."""
        seating, seat = self.seating, self.seating.seat_of(token)
        is_owner, phase, at = token == seating.owner, self.phase, self.at
        state = self._match_state(seat, is_owner) if self.host else self._lobby_state(seat)
        for entry, place in zip(state["seats"], seating.places, strict=True):
            is_computer = place.level is not None
            entry["here"] = is_computer or self.presence.is_here(place.holder)
            entry["ready"] = is_computer or place.ready_at == at
            entry["empty"] = place.is_empty
            entry["local"] = place.is_local
            entry["expected"] = place.expected
        knocks = [knock for knock in self.knocks.values() if is_owner and knock.status == "waiting"]
        return state | {
            "protocol": PROTOCOL,
            "page": page.version(),
            "v": self.presence.v,
            "at": at,
            "phase": phase,
            "record": state["record"] if phase == "over" else None,
            "host": is_owner,
            "locked": seating.is_locked,
            "pace": seating.pace,
            "rules_name": seating.rules_name,
            "watchers": sum(map(self.presence.is_here, seating.watchers)),
            "waiting": [{"number": knock.number, "name": knock.name} for knock in knocks],
            "said": list(self.said),
            "told": list(self.told),
        }

    def _match_state(self, seat: int | None, is_owner: bool) -> Json:
        assert self.host
        own = self.host.state_for(seat)
        allowed = own.allowed if seat is not None else own.allowed & {Action.EXPORT}
        if is_owner:
            allowed |= self.host.state_for(None).allowed
        return own.to_dict() | {
            "allowed": sorted(action.value for action in allowed),
            "worth": own.view.rules.score(own.view.hand),
        }

    def _lobby_state(self, seat: int | None) -> Json:
        return {
            "you": seat,
            "rules": self.seating.rules,
            "seats": [
                {"name": place.name, "level": place.level, "away": False, "aids": []}
                for place in self.seating.places
            ],
            "offers": sorted(action.value for action in self._policy().offers),
            "allowed": [],
            "view": None,
            "scores": [],
            "hands": None,
            "record": None,
        }


def new_seed() -> str:
    """128 random bits. One seed deals every round, and a short one can be found from a hand."""
    return secrets.token_hex(16)


def _now() -> datetime.datetime:
    return datetime.datetime.now().astimezone().replace(microsecond=0)
