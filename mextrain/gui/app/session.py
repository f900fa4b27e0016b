"""The ways of playing that a window can be in, and those whose table runs on its own thread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mextrain import host
from mextrain.daily.policy import policy_for
from mextrain.engine import Label, Match, Rules, Seat, books
from mextrain.gui.core.actions import Reasons
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.play.controller import GameController, QtScheduler
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.pages.play.seat_dialogs import LatecomerDialog, StandInDialog
from mextrain.gui.pages.practice.page import PracticePage
from mextrain.gui.pages.setup.starting import new_seed
from mextrain.gui.pages.tutorial.page import TUTORIAL_POLICY, TutorialPage, tutorial_match
from mextrain.gui.text.record_words import announcement
from mextrain.gui.text.store_words import error_text
from mextrain.host.policy import PRACTICE, Retry
from mextrain.store import GameKind, MatchIsSecret, SavedMatch
from mextrain.store.statistics import stand_in_level

if TYPE_CHECKING:
    from mextrain.gui.app.window_navigator import WindowNavigator
    from mextrain.gui.pages.replay.lesson import Lesson
    from mextrain.gui.pages.together.shared_table import SharedTablePage


class Session(QObject):
    """A stay at one table. Its `controller` outlasts the pages, and is None only in a lobby."""

    def __init__(self, navigator: WindowNavigator) -> None:
        super().__init__(navigator)
        self.navigator, self.context = navigator, navigator.context
        self.controller: GameController | None = None
        self.match_id: int | None = None  # in History
        self._own_match: Match | None = None  # if its table runs on this thread

    # What each way of playing may do differently

    @property
    def match(self) -> Match | None:
        """The match with all its tiles. A shared table gives it only once it is over."""
        record = self.controller and not self._own_match and self.controller.state.record
        return Match.from_json(record) if record else self._own_match

    def rules(self) -> tuple[Rules, str]:
        """With the name that they were saved under, if any."""
        assert self.controller
        game = self.context.store.game(self.match_id) if self.match_id else None
        return self.controller.state.view.rules, (game and game.rules_name) or ""

    def build_page(self) -> QWidget:
        return self._play_page(PlayPage)

    def go_on(self) -> None:
        """Follow the main button of the last card."""
        self.navigator.show_page("start")

    def go_back(self) -> bool:
        """Take Back within the session, or say that it leads out."""
        return False

    def show_seats(self) -> None:
        if self.controller:
            StandInDialog(self.controller, self.navigator.window).open()

    def ask_for_latecomer(self) -> None:
        """Seat one more person. At a shared table they scan the code beside the seats, and ask."""
        self.show_seats()

    def leaving_question(self, is_meant: bool) -> str:
        """What to ask first, if anything. Leaving `is_meant` when it is by Back or Menu."""
        return ""

    def close(self, is_quitting: bool = False) -> None:
        self.get_up()
        self.deleteLater()

    # What all do alike

    def sit(
        self, link: host.TableLink, layout: KeptLayout, computers: host.ComputerSeats | None = None
    ) -> None:
        self.get_up()
        self.controller = GameController(link, layout, self.context.settings, computers, self)
        self.controller.changed.connect(self._follow_scores)
        self.controller.match_ended.connect(self.navigator.send_waiting_results)

    def get_up(self) -> None:
        if self.controller:
            self.controller.close()
            self.controller.deleteLater()
        self.controller = None

    def scores(self) -> Scores:
        assert self.controller
        state, match = self.controller.state, self.match
        engine = None if state.view.is_over else state.view.engine
        name = match.label.rules_name if match else None
        return Scores(state.sheet, engine, state.assisted, match, bool(match), self.match_id, name)

    def reasons(self, page: QWidget) -> Reasons:
        """An entry that has a button on the page gives the reason that the button does."""
        commands, controller = self.navigator.commands, self.controller
        assert controller
        reasons: dict[QAction, Callable[[], str]] = {}
        runs_table = self._own_match or controller.allows(host.Action.STAND_IN)
        if runs_table and host.Action.FINISH in controller.state.offers:
            early, over = self.tr("No round has ended yet"), self.tr("This match is over.")
            reasons[commands.finish] = lambda: over if controller.state.is_over else early
        if not self._own_match:
            reasons[commands.export] = partial(error_text, MatchIsSecret())
        if isinstance(page, PlayPage) and controller.link.seats:
            for name in ("draw", "pass_", "done", "plan", "arrange", "sort", "lay_plan"):
                button = getattr(page.controls, name)
                reasons[getattr(commands, name)] = button.accessibleDescription
            reasons[commands.hint] = page.top_bar.hint.accessibleDescription
            reasons[commands.undo] = page.top_bar.undo.accessibleDescription
        return reasons

    def export(self) -> None:
        if self.match_id:
            match_files.export_saved(self.context, self.match_id, self.navigator.window)
        elif match := self.match:
            match_files.export(match, self.navigator.window)

    def _run(self, table: host.TableHost, layout: KeptLayout) -> None:
        """Sit at a table whose computers play on this thread."""
        self._own_match = table.match
        scheduler = QtScheduler(self.context.settings)
        self.sit(host.LocalLink(table), layout, host.ComputerSeats(table, scheduler))
        scheduler.setParent(self.controller)

    def _play_page(self, kind: type[PlayPage]) -> PlayPage:
        assert self.controller
        page = kind(self.controller, self.context.settings, self.navigator.commands)
        self._connect(page)
        return page

    def _connect(self, page: PlayPage | SharedTablePage) -> None:
        page.sounded.connect(self.navigator.sounds.play)
        page.left.connect(self.go_on)
        page.replay_wanted.connect(self._replay)
        page.review_wanted.connect(self._review)

    def _closing_news(self) -> str:
        return announcement(self.context.store, self.match_id) if self.match_id else ""

    def _follow_scores(self) -> None:
        self.navigator.side_windows.update_scores(self.scores)

    def _replay(self, round_number: int) -> None:
        if match := self.match:
            self.navigator.show_replay(match, round_number)

    def _review(self, round_numbers: Sequence[int]) -> None:
        if match := self.match:
            self.navigator.show_review(match, round_numbers)


class LocalSession(Session):
    """A stored match among the people at this computer."""

    def __init__(self, navigator: WindowNavigator, saved: SavedMatch) -> None:
        super().__init__(navigator)
        self.saved, self.match_id = saved, saved.id
        policy = policy_for(saved.daily, saved.ranked) if saved.daily else host.CASUAL
        if saved.kind in (GameKind.HOSTED, GameKind.GUEST) and saved.match.is_over:
            policy = host.Policy(
                offers=frozenset({host.Action.EXPORT})
            )  # only its own table adds rounds
        store = self.context.store
        table = host.TableHost(saved.match, policy, saved.notes, partial(store.save, saved))
        table.level_for = lambda name: stand_in_level(store.games(), name)
        self._run(table, KeptLayout(saved.layout, partial(store.save_layout, saved)))

    def build_page(self) -> QWidget:
        page = self._play_page(PlayPage)
        page.closing_news = self._closing_news
        if self.saved.ranked:
            from mextrain.gui.pages.daily.end_note import DailyEndNote

            DailyEndNote(self.context, self.saved, page)
        return page

    def go_on(self) -> None:
        """A daily's leaderboard, or else the same rules and players on a new deal."""
        assert self.controller
        if self.saved.daily:
            self.navigator.show_page("daily")
            self.navigator.page.show_result(self.saved)
            return
        match = self.saved.match
        stayers = (seat for n, seat in enumerate(match.seats) if n not in match.dropped_out)
        seats = [Seat(seat.name) if seat.is_person else seat for seat in stayers]
        rules = books.adjusted(match.rules, books.nearest_book(match.rules), players=len(seats))
        again = Match(rules if match.dropped_out else match.rules, new_seed(), seats)
        again.label = Label(rules_name=self.rules()[1] or None)
        self.navigator.start_match(again, self.controller.layout.open_hands)

    def ask_for_latecomer(self) -> None:
        assert self.controller
        known = self.context.store.people()
        dialog = LatecomerDialog(self.controller.state, known, self.navigator.window)
        dialog.seated.connect(self._seat_latecomer)
        dialog.open()

    def _seat_latecomer(self, command: host.Command) -> None:
        if self.controller and not self.controller.state.is_over:
            self.controller.pause()
            self.controller.link.send(None, command)
            # This screen has one more person to share it, so it sits down afresh.
            self.navigator.resume(self.saved.id)

    def close(self, is_quitting: bool = False) -> None:
        super().close()
        self.context.store.release(self.saved.id)


