"""The one window: its size, its menus, its look, and files dropped on it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.app.window_navigator import WindowNavigator
from mextrain.gui.core import languages
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup import known_people
from mextrain.store.files import BACKUP_SUFFIX

if TYPE_CHECKING:
    from mextrain.gui.app.session import Session
    from mextrain.gui.dialogs.backups import Backups

SMALLEST = QSize(850, 440)
FIRST_SIZE = QSize(1280, 800)
_FRAME = QSize(0, 40)  # a title bar, whose true height is unknown until the window is shown
_RESIZE_RESTS_MS = 200


class MainWindow(QMainWindow):
    def __init__(self, context: Context, size: QSize | None = None) -> None:
        """It opens at `size`, or else as it was last left."""
        super().__init__()
        self.context = context
        self.setMinimumSize(SMALLEST)
        if size:
            self.resize(size)
        else:
            self._restore_geometry()
        theme.use(context.settings, self._coming_size())
        self.commands = Actions(self, context.settings)
        self.navigator = context.navigator = WindowNavigator(context, self.commands, self)
        self.warning_bar = self.navigator.warning_bar
        self._asks_before_closing = True
        # Not at once: the change may have come from a widget that is about to be replaced.
        self._rebuild_timer = QTimer(self, singleShot=True, interval=0)
        self._rebuild_timer.timeout.connect(self._rebuild)
        self._geometry_timer = QTimer(self, singleShot=True, interval=_RESIZE_RESTS_MS)
        self._geometry_timer.timeout.connect(self._use_theme)
        self._geometry_timer.timeout.connect(self._keep_geometry)
        central = QWidget()
        widgets.column(
            self.warning_bar, (self.navigator.stack, 1), on=central, margins=0, spacing=0
        )
        self.setCentralWidget(central)
        self.setWindowTitle(self.tr("Mexican Train"))
        self.setAcceptDrops(True)
        self.commands.full_screen.setChecked(self.isFullScreen())
        self._connect()
        self.warning_bar.refresh()
        known_people.follow_language(context)
        self.navigator.show_page("start")

    def open_file(self, path: Path | None = None) -> None:
        """A match, a backup or a spreadsheet. With no `path`, the player chooses a match."""
        from mextrain.gui.dialogs import match_files
        from mextrain.pad.workbooks import SUFFIXES

        if not path:
            match_files.choose_and_open(self.context, self)
        elif path.suffix.lower() in (BACKUP_SUFFIX, ".sqlite3"):
            self._backups().offer(path)
        elif path.suffix.lower() in SUFFIXES:
            from mextrain.gui.dialogs.importing import Importer

            Importer(self.context, self).offer(path)
        else:
            match_files.open_path(self.context, path, self)

    def close_unasked(self) -> None:
        """Close even if moves could not be saved."""
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Every way to quit comes through here, the Dock of a Mac too."""
        if self._asks_before_closing and self.context.store.has_unsaved:
            event.ignore()
            text = self.tr(
                "Your latest moves could not be saved, and quitting loses them. To keep a match, "
                "cancel and export it, from the Game menu or from History."
            )
            widgets.ask(self, text, self.tr("Quit anyway"), self.close_unasked)
            return
        self._keep_geometry()
        self.navigator.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self._geometry_timer.start()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            widgets.announce_focus(self)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    def _connect(self) -> None:
        commands, navigator = self.commands, self.navigator
        self.context.settings.changed.connect(self._follow_setting)
        theme.changes.changed.connect(self._rebuild_timer.start)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._use_theme)

        def session() -> Session:
            assert navigator.session  # the actions that need one are enabled only by its page
            return navigator.session

        answers: dict[QAction, Callable[[], object]] = {
            commands.home: lambda: navigator.show_page("start"),
            commands.daily: lambda: navigator.show_page("daily"),
            commands.history: lambda: navigator.show_page("history"),
            commands.standings: lambda: navigator.show_page("standings"),
            commands.back_up: lambda: self._backups().back_up(),
            commands.restore: lambda: self._backups().restore(),
            commands.open: self.open_file,
            commands.export: lambda: session().export(),
            commands.scores: navigator.show_scores,
            commands.seats: lambda: session().show_seats(),
            commands.latecomer: navigator.ask_for_latecomer,
            commands.preferences: navigator.show_preferences,
            commands.quit: self.close,
            commands.zoom_in: lambda: navigator.page.table_widget.zoom(1),
            commands.zoom_out: lambda: navigator.page.table_widget.zoom(-1),
            commands.full_screen: self._toggle_full_screen,
            commands.help: navigator.show_help,
            commands.tutorial: navigator.start_tutorial,
            commands.about: navigator.side_windows.show_about,
        }
        for action, answer in answers.items():
            action.triggered.connect(lambda checked=False, answer=answer: answer())

    def _backups(self) -> Backups:
        from mextrain.gui.dialogs.backups import Backups

        return Backups.of(self.context, self)

    def _restore_geometry(self) -> None:
        saved = QByteArray.fromBase64(self.context.settings.recall("window", "").encode())
        room = self.screen().availableSize() - _FRAME
        if self.restoreGeometry(saved):  # which Qt keeps within today's screen
            return
        self.resize(FIRST_SIZE.boundedTo(room))
        if self.size() != FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _coming_size(self) -> QSize:
        """A maximised window learns its size only once shown, too late for its first page."""
        room = self.screen().size()
        match self.context.settings.recall("window_size", list[object]()):
            case [int(width), int(height)] if self.isMaximized() or self.isFullScreen():
                return QSize(width, height).expandedTo(SMALLEST).boundedTo(room)
        return self.size()

    def _keep_geometry(self) -> None:
        self._geometry_timer.stop()
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.context.settings.remember("window", geometry)
        self.context.settings.remember("window_size", [self.width(), self.height()])
        self.context.settings.sync()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.commands.full_screen.setChecked(self.isFullScreen())

    def _use_theme(self) -> None:
        theme.use(self.context.settings, self.size())

    def _follow_setting(self, name: str) -> None:
        if name in ("theme", "size", "faces", "felt", "tile_set"):
            self._use_theme()
        elif name == "language":
            languages.use(self.context.settings.language)
            known_people.follow_language(self.context)
            self._rebuild_timer.start()

    def _rebuild(self) -> None:
        self.setWindowTitle(self.tr("Mexican Train"))
        self.commands.name_menus()
        self.warning_bar.refresh()
        self.navigator.rebuild()


def _dropped_file(dragged: QMimeData) -> Path | None:
    files = [url.toLocalFile() for url in dragged.urls() if url.isLocalFile()]
    return Path(files[0]) if files else None
