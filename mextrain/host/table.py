"""The table: its lobby, the matches that follow one another, and the storing of each change."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mextrain.engine import Label, Match, Rules, Seat
from mextrain.engine.checks import check_optional, check_type
from mextrain.host import referee
from mextrain.host.commands import Cause, Command, NextRound, Refused
from mextrain.host.guests import Chair, GuestList, Knock
from mextrain.host.policy import CASUAL, Policy
from mextrain.host.state import Json

if TYPE_CHECKING:
    from mextrain.host.wire import Phase, WireMessage

_KEPT_MESSAGES = 8
_CONTAINERS = {list, set, dict}


class Table(referee.Referee):
    """A lobby and the matches played from it. It is synchronous, and for one thread.

    `guests` and the match are what is stored. Every change is made within `changing`, so it is
    stored and told, or neither. With no `policy`, the guest list's terms apply.
    """

    def __init__(
        self,
        guests: GuestList,
        match: Match | None = None,
        policy: Policy | None = None,
        save: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(guests, match, policy)
        self.said: list[WireMessage] = []  # the guests' latest phrases
        self.told: list[WireMessage] = []  # the host's latest orders, and who left or returned
        self.knocks: dict[str, Knock] = {}  # of those who found the table on the network
        self.here: set[str] = set()  # the tokens that were heard from lately
        self.has_window = False  # whose people are always here, and whose host presses Start
        self.is_left = False  # by the host who runs it
        self.changes = _new_mark()  # text that changes whenever anything does
        self._save = save
        self._listeners: list[Callable[[], object]] = []
        self._stored_before: list[Json] | None = None

    @property
    def phase(self) -> Phase:
        if self.guests.is_closed or self.is_left:
            return "closed"
        if not self.has_begun:
            return "lobby"
        return "over" if self.match.is_over else "scores" if self.match.round.is_over else "play"

    def is_here(self, chair: Chair) -> bool:
        return chair.holder in self.here or (chair.is_local and self.has_window)

    # Storing and telling

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Have `listener` called after each change. Returns the function that ends this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Store what is changed within and then tell the listeners, or else take it all back.

        Changes within another are part of it. A caller who stores the table by itself does so
        inside, if `is_unsaved`, and lets nobody read the table meanwhile.
        """
        if self._stored_before is not None:
            yield
            return
        parts = [*self._stored_parts(), vars(self)]
        before = [_copied(part) for part in parts]
        self._stored_before = before[:-1]
        try:
            yield
            if is_unsaved := self.is_unsaved:
                self._save()
        except BaseException:
            self._notes.clear()
            for part, values in zip(parts, before, strict=True):
                part.update(values)
            self.guests.host_notes = parts[0]  # which a caller may hold
            if self.has_begun and len(self.match.round.history) != len(self._log):
                self.match.rewind(len(self._log))
            raise
        self._stored_before = None
        if is_unsaved or vars(self) != before[-1]:
            self.changes = _new_mark()
        for listener in list(self._listeners):
            if listener in self._listeners:
                listener()

    @property
    def is_unsaved(self) -> bool:
        """Whether the change under way has touched anything that is stored."""
        return self._stored_before not in (None, self._stored_parts())

    def _stored_parts(self) -> list[Json]:
        # A move changes the count of positions in the notes.
        return [self._notes, vars(self.guests), vars(self.match) if self.has_begun else {}]

    # The lobby and the evening. Each change is to be made within `changing`.

    def check_lobby(self) -> None:
        if self.has_begun:
            raise Refused(Cause.NOT_ALLOWED, "Play has already begun.")

    def check_version(self, version: str | None, seat: int | None = None) -> None:
        if version not in (None, self.version_for(seat)):
            raise Refused(Cause.STALE, "The table has moved on since then.")

    def start(self) -> None:
        """Deal the first round."""
        guests = self.guests
        self.check_lobby()
        guests.close_up()
        if any(chair.is_empty for chair in guests.chairs):
            raise Refused(Cause.NOT_ALLOWED, "A seat is still empty.", reason="empty_seat")
        seats = [Seat(chair.name or "", chair.level) for chair in guests.chairs]
        match = Match(Rules.from_dict(guests.rules), referee.new_seed(), seats)
        now = datetime.datetime.now().astimezone().replace(microsecond=0)
        match.label = Label(secrets.token_hex(16), now, guests.rules_name)
        self._notes.update(redo=[], undo_floor=0, openings={})
        self.knocks.clear()
        self._take(match)

    def deal_if_ready(self) -> None:
        """Deal, if no seat is empty and every person who is not away has asked for it."""
        chairs, phase = self.guests.chairs, self.phase
        people = [seat for seat, chair in enumerate(chairs) if chair.level is None]
        present = [chairs[seat] for seat in people if not self.is_away(seat)]
        are_ready = all(chair.holder and chair.ready_at == self.version for chair in present)
        if are_ready and (present or not people):
            if phase == "scores":
                self.submit(None, NextRound())
            elif phase == "lobby" and not self.has_window:
                self.start()

    def return_to_lobby(self) -> None:
        """Put a finished match away. The link and the seats stay."""
        if self.phase != "over":
            raise Refused(Cause.NOT_ALLOWED, "The match is not over.")
        guests = self.guests
        guests.evening = guests.results(self.match.sheet())
        guests.rules = self.match.rules.to_dict()
        for seat, chair in enumerate(guests.chairs):
            has_left = guests.grows and self.is_away(seat) and not chair.is_local
            if chair.is_empty or has_left or seat in self.match.dropped_out:
                guests.chairs[seat] = Chair()
                if chair.holder and chair.holder != guests.owner and not chair.is_local:
                    guests.stand_up(chair.holder)
        guests.set_ups += 1
        guests.layout = {}
        self._take(None)

    def post(self, messages: list[WireMessage], seat: int | None, word: str) -> None:
        """Add to `said` or `told`."""
        self.guests.messages += 1
        messages[:] = [*messages, (self.guests.messages, seat, word)][-_KEPT_MESSAGES:]

    def submit(self, seat: int | None, command: Command, version: str | None = None) -> None:
        """Carry out a seat's command, or raise `Refused` and change nothing.

        With no seat the table's owner speaks, who alone changes seats, deals on and finishes.
        A command given with a `version` is refused unless that is still the table's.
        """
        self.check_version(version, seat)
        with self.changing():
            self._obey(seat, command)


class TableHost(Table):
    """A table with no lobby and no guests, at which `match` is played.

    `notes` is JSON that belongs with the match, so that redo and versions outlast a restart: the
    table writes its own keys there, and leaves the others. `save` is called after each change,
    before anyone hears of it. If it raises, the change is taken back.
    """

    def __init__(
        self,
        match: Match,
        policy: Policy = CASUAL,
        notes: Json | None = None,
        save: Callable[[], object] = lambda: None,
    ) -> None:
        check_type("match", match, Match)
        check_type("policy", policy, Policy)
        check_optional("notes", notes, dict)
        chairs = [Chair(seat.name, None if seat.is_person else seat.level) for seat in match.seats]
        guests = GuestList(chairs=chairs, host_notes={} if notes is None else notes)
        super().__init__(guests, match, policy, save)


def _new_mark() -> str:
    return secrets.token_hex(6)


def _copied(values: Json) -> Json:
    """A copy that outlasts changes to the lists, sets and dicts among the values."""
    return {
        name: value.copy() if type(value) in _CONTAINERS else value
        for name, value in values.items()
    }
