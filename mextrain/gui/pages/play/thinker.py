"""Lets a computer choose its move away from the GUI thread."""

from __future__ import annotations

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from PySide6.QtCore import QObject, Qt, Signal

from mextrain.engine import Move, View


class Player(Protocol):
    def choose(self, view: View, cancel: threading.Event | None = None) -> Move: ...


class Thinker(QObject):
    """One question at a time. The answer to a cancelled question is dropped."""

    answered = Signal(object)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, "computer")
        self._cancel = threading.Event()
        self._question: Future[Move] | None = None
        self._fallback: Move | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, player: Player, view: View) -> None:
        self.cancel()
        self._cancel = threading.Event()
        self._fallback = view.legal[0]
        self._question = self._pool.submit(player.choose, view, self._cancel)
        self._question.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        self._cancel.set()
        self._question = None

    def close(self) -> None:
        """Cancel, and wait for the thread, which must not outlive this object."""
        self.cancel()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(self, question: Future[Move]) -> None:
        if question is not self._question:
            return
        self._question = None
        # A computer that fails is reported by the exception, and the match still goes on.
        move = self._fallback
        try:
            move = question.result()
        finally:
            self.answered.emit(move)
