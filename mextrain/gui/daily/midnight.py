"""Noticing a new day in a window that was left open."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.gui.services import Services

# A single timer set for midnight would miss it on a sleeping laptop or after a change of zone.
_LOOK_EVERY_MS = 20_000


class Midnight(QTimer):
    passed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._day = services.today()
        self.timeout.connect(self._look)
        self.start(_LOOK_EVERY_MS)

    def _look(self) -> None:
        if self._services.today() != self._day:
            self._day = self._services.today()
            self.passed.emit()
