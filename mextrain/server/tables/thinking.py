"""The server's clock and threads, for a table's computers and aids."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from mextrain.bots import Cancel, best_train
from mextrain.bots.coach.adviser import levels_of
from mextrain.bots.coach.hint import hint
from mextrain.engine import Move
from mextrain.host import Action, SeatState

_log = logging.getLogger(__name__)
_computers = ThreadPoolExecutor(4, "computer")
# Apart from the computers', so that a guest who asks for hints cannot hold up any table's play.
_coach = ThreadPoolExecutor(2, "coach")


class AsyncScheduler:
    """A `mextrain.host.Scheduler` on the running event loop.

    `slowness` multiplies each wait. `failed` is called if a computer's move could not be made.
    """

    def __init__(self, slowness: Callable[[], float], failed: Callable[[], None]) -> None:
        self._slowness = slowness
        self._failed = failed
        self._timer: asyncio.TimerHandle | None = None
        self._cancel = threading.Event()

    def wait(self, ms: float, then: Callable[[], None]) -> None:
        seconds = ms * self._slowness() / 1000
        self._timer = asyncio.get_running_loop().call_later(seconds, self._go_on, then)

    def think(self, work: Callable[[Cancel], Move], then: Callable[[Move | None], None]) -> None:
        cancel = self._cancel = threading.Event()

        def answer(thought: asyncio.Future[Move]) -> None:
            if error := thought.exception():
                _log.error("a computer failed to choose a move", exc_info=error)
            if not cancel.is_set():
                self._go_on(lambda: then(None if error else thought.result()))

        loop = asyncio.get_running_loop()
        loop.run_in_executor(_computers, work, cancel).add_done_callback(answer)

    def cancel(self) -> None:
        self._cancel.set()
        if self._timer:
            self._timer.cancel()

    def _go_on(self, then: Callable[[], None]) -> None:
        try:
            then()
        except Exception:
            _log.exception("a computer's move could not be made")
            self._failed()


def advice(action: Action, state: SeatState) -> asyncio.Future[dict[str, Any]]:
    """The field that the answer to a hint, or to Arrange, gains."""
    view = state.view

    def work() -> dict[str, Any]:
        if action is Action.ARRANGE:
            train = best_train(view.hand, view.trains[view.seat or 0].end, goal="tiles")
            return {"train": list(map(str, train))}
        found = hint(view, None, levels_of(state.seats))
        return {"hint": {"line": list(map(str, found.line)), "plan": list(map(str, found.plan))}}

    return asyncio.get_running_loop().run_in_executor(_coach, work)
