"""A `Table` on the event loop: its saving, its held polls, its clock and its computers' threads."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from mextrain.bots import Cancel, best_train
from mextrain.bots.coach.adviser import Adviser, levels_of
from mextrain.engine import Move
from mextrain.host import ComputerSeats, Refused, SeatState, pace, protocol, table_state
from mextrain.host.commands import Cause
from mextrain.host.state import joined
from mextrain.host.table import Table
from mextrain.host.wire import ActRequest, AnswerFields, TableState, WireView
from mextrain.server import limits, page
from mextrain.server.limits import Allowance
from mextrain.words.coach_words import CoachWords
from mextrain.words.narration import Narration

T = TypeVar("T")

_RETRY_SECONDS = 5.0
_SCORES_MS = 8000  # for watchers to read them, at a table of computers alone

_log = logging.getLogger(__name__)
_computers = ThreadPoolExecutor(4, "computer")
# Apart from the computers', so that a guest who asks for hints cannot hold up any table's play.
_coach = ThreadPoolExecutor(2, "coach")

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class _SharedPart:
    """What the states of several seats have in common, with the JSON of its `view` and the rest."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self.seated = table.state_for(seat) if table.has_begun else None
        self.fields = table_state.shared_part(table, self.seated, page.version())
        rest = dict(self.fields)
        self.view = _members(WireView, rest.pop("view") or {})
        self.rest = _members(TableState, rest)


