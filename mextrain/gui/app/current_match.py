"""The table that this window sits at: taking a seat, and leaving it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from mextrain.bots.coach.review import Decision
from mextrain.daily.policy import policy_for
from mextrain.engine import Label, Match, Seat
from mextrain.gui import widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.play.latecomer import LatecomerDialog
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.pages.play.scheduler import QtScheduler
from mextrain.gui.pages.play.stand_ins import StandInDialog
from mextrain.gui.pages.practice.page import PracticePage
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.pages.tutorial import script
from mextrain.gui.pages.tutorial.page import TutorialPage
from mextrain.gui.text.record_words import announcement
from mextrain.gui.text.store_words import error_text
from mextrain.host import (
    CASUAL,
    Action,
    ComputerSeats,
    LocalLink,
    Policy,
    TableHost,
    TableLink,
    TakeSeat,
)
from mextrain.host.practice import PRACTICE, Retry
from mextrain.store import SavedMatch, StoreError

if TYPE_CHECKING:
    from mextrain.gui.pages.together.shared_table import SharedTablePage

    TablePage = PlayPage | SharedTablePage
    PageMaker = Callable[[GameController, Actions], TablePage]


class CurrentMatch(QObject):
    """The owner of the window's controller, and of the host too if the match is played here."""

    began = Signal()
    changed = Signal()
    ended = Signal()
    practice_dropped = Signal()  # it was left for somewhere other than its review

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._window = window
        self.controller: GameController | None = None
        self.host: TableHost | None = None
        self.saved: SavedMatch | None = None
        self._make_page: PageMaker | None = None
        self.retry: Retry | None = None
        # The controller, host and saved match that wait while a position is tried again
        self._waiting: tuple[GameController | None, TableHost | None, SavedMatch | None]

    @property
    def match(self) -> Match | None:
        """The match with all its tiles. A guest has it only once it is over."""
        if self.host:
            return self.host.match
        record = self.controller.state.record if self.controller else None
        return Match.from_json(record) if record else None

    @property
    def rules_name(self) -> str | None:
        summary = self._context.store.game(self.saved.id) if self.saved else None
        return summary.rules_name if summary else None

    def scores(self) -> Scores:
        assert self.controller
        # A practice table has the seed of a match that may still be secret.
        state, match = self.controller.state, None if self.retry else self.match
        engine = None if state.view.is_over else state.view.engine
        saved_id, name = self.saved.id if self.saved else None, match and match.label.rules_name
        return Scores(
            state.sheet, engine, state.assisted, match, bool(match), saved_id, name or None
        )

    def start(self, match: Match, open_hands: bool) -> None:
        self._host_saved(self._context.store.create(match, layout={"open_hands": open_hands}))

    def resume(self, match_id: int) -> None:
        if self.retry and (waiting := self._waiting[2]) and waiting.id == match_id:
            self._drop_practice()
        if self.saved and self.saved.id == match_id and self.saved.match is not self.match:
            self.leave()  # A file has taken the match further.
        if self.controller and self.saved and self.saved.id == match_id:
            self.controller.pause()
            self.began.emit()
            self.controller.start()
            return
        try:
            saved = self._context.store.claim(match_id)
        except StoreError as error:
            widgets.tell(self._window, error_text(error))
        else:
            self._host_saved(saved)

    def start_tutorial(self) -> None:
        settings = self._context.settings
        settings.tutorial_offered = True
        self._host(script.new_match(settings.player_name), script.POLICY, None)

    def practise(self, match: Match, decision: Decision) -> None:
        """Try a reviewed decision again. The present table, if any, waits for `end_practice`."""
        view = decision.view
        if self.retry:
            self.end_practice()
        if self.controller:
            self.controller.pause()
        self._waiting = self.controller, self.host, self.saved
        self.controller = self.host = self.saved = None
        self.retry = Retry(match, view.seat or 0, view.round_number, decision.move_count)
        self._try_again()

    def end_practice(self) -> Match:
        """Go back to the table that waits, if any. Returns the match that was reviewed."""
        assert self.retry
        reviewed, self.retry = self.retry.original, None
        self._get_up()
        self.controller, self.host, self.saved = self._waiting
        return reviewed

    def join(self, link: TableLink, layout: KeptLayout, make_page: PageMaker | None = None) -> None:
        """Sit at a table that is run elsewhere."""
        self.leave()
        self._make_page = make_page
        self._sit(link, layout, None)

    def rematch(self) -> None:
        """The same rules and players on a new deal, or after any other table the start screen."""
        if not self.saved or not self.controller:
            self._context.navigator.show_page("start")
            return
        match = self.saved.match
        seats = [Seat(seat.name) if seat.is_person else seat for seat in match.seats]
        again = Match(match.rules, new_seed(), seats)
        again.label = Label(rules_name=self.rules_name)
        self.start(again, self.controller.layout.open_hands)

    def leave(self) -> None:
        self._drop_practice()
        self._get_up()
        self._make_page = None

    def build_page(self, actions: Actions) -> TablePage:
        assert self.controller
        if self.retry:
            practice = PracticePage(self.controller, self._context.settings, actions, self.retry)
            practice.again_wanted.connect(self._try_again)
            return practice
        kind = TutorialPage if self.host and self.host.policy.script else PlayPage
        if self._make_page:
            page = self._make_page(self.controller, actions)
        else:
            page = kind(self.controller, self._context.settings, actions)
        page.replay_wanted.connect(self._replay)
        page.review_wanted.connect(self._review)
        if self.saved and isinstance(page, PlayPage):
            page.closing_news = partial(announcement, self._context.store, self.saved.id)
        return page

    def export(self) -> None:
        if self.saved:
            match_files.export_saved(self._context, self.saved.id, self._window)
        elif match := self.host.export() if self.host else self.match:
            match_files.export(match, self._window)

    def choose_stand_ins(self) -> None:
        if self.controller:
            StandInDialog(self.controller, self._window).open()

    def ask_for_latecomer(self, seat_them: Callable[[int, str], None]) -> None:
        if self.controller:
            known = self._context.store.people()
            dialog = LatecomerDialog(self.controller.state.sheet, known, self._window)
            dialog.seated.connect(seat_them)
            dialog.open()

    def seat_latecomer(self, seat: int, name: str) -> None:
        if self.controller and self.saved and self.controller.allows(Action.TAKE_SEAT):
            match_id = self.saved.id
            self.controller.pause()
            self.controller.link.send(None, TakeSeat(seat, name))
            # This screen has one more person to share it, so it sits down afresh.
            self.leave()
            self.resume(match_id)

    def _host_saved(self, saved: SavedMatch) -> None:
        policy = policy_for(saved.daily, saved.ranked) if saved.daily else CASUAL
        self._host(saved.match, policy, saved)

    def _host(self, match: Match, policy: Policy, saved: SavedMatch | None) -> None:
        self.leave()
        self._run(match, policy, saved)

    def _get_up(self) -> None:
        controller, saved = self.controller, self.saved
        self.controller = self.host = self.saved = None
        if controller:
            controller.close()
            controller.deleteLater()
        if saved:
            self._context.store.release(saved.id)

    def _try_again(self) -> None:
        assert self.retry
        self._get_up()
        self._run(self.retry.new_match(), PRACTICE, None)

    def _drop_practice(self) -> None:
        if self.retry:
            self.end_practice()
            self.practice_dropped.emit()

    def _run(self, match: Match, policy: Policy, saved: SavedMatch | None) -> None:
        notes, layout = (saved.notes, saved.layout) if saved else ({}, {})
        self.saved, self.host = saved, TableHost(match, policy, notes, self._save)
        scheduler = QtScheduler(self._context.settings)
        computers = ComputerSeats(self.host, scheduler)
        self._sit(LocalLink(self.host), KeptLayout(layout, self._save_layout), computers)
        scheduler.setParent(self.controller)

    def _sit(self, link: TableLink, layout: KeptLayout, computers: ComputerSeats | None) -> None:
        self.controller = GameController(link, layout, self._context.settings, computers, self)
        self.controller.changed.connect(self.changed)
        self.controller.match_ended.connect(self.ended)
        self.began.emit()
        self.controller.start()

    def _save_layout(self) -> None:
        if self.saved:
            self._context.store.save_layout(self.saved)

    def _save(self) -> None:
        if self.saved:
            self._context.store.save(self.saved)

    def _replay(self, round_number: int) -> None:
        if match := self.match:
            self._context.navigator.show_replay(match, round_number)

    def _review(self, round_numbers: Sequence[int]) -> None:
        if match := self.match:
            self._context.navigator.show_review(match, round_numbers)
