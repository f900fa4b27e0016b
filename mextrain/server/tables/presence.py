"""Who has been heard from lately, and the polls that wait for a change."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable

from mextrain.server.tables import limits


class Presence:
    """The passing side of one table. None of it is saved."""

    def __init__(self) -> None:
        self._boot = secrets.token_hex(4)  # so that no `v` comes again after a restart
        self._changes = 0
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._polls: dict[str, list[asyncio.Future[None]]] = {}

    @property
    def v(self) -> str:
        return f"{self._boot}.{self._changes}"

    @property
    def is_deserted(self) -> bool:
        return not self._timers

    def is_here(self, token: str | None) -> bool:
        return token in self._timers

    def hear(self, token: str, on_lapse: Callable[[], object]) -> bool:
        """Note a request, and say whether its sender had been missing."""

        def lapse() -> None:
            del self._timers[token]
            on_lapse()

        if timer := self._timers.get(token):
            timer.cancel()
        self._timers[token] = asyncio.get_running_loop().call_later(limits.HERE_SECONDS, lapse)
        return timer is None

    def announce(self) -> None:
        """Change `v`, and answer every held poll."""
        self._changes += 1
        self.release()

    def release(self) -> None:
        for polls in self._polls.values():
            for poll in polls:
                _end(poll)

    async def wait(self, token: str) -> None:
        """Return at the next change, or when the poll has been held long enough."""
        loop = asyncio.get_running_loop()
        polls, poll = self._polls.setdefault(token, []), loop.create_future()
        polls.append(poll)
        # A phone's requests die silently when it locks, and would pile up here.
        for oldest in polls[: -limits.HELD_POLLS]:
            _end(oldest)
        timer = loop.call_later(limits.POLL_SECONDS, _end, poll)
        try:
            await poll
        finally:
            timer.cancel()
            polls.remove(poll)
            if not polls:
                del self._polls[token]


def _end(poll: asyncio.Future[None]) -> None:
    if not poll.done():
        poll.set_result(None)
