"""Decides what fills the window: a page, a match, a replay or a score pad."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from mextrain.engine import Match, Rules, Seat
from mextrain.gui import widgets
from mextrain.gui.app import lazy
from mextrain.gui.app.side_windows import SideWindows
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.core.navigator import PageName
from mextrain.gui.core.sounds import Sounds
from mextrain.gui.text.store_words import error_text
from mextrain.store import GameKind, StoreError

if TYPE_CHECKING:
    from mextrain.bots.coach.review import Verdict
    from mextrain.gui.app.current_match import CurrentMatch, TablePage
    from mextrain.gui.app.current_party import CurrentParty
    from mextrain.gui.pages.pad.open_pads import OpenPads
    from mextrain.gui.pages.pad.page import PadPage
    from mextrain.gui.pages.play.page import PlayPage
    from mextrain.gui.pages.replay.page import ReplayPage
    from mextrain.gui.pages.together.set_up import TogetherPage

# A lobby is shown like a page, but only a party leads to it.
Shown = PageName | Literal["lobby"]


class WindowNavigator(QObject):
    """The `Navigator` of a main window, which shows its `stack`."""

    warned = Signal(str)

    def __init__(self, context: Context, commands: Actions, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._commands = commands
        self._window = window
        self._sounds = Sounds(context.settings, self)
        self._pages: dict[Shown, QWidget] = {}
        self._page_name: Shown = "start"
        self._current: CurrentMatch | None = None
        self._pads: OpenPads | None = None
        self._together: CurrentParty | None = None
        self.stack = QStackedWidget()
        self.side_windows = SideWindows(context, window)
        self.play_page: TablePage | None = None
        self.pad_page: PadPage | None = None
        self.replay_page: ReplayPage | None = None

    @property
    def page(self) -> Any:
        """Whatever fills the window now."""
        return self.stack.currentWidget()

    @property
    def current(self) -> CurrentMatch:
        if self._current is None:
            self._current = lazy.current_match()(self._context, self._window)
            self._current.began.connect(self._show_match)
            self._current.changed.connect(self._follow_match)
            self._current.practice_dropped.connect(lambda: self.side_windows.close("review"))
            self._current.ended.connect(self.send_waiting_results)
        return self._current

    @property
    def together(self) -> CurrentParty:
        if self._together is None:
            self._together = lazy.current_party()(self._context, self.current, self._window)
            self._together.lobby_wanted.connect(lambda: self._show("lobby"))
            self._together.set_up_wanted.connect(self._change_lobby)
            self._together.sounded.connect(self._sounds.play)
        return self._together

    @property
    def _has_party(self) -> bool:
        return bool(self._together and self._together.party)

    # The Navigator, where each of these is described

    def show_page(self, name: PageName) -> None:
        if name == "start" and self._page_name == "together" and self._has_party:
            self._show("lobby")  # Back, from changing the lobby's seats and rules
        else:
            self._leave_party_for(partial(self._show, name))

    def start_match(self, match: Match, open_hands: bool = False) -> None:
        self._leave_party_for(partial(self.current.start, match, open_hands))

    def resume(self, match_id: int) -> None:
        game = self._context.store.game(match_id)
        if game and game.kind is GameKind.PAD:
            self.show_pad(match_id)
            return
        is_hosted = game and game.kind is GameKind.HOSTED and not game.is_over
        resume = self.together.resume if is_hosted else self.current.resume
        self._leave_party_for(partial(resume, match_id))

    def host_table(
        self, rules: Rules, seats: Sequence[Seat], guests: Mapping[int, str], rules_name: str | None
    ) -> None:
        self.together.host(rules, seats, guests, rules_name)

    def join_table(self, link: str) -> None:
        self._leave_party_for(partial(self.together.join, link))

    def show_pad(self, pad_id: int) -> None:
        self._leave_party_for(partial(self._show_pad, pad_id))

    def start_tutorial(self) -> None:
        self._leave_party_for(self.current.start_tutorial)

    def show_replay(self, match: Match, round_number: int, move_count: int = 0) -> None:
        if self.replay_page and self.replay_page.match.seed == match.seed:
            self._show_replay(match, round_number, move_count)
        else:
            self._unless_it_spoils(
                match, lambda: self._show_replay(match, round_number, move_count)
            )

    def show_review(self, match: Match, round_numbers: Sequence[int]) -> None:
        self._unless_it_spoils(match, lambda: self.side_windows.show_review(match, round_numbers))

    def show_lesson(self, match: Match, verdict: Verdict) -> None:
        decision = verdict.decision
        self._show_replay(match, decision.view.round_number, decision.move_count, verdict)

    def play_from(self, match: Match, verdict: Verdict) -> None:
        decision, view = verdict.decision, verdict.decision.view
        round_ = match.rounds[view.round_number - 1]
        if round_.is_over and decision.was_made_in(round_):
            self.side_windows.set_review_aside()
            self.current.practise(match, decision)
            self._window.activateWindow()

    def show_help(self, rules: Rules | None = None, name: str = "") -> None:
        self.side_windows.show_help(*((rules, name) if rules else self._rules_in_force()))

    def show_preferences(self) -> None:
        self.side_windows.show_preferences()

    def warn(self, text: str) -> None:
        self.warned.emit(text)

    # For the window

    def show_scores(self) -> None:
        if pad := self.pad_page:
            self.side_windows.show_scores(pad.scores(), pad.scorer.pad.day)
        else:
            self.side_windows.show_scores(self.current.scores())

    def show_seats(self) -> None:
        if self._has_party:
            self.together.show_people()
        else:
            self.current.choose_stand_ins()

    def ask_for_latecomer(self) -> None:
        table = self.together if self._has_party else self.current
        self.current.ask_for_latecomer(table.seat_latecomer)

    def send_waiting_results(self) -> None:
        lazy.send_waiting_results(self._context)

    def rebuild(self) -> None:
        """Build what is showing again, in the look and language now in force."""
        self.side_windows.close("help", "about", "review")
        old, self._pages = self._pages, {}
        if replay := self.replay_page:
            self._show_replay(replay.match, *replay.position, replay.lesson)
        elif self.play_page:
            self._show_match()
        elif self.pad_page:
            self.show_pad(self.pad_page.scorer.id)
        else:
            self._show(self._page_name)
        for page in old.values():
            self._discard(page)

    def close(self) -> None:
        self.side_windows.close()
        if self._pads:
            self._pads.close()
        self._leave_match()
        if self._together:
            self._together.leave(is_quitting=True)

    def _show(self, name: Shown) -> None:
        self._leave_match()
        self.side_windows.close("scores")
        self._page_name = name
        if name not in self._pages:
            self._pages[name] = (
                self.together.build_lobby() if name == "lobby" else lazy.page(name, self._context)
            )
        if refresh := getattr(self._pages[name], "refresh", None):
            refresh()
        self._raise(self._pages[name])

    def _change_lobby(self) -> None:
        self._show("together")
        if self.together.party and (roster := self.together.party.roster):
            cast("TogetherPage", self._pages["together"]).show_lobby(roster)

    def _show_pad(self, pad_id: int) -> None:
        self.side_windows.close("scores")
        self._leave_match()
        self._pads = self._pads or lazy.open_pads()(self._context.store, self._window)
        try:
            scorer = self._pads.take(pad_id)
        except StoreError as error:
            self._show(self._page_name)
            widgets.tell(self._window, error_text(error))
            return
        self.pad_page = page = lazy.pad_page()(self._context, self._commands, self._pads, scorer)
        page.changed.connect(lambda: self.side_windows.update_scores(page.scores))
        self._raise(page)

    def _leave_party_for(self, go: Callable[[], object]) -> None:
        """Leave the shared table, if any, and `go`. A host with guests is asked first."""

        def leave() -> None:
            self._show("start")
            self.together.leave()
            if lobby := self._pages.pop("lobby", None):
                self._discard(lobby)
            go()

        if not self._has_party:
            go()
        elif question := self.together.leaving_question():
            widgets.ask(self._window, question, self.tr("Close the table"), leave)
        else:
            leave()

    def _rules_in_force(self) -> tuple[Rules, str]:
        """With the name that they were saved under, if any."""
        if self.replay_page:
            match = self.replay_page.match
            return match.rules, match.label.rules_name or ""
        if self.play_page:
            roster = self.together.party.roster if self._together and self.together.party else None
            name = roster.rules_name if roster else self.current.rules_name
            return self.play_page.controller.view().rules, name or ""
        if self.pad_page:
            return self.pad_page.scorer.pad.rules, self.pad_page.scorer.rules_name
        return Rules.preset("classic-medium"), ""

    def _raise(self, page: QWidget) -> None:
        if self.stack.indexOf(page) < 0:
            self.stack.addWidget(page)
        self.stack.setCurrentWidget(page)
        page.setFocus()

    def _discard(self, page: QWidget) -> None:
        self.stack.removeWidget(page)
        page.hide()
        page.deleteLater()

    def _leave_match(self) -> None:
        if self._current:
            self._current.leave()
        self._drop_table()

    def _drop_table(self) -> None:
        """Remove the match, the replay or the pad from the screen."""
        if self.replay_page and self.replay_page.lesson:
            self.side_windows.close("review")  # nothing would lead back to it
        for page in (self.play_page, self.replay_page, self.pad_page):
            if page:
                page.detach()
                self._discard(page)
        self.play_page = self.replay_page = self.pad_page = None
        self._commands.leave_table()

    def _show_match(self) -> None:
        self._drop_table()
        self.side_windows.close("scores")
        self.play_page = page = self.current.build_page(self._commands)
        page.sounded.connect(self._sounds.play)
        page.left.connect(self._leave_ended_match)
        if (saved := self.current.saved) and saved.ranked:
            lazy.daily_end_note()(self._context, saved, cast("PlayPage", page))
        self._raise(page)
        page.refresh()
        self.side_windows.update_help(*self._rules_in_force())

    def _follow_match(self) -> None:
        self.side_windows.update_scores(self.current.scores)

    def _leave_ended_match(self) -> None:
        saved = self.current.saved
        if self.current.retry:
            self._return_to_table(review_of=self.current.end_practice())
        elif self._has_party:
            self.together.go_on_after_match()
        elif saved and saved.daily:
            self.show_page("daily")
            self.page.show_result(saved)
        else:
            self.current.rematch()

    def _unless_it_spoils(self, match: Match, show: Callable[[], None]) -> None:
        if warning := lazy.spoiler_warning(self._context, match):
            widgets.ask(self._window, warning, self.tr("Show it anyway"), show)
        else:
            show()

    def _show_replay(
        self, match: Match, round_number: int, move_count: int, lesson: Verdict | None = None
    ) -> None:
        round_ = match.rounds[round_number - 1]
        if not round_.is_over or (lesson and not lesson.decision.was_made_in(round_)):
            return  # undone since the review that points to it was made
        self._drop_table()
        if self.current.controller:
            self.current.controller.pause()
        self.replay_page = page = lazy.replay_page()(
            match, round_number, move_count, self._context.settings, self._commands, lesson
        )
        page.sounded.connect(self._sounds.play)
        page.closed.connect(self._close_replay)
        self._raise(page)
        if lesson:
            self.side_windows.set_review_aside()
            self._window.activateWindow()

    def _close_replay(self) -> None:
        replay = self.replay_page
        assert replay is not None
        lesson, replay.lesson = replay.lesson, None  # so that the review outlives the replay
        self._return_to_table(review_of=replay.match if lesson else None)

    def _return_to_table(self, review_of: Match | None) -> None:
        if self.current.controller:
            self._show_match()
            self.current.controller.start()
        else:
            self._show(self._page_name)
        if review_of:
            self.side_windows.return_to_review(review_of)
