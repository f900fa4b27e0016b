"""Has the database copied now and then, without the window waiting for it."""

import threading

from PySide6.QtCore import QObject, QTimer, Signal

from mextrain.gui.core.context import Context
from mextrain.store import copies, damage, database

FIRST_AFTER_MS = 5000
EVERY_MS = 10 * 60 * 1000


class RollingCopies(QObject):
    """One is made soon after the launch, every ten minutes and at the end, if it would differ."""

    _damage_found = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._copying = threading.Lock()
        self._damage_found.connect(self._recover)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._start)
        self._timer.start(FIRST_AFTER_MS)

    def close_store(self) -> None:
        """Only the last connection can tidy SQLite's log away, so a copy under way is awaited."""
        with self._copying:
            self._context.store.close()
            copies.keep(self._context.store.path)

    def _start(self) -> None:
        from mextrain.gui.core.jobs import Worker

        self._timer.start(EVERY_MS)
        path, is_saving = self._context.store.path, self._context.store.is_saving

        def work(_: object) -> None:
            with self._copying:
                if is_saving:
                    database.checkpoint(path)
                copies.keep(path, self._damage_found.emit)

        (self.findChild(Worker) or Worker(self)).start(work)

    def _recover(self) -> None:
        """A large file is not checked at the launch, and no copy can be made until it is mended."""
        self._context.store.read(damage.check)
