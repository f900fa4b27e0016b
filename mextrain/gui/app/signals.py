"""Ctrl+C, SIGTERM and a closed terminal end the game in good order."""

from __future__ import annotations

import signal
import socket

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier

_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class QuitOnSignal(QObject):
    """Python hears of a signal only while it runs, so a socket wakes it from Qt's event loop."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._heard, self._told = socket.socketpair()
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno())
        for number in _ENDINGS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                # A second one ends a game that no longer answers.
                signal.signal(number, lambda number, _: signal.signal(number, signal.SIG_DFL))
        notifier = QSocketNotifier(self._heard.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._quit)

    def _quit(self) -> None:
        QCoreApplication.exit(128 + self._heard.recv(1)[0])
