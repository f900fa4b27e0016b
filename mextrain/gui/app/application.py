"""Starts the application, and ends it in good order."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSocketNotifier, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from mextrain import paths
from mextrain.gui.app.errors import ErrorReporter
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.app.rolling_copies import RollingCopies
from mextrain.gui.core import languages
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.log_file import LOG_NAME
from mextrain.store import Store
from mextrain.version import __version__

_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
SEND_QUEUED_AFTER_MS = 1500
_LISTEN_AFTER_MS = 500
# Calling setStyle would do, but makes PySide build all of QStyle, which delays the first frame.
QT_ARGUMENTS = ("-style", "Fusion")


class QuitOnSignal(QObject):
    """Quits on Ctrl+C, SIGTERM or a closed terminal."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        for number in _ENDINGS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, self._quit)
        QTimer.singleShot(_LISTEN_AFTER_MS, self, self._listen)

    def _listen(self) -> None:
        """Python takes up a signal only when it runs, so a socket wakes it from Qt's loop."""
        import socket

        self._heard, self._told = socket.socketpair()
        self._told.setblocking(False)
        signal.set_wakeup_fd(self._told.fileno())
        notifier = QSocketNotifier(self._heard.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: self._heard.recv(1))

    def _quit(self, number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # A second one ends a game that no longer answers.
        QTimer.singleShot(0, self, lambda: QCoreApplication.exit(128 + number))


class Application(QApplication):
    file_opened = Signal(object)  # macOS sends a file from Finder as an event, not an argument

    def __init__(self) -> None:
        # macOS also sends a file argument as an event, which Qt drops only if it has the arguments.
        super().__init__([*sys.argv, *QT_ARGUMENTS])
        self.setApplicationName("mextrain")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("org.mextrain.MexicanTrain")
        # On a Mac, Tab would pass over all but text fields and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        icon = QIcon()
        for size in (32, 128):
            icon.addFile(str(paths.resource("icons", f"mextrain-{size}.png")))
        self.setWindowIcon(icon)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def open_window(folder: Path) -> MainWindow:
    """The game on the matches and settings in `folder`. Close its store when it has closed."""
    settings = Settings(folder)
    languages.use(settings.language)
    window = MainWindow(Context(settings, Store.open(folder)))
    window.show()
    return window


def run(file: Path | None = None) -> int:
    # A computer thinking in Python otherwise holds up each step of a repaint for 5 ms.
    sys.setswitchinterval(0.0005)
    application = Application()
    QuitOnSignal(application)
    window = open_window(paths.home())
    ErrorReporter(paths.home() / LOG_NAME, window).install()
    application.file_opened.connect(window.open_file)
    if file:
        window.open_file(file)
    QTimer.singleShot(SEND_QUEUED_AFTER_MS, window, window.navigator.send_waiting_results)
    copies = RollingCopies(window.context, application)
    gc.freeze()  # so that no later collection has to go through the modules and Qt's classes
    gc.enable()
    try:
        return application.exec()
    finally:
        from mextrain.gui.core import jobs

        window.close_unasked()
        jobs.cancel_all()
        copies.close_store()
