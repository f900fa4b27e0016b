"""Unexpected exceptions: each is logged and shown, and the game carries on."""

import logging
import sys
import threading
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from mextrain.gui import widgets

_log = logging.getLogger(__name__)


class ErrorReporter(QObject):
    _caught = Signal(str)

    def __init__(self, log_path: Path, window: QWidget) -> None:
        super().__init__(window)
        self._log_path = log_path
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
        _log.error("%s", details)
        self._caught.emit(details)

    def _show(self, details: str) -> None:
        if self._is_showing:
            return
        self._is_showing = True
        text = self.tr("Something went wrong. Your match is still there, and you can play on.")
        if self._log_path.is_file():
            text += "\n\n" + self.tr("The details are in {path}.").format(path=self._log_path)
        widgets.tell(self._window, text, details).finished.connect(self._closed)

    def _closed(self) -> None:
        self._is_showing = False