class ServedTable:
    """One request at a time has the table, so none sees a change that is not yet on the disk.

    It is also the `Scheduler` of the table's computers.
    """

    def __init__(self, table: Table, save: Callable[[Table], Awaitable[None]]) -> None:
        self.table = table
        self.requests = Allowance(limits.REQUESTS_A_SECOND, seconds=1)
        self.phrases = Allowance(limits.PHRASES_A_MINUTE)
        self.newcomers = Allowance(limits.NEW_TOKENS_A_MINUTE)
        self._lock = asyncio.Lock()
        self._save = save
        self._loop = asyncio.get_running_loop()
        self._is_stopped = False
        self._polls: dict[str, list[asyncio.Future[None]]] = {}
        self._heard: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._advice: dict[int, tuple[object, asyncio.Future[AnswerFields]]] = {}
        self._narrations: dict[tuple[int | None, str], Narration] = {}
        self._shared: dict[int | None, _SharedPart] = {}
        self._texts: dict[tuple[str, str], bytes] = {}
        self._pause: asyncio.TimerHandle | None = None
        self._thought = threading.Event()
        self._changes, self._stage = table.changes, self._present_stage()
        table.subscribe(self._follow)
        self._computers = ComputerSeats(table, self)
        self._go_on_in(0)

    @property
    def is_deserted(self) -> bool:
        return not self.table.here and not self._lock.locked()

    async def change(self, work: Callable[[], T]) -> T:
        """Do work that may change the table. Other tables play on while this waits for the disk."""
        async with self._lock:
            if self._is_stopped:
                raise Refused(Cause.UNAVAILABLE, "The server is stopping.", wait=1)
            with self.table.changing():
                result = work()
                if self.table.is_unsaved:
                    await self._save(self.table)
            return result

    async def settled(self) -> Table:
        """The table with no change under way, which it stays until the caller next waits."""
        if self._lock.locked():
            async with self._lock:
                pass
        return self.table

    def state(self, token: str, language: str = "", more: AnswerFields | None = None) -> bytes:
        """A settled table's `TableState` as JSON. With a `language`, it has the narrator's words.

        A change wakes all its polls in one turn of the loop, so for that long the work is kept.
        """
        if (token, language) not in self._texts:
            self._texts[token, language] = self._state_members(token, language)
        text = self._texts[token, language]
        return b"{%s,%s}" % (text, _members(TableState, more)) if more else b"{%s}" % text

    def _state_members(self, token: str, language: str) -> bytes:
        own = table_state.own_part(self.table, token)
        if (seat := own["you"] if self.table.opens_at_once else None) not in self._shared:
            self._shared[seat] = _SharedPart(self.table, seat)
            self._loop.call_soon(self._forget_states)
        shared = self._shared[seat]
        if language:
            if (reader := (own["you"], language)) not in self._narrations:
                self._narrations[reader] = Narration(language)
            seated = shared.seated and replace(shared.seated, view=self.table.view_for(own["you"]))
            state = cast(TableState, joined(shared.fields, own))
            own["words"] = self._narrations[reader].words(state, seated)
        own_view = _members(WireView, own.pop("view", {}))
        view = b"{%s,%s}" % (shared.view, own_view) if shared.view else b"null"
        return b'%s,%s,"view":%s' % (shared.rest, _members(TableState, own), view)

    def _forget_states(self) -> None:
        self._shared, self._texts = {}, {}

    async def act(self, token: str, asked: ActRequest, language: str = "") -> AnswerFields:
        """Carry out a seat's request. It returns with the table settled."""

        def work() -> asyncio.Future[AnswerFields] | None:
            protocol.act(self.table, token, asked)
            return self._advise(token, asked["do"], language)

        if not (advice := await self.change(work)):
            return {}
        more, table = await asyncio.shield(advice), await self.settled()
        has_passed = table.version_for(table.guests.seat_of(token)) != asked.get("at")
        return {} if has_passed and "hint" in more else more  # which would mislead

    async def hear(self, token: str) -> None:
        """Count a token as here, until it has been silent for too long."""
        if token not in self._heard:
            self._later(limits.HERE_SECONDS, partial(self._lapse, token))
        self._heard[token] = self._loop.time()
        if token not in self.table.here and not self._is_stopped:
            await self.change(lambda: self.table.here.add(token))

    def _lapse(self, token: str) -> None:
        if (left := self._heard[token] + limits.HERE_SECONDS - self._loop.time()) > 0:
            self._later(left, partial(self._lapse, token))
        else:
            del self._heard[token]
            self.table.here.discard(token)
            self.table.knocks.pop(token, None)

    async def poll(self, token: str, after: str | None, seconds: float) -> None:
        """Return once the table's `changes` is not `after`, or the time is up."""
        if after != self.table.changes or self._is_stopped:
            return
        polls, poll = self._polls.setdefault(token, []), self._loop.create_future()
        polls.append(poll)
        # A phone's requests die silently when it locks, and would pile up here.
        for oldest in polls[: -limits.HELD_POLLS]:
            _end(oldest)
        timer = self._loop.call_later(seconds, _end, poll)
        try:
            await poll
        finally:
            timer.cancel()
            polls.remove(poll)
            if not polls:
                del self._polls[token]

    async def stop(self, is_left: bool = False) -> None:
        """Halt the computers and answer the polls. If the host has left, guests see it closed."""
        async with self._lock:
            self._is_stopped = True
            self._computers.pause()
            with self.table.changing():
                self.table.is_left = is_left
            self._answer_polls()

    def _answer_polls(self) -> None:
        for polls in self._polls.values():
            for poll in polls:
                _end(poll)

    def _advise(self, token: str, do: str, language: str) -> asyncio.Future[AnswerFields] | None:
        """Asking again about one position costs no second search."""
        seat = self.table.guests.seat_of(token)
        if do not in ("hint", "arrange") or seat is None or not self.table.has_begun:
            return None
        state = self.table.state_for(seat)
        if do not in (action.value for action in state.allowed):  # a repeat of an old request
            return None
        if self._advice.get(seat, (None,))[0] != (question := (state.version, do, language)):
            work = partial(_hint, state, language) if do == "hint" else partial(_arrangement, state)
            self._advice[seat] = question, self._loop.run_in_executor(_coach, work)
        return self._advice[seat][1]

    # The clock

    def _present_stage(self) -> tuple[str, int]:
        return self.table.phase, self.table.match.round.number if self.table.has_begun else 0

    def _follow(self) -> None:
        """Tell the polls of a change, and give people the time to see a deal or the scores."""
        table = self.table
        if self._changes != table.changes:
            self._changes = table.changes
            self._forget_states()
            self._answer_polls()
        if self._stage != (stage := self._present_stage()):
            self._stage, is_dealt = stage, table.phase == "play"
            ms = pace.whole_deal(table.state_for(None).view) if is_dealt else _SCORES_MS
            self._go_on_in(self._seconds(ms))

    def _seconds(self, ms: float) -> float:
        return ms * pace.PACES[self.table.guests.pace] / 1000

    def _go_on_in(self, seconds: float) -> None:
        """Pause the computers. Afterwards a table of computers alone also deals."""

        def go_on() -> None:
            if self._pause is pause:
                self._computers.resume()
                self.table.deal_if_ready()

        self._computers.pause()
        pause = self._pause = self._later(seconds, go_on)

    def _later(self, seconds: float, work: Callable[[], object]) -> asyncio.TimerHandle:
        return self._loop.call_later(seconds, lambda: self._start(self._change_unasked(work)))

    def _start(self, coroutine: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(coroutine)
        self._tasks.add(task)  # the loop alone would let it be collected
        task.add_done_callback(self._tasks.discard)

    async def _change_unasked(self, work: Callable[[], object]) -> None:
        try:
            await self.change(work)
        except Exception:
            if not self._is_stopped:
                _log.exception("a computer's move or a deal could not be made")
                self._go_on_in(_RETRY_SECONDS)

    # The computers' scheduler

    def wait(self, ms: float, then: Callable[[], None]) -> None:
        thought = self._thought
        self._later(self._seconds(ms), lambda: None if thought.is_set() else then())

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        async def answer(thought: threading.Event) -> None:
            try:
                move = await self._loop.run_in_executor(_computers, work, thought)
            except Exception:
                if not thought.is_set():
                    _log.exception("a computer failed to choose a move")
                move = None
            await self._change_unasked(lambda: None if thought.is_set() else then(move))

        self._start(answer(self._thought))

    def cancel(self) -> None:
        self._thought.set()
        self._thought = threading.Event()


def _members(kind: type, fields: object) -> bytes:
    """Some of a type's fields, checked against it, as JSON with no braces."""
    return adapter(kind).serializer.to_json(fields, warnings="error")[1:-1]


def _end(poll: asyncio.Future[None]) -> None:
    if not poll.done():
        poll.set_result(None)


def _hint(state: SeatState, language: str) -> AnswerFields:
    found = Adviser(levels_of(state.seats)).hint(state.view)
    words = CoachWords([seat.name for seat in state.seats], language or "en")
    text = words.hint(state.view, found)
    line, plan = list(map(str, found.line)), list(map(str, found.plan))
    return {"hint": {"line": line, "plan": plan, "text": text}}


def _arrangement(state: SeatState) -> AnswerFields:
    view = state.view
    train = best_train(view.hand, view.trains[view.seat or 0].end, goal="tiles")
    return {"train": list(map(str, train))}
