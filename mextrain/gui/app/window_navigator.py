"""Decides what fills the window: a page, a session's page, a replay or a score pad.

Each is imported when it is first shown, so that the game starts quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from mextrain.engine import Match, Rules, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.app.pages import SideWindows, build_page
from mextrain.gui.app.warning_bar import WarningBar
from mextrain.gui.core.actions import Actions, Reasons
from mextrain.gui.core.context import Context, PageName
from mextrain.gui.core.sounds import Sounds
from mextrain.gui.text.store_words import error_text
from mextrain.gui.widgets.layouts import focus_twin
from mextrain.store import GameKind, StoreError

if TYPE_CHECKING:
    from mextrain.gui.app.session import Session
    from mextrain.gui.pages.pad.open_pads import OpenPads
    from mextrain.gui.pages.pad.page import PadPage
    from mextrain.gui.pages.replay.lesson import Lesson
    from mextrain.gui.pages.replay.page import ReplayPage
    from mextrain.gui.pages.together.hosting import Hosting
    from mextrain.gui.pages.tournament.desk import Desk


class WindowNavigator(QObject):
    """The `Navigator` of a main window, which shows its `warning_bar` and `stack`."""

    def __init__(self, context: Context, commands: Actions, window: QWidget) -> None:
        super().__init__(window)
        self.context, self.commands, self.window = context, commands, window
        self.sounds = Sounds(context.settings, self)
        self.stack, self.warning_bar = QStackedWidget(), WarningBar(context.store)
        self.side_windows = SideWindows(context, commands, window)
        self.pad_page: PadPage | None = None
        self.replay_page: ReplayPage | None = None
        self._pages: dict[PageName, QWidget] = {}  # kept, so that each is found as it was left
        self._page_name: PageName = "start"
        self._passing: QWidget | None = None  # a page that goes when another is shown
        self._table: Session | None = None
        self._practice: Session | None = None  # during which `_table` waits
        self._pads: OpenPads | None = None
        self.desk: Desk | None = None  # of a tournament, which goes on behind other pages

    @property
    def page(self) -> Any:
        """Whatever fills the window now."""
        return self.stack.currentWidget()

    @property
    def session(self) -> Session | None:
        return self._practice or self._table

    # The Navigator, where each of these is described

    def show_page(self, name: PageName, then: Callable[[], object] = lambda: None) -> None:
        def go() -> None:
            self._show(name)
            then()

        if not (name == "start" and self.session and self.session.go_back()):
            self._leave_for(go, is_meant=name == "start")

    def start_match(self, match: Match, open_hands: bool = False) -> None:
        from mextrain.gui.app.session import LocalSession

        store, layout = self.context.store, {"open_hands": open_hands}
        self.begin(lambda: LocalSession(self, store.create(match, layout=layout)))

    def resume(self, match_id: int) -> None:
        from mextrain.gui.app.session import LocalSession

        game = self.context.store.game(match_id)
        if game and game.sitting:
            self._leave_for(partial(self._show_tournament, game.sitting.seed))
        elif game and game.kind is GameKind.PAD:
            self.show_pad(match_id)
        elif game and game.kind is GameKind.HOSTED and not game.is_over:
            self._leave_for(partial(self._host, lambda hosting: hosting.resume(match_id)))
        else:
            self.begin(lambda: LocalSession(self, self.context.store.claim(match_id)))

    def host_table(
        self, rules: Rules, seats: Sequence[Seat], guests: Mapping[int, str], rules_name: str | None
    ) -> None:
        from mextrain.gui.app.shared_session import HostedSession

        game = rules, seats, guests, rules_name
        if isinstance(session := self.session, HostedSession) and not session.controller:
            session.hosting.open(*game)
            session.show_set_up(False)
        else:
            self._leave_for(partial(self._host, lambda hosting: hosting.open(*game)))

    def join_table(self, link: str, answer: dict[str, Any]) -> None:
        from mextrain.gui.app.shared_session import SharedSession
        from mextrain.gui.pages.together.visit import Visit

        self.begin(lambda: SharedSession(self, Visit(self.context, link, answer, self)))

    def show_pad(self, pad_id: int) -> None:
        self._leave_for(partial(self._show_pad, pad_id))

    def start_tutorial(self) -> None:
        from mextrain.gui.app.session import TutorialSession

        self.begin(lambda: TutorialSession(self))

    def show_replay(self, match: Match, round_number: int, move_count: int = 0) -> None:
        from mextrain.gui.pages.replay.page import ReplayPage

        if not match.rounds[round_number - 1].is_over:
            return  # undone since the score sheet that points to it was made
        place = (match, round_number, move_count)
        page = partial(ReplayPage, *place, self.context.settings, self.commands)
        show = partial(self._look_back, page)
        if self.replay_page and self.replay_page.match.seed == match.seed:
            show()
        else:
            self._unless_it_spoils(match, show)

    def show_review(self, match: Match, round_numbers: Sequence[int]) -> None:
        from mextrain.gui.pages.replay.lesson import MatchLesson

        lesson = MatchLesson(self.context, match, round_numbers)
        self._unless_it_spoils(match, partial(self.show_lesson, lesson))

    def show_mistakes(self, person: str) -> None:
        from mextrain.gui.pages.replay.lesson import MistakesLesson
        from mextrain.store.mistakes import MistakeRecords

        if due := MistakeRecords(self.context.store, person).due(self.context.today()):
            self.show_lesson(MistakesLesson(self.context, person, due))

    def show_help(self, rules: Rules | None = None, name: str = "") -> None:
        self.side_windows.show_help(*((rules, name) if rules else self._rules_in_force()))

    def show_preferences(self) -> None:
        self.side_windows.show_preferences()

    def warn(self, text: str) -> None:
        self.warning_bar.warn(text)

    # For the sessions

    def begin(self, make: Callable[[], Session]) -> None:
        """Leave the present session for a new one."""
        self._leave_for(lambda: self._enter(make()))

    def show_session(self, session: Session) -> None:
        """Build its page afresh, and let its play go on."""
        if session is self._table:
            self.end_practice()
        self._show_page_of(session)
        if session.controller:
            session.controller.start()

    def show_lesson(self, lesson: Lesson) -> None:
        """The review page, as far as `lesson` has got."""
        from mextrain.gui.pages.replay.review import ReviewPage

        self._look_back(partial(ReviewPage, lesson, self.commands))
        self.page.lesson_wanted.connect(self.show_lesson)
        self.page.practice_wanted.connect(self._play_from)

    def _play_from(self, lesson: Lesson) -> None:
        from mextrain.gui.app.session import PracticeSession

        self._practice = PracticeSession(self, lesson)
        self.show_session(self._practice)

    def end_practice(self) -> None:
        if self._practice:
            self._practice.close()
        self._practice = None

    def return_to_table(self) -> None:
        if self.session:
            self.show_session(self.session)
        else:
            self._show(self._page_name)

    # For the window

    def show_scores(self) -> None:
        if pad := self.pad_page:
            self.side_windows.show_scores(pad.scores(), pad.scorer.pad.day)
        elif self.session:
            self.side_windows.show_scores(self.session.scores())

    def ask_for_latecomer(self) -> None:
        if pad := self.pad_page:
            pad.menu.fill()
            pad.menu.entries["arrive"].trigger()
        elif self.session:
            self.session.ask_for_latecomer()

    def send_waiting_results(self) -> None:
        """Daily results, to the shared board. With none waiting, no network code is loaded."""
        from mextrain.store.daily_board import BoardRecords

        if BoardRecords(self.context.store).waiting():
            from mextrain.gui.pages.daily.board_link import BoardLink

            BoardLink.of(self.context).send_waiting()

    def rebuild(self) -> None:
        """Build what is showing again, in the look and language now in force."""
        self.side_windows.close("help", "about")
        old, self._pages = self._pages, {}
        if replay := self.replay_page:
            replay.reopen(self)
        elif self.session:
            self._show_page_of(self.session)
        elif self.pad_page:
            self.show_pad(self.pad_page.scorer.id)
        elif self._passing and self.desk:
            self._leave_for(partial(self._show_tournament, self.desk.seed))
        else:
            focused = self.window.focusWidget()
            self._show(self._page_name)
            if focused:
                focus_twin(focused, self.page)
        for page in old.values():
            self._discard(page)

    def close(self) -> None:
        self.side_windows.close()
        if self._pads and self._pads.tv:
            self._pads.tv.close()
        if self.desk:
            self.desk.close()
        self._leave(is_quitting=True)

    # Leaving

    def _leave_for(self, go: Callable[[], object], is_meant: bool = False) -> None:
        """Leave the session, if any, and `go`. A host may be asked first."""

        def leave() -> None:
            self._leave()
            try:
                go()
            except StoreError as error:
                self._show(self._page_name)
                widgets.tell(self.window, error_text(error))

        if question := self._table and self._table.leaving_question(is_meant):
            widgets.ask(self.window, question, self.tr("Close the table"), leave)
        else:
            leave()

    def _leave(self, is_quitting: bool = False) -> None:
        self._drop_page()
        self.end_practice()
        table, self._table = self._table, None
        if table:
            table.close(is_quitting)

    def _drop_page(self, keeps_scores: bool = False) -> None:
        if not keeps_scores:
            self.side_windows.close("scores")
        if page := self._passing:
            if detach := getattr(page, "detach", None):
                detach()
            self._discard(page)
        self._passing = self.replay_page = self.pad_page = None
        self.commands.leave_table()
        theme.colour_by_side()

    def _discard(self, page: QWidget) -> None:
        self.stack.removeWidget(page)
        page.hide()
        page.deleteLater()

    # Showing

    def _raise(self, page: QWidget, reasons: Reasons | None = None) -> None:
        if self.stack.indexOf(page) < 0:
            self.stack.addWidget(page)
        self.stack.setCurrentWidget(page)
        page.setFocus()
        widgets.announce_focus(page)
        self.commands.suit_page(reasons or {})

    def _show(self, name: PageName) -> None:
        self._drop_page()
        self._page_name = name
        if name not in self._pages:
            self._pages[name] = build_page(name, self.context, self.stack)
        if refresh := getattr(self._pages[name], "refresh", None):
            refresh()
        self._raise(self._pages[name])

    def _enter(self, session: Session) -> None:
        self._table = session
        self.show_session(session)

    def _show_page_of(self, session: Session) -> None:
        self._drop_page()
        self._passing = session.build_page()
        self._raise(self._passing)
        if session.controller:
            self.page.refresh()
            self.commands.suit_page(session.reasons(self._passing))
        self.side_windows.update_help(*session.rules())

    def _host(self, begin: Callable[[Hosting], object]) -> None:
        # The server loads slowly.
        with QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor):  # type: ignore[attr-defined]
            from mextrain.gui.app.shared_session import HostedSession
            from mextrain.gui.pages.together.hosting import Hosting
            from mextrain.host import Refused
        hosting = Hosting(self.context, self)
        try:
            begin(hosting)
        except (StoreError, OSError, Refused) as error:
            hosting.close()
            hosting.deleteLater()
            self._show(self._page_name)
            text = self.tr("The table could not be opened.")
            known = error_text(error) if isinstance(error, StoreError) else ""
            widgets.tell(self.window, known or f"{text}\n\n{error}")
        else:
            self._enter(HostedSession(self, hosting))

    def _show_pad(self, pad_id: int) -> None:
        from mextrain.gui.pages.pad.open_pads import OpenPads
        from mextrain.gui.pages.pad.page import PadPage

        self._pads = self._pads or OpenPads(self.context.store, self.window)
        page = PadPage(self.context, self.commands, self._pads, self._pads.take(pad_id))
        self._passing = self.pad_page = page
        page.changed.connect(lambda: self.side_windows.update_scores(page.scores))
        if self.desk:
            self.desk.watch(page)
        self._raise(page, self._serve_pad(page))

    def _serve_pad(self, page: PadPage) -> Reasons:
        commands, scorer = self.commands, page.scorer
        page.menu.aboutToShow.connect(partial(commands.explain_grey, page.menu))
        page.changed.connect(lambda: commands.latecomer.setEnabled(scorer.pad.can_arrive()))
        commands.latecomer.setEnabled(scorer.pad.can_arrive())

        def unless_over(reason: str) -> Callable[[], str]:
            return lambda: self.tr("This match is over.") if scorer.pad.is_over else reason

        is_full = "" if scorer.pad.rules.partners else self.tr("The table is full.")
        return {
            commands.undo: lambda: self.tr("There is nothing to take back."),
            commands.latecomer: unless_over(is_full),
            commands.finish: unless_over(self.tr("No round has ended yet")),
        }

    def _show_tournament(self, seed: str) -> None:
        from mextrain.gui.pages.tournament.desk import Desk
        from mextrain.gui.pages.tournament.page import TournamentPage

        if self.desk and self.desk.seed != seed:
            self.desk.close()
            self.desk = None
        self.desk = self.desk or Desk(self.context, seed, self.window)
        self.desk.reload()
        self._passing = TournamentPage(self.context, self.desk)
        self._raise(self._passing)

    def _look_back(self, make: Callable[[], ReplayPage]) -> None:
        self._drop_page(keeps_scores=True)
        if self.session and self.session.controller:
            self.session.controller.pause()
        self._passing = self.replay_page = page = make()
        page.sounded.connect(self.sounds.play)
        page.closed.connect(self.return_to_table)
        self._raise(page)

    def _unless_it_spoils(self, match: Match, show: Callable[[], None]) -> None:
        from mextrain.gui.pages.daily.people import spoiler_warning

        if warning := spoiler_warning(self.context, match):
            widgets.ask(self.window, warning, self.tr("Show it anyway"), show)
        else:
            show()

    def _rules_in_force(self) -> tuple[Rules, str]:
        """With the name that they were saved under, if any."""
        if replay := self.replay_page:
            return replay.match.rules, replay.match.label.rules_name or ""
        if pad := self.pad_page:
            return pad.scorer.pad.rules, pad.scorer.rules_name
        return self.session.rules() if self.session else (Rules.preset("classic-medium"), "")