class TutorialSession(Session):
    """The guided round, which is not stored."""

    def __init__(self, navigator: WindowNavigator) -> None:
        super().__init__(navigator)
        self.context.settings.tutorial_offered = True
        match = tutorial_match(self.context.settings.player_name)
        self._run(host.TableHost(match, TUTORIAL_POLICY), KeptLayout())

    def build_page(self) -> QWidget:
        return self._play_page(TutorialPage)


class PracticeSession(Session):
    """A reviewed decision, tried again."""

    def __init__(self, navigator: WindowNavigator, lesson: Lesson) -> None:
        super().__init__(navigator)
        self._lesson, self._retry = lesson, Retry(*lesson.place)
        self._deal()

    def scores(self) -> Scores:
        """Without the match, whose seed may still be secret."""
        return super().scores()._replace(match=None, may_export=False)

    def build_page(self) -> QWidget:
        assert self.controller
        settings, commands = self.context.settings, self.navigator.commands
        page = PracticePage(self.controller, settings, commands, self._retry)
        page.again_wanted.connect(self._try_again)
        self._connect(page)
        return page

    def go_on(self) -> None:
        self.navigator.end_practice()
        self.navigator.show_lesson(self._lesson)

    def _deal(self) -> None:
        self._run(host.TableHost(self._retry.new_match(), PRACTICE), KeptLayout())

    def _try_again(self) -> None:
        self._deal()
        self.navigator.show_session(self)
