"""The one window. It shows a page, a match or a replay, and answers requests for another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from mextrain.engine import Match, Rules
from mextrain.gui import theme, widgets
from mextrain.gui.app import pages
from mextrain.gui.app.current_match import CurrentMatch
from mextrain.gui.app.side_windows import SideWindows
from mextrain.gui.app.warning_bar import WarningBar
from mextrain.gui.core import languages
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.core.sounds import Sounds
from mextrain.gui.pages.setup import known_people

if TYPE_CHECKING:
    from mextrain.bots.coach.review import Verdict
    from mextrain.gui.pages.play.page import PlayPage
    from mextrain.gui.pages.replay.page import ReplayPage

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
        self._use_theme()
        self.commands = Actions(self, context.settings)
        self.dialogs = SideWindows(context, self)
        self.sounds = Sounds(context.settings, self)
        self.current = CurrentMatch(context, self)
        self.warning_bar = WarningBar(context.store)
        self.game: PlayPage | None = None
        self.replay: ReplayPage | None = None
        self.page_name = "start"
        self._asks_before_closing = True
        self._pages: dict[str, Any] = {}
        self._stack = QStackedWidget()
        self._rebuild_timer = QTimer(self)
        self._rebuild_timer.setSingleShot(True)
        self._rebuild_timer.timeout.connect(self._rebuild)
        self._geometry_timer = QTimer(self, singleShot=True, interval=_RESIZE_RESTS_MS)
        self._geometry_timer.timeout.connect(self._use_theme)
        self._geometry_timer.timeout.connect(self._keep_geometry)
        central = QWidget()
        layout = QVBoxLayout(central)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.warning_bar)
        layout.addWidget(self._stack, 1)
        self.setCentralWidget(central)
        self.setWindowTitle(self.tr("Mexican Train"))
        self.setAcceptDrops(True)
        self.commands.full_screen.setChecked(self.isFullScreen())
        self._connect()
        self.warning_bar.refresh()
        known_people.follow_language(context)
        self.show_page("start")

    @property
    def page(self) -> Any:
        """Whatever fills the window now."""
        return self._stack.currentWidget()

    def show_page(self, name: str) -> None:
        self.current.leave()
        self._drop_table()
        self.dialogs.close("scores")
        self.page_name = name
        if name not in self._pages:
            self._pages[name] = pages.build(name, self.context)
        self._pages[name].refresh()
        self._raise(self._pages[name])

    def open_file(self, path: Path) -> None:
        from mextrain.gui.dialogs import match_files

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
        self.dialogs.close()
        self.current.leave()
        self._drop_table()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self._geometry_timer.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.acceptProposedAction()
            self.open_file(path)

    def _connect(self) -> None:
        context, commands, current = self.context, self.commands, self.current
        for signal, slot in (
            (context.page_requested, self.show_page),
            (context.new_match_requested, current.start),
            (context.resume_requested, current.resume),
            (context.tutorial_requested, current.start_tutorial),
            (context.replay_requested, self._ask_replay),
            (context.review_requested, self._ask_review),
            (context.lesson_requested, self._show_lesson),
            (context.help_requested, self._show_help),
            (context.preferences_requested, self.dialogs.show_preferences),
            (context.warning_raised, self.warning_bar.warn),
            (context.settings.changed, self._follow_setting),
            (current.began, self._show_game),
            (current.changed, self._follow_match),
            (theme.changes.changed, self._plan_rebuild),
            (QGuiApplication.styleHints().colorSchemeChanged, self._use_theme),
        ):
            signal.connect(slot)
        answers: dict[Any, Callable[[], object]] = {
            commands.home: lambda: self.show_page("start"),
            commands.daily: lambda: self.show_page("daily"),
            commands.history: lambda: self.show_page("history"),
            commands.open: self._choose_file,
            commands.export: current.export,
            commands.scores: lambda: self.dialogs.show_scores(current.scores()),
            commands.seats: current.choose_stand_ins,
            commands.preferences: self.dialogs.show_preferences,
            commands.quit: self.close,
            commands.zoom_in: lambda: self.page.view.zoom(1),
            commands.zoom_out: lambda: self.page.view.zoom(-1),
            commands.full_screen: self._toggle_full_screen,
            commands.help: self._show_help,
            commands.tutorial: current.start_tutorial,
            commands.about: self.dialogs.show_about,
        }
        for action, answer in answers.items():
            action.triggered.connect(lambda checked=False, answer=answer: answer())

    def _restore_geometry(self) -> None:
        saved = QByteArray.fromBase64(self.context.settings.recall("window", "").encode())
        room = self.screen().availableSize() - _FRAME
        if self.restoreGeometry(saved):  # which Qt keeps within today's screen
            return
        self.resize(FIRST_SIZE.boundedTo(room))
        if self.size() != FIRST_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _keep_geometry(self) -> None:
        self._geometry_timer.stop()
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.context.settings.remember("window", geometry)
        self.context.settings.sync()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.commands.full_screen.setChecked(self.isFullScreen())

    def _raise(self, screen: QWidget) -> None:
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)
        screen.setFocus()

    def _discard(self, screen: QWidget) -> None:
        self._stack.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def _drop_table(self) -> None:
        """Remove the match or the replay from the screen."""
        if self.replay and self.replay.lesson:
            self.dialogs.close("review")  # nothing would lead back to it
        for screen in (self.game, self.replay):
            if screen:
                screen.detach()
                self._discard(screen)
        self.game = self.replay = None
        self.commands.leave_table()

    def _show_game(self) -> None:
        self._drop_table()
        self.dialogs.close("scores")
        self.game = self.current.build_page(self.commands)
        self.game.sounded.connect(self.sounds.play)
        self.game.left.connect(self._leave_ended_match)
        self._raise(self.game)
        self.game.refresh()
        self.dialogs.update_help(self.game.controller.view().rules)

    def _follow_match(self) -> None:
        self.dialogs.update_scores(self.current.scores())

    def _leave_ended_match(self) -> None:
        saved = self.current.saved
        if saved and saved.daily:
            self.show_page("daily")
            self.page.show_result(saved)
        else:
            self.current.rematch()

    def _unless_it_spoils(self, match: Match, show: Callable[[], None]) -> None:
        from mextrain.gui.pages.daily.hooks import spoiler_warning

        if warning := spoiler_warning(self.context, match):
            widgets.ask(self, warning, self.tr("Show it anyway"), show)
        else:
            show()

    def _ask_review(self, match: Match, round_numbers: Sequence[int]) -> None:
        self._unless_it_spoils(match, lambda: self.dialogs.show_review(match, round_numbers))

    def _ask_replay(self, match: Match, round_number: int, move_count: int) -> None:
        if self.replay and self.replay.match.seed == match.seed:
            self._show_replay(match, round_number, move_count)
        else:
            self._unless_it_spoils(
                match, lambda: self._show_replay(match, round_number, move_count)
            )

    def _show_lesson(self, match: Match, verdict: Verdict) -> None:
        decision = verdict.decision
        self._show_replay(match, decision.view.round_number, decision.move_count, verdict)

    def _show_replay(
        self, match: Match, round_number: int, move_count: int, lesson: Verdict | None = None
    ) -> None:
        from mextrain.gui.pages.replay.page import ReplayPage

        round_ = match.rounds[round_number - 1]
        if not round_.is_over or (lesson and not lesson.decision.was_made_in(round_)):
            return  # undone since the review that points to it was made
        self._drop_table()
        if self.current.controller:
            self.current.controller.pause()
        settings = self.context.settings
        self.replay = ReplayPage(match, round_number, move_count, settings, self.commands, lesson)
        self.replay.sounded.connect(self.sounds.play)
        self.replay.closed.connect(self._close_replay)
        self._raise(self.replay)
        if lesson:
            self.dialogs.set_review_aside()
            self.activateWindow()

    def _close_replay(self) -> None:
        replay = self.replay
        assert replay is not None
        lesson, replay.lesson = replay.lesson, None  # so that the review outlives the replay
        if self.current.controller:
            self._show_game()
            self.current.controller.start()
        else:
            self.show_page(self.page_name)
        if lesson:
            self.dialogs.return_to_review(replay.match)

    def _show_help(self, rules: Rules | None = None) -> None:
        if self.replay:
            rules = rules or self.replay.match.rules
        elif self.game:
            rules = rules or self.game.controller.view().rules
        self.dialogs.show_help(rules or Rules.preset("classic-medium"))

    def _choose_file(self) -> None:
        from mextrain.gui.dialogs import match_files

        match_files.choose_and_open(self.context, self)

    def _use_theme(self) -> None:
        theme.use(self.context.settings, self.size())

    def _follow_setting(self, name: str) -> None:
        if name in ("theme", "size", "faces"):
            self._use_theme()
        elif name == "language":
            languages.use(self.context.settings.language)
            known_people.follow_language(self.context)
            self._plan_rebuild()

    def _plan_rebuild(self) -> None:
        # Not at once: the change may have come from a widget that is about to be replaced.
        self._rebuild_timer.start(0)

    def _rebuild(self) -> None:
        """Build the screens again in the look and language now in force."""
        self.setWindowTitle(self.tr("Mexican Train"))
        self.commands.fill_menus()
        self.warning_bar.refresh()
        self.dialogs.close("help", "about", "review")
        old, self._pages = self._pages, {}
        if self.replay:
            self._show_replay(self.replay.match, *self.replay.position, self.replay.lesson)
        elif self.game:
            self._show_game()
        else:
            self.show_page(self.page_name)
        for page in old.values():
            self._discard(page)


def _dropped_file(dragged: QMimeData) -> Path | None:
    files = [url.toLocalFile() for url in dragged.urls() if url.isLocalFile()]
    return Path(files[0]) if files else None
