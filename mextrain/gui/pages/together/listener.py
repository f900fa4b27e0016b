"""Running a server inside the game, and the addresses at which phones reach it."""

import appnope
from PySide6.QtCore import QObject, QTimer, Signal
from wakepy import keep

from mextrain.gui.core.jobs import Job, Worker
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.together import addresses
from mextrain.gui.pages.together.addresses import LOOPBACK, Adapter
from mextrain.server.running import ServerThread

USUAL_PORTS = range(8613, 8620)
_CHOSEN_KEY = "together/chosen_address"
_LOOK_EVERY_MS = 4000


class Listener(QObject):
    """It keeps the computer awake and follows the network, from `start` to `stop`."""

    changed = Signal()  # `origin` has, or the `origins` to choose from have

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.port = 0
        self.is_private = settings.loopback_only  # fixed for as long as the socket is open
        self.adapters = self._adapters()
        self._server: ServerThread | None = None
        self._waker = Worker(self)
        self._looker = QTimer(self, interval=_LOOK_EVERY_MS)
        self._looker.timeout.connect(self._look_at_network)
        settings.changed.connect(self._follow_setting)

    @property
    def origins(self) -> list[str]:
        """Where guests might reach the server, with the public address first if there is one."""
        nearby = [f"http://{adapter.address}:{self.port}" for adapter in self.adapters]
        return [*filter(None, [self._settings.public_address]), *nearby]

    @property
    def origin(self) -> str:
        """The one of `origins` that the host chose, or else the first. Empty with no network."""
        chosen = self._settings.recall(_CHOSEN_KEY, "")
        return chosen if chosen in self.origins else next(iter(self.origins), "")

    def choose_origin(self, origin: str) -> None:
        self._settings.remember(_CHOSEN_KEY, origin)

    def link(self, path: str) -> str:
        """What guests are given. Empty with no network."""
        return self.origin and self.origin + path

    def start(self, server: ServerThread) -> None:
        """On the port of earlier evenings if it is free, as phones know a table by its address."""
        settings, is_private = self._settings, self.is_private
        ports = [*filter(None, [settings.together_port]), *(() if is_private else USUAL_PORTS), 0]
        for port in ports:
            try:
                server.start(LOOPBACK if is_private else "0.0.0.0", port)
                break
            except OSError:
                if not port:
                    raise
        self._server, self.port = server, server.port
        settings.together_port = settings.together_port or self.port
        settings.sync()
        self._looker.start()
        if not is_private:
            self._waker.start(_stay_awake)

    def stop(self) -> None:
        self._looker.stop()
        self._waker.cancel()
        if self._server:
            self._server.stop()
            self._server = None

    def _adapters(self) -> list[Adapter]:
        return [Adapter(LOOPBACK, "")] if self.is_private else addresses.adapters()

    def _look_at_network(self) -> None:
        if (found := self._adapters()) != self.adapters:
            self.adapters = found
            self.changed.emit()

    def _follow_setting(self, name: str) -> None:
        if name in ("public_address", _CHOSEN_KEY):
            self.changed.emit()


def _stay_awake(job: Job) -> None:
    """Nobody touches the host's computer while all play on phones, and asleep it serves nobody."""
    # App Nap would slow the server of a Mac whose window is hidden.
    with keep.presenting(on_fail="pass"), appnope.nope_scope(reason="Hosting a table"):
        job.cancel.wait()
