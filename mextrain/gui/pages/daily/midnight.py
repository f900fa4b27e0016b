"""A timer that signals when the date has changed."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.gui.core.context import Context

# A single timer set for midnight would miss it on a sleeping laptop or after a change of zone.
_LOOK_EVERY_MS = 20_000


class Midnight(QTimer):
    passed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._day = context.today()
        self.timeout.connect(self._look)
        self.start(_LOOK_EVERY_MS)

    def _look(self) -> None:
        if self._context.today() != self._day:
            self._day = self._context.today()
            self.passed.emit()
