"""An unexpected exception is logged and shown, and the game carries on."""

from __future__ import annotations

import contextlib
import datetime
import sys
import threading
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets
from mextrain.version import __version__

LOG_LIMIT = 1_000_000


class ErrorReporter(QObject):
    _caught = Signal(str, bool)

    def __init__(self, folder: Path, window: QWidget) -> None:
        super().__init__(window)
        self.log_path = folder / "mextrain.log"
        self._window = window
        self._is_showing = False
        # Queued: the exception may come from another thread, or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda hook: self.report(*hook[:3])

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        self._caught.emit(details, self._log(details))

    def _log(self, details: str) -> bool:
        now = datetime.datetime.now().isoformat(timespec="seconds")
        with contextlib.suppress(OSError):
            self.log_path.parent.mkdir(parents=True, exist_ok=True)
            if self.log_path.exists() and self.log_path.stat().st_size > LOG_LIMIT:
                self.log_path.replace(self.log_path.with_suffix(".old.log"))
            with self.log_path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{now} mextrain {__version__}\n{details}\n")
            return True
        return False

    def _show(self, details: str, is_logged: bool) -> None:
        if self._is_showing:
            return
        self._is_showing = True
        text = self.tr(
            "Something unexpected went wrong. Your match is still there, and you can play on."
        )
        if is_logged:
            text += "\n\n" + self.tr("The details are in {path}.").format(path=self.log_path)
        widgets.tell(self._window, text, details).finished.connect(self._closed)

    def _closed(self) -> None:
        self._is_showing = False
