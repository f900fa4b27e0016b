"""The shared table that this window hosts or has joined: getting there, and what to show of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mextrain.engine import Match, Rules, Seat, name_key
from mextrain.gui import widgets
from mextrain.gui.app import lazy
from mextrain.gui.app.current_match import CurrentMatch
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.core.sounds import turn_sound
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.together import seat_list
from mextrain.gui.pages.together.client import TableClient
from mextrain.gui.pages.together.company_bar import PeopleDialog
from mextrain.gui.pages.together.known_names import unconfirmed
from mextrain.gui.pages.together.lobby import LobbyPage
from mextrain.gui.pages.together.party import Party
from mextrain.gui.pages.together.play import TogetherPlayPage
from mextrain.gui.pages.together.remote_link import RemoteLink
from mextrain.gui.pages.together.seat_list import AIDS_KEY
from mextrain.gui.pages.together.second_screen import SecondScreen
from mextrain.gui.pages.together.shared_table import SharedTablePage
from mextrain.gui.pages.together.visits import Visits
from mextrain.gui.text.record_words import announcement
from mextrain.gui.text.store_words import error_text
from mextrain.host.policy import AIDS
from mextrain.store import StoreError
from mextrain.store.saved import GameKind

if TYPE_CHECKING:
    from mextrain.gui.pages.together.hosting import Hosting


class CurrentParty(QObject):
    """The host's window is a client of its own server, so all windows follow a table alike."""

    lobby_wanted = Signal()
    set_up_wanted = Signal()
    sounded = Signal(str)

    def __init__(self, context: Context, current: CurrentMatch, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._current, self._window = context, current, window
        self._visits = Visits(context.settings)
        self._layout = KeptLayout()
        self._seats: tuple[int, ...] | None = None  # None in the lobby
        self._record: str | None = None
        self._ended_id: int | None = None
        self.party: Party | None = None
        self.second_screen: SecondScreen | None = None

    @property
    def is_gathering(self) -> bool:
        """Whether this window hosts a lobby."""
        return bool(self.party and self.party.hosting and self._seats is None)

    def leaving_question(self) -> str:
        """What to ask before the host leaves, if guests would be left waiting."""
        roster = self.party.roster if self.party and self.party.hosting else None
        if not roster or roster.phase == "over" or not roster.guests:
            return ""
        if roster.phase == "lobby":
            return self.tr("Your guests are waiting. If you leave, their link stops working.")
        return self.tr(
            "If you leave, nobody can play. The match is saved: Continue opens it again on the "
            "same link, and your guests get their seats back."
        )

    def host(
        self, rules: Rules, seats: Sequence[Seat], guests: Mapping[int, str], rules_name: str | None
    ) -> None:
        """Open a lobby, or change the open one, which keeps its link."""
        settings = self._context.settings
        remembered = settings.recall(AIDS_KEY, list[object]())
        aids: list[str] = sorted(aid.value for aid in AIDS if aid.value in remembered)
        if not self.is_gathering:
            self._start_hosting(
                lambda hosting: hosting.open(rules, seats, guests, aids, rules_name)
            )
        if not self.party or not (hosting := self.party.hosting):
            return
        party = self.party
        # The set-up also shows the names that guests gave themselves, which vouches for none.
        unvouched = set(map(name_key, unconfirmed(party).values())) if party.roster else set()
        party.expected = set(map(name_key, guests.values())) - unvouched
        if hosting.has_other_set_up:
            party.command(
                "set_up",
                lambda _: party.client.set_seat_tokens(hosting.seat_tokens),
                rules=rules.to_dict(),
                rules_name=rules_name,
                seats=hosting.seats_asked(seats, guests),
            )
        hosting.has_other_set_up = True
        self.lobby_wanted.emit()

    def resume(self, match_id: int) -> None:
        self._start_hosting(lambda hosting: hosting.resume(match_id))
        if self.party:
            self.lobby_wanted.emit()

    def join(self, link: str) -> None:
        """Follow a table that has taken this computer's token."""
        layout = self._visits.enter(link)
        self._layout = KeptLayout(layout, partial(self._visits.keep_layout, layout))
        self._enter(TableClient(link, self._visits.token(link), (), self), None)
        self.lobby_wanted.emit()

    def leave(self, is_quitting: bool = False) -> None:
        party, self.party = self.party, None
        if not party:
            return
        if self.second_screen:
            self.second_screen.close()
        party.client.close()
        if party.hosting:
            party.hosting.stop(keeps_lobby=is_quitting)
        elif party.roster and party.roster.phase == "lobby" and not is_quitting:
            self._visits.give_up_seat(party.client.link, self)
        party.deleteLater()

    def build_lobby(self) -> LobbyPage:
        assert self.party
        return LobbyPage(self.party)

    def show_people(self) -> None:
        assert self.party
        PeopleDialog(self.party, self._window).open()

    def seat_latecomer(self, seat: int, name: str) -> None:
        if self.party:
            seat_list.seat_latecomer(self.party, self._window, seat, name)

    def go_on_after_match(self) -> None:
        if self.party and self.party.hosting:
            self.party.command("again")
        else:
            self._context.navigator.show_page("start")

    def show_second_screen(self) -> None:
        assert self.party
        if not self.second_screen:
            self.second_screen = screen = SecondScreen(self.party)
            screen.turn_came.connect(self._chime)
            screen.closed.connect(lambda: setattr(self, "second_screen", None))
            screen.show_beside(self._window)
        self.second_screen.raise_()

    def _start_hosting(self, begin: Callable[[Hosting], object]) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # the server loads slowly
        try:
            hosting = lazy.hosting()(self._context, self)
        finally:
            QGuiApplication.restoreOverrideCursor()
        try:
            begin(hosting)
        except (StoreError, OSError) as error:
            hosting.stop()
            hosting.deleteLater()
            text = self.tr("The table could not be opened.")
            known = error_text(error) if isinstance(error, StoreError) else ""
            widgets.tell(self._window, known or f"{text}\n\n{error}")
            return
        self._layout = KeptLayout(hosting.layout, hosting.keep_layout)
        self._enter(
            TableClient(hosting.own_link, hosting.token, hosting.seat_tokens, self), hosting
        )
        if hosting.has_moved:
            text = self.tr(
                "Another program has the table's usual port, so the link is a new one. "
                "Guests of an earlier evening need their seats given back, under People."
            )
            self._context.navigator.warn(text)

    def _enter(self, client: TableClient, hosting: Hosting | None) -> None:
        self.party = party = Party(self._context, client, hosting, self)
        self._seats = self._record = None
        if hosting:
            hosting.setParent(party)
        party.changed.connect(self._follow)
        party.set_up_wanted.connect(self.set_up_wanted)
        party.second_screen_wanted.connect(self.show_second_screen)

    def _follow(self) -> None:
        party = self.party
        if not party or not party.roster:
            return
        client = party.client
        if party.hosting:
            party.hosting.announce(party.roster.phase == "lobby" and not party.roster.is_locked)
        if (record := client.states[None].record if client.states else None) != self._record:
            self._record, self._ended_id = record, None
            self._keep_record()
        seats = client.seats if client.states else None
        if seats == self._seats:
            return
        self._seats = seats
        if seats is None:
            self._current.leave()
            self.lobby_wanted.emit()
        else:
            if not party.hosting and not self._record:
                self._visits.enter(client.link)
            self._current.join(RemoteLink(party), self._layout, partial(self._build_page, party))

    def _build_page(
        self, party: Party, controller: GameController, actions: Actions
    ) -> TogetherPlayPage | SharedTablePage:
        if not controller.link.seats:
            return SharedTablePage(controller, party, actions)
        page = TogetherPlayPage(controller, party, actions)
        page.closing_news = self._closing_news
        return page

    def _closing_news(self) -> str:
        return announcement(self._context.store, self._ended_id) if self._ended_id else ""

    def _keep_record(self) -> None:
        """A guest's History gets the match as it ends. The host's knows it already."""
        if self._record and self.party and self.party.client.seats:
            if not self.party.hosting:
                self._visits.forget_last()
            with suppress(ValueError):
                match = Match.from_json(self._record)
                self._ended_id = self._context.store.import_match(match, GameKind.GUEST)

    def _chime(self, seat: int) -> None:
        """For the turns that the main window does not sound itself."""
        if self._seats and seat not in self._seats:
            self.sounded.emit(turn_sound(seat))
