"""The computers at a table. Like any client, they get their own seats' views and no more."""

import threading
from collections.abc import Callable
from typing import Protocol

from mextrain.bots import Cancel
from mextrain.engine import Move
from mextrain.host import pace
from mextrain.host.commands import Play
from mextrain.host.policy import Kind
from mextrain.host.table import Table


class Scheduler(Protocol):
    """The clock and the threads, as Qt, asyncio or a test supplies them.

    Each `then` is called later, on the host's thread. One wait and one thought run at a time.
    """

    def wait(self, ms: float, then: Callable[[], None]) -> None:
        """Let `ms` pass, stretched or shortened by the table's pace."""

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        """Run `work` on any thread. If it raises, report that, and pass None."""

    def cancel(self) -> None:
        """Drop the wait and the thought. Neither `then` is called."""


class ComputerSeats:
    """The player of every computer's seat, and of the stand-ins. It waits until `resume`."""

    def __init__(self, table: Table, scheduler: Scheduler) -> None:
        self._table = table
        self._scheduler = scheduler
        self._is_paused = True
        self._question: object = None
        self._answer: Move | None = None
        self._has_waited = False
        self._unsubscribe = table.subscribe(self._follow)

    def resume(self) -> None:
        self._is_paused = False
        self._follow()

    def pause(self) -> None:
        self._is_paused = True
        self._follow()

    def hurry(self) -> None:
        """Cut short the wait before the next move."""
        self._has_waited = True
        self._move()

    def close(self) -> None:
        self.pause()
        self._unsubscribe()

    def _follow(self) -> None:
        table = self._table
        seat = None if self._is_paused else self._next_seat()
        question = seat is not None and (table.version_for(seat), seat, table.match.seats[seat])
        if question == self._question:
            return
        self._scheduler.cancel()
        self._question, self._answer, self._has_waited = question, None, False
        if seat is not None:
            self._ask(seat)

    def _next_seat(self) -> int | None:
        """A computer that may move. With guests, none does while every person is away."""
        table = self._table
        seats = table.match.seats if table.acting else ()
        people = [each for each in seats if each.is_person]
        if table.policy.kind is Kind.SHARED and people and all(each.away for each in people):
            return None
        return next((seat for seat in table.acting if seats[seat].is_computer), None)

    def _ask(self, seat: int) -> None:
        state = self._table.state_for(seat)
        view = state.view

        def take_answer(move: Move | None) -> None:
            self._answer = move or view.legal[0]  # a computer that fails does not stop the match
            self._move()

        self._scheduler.wait(pace.before_move(view), self.hurry)
        if len(view.legal) == 1:
            self._answer = view.legal[0]
        else:
            player = self._table.policy.player(seat, state.seats[seat])
            self._scheduler.think(lambda cancel: player.choose(view, cancel), take_answer)

    def _move(self) -> None:
        """A computer moves once it has both chosen and waited its time."""
        if self._answer and self._has_waited:
            move, self._answer, self._question = self._answer, None, None
            self._table.submit(self._next_seat(), Play((move,), by_computer=True))


class StepScheduler:
    """A scheduler with no clock and no threads: nothing happens until `step` or `run`."""

    def __init__(self) -> None:
        self._due: list[Callable[[], None]] = []

    def wait(self, ms: float, then: Callable[[], None]) -> None:
        self._due.append(then)

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        self._due.insert(0, lambda: then(work(threading.Event())))

    def cancel(self) -> None:
        self._due.clear()

    def step(self) -> bool:
        """Do the next thing that is due, and say whether there was one."""
        if not self._due:
            return False
        self._due.pop(0)()
        return True

    def run(self) -> None:
        """Let the computers move until they wait for a person."""
        while self.step():
            pass
